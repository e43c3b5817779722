import * as vscode from "vscode";
import { type ClusterStatus, type Status, statusRequest } from "./protocol";
import { DOCUMENTS, type Server } from "./server";
import { age, count, inert } from "./words";

interface Action extends vscode.QuickPickItem {
  readonly command?: readonly [string, ...unknown[]];
}

/** Shows which clusters the current file is judged against and how old their snapshots are, and switches them. */
export class StatusBar implements vscode.Disposable {
  private readonly item = vscode.window.createStatusBarItem("cluster", vscode.StatusBarAlignment.Right, 100);
  private readonly clock = setInterval(() => this.refresh(), 60_000);
  private requests = 0;

  constructor(private readonly server: Server) {
    this.item.name = "schedlint cluster";
    this.item.command = "schedlint.switchCluster";
  }

  /** For the current file or, where there is none, for the first folder. */
  status(): Promise<Status | null> {
    const document = vscode.window.activeTextEditor?.document;
    const folder = vscode.workspace.workspaceFolders?.[0]?.uri;
    const uri =
      document?.uri.scheme === "file" ? document.uri : folder && vscode.Uri.joinPath(folder, ".schedlint.yaml");
    return uri ? this.server.ask(statusRequest, { uri: uri.toString() }) : Promise.resolve(null);
  }

  async refresh(): Promise<void> {
    const request = ++this.requests;
    const document = vscode.window.activeTextEditor?.document;
    const status = !document || vscode.languages.match(DOCUMENTS, document) ? await this.status() : null;
    if (request !== this.requests) {
      return;
    }
    if (!status || (!status.config && document?.languageId !== "yaml")) {
      this.item.hide();
      return;
    }
    const active = status.clusters.filter((cluster) => cluster.active);
    const names = active.map(({ name, takenAt }) => (takenAt ? `${name} · ${age(takenAt, Date.now())}` : name));
    this.item.text = `$(server) ${inert(names.join(", ")) || "No snapshot"}`;
    this.item.tooltip = active.length
      ? active.map((cluster) => `schedlint: ${cluster.name}, ${describe(cluster)}`).join("\n")
      : "schedlint: take a snapshot to check manifests against a cluster";
    this.item.show();
  }

  async pick(): Promise<void> {
    const status = await this.status();
    const actions: Action[] = (status?.clusters ?? []).map((cluster) => ({
      label: `$(${cluster.active ? "check" : "blank"}) ${inert(cluster.name)}`,
      description: describe(cluster),
      command: ["schedlint.useCluster", cluster.name],
    }));
    if (status?.chosen) {
      actions.push({
        label: "$(discard) Use the clusters that the config gives each file",
        command: ["schedlint.useCluster"],
      });
    }
    if (actions.length) {
      actions.push(
        { label: "", kind: vscode.QuickPickItemKind.Separator },
        { label: "$(refresh) Refresh the snapshot", command: ["schedlint.refreshSnapshot"] },
      );
    }
    actions.push({ label: "$(add) Take a snapshot of a cluster…", command: ["schedlint.takeSnapshot"] });
    const chosen = await vscode.window.showQuickPick(actions, { placeHolder: "Check manifests against…" });
    if (chosen?.command) {
      await vscode.commands.executeCommand(...chosen.command);
    }
  }

  dispose(): void {
    clearInterval(this.clock);
    this.item.dispose();
  }
}

function describe({ nodes, takenAt }: ClusterStatus): string {
  if (nodes === undefined) {
    return "not loaded";
  }
  return `${count(nodes, "node")}, ${takenAt ? age(takenAt, Date.now()) : "age unknown"}`;
}
