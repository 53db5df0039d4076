/** A review as plain data. Scores are White's, and expected scores run from 0 to 100 with a draw as 50. */
import { Score } from "../chess/score";

export type Mark = "inaccuracy" | "mistake" | "blunder";

export interface Standing {
  /** `{ mate: 0 }` is mate on the board. */
  score: Score;
  expected: number;
}

export interface Step {
  /** `12.` or `12...` */
  numbering: string;
  san: string;
  /** In coordinates. */
  move: string;
  /** After the move. */
  fen: string;
}

/** Its standing is the one after it. */
export interface ReviewedMove extends Step, Standing {
  /** 1 for the first move of the record. */
  ply: number;
  side: "white" | "black";
  /** Of the mover's expected score. */
  loss: number;
  mark?: Mark;
  /** With a mark: what should have been played in its place, and the standing that it keeps. */
  better?: Standing & { line: Step[] };
}

export interface SideReview {
  /** From 0 to 100. Absent if none of this side's moves was judged. */
  accuracy?: number;
  marks: Record<Mark, number>;
}

export interface Review {
  /** Its place among the games of the text, from 1. */
  number: number;
  tags: Record<string, string>;
  /** As people write it: `Sicilian Defence: Najdorf (B90)`. */
  opening?: string;
  /** Absent if nothing was searched. */
  start?: Standing & { fen: string };
  /** Up to a null move, a move that cannot be played, or the place where the review was stopped. */
  moves: ReviewedMove[];
  white: SideReview;
  black: SideReview;
  /** False if the review was stopped. */
  complete: boolean;
  /** The whole game, with its own notes and the review's. */
  pgn: string;
}
