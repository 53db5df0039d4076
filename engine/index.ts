/** Snail as a library. */
import { host } from "#host";
import { EngineOptions, SnailEngine } from "./api";
import { LibraryEngine } from "./runtime/library";

export type * from "./api";

/** Bad settings, positions, moves and limits fail with an `Error` named `InputError` that gives the cause. */
export function createEngine(options: EngineOptions = {}): SnailEngine {
  return new LibraryEngine(host, options);
}
