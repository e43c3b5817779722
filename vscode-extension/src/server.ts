import * as vscode from "vscode";
import { LanguageClient, type Middleware, type RequestType } from "vscode-languageclient/node";
import type { Program } from "./program";
import { judgedNotification } from "./protocol";

export const DOCUMENTS = [
  { scheme: "file", language: "yaml" },
  { scheme: "file", pattern: "**/*.{yaml,yml,json,drl}" },
];

/** The language server's process, which is replaced when trust or the Java settings change. */
export class Server {
  private readonly judged = new vscode.EventEmitter<void>();
  private client: LanguageClient | undefined;
  private lastChange: Promise<void> = Promise.resolve();

  /** Fires when there are new results. */
  readonly onDidJudge = this.judged.event;

  constructor(
    private readonly program: Program,
    private readonly log: vscode.LogOutputChannel,
    private readonly middleware: Middleware,
  ) {}

  restart(): Promise<void> {
    return this.inTurn(async () => {
      await this.end();
      const line = await this.program.commandLine(vscode.workspace.isTrusted ? ["lsp", "--trust"] : ["lsp"]);
      const client = new LanguageClient("schedlint", "schedlint", line, {
        documentSelector: DOCUMENTS,
        outputChannel: this.log,
        initializationOptions: { notifyJudged: true },
        middleware: this.middleware,
      });
      client.onNotification(judgedNotification, () => this.judged.fire());
      // Not before the first results, which it would delay.
      const first = this.onDidJudge(() => {
        first.dispose();
        this.program.archiveClasses().catch((failure) => this.log.warn(`The classes were not archived: ${failure}`));
      });
      this.client = client;
      await client.start();
    });
  }

  stop(): Promise<void> {
    return this.inTurn(() => this.end());
  }

  /** Null while the server is not running. */
  async ask<P, R>(request: RequestType<P, R | null, void>, params: P): Promise<R | null> {
    return this.client?.isRunning() ? this.client.sendRequest<R | null>(request.method, params) : null;
  }

  private async end(): Promise<void> {
    const client = this.client;
    this.client = undefined;
    await client?.dispose().catch((failure: unknown) => this.log.warn(`The server did not stop cleanly: ${failure}`));
  }

  private inTurn(change: () => Promise<void>): Promise<void> {
    this.lastChange = this.lastChange.then(change, change);
    return this.lastChange;
  }
}
