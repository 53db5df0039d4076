/** What passes between the pool and its workers. A worker answers its start, and each task, with `done`. */
import { Setup } from "../chess/setup";
import { Move } from "../core/board/move";
import { Bound } from "../core/hash/table";
import { Backend } from "./backend";

/** Fixed for the life of a worker. */
export interface EvaluatorChoice {
  kind: number;
  /** Indexed by `EvalOption`. */
  options: number[];
  /** Empty for the built-in ones. */
  weights: number[];
  /** For `neural`. The pool puts it in the shared memory, and does not send it on. */
  net?: Uint8Array;
}

export interface WorkerStart {
  backend: Backend;
  thread: number;
  threads: number;
  evaluator: EvaluatorChoice;
}

export interface SearchTask {
  type: "search";
  /** Indexed by `Option`. */
  options: number[];
  setup: Setup;
  moves: readonly Move[];
  searchMoves?: readonly Move[];
}

export type Task = SearchTask | { type: "forget" } | { type: "clearHash" };

export interface RawLine {
  depth: number;
  selectiveDepth: number;
  score: number;
  bound: Bound;
  pv: Move[];
  nodes: number;
  hashFull: number;
}

/** After a search, the first thread's `done` carries the best line. */
export type Reply = { type: "lines"; lines: RawLine[] } | { type: "done"; best?: RawLine };
