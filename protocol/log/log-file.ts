import { closeSync, existsSync, mkdirSync, openSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { describeFileFault } from "../../engine/errors/file-fault";

/** A new file, written line by line. At its first fault it says why and falls silent; it never throws. */
export class LogFile {
  private descriptor?: number;

  constructor(
    folder: string,
    started: Date,
    private readonly onFault: (cause: string) => void,
  ) {
    this.attempt(() => {
      makeFolder(resolve(folder));
      this.descriptor = createUnique(folder, started);
    });
  }

  /** Unbuffered, because a GUI may kill the engine at any moment. */
  write(lines: readonly string[]): void {
    const descriptor = this.descriptor;
    if (descriptor === undefined) return;
    this.attempt(() => writeFileSync(descriptor, lines.map((line) => `${line}\n`).join("")));
  }

  close(): void {
    const descriptor = this.descriptor;
    this.descriptor = undefined;
    if (descriptor !== undefined) this.attempt(() => closeSync(descriptor));
  }

  private attempt(action: () => void): void {
    try {
      action();
    } catch (error) {
      this.close();
      this.onFault(describeFileFault(error));
    }
  }
}

/** Node's own `recursive` loops for ever under a folder such as `/proc`, which takes no new entries. */
function makeFolder(folder: string): void {
  if (existsSync(folder)) return;
  if (dirname(folder) !== folder) makeFolder(dirname(folder));
  unlessTaken(() => mkdirSync(folder));
}

/** The names sort by time. Exclusive creation keeps them apart even between machines that share a folder. */
function createUnique(folder: string, started: Date): number {
  const stamp = started.toISOString().replace(/[-:Z]/g, "").replace(/[T.]/g, "-");
  for (let copy = 1; ; copy++) {
    const name = `snail-${stamp}-${process.pid}${copy > 1 ? `_${copy}` : ""}.log`;
    const descriptor = unlessTaken(() => openSync(join(folder, name), "wx"));
    if (descriptor !== undefined) return descriptor;
  }
}

function unlessTaken<T>(create: () => T): T | undefined {
  try {
    return create();
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EEXIST") return undefined;
    throw error;
  }
}
