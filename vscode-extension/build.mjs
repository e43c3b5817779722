// Gathers in target/dist all that the .vsix carries. The jar must be built first.
import { copyFile, cp, rm } from "node:fs/promises";
import { build } from "esbuild";

const options = { bundle: true, outdir: "target/dist", target: "es2022" };

await rm(options.outdir, { recursive: true, force: true });
await build({ ...options, entryPoints: ["src/extension.ts"], platform: "node", external: ["vscode"] });
await build({ ...options, entryPoints: ["src/webview/panel.ts"] });
await cp("../cli/src/main/dist/lib", "target/dist/lib", { recursive: true });
await copyFile("../cli/target/schedlint.jar", "target/dist/lib/schedlint.jar");
// The program rehearses on these to archive its classes.
await cp("../examples/incidents", "target/dist/examples/incidents", { recursive: true });
await copyFile("../engine/src/main/resources/schedlint.schema.json", "target/dist/schedlint.schema.json");
await copyFile("../LICENSE", "target/dist/LICENSE");
