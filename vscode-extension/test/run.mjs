// Runs the tests in one folder of test/, or those whose file names hold a word. Node 20 cannot run TypeScript itself.
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { build } from "esbuild";

const [folder, word = ""] = process.argv.slice(2);
const files = readdirSync(`test/${folder}`).filter((file) => file.endsWith(".test.ts") && file.includes(word));
const outdir = `target/test/${folder}`;

await build({
  entryPoints: files.map((file) => `test/${folder}/${file}`),
  outdir,
  bundle: true,
  platform: "node",
  packages: "external",
});
const bundles = files.map((file) => `${outdir}/${file.replace(/ts$/, "js")}`);
const run = spawnSync(process.execPath, ["--test", "--test-concurrency=1", "--test-reporter=spec", ...bundles], {
  stdio: "inherit",
});
process.exitCode = run.status ?? 1;
