import { randomUUID } from "node:crypto";
import * as vscode from "vscode";
import { type Drawing, explainRequest, type WorkloadRef } from "./protocol";
import type { Server } from "./server";

/** Draws one workload on its cluster, and again after each edit. */
export class Panel {
  private panel: vscode.WebviewPanel | undefined;
  private ref: WorkloadRef | undefined;
  private requests = 0;

  constructor(
    private readonly server: Server,
    private readonly extensionUri: vscode.Uri,
  ) {}

  async show(ref: WorkloadRef): Promise<void> {
    const drawing = await this.server.ask(explainRequest, ref);
    if (!drawing) {
      void vscode.window.showInformationMessage("There is no workload here that schedlint has judged.");
      return;
    }
    this.ref = drawing.ref;
    this.panel ??= this.open(drawing);
    this.panel.reveal();
    await this.refresh();
  }

  async refresh(): Promise<void> {
    if (!this.panel?.visible || !this.ref) {
      return;
    }
    const request = ++this.requests;
    const drawing = await this.server.ask(explainRequest, this.ref);
    if (request === this.requests && this.panel) {
      this.ref = drawing?.ref ?? this.ref;
      this.panel.title = drawing?.title ?? this.panel.title;
      await this.panel.webview.postMessage(drawing?.body ?? null);
    }
  }

  private open(drawing: Drawing): vscode.WebviewPanel {
    const dist = vscode.Uri.joinPath(this.extensionUri, "target", "dist");
    const panel = vscode.window.createWebviewPanel("schedlint.explain", drawing.title, vscode.ViewColumn.Beside, {
      enableScripts: true,
      enableFindWidget: true,
      localResourceRoots: [dist],
    });
    const nonce = randomUUID();
    panel.webview.html = `<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'nonce-${nonce}'; script-src 'nonce-${nonce}'">
<style nonce="${nonce}">${drawing.style}
#stale { position: sticky; top: 0; margin: 0; padding: 0.5em; background: var(--vscode-editorWidget-background); }
#stale:not([hidden]) + main { opacity: 0.5; }
</style>
</head>
<body>
<p id="stale" role="status" hidden>This workload cannot be read just now. Below is its last result.</p>
<main>${drawing.body}</main>
<script nonce="${nonce}" src="${panel.webview.asWebviewUri(vscode.Uri.joinPath(dist, "panel.js"))}"></script>
</body>
</html>`;
    // The page says when it has loaded, which it does again each time its tab comes back into view.
    panel.webview.onDidReceiveMessage(() => this.refresh());
    panel.onDidDispose(() => {
      this.panel = undefined;
    });
    return panel;
  }
}
