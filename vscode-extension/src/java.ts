import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { readFile, realpath } from "node:fs/promises";
import path from "node:path";
import { promisify } from "node:util";

const OLDEST = 17;
const PROGRAM = process.platform === "win32" ? "java.exe" : "java";

/** No usable Java was found. The message says where we looked and what to do. */
export class NoJavaError extends Error {}

/** The path of a new enough `java`: that of the setting if there is one, or else from `JAVA_HOME` or `PATH`. */
export async function findJava(setting: string, env: NodeJS.ProcessEnv): Promise<string> {
  const folders = setting
    ? [path.join(setting, "bin")]
    : [path.join(env.JAVA_HOME ?? "", "bin"), ...(env.PATH ?? "").split(path.delimiter)];
  // A relative folder would be looked for in the workspace, which may not be trusted.
  const programs = folders.filter((folder) => path.isAbsolute(folder)).map((folder) => path.join(folder, PROGRAM));
  let problem: string | undefined;
  for (const program of programs.filter((candidate) => existsSync(candidate))) {
    const version = await featureVersion(program);
    if (version !== undefined && version >= OLDEST) {
      return program;
    }
    problem ??= version === undefined ? `${program} does not run` : `${program} is Java ${version}`;
  }
  problem ??= setting ? `there is no bin/${PROGRAM} in ${setting}` : "there is none in JAVA_HOME or on the PATH";
  throw new NoJavaError(
    `schedlint needs Java ${OLDEST} or newer, but ${problem}. Install it, or set schedlint.java.home to its folder.`,
  );
}

/** Reading the `release` file saves starting Java; a version manager's shim has none. */
async function featureVersion(program: string): Promise<number | undefined> {
  const description = await realpath(program)
    .then((real) => readFile(path.join(real, "..", "..", "release"), "utf8"))
    .catch(async () => (await promisify(execFile)(program, ["-version"], { timeout: 20_000 })).stderr)
    .catch(() => "");
  const version = /(?:JAVA_VERSION=|version )"(?:1\.)?(\d+)/.exec(description)?.[1];
  return version === undefined ? undefined : Number(version);
}
