/** Snail as a library. */
import { host } from "#host";
import { EngineOptions, Snail } from "./api";
import { LibraryEngine } from "./runtime/library/engine";

export type * from "./api";

/** Bad settings, positions, moves and limits fail with an `Error` named `InputError` that gives the cause. */
export function createEngine(options: EngineOptions = {}): Snail {
  return new LibraryEngine(host, options);
}
