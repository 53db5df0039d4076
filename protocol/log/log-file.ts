import {
  appendFileSync,
  closeSync,
  existsSync,
  mkdirSync,
  openSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, resolve } from "node:path";
import { describeFileFault } from "../../engine/errors/file-fault";

const LONGEST_WORD = 40;

/** A new file, written line by line. At its first fault it says why and falls silent; it never throws. */
export class LogFile {
  private descriptor?: number;
  private path = "";

  constructor(
    folder: string,
    private readonly started: Date,
    private readonly onFault: (cause: string) => void,
    words: readonly string[] = [],
  ) {
    this.attempt(() => {
      makeFolder(resolve(folder));
      // The names sort by time. Exclusive creation keeps them apart even between machines that share a folder.
      for (let copy = 1; this.descriptor === undefined; copy++) {
        this.path = join(
          folder,
          `snail-${stampOf(started)}-${process.pid}${copy > 1 ? `_${copy}` : ""}${suffixOf(words)}.log`,
        );
        this.descriptor = unlessTaken(() => openSync(this.path, "wx"));
      }
    });
  }

  /** Unbuffered, because a GUI may kill the engine at any moment. */
  write(lines: readonly string[]): void {
    const descriptor = this.descriptor;
    if (descriptor === undefined) return;
    this.attempt(() => writeFileSync(descriptor, textOf(lines)));
  }

  close(): void {
    const descriptor = this.descriptor;
    this.descriptor = undefined;
    if (descriptor !== undefined) this.attempt(() => closeSync(descriptor));
  }

  /** Closes it, and adds the words to its name. Windows refuses that while a viewer holds the file, which is no loss. */
  closeAs(words: readonly string[]): void {
    if (this.descriptor === undefined) return;
    this.close();
    const named = this.path.replace(/\.log$/, `${suffixOf(words)}$&`);
    try {
      if (!existsSync(named)) renameSync(this.path, named);
    } catch {
      // It keeps its first name.
    }
  }

  /** Closes it, and moves its text to the end of the day's file of this kind, in one write, since others share that. */
  mergeInto(kind: string): void {
    if (this.descriptor === undefined) return;
    this.close();
    const shared = join(dirname(this.path), `snail-${stampOf(this.started).slice(0, 8)}-${kind}.log`);
    this.attempt(() => {
      appendFileSync(shared, `${readFileSync(this.path, "utf8")}\n`);
      rmSync(this.path);
    });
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
export function makeFolder(folder: string): void {
  if (existsSync(folder)) return;
  if (dirname(folder) !== folder) makeFolder(dirname(folder));
  unlessTaken(() => mkdirSync(folder));
}

export function textOf(lines: readonly string[]): string {
  return lines.map((line) => `${line}\n`).join("");
}

/** Only what every system allows in a name, and no shell minds. */
function suffixOf(words: readonly string[]): string {
  const safe = (word: string): string =>
    [...(word.match(/[\p{L}\p{M}\p{N}]+(?:[.-]\p{N}+)*/gu) ?? []).join("_")].slice(0, LONGEST_WORD).join("");
  return words.map((word) => `-${safe(word)}`).join("");
}

function stampOf(time: Date): string {
  return time.toISOString().replace(/[-:Z]/g, "").replace(/[T.]/g, "-");
}

function unlessTaken<T>(create: () => T): T | undefined {
  try {
    return create();
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EEXIST") return undefined;
    throw error;
  }
}
