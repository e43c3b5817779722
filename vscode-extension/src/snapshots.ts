import { existsSync } from "node:fs";
import * as vscode from "vscode";
import { clusterName, withSnapshot } from "./config";
import type { Program } from "./program";
import type { Status } from "./protocol";
import { inert } from "./words";

/** Asks for a context, saves its cluster beside the config, and names the file in the config. */
export async function takeSnapshot(program: Program, status: Status | null): Promise<void> {
  requireTrust();
  const config = status?.config ? vscode.Uri.parse(status.config) : await placeForConfig();
  const context = config && (await pickContext(program));
  const name = context && (await askName(context, status));
  if (!config || !context || !name) {
    return;
  }
  const relative = `clusters/${name}.json`;
  const output = vscode.Uri.joinPath(config, "..", relative);
  // A config that cannot take the entry should fail before the cluster is read, not after.
  withSnapshot(
    existsSync(config.fsPath) ? (await vscode.workspace.openTextDocument(config)).getText() : "",
    name,
    relative,
  );
  await vscode.workspace.fs.createDirectory(vscode.Uri.joinPath(output, ".."));
  if (await save(program, name, [`--context=${context}`, `--output=${output.fsPath}`])) {
    await editConfig(config, (text) => withSnapshot(text, name, relative));
    void vscode.window.showInformationMessage(`Saved ${relative}, and named it in .schedlint.yaml.`);
  }
}

/** Takes a snapshot again, from the context that it records. */
export async function refreshSnapshot(program: Program, status: Status | null): Promise<void> {
  requireTrust();
  const files = (status?.clusters ?? [])
    .filter((cluster) => cluster.active)
    .flatMap(({ name, snapshots }) => snapshots.map((uri) => ({ name, file: vscode.Uri.parse(uri) })))
    .map((one) => ({ ...one, label: inert(one.name), description: vscode.workspace.asRelativePath(one.file) }));
  if (files.length === 0) {
    return takeSnapshot(program, status);
  }
  const chosen = files.length === 1 ? files[0] : await vscode.window.showQuickPick(files, { placeHolder: "Refresh…" });
  if (chosen) {
    await save(program, chosen.name, ["--refresh", `--output=${chosen.file.fsPath}`]);
  }
}

/** The workspace's config chooses which file is written, and a snapshot which context is read. */
function requireTrust(): void {
  if (!vscode.workspace.isTrusted) {
    throw new Error("schedlint contacts a cluster only from a workspace that you trust.");
  }
}

async function placeForConfig(): Promise<vscode.Uri | undefined> {
  const folders = vscode.workspace.workspaceFolders ?? [];
  if (folders.length === 0) {
    throw new Error("Open the folder that holds your manifests first: the snapshot is saved in it.");
  }
  const folder = folders.length === 1 ? folders[0] : await vscode.window.showWorkspaceFolderPick();
  return folder && vscode.Uri.joinPath(folder.uri, ".schedlint.yaml");
}

async function pickContext(program: Program): Promise<string | undefined> {
  const contexts = (await program.run(["snapshot", "--list-contexts"])).split(/\r?\n/).filter(Boolean);
  if (contexts.length === 0) {
    throw new Error("Your kubeconfig has no contexts. Set one up with kubectl, and try again.");
  }
  return vscode.window.showQuickPick(contexts, { placeHolder: "The context to read. Nothing in it is changed." });
}

function askName(context: string, status: Status | null): Thenable<string | undefined> {
  return vscode.window.showInputBox({
    prompt: "What findings should call this cluster",
    value: clusterName(context),
    validateInput: (name) => {
      if (name !== clusterName(name)) {
        return "Use letters, digits, dots and dashes: the snapshot's file takes this name.";
      }
      return status?.clusters.some((cluster) => cluster.name === name)
        ? { message: `This replaces the snapshot of ${name}.`, severity: vscode.InputBoxValidationSeverity.Warning }
        : undefined;
    },
  });
}

/** False if the user cancels, which leaves the old file as it was. */
function save(program: Program, name: string, args: readonly string[]): Thenable<boolean> {
  const options = {
    location: vscode.ProgressLocation.Notification,
    title: `Reading ${inert(name)}`,
    cancellable: true,
  };
  return vscode.window.withProgress(options, async (progress, token) => {
    const cancellation = new AbortController();
    token.onCancellationRequested(() => cancellation.abort());
    try {
      await program.run(
        ["snapshot", ...args],
        (line) => progress.report({ message: inert(line) }),
        cancellation.signal,
      );
      return true;
    } catch (failure) {
      if (token.isCancellationRequested) {
        return false;
      }
      throw failure;
    }
  });
}

/** Goes through the editor, so that unsaved changes are kept and the edit can be undone. */
async function editConfig(config: vscode.Uri, change: (text: string) => string): Promise<void> {
  if (!existsSync(config.fsPath)) {
    return vscode.workspace.fs.writeFile(config, Buffer.from(change("")));
  }
  const document = await vscode.workspace.openTextDocument(config);
  const edit = new vscode.WorkspaceEdit();
  edit.replace(config, new vscode.Range(0, 0, document.lineCount, 0), change(document.getText()));
  await vscode.workspace.applyEdit(edit);
  await document.save();
}
