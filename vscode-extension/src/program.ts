import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import * as vscode from "vscode";
import { findJava } from "./java";

/** Java's own logging goes to standard output, which belongs to the protocol. */
const JAVA_OPTIONS = [
  "-Xlog:disable",
  "-XX:+DisplayVMOutputToStderr",
  "-XX:+UseSerialGC",
  "-Xss8m",
  "-Xms64m",
  "-Xmx1g",
];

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
    const settings = vscode.workspace.getConfiguration("schedlint.java");
    const jar = this.context.asAbsolutePath("target/dist/schedlint.jar");
    return {
      command: await findJava(settings.get("home", ""), process.env),
      args: [...JAVA_OPTIONS, ...settings.get<string[]>("options", []), "-jar", jar, ...args],
      options: { cwd: this.context.extensionPath },
    };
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
}
