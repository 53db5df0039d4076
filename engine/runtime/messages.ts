/** What passes between the pool and its workers. A worker answers each task with `done`. */
import { EvaluatorRecipe } from "../formats/evaluator-recipe";
import { Backend } from "./backend";
import { PvLine, SearchRequest } from "./search-types";

export interface StartTask {
  type: "start";
  backend: Backend;
  evaluator: EvaluatorRecipe;
}

export interface SearchTask extends Pick<SearchRequest, "setup" | "moves" | "searchMoves"> {
  type: "search";
  /** Indexed by `Option`. */
  options: number[];
  /** The lines' times count from here. */
  startedAt: number;
  /** A copy of the control block, for a thread that does not share it. */
  control?: Float64Array;
}

export type Task = StartTask | SearchTask | { type: "forget" } | { type: "clearHash" };

/** After a search, the first thread's `done` carries the best line. */
export type Reply = { type: "lines"; lines: PvLine[] } | { type: "done"; best?: PvLine };
