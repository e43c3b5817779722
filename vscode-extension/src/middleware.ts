import * as vscode from "vscode";
import type { Middleware } from "vscode-languageclient/node";
import type { WorkloadRef } from "./protocol";

/** Does in VS Code's own way what the server does plainly for any editor. */
export function middleware(showPanel: (ref: WorkloadRef) => Promise<void>): Middleware {
  return {
    executeCommand(command, args, next) {
      switch (command) {
        case "schedlint.explain":
          return showPanel(args[0]);
        case "schedlint.showCommand":
          return offerToCopy(args[0]);
        default:
          return next(command, args);
      }
    },
    handleDiagnostics(uri, diagnostics, next) {
      diagnostics.forEach(previewRulePage);
      next(uri, diagnostics);
    },
  };
}

async function offerToCopy(command: string): Promise<void> {
  const message = "This command changes the cluster. schedlint does not run it.";
  if (await vscode.window.showInformationMessage(message, { modal: true, detail: command }, "Copy")) {
    await vscode.env.clipboard.writeText(command);
  }
}

/** A link to a Markdown file would open its source. */
function previewRulePage({ code }: vscode.Diagnostic): void {
  if (typeof code === "object" && code.target.scheme === "file") {
    const query = encodeURIComponent(JSON.stringify([code.target.toString()]));
    code.target = vscode.Uri.from({ scheme: "command", path: "schedlint.showRulePage", query });
  }
}
