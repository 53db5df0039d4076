import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { InputError } from "../../engine/errors/input-error";
import { nodeFiles } from "../../engine/host/node/files";
import { createFile, replaceFile, WriteFailure } from "../shared/output-file";

/** Saves one game, as often as asked. It overwrites only the files that it wrote itself. */
export class PgnSaver {
  private readonly written: string[] = [];

  /**
   * With no `name`, saves to the last file, or else to a new one. Gives the file's path.
   *
   * @throws InputError if the file holds something else or cannot be written.
   */
  save(pgn: string, name: string): string {
    const path = name ? pgnPath(name) : (this.written.at(-1) ?? unusedPath());
    try {
      (this.written.includes(path) ? replaceFile : createFile)(path, pgn);
    } catch (error) {
      throw error instanceof WriteFailure
        ? new InputError(`Cannot save to ${path}: ${error.reason}.`)
        : error;
    }
    this.written.push(path);
    return path;
  }
}

/** People type a name as they would to a shell, which is not there to read it. */
export function typedPath(name: string): string {
  return nodeFiles.resolve(unquoted(name));
}

export function unquoted(text: string): string {
  return text.replace(/^(["'])(.*)\1$/, "$2");
}

export function pgnPath(name: string): string {
  return typedPath(name).replace(/(?<!\.pgn)$/i, ".pgn");
}

function unusedPath(): string {
  for (let number = 1; ; number++) {
    const path = resolve(`snail-game-${number}.pgn`);
    if (!existsSync(path)) return path;
  }
}
