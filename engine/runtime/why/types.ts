import type { Score } from "../../chess/score";

/** What became of one move of the expected line, in the last iteration that searched the line. */
export interface WhyStep {
  move: string;
  san: string;
  fate: "searched" | "skipped" | "cut off" | "not needed" | "beyond the horizon" | "not reached";
  /** The key of the setting whose rule skipped it, cut off its position, or took most from its depth. */
  rule?: string;
  /** Of a searched move: the plies searched after it, and how many fewer that is than its node's depth gives. */
  depth?: number;
  reduction?: number;
  /** For the side to move at the root. It is often only a bound. */
  score?: Score;
  /** All of that, in a sentence. */
  text: string;
}

/** One term of the evaluation at the ends of the two lines, in centipawns for the side to move at the root. */
export interface WhyTerm {
  name: string;
  expected: number;
  played: number;
}

/** Why Snail does not play the first move of a line. */
export interface Why {
  /** The search that was followed: its nodes, its last iteration, and its own line in SAN. */
  nodes: number;
  depth: number;
  best: { score: Score; san: string[] };
  /** A setting's key, `"depth"` or `"evaluation"`. It is absent if Snail plays the move. */
  cause?: string;
  steps: WhyStep[];
  /** Moves that a deeper search added to the line, where the cause lies beyond its end. */
  continuation: WhyStep[];
  /** With these lifted on the line, the same search finds the move. */
  rules: string[];
  /** The depth at which Snail finds the move unaided, if a longer search does. */
  foundAt?: number;
  /** If the cause is the evaluation, the terms that differ most. */
  terms: WhyTerm[];
  /** The cause, in a few sentences. */
  verdict: string;
}
