import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdir, stat } from "node:fs/promises";
import path from "node:path";
import { promisify } from "node:util";

/** Java's archive of the classes that the program loads, which shortens each start. It suits one jar and one Java. */
export class ClassArchive {
  private constructor(
    private readonly java: string,
    private readonly jar: string,
    private readonly file: string,
  ) {}

  static async in(folder: string, java: string, jar: string): Promise<ClassArchive> {
    const stamps = await Promise.all([java, jar].map(async (file) => [file, (await stat(file)).mtimeMs]));
    const key = createHash("sha256").update(JSON.stringify(stamps)).digest("hex").slice(0, 16);
    return new ClassArchive(java, jar, path.join(folder, `classes-${key}.jsa`));
  }

  /** The options that start Java from it. It is empty where this Java cannot make one. */
  async options(): Promise<string[]> {
    return (await this.size()) ? [`-XX:SharedArchiveFile=${this.file}`] : [];
  }

  /** Takes some seconds, unless it has been tried before. */
  async make(): Promise<void> {
    if ((await this.size()) === undefined) {
      const cwd = path.dirname(this.file);
      await mkdir(cwd, { recursive: true });
      await promisify(execFile)(this.java, ["-cp", this.jar, "dev.schedlint.cli.ClassArchive", this.file], { cwd });
    }
  }

  /** One that is newer than the jar has been changed since it was made, and counts as absent. */
  private async size(): Promise<number | undefined> {
    const archive = await stat(this.file).catch(() => undefined);
    return archive && archive.mtimeMs <= (await stat(this.jar)).mtimeMs ? archive.size : undefined;
  }
}
