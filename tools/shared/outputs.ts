/** The rule for a command's output files: none replaces a file unless the user said `--force`, and all get finished. */
import { Option } from "commander";
import { statSync } from "node:fs";
import { extname } from "node:path";
import { InputError } from "../../engine/errors/input-error";
import { printable } from "../../engine/errors/printable";
import { outliveReader } from "./failure";
import { checkWritable, isTaken, replaceFile, targetOf } from "./output-file";

type Paths = readonly (string | undefined)[];

export function forceOption(): Option {
  return new Option("--force", "replace output files that exist");
}

/**
 * Every command that writes files calls this before its work. Not even `--force` lets one file serve twice.
 *
 * @throws InputError if an output is also an input, or another output.
 */
export function declareOutputs(outputs: Paths, inputs: Paths = []): void {
  const uses = new Map(inputs.flatMap((path) => (path ? [[identityOf(path), "an input"]] : [])));
  for (const path of outputs.filter((output) => output !== undefined)) {
    outliveReader();
    const identity = identityOf(path);
    if (identity !== undefined && uses.has(identity)) {
      throw new InputError(`${printable(path)} is also ${uses.get(identity)}; they must be different files`);
    }
    uses.set(identity, "another output");
  }
}

/** A link, or other letter case, is another name for the same file. A device or a pipe may be shared, so has none. */
function identityOf(path: string): string | undefined {
  try {
    const stats = statSync(path, { throwIfNoEntry: false, bigint: true });
    if (stats && !stats.isFile()) return undefined;
    return stats?.ino ? `${stats.dev}:${stats.ino}` : targetOf(path);
  } catch {
    return path;
  }
}

/** A file that a command will write whole, once or several times. */
export class OutputFile {
  /** @throws InputError before the work, if the file exists and may not be replaced, or cannot be written. */
  constructor(
    public path: string,
    private mayReplace = false,
  ) {
    checkWritable(path);
    if (!mayReplace && isTaken(path)) {
      throw new InputError(`${printable(path)} exists already; choose another name, or give --force`);
    }
  }

  static optional(path: string | undefined, mayReplace?: boolean): OutputFile | undefined {
    return path === undefined ? undefined : new OutputFile(path, mayReplace);
  }

  write(contents: string | Uint8Array): void {
    if (!this.mayReplace && isTaken(this.path)) this.stepAside();
    replaceFile(this.path, contents);
    this.mayReplace = true;
  }

  /** Another run may have taken the name meanwhile. Neither's work is to be lost. */
  private stepAside(): void {
    const wanted = this.path;
    const extension = extname(wanted);
    const stem = wanted.slice(0, wanted.length - extension.length);
    for (let number = 2; isTaken(this.path); number++) this.path = `${stem}-${number}${extension}`;
    console.error(printable(`snail: ${wanted} appeared during the work, so the output is in ${this.path}`));
  }
}
