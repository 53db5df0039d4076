/** For tools that write their result at the end of a long run. */
import { accessSync, constants, existsSync, renameSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { describeFileFault } from "../../engine/errors/file-fault";
import { InputError } from "../../engine/errors/input-error";

/** Finds out before the work, and not after it. */
export function checkWritable(path: string): void {
  if (path === "" || (existsSync(path) && !statSync(path).isFile())) {
    throw new InputError(`the output must be a file, and "${path}" is none`);
  }
  try {
    accessSync(`${dirname(path)}/`, constants.W_OK);
  } catch (error) {
    throw new InputError(`${path} cannot be written to ${dirname(path)}: ${describeFileFault(error)}`);
  }
}

/** The file is replaced at one stroke, so that a crash leaves the old one. */
export function replaceFile(path: string, contents: string | Uint8Array): void {
  writeFileSync(`${path}.tmp`, contents, { flush: true });
  renameSync(`${path}.tmp`, path);
}
