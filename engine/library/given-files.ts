/** A book, net or weights given as bytes stand in for a file, so that the usual readers and messages serve. */
import { Files } from "../host/files";

export const BYTES = "a Uint8Array or an ArrayBuffer";

/** By its tag, since `instanceof` fails for what comes from another frame or a test runner's sandbox. */
export function isBytes(value: unknown): boolean {
  return /^\[object (Uint8Array|ArrayBuffer)\]$/.test(Object.prototype.toString.call(value));
}

/** `files`, with `given` laid over them by name. */
export function overlay(files: Files, given: ReadonlyMap<string, Uint8Array>): Files {
  return {
    ...files,
    exists: (path) => given.has(path) || files.exists(path),
    readSmall: (path) => given.get(path) ?? files.readSmall(path),
    open(path) {
      const bytes = given.get(path);
      if (!bytes) return files.open(path);
      const read = (into: Uint8Array, position: number): number => {
        const part = bytes.subarray(position, position + into.length);
        into.set(part);
        return part.length;
      };
      return { size: bytes.length, read, close() {} };
    },
  };
}
