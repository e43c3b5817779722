import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import * as vscode from "vscode";
import { ClassArchive } from "./classArchive";
import { findJava } from "./java";

const JAR = "schedlint.jar";

export interface CommandLine {
  readonly command: string;
  readonly args: string[];
  readonly options: { readonly cwd: string };
}

/** The schedlint program that the extension carries. */
export class Program {
  constructor(private readonly context: vscode.ExtensionContext) {}

  /** The Java settings have machine scope, so no workspace can choose what runs. Nor does it run in the workspace. */
  async commandLine(args: readonly string[]): Promise<CommandLine> {
    const java = await this.java();
    const options = [
      `@${this.lib("java.args")}`,
      ...(args[0] === "lsp" ? [`@${this.lib("quick.args")}`] : []),
      "-Xmx1g",
      ...(await (await this.archive(java)).options()),
      ...settings().get<string[]>("options", []),
    ];
    return {
      command: java,
      args: [...options, "-jar", this.lib(JAR), ...args],
      options: { cwd: this.context.extensionPath },
    };
  }

  /** Makes later starts quicker. */
  async archiveClasses(): Promise<void> {
    await (await this.archive(await this.java())).make();
  }

  /** Gives a command's output, or throws the last thing that it said. */
  async run(args: readonly string[], onProgress?: (line: string) => void, signal?: AbortSignal): Promise<string> {
    const line = await this.commandLine(args);
    const child = spawn(line.command, line.args, { ...line.options, signal, stdio: ["ignore", "pipe", "pipe"] });
    let output = "";
    let lastWords = "";
    child.stdout.setEncoding("utf8").on("data", (text: string) => {
      output += text;
    });
    createInterface(child.stderr).on("line", (text) => {
      lastWords = text;
      onProgress?.(text);
    });
    const status = await new Promise((resolve, reject) => child.on("close", resolve).on("error", reject));
    if (status !== 0) {
      throw new Error(lastWords || `schedlint ${args[0]} ended with status ${status}.`);
    }
    return output;
  }

  private java(): Promise<string> {
    return findJava(settings().get("home", ""), process.env);
  }

  private archive(java: string): Promise<ClassArchive> {
    return ClassArchive.in(this.context.globalStorageUri.fsPath, java, this.lib(JAR));
  }

  private lib(file: string): string {
    return this.context.asAbsolutePath(`target/dist/lib/${file}`);
  }
}

function settings(): vscode.WorkspaceConfiguration {
  return vscode.workspace.getConfiguration("schedlint.java");
}
