import { closeSync, openSync, readSync } from "node:fs";
import { InputError } from "../../errors/input-error";

/** Far above any real ini or weights file; it keeps a wrong path from filling the memory. */
const MAX_BYTES = 256 * 1024;

/** Reads by the byte count and not by the stated size, which a pipe or a device does not have. */
export function readSmallFile(path: string): Buffer {
  const bytes = Buffer.allocUnsafe(MAX_BYTES + 1);
  const file = openSync(path, "r");
  try {
    for (let length = 0; length <= MAX_BYTES;) {
      const count = readSync(file, bytes, length, bytes.length - length, null);
      if (count === 0) return bytes.subarray(0, length);
      length += count;
    }
    throw new InputError(`it is larger than ${MAX_BYTES / 1024} KB, which is the most that Snail reads`);
  } finally {
    closeSync(file);
  }
}
