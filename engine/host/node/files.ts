import { closeSync, existsSync, openSync, readdirSync, readSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, dirname, join, resolve, win32 } from "node:path";
import { InputError } from "../../errors/input-error";
import { Files } from "../files";

/** Far above any real ini or weights file. */
const SMALL_FILE_BYTES = 256 * 1024;

/** No shell stands between a GUI and Snail to do this. */
function expand(path: string): string {
  return /^~($|[\\/])/.test(path) ? join(homedir(), path.slice(2)) : path;
}

export const nodeFiles: Files = {
  open(path) {
    const stats = statSync(expand(path));
    if (!stats.isFile()) throw new InputError("it is not a file");
    const descriptor = openSync(expand(path), "r");
    return {
      size: stats.size,
      read: (into, position) => readSync(descriptor, into, 0, into.length, position),
      close: () => closeSync(descriptor),
    };
  },

  readSmall(path) {
    const bytes = Buffer.allocUnsafe(SMALL_FILE_BYTES + 1);
    const descriptor = openSync(expand(path), "r");
    try {
      for (let length = 0; length < bytes.length;) {
        const count = readSync(descriptor, bytes.subarray(length));
        if (count === 0) return bytes.subarray(0, length);
        length += count;
      }
      throw new InputError(
        `it is larger than ${SMALL_FILE_BYTES / 1024} KB, which is the most that Snail reads`,
      );
    } finally {
      closeSync(descriptor);
    }
  },

  exists: (path) => existsSync(expand(path)),

  stamp(path) {
    try {
      const stats = statSync(expand(path));
      // A pipe gives its bytes only once, so it must never seem to have changed.
      return stats.isFile() ? [stats.ino, stats.size, stats.mtimeMs, stats.ctimeMs].join() : "";
    } catch {
      return "";
    }
  },

  list: (folder) => readdirSync(expand(folder)).map((name) => join(folder, name)),

  listSeparator: delimiter,

  resolve(path, source) {
    if (source === undefined) return resolve(expand(path));
    if (win32.isAbsolute(path)) return path;
    return resolve(dirname(source), expand(path.replaceAll("\\", "/")));
  },
};
