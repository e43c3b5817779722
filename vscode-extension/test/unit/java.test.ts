import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { after, test } from "node:test";
import { findJava } from "../../src/java";

const PROGRAM = process.platform === "win32" ? "java.exe" : "java";
const scratch = mkdtempSync(path.join(tmpdir(), "schedlint java "));
after(() => rmSync(scratch, { recursive: true }));

function install(version: string) {
  const home = path.join(scratch, version);
  const bin = path.join(home, "bin");
  mkdirSync(bin, { recursive: true });
  writeFileSync(path.join(bin, PROGRAM), "");
  writeFileSync(path.join(home, "release"), `JAVA_VERSION="${version}"\n`);
  return { home, bin, program: path.join(bin, PROGRAM) };
}

const java8 = install("1.8.0_402");
const java17 = install("17.0.9");
const java21 = install("21");

test("the setting comes first, then JAVA_HOME, then PATH", async () => {
  assert.equal(await findJava(java17.home, { JAVA_HOME: java21.home }), java17.program);
  assert.equal(await findJava("", { JAVA_HOME: java21.home, PATH: java17.bin }), java21.program);
  assert.equal(await findJava("", { PATH: [scratch, java17.bin].join(path.delimiter) }), java17.program);
});

test("an old JAVA_HOME gives way to a newer Java on the PATH", async () => {
  assert.equal(await findJava("", { JAVA_HOME: java8.home, PATH: java21.bin }), java21.program);
});

test("a relative folder is never searched", async () => {
  await assert.rejects(findJava("", { PATH: path.relative(".", java17.bin) }), /none in JAVA_HOME or on the PATH/);
});

test("the message names what is wrong", async () => {
  await assert.rejects(findJava("", { JAVA_HOME: java8.home }), /needs Java 17 or newer, but .* is Java 8\./);
  await assert.rejects(findJava(scratch, { PATH: java17.bin }), /there is no bin\/java.* in /);
});
