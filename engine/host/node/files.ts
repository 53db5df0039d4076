import { closeSync, fstatSync, openSync, readdirSync, readSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, dirname, join, resolve, win32 } from "node:path";
import { Files } from "../files";

export const nodeFiles: Files = {
  open(path) {
    const descriptor = openSync(path, "r");
    return {
      size: fstatSync(descriptor).size,
      read: (into, position) => readSync(descriptor, into, 0, into.length, position ?? null),
      close: () => closeSync(descriptor),
    };
  },

  list: (folder) => readdirSync(folder).map((name) => join(folder, name)),

  listSeparator: delimiter,

  resolve(path, source) {
    if (source === undefined) return resolve(path);
    if (win32.isAbsolute(path)) return path;
    const [first, ...rest] = path.split(/[\\/]/);
    return resolve(dirname(source), first === "~" ? homedir() : first, ...rest);
  },
};
