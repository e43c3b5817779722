// Gathers in target/dist all that the .vsix carries. The jar must be built first.
import { copyFile } from "node:fs/promises";
import { build } from "esbuild";

const options = { bundle: true, outdir: "target/dist", target: "es2022" };

await build({ ...options, entryPoints: ["src/extension.ts"], platform: "node", external: ["vscode"] });
await build({ ...options, entryPoints: ["src/webview/panel.ts"] });
await copyFile("../cli/target/schedlint.jar", "target/dist/schedlint.jar");
await copyFile("../engine/src/main/resources/schedlint.schema.json", "target/dist/schedlint.schema.json");
await copyFile("../LICENSE", "target/dist/LICENSE");
