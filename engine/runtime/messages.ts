/** What passes between the pool and its workers. A worker answers each task with `done` or `failed`. */
import type { TableListing } from "../chess/syzygy";
import { reasonOf } from "../errors/notices";
import { EvaluatorRecipe } from "../formats/evaluator-recipe";
import { Backend } from "./backend";
import type { Findings } from "./human/findings";
import { PvLine, SearchRequest } from "./search-types";

export interface StartTask {
  type: "start";
  backend: Backend;
  evaluator: EvaluatorRecipe;
  /** Only a tuning build has any. */
  tunables: number[];
}

export interface SearchTask extends Pick<SearchRequest, "setup" | "moves" | "searchMoves" | "watch"> {
  type: "search";
  /** Indexed by `Option`. */
  options: number[];
  /** The lines' times count from here. */
  startedAt: number;
  /** A copy of the control block, for a thread that does not share it. */
  control?: Float64Array;
}

export type Task =
  | StartTask
  | SearchTask
  | ({ type: "score" } & Pick<SearchRequest, "setup" | "moves">)
  | { type: "tables"; listing: TableListing }
  | { type: "forget" }
  | { type: "clearHash" };

/** What a thread's `done` carries: its best line after a search, and the findings after `score`. */
export interface Results {
  best?: PvLine;
  findings?: Findings;
}

export type Reply =
  | { type: "lines"; lines: PvLine[] }
  | { type: "notice"; message: string }
  | ({ type: "done" } & Results)
  | { type: "failed"; name?: string; message: string; isTrap: boolean };

/** As plain data, since not every browser can send an `Error`. */
export function failedReply(error: unknown): Reply {
  const { name, code } = Object(error) as { name?: string; code?: string };
  return {
    type: "failed",
    name,
    message: reasonOf(error),
    isTrap: name === "RuntimeError" || code === "TRAP",
  };
}
