import { copyFile, readdir, rm } from "node:fs/promises";
import { build } from "esbuild";

const node = { bundle: true, platform: "node", target: "node20" };
const tests = (await readdir("test", { recursive: true })).filter((file) => file.endsWith(".test.ts"));

await rm("target/test", { recursive: true, force: true });
await Promise.all([
  build({ ...node, entryPoints: ["src/extension.ts"], outdir: "target/dist", external: ["vscode"] }),
  build({ bundle: true, entryPoints: ["src/webview/panel.ts"], outdir: "target/dist" }),
  build({
    ...node,
    entryPoints: tests.map((file) => `test/${file}`),
    outbase: "test",
    outdir: "target/test",
    packages: "external",
  }),
]);
await copyFile("../cli/target/schedlint.jar", "target/dist/schedlint.jar");
await copyFile("../engine/src/main/resources/schedlint.schema.json", "target/dist/schedlint.schema.json");
await copyFile("../LICENSE", "target/dist/LICENSE");
