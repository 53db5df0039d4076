/** What a search thread is asked to watch, and what it sees. Depths are in quarter-plies, and scores are the core's. */
import type { Move } from "../../core/board/move";
import type { Option } from "../../core/search/options";

export interface Watch {
  line: readonly Move[];
  /** These rules are held back wherever they would act on the line, and nowhere else. */
  lifted: readonly Option[];
  /** They are also held back where the opponent has replied otherwise, as a sacrifice may be taken in several ways. */
  coversReplies?: boolean;
}

/** One call of `Options.permit`. */
export interface Action {
  rule: Option;
  move: Move;
  measure: number;
  limit: number;
}

/** One search of one position of the line. */
export interface Visit {
  depth: number;
  alpha: number;
  beta: number;
  score: number;
  bestMove: Move;
  /** What the rules did to the node, and to the line's next move. */
  actions: Action[];
  /** The last search of that move, which is the one that counted. */
  next?: Visit;
  /** After a cut-off by the hash table, the position's last real search. */
  earlier?: Visit;
}

export interface Sighting {
  /** The last search of the root that got to the line's first move. */
  root?: Visit;
  /** The depth of its iteration, in plies. */
  iteration: number;
  heldBack: Option[];
}
