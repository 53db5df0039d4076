/** A review as plain data. Scores are White's. Expected scores are Lichess's, from 0 to 100 with a draw as 50. */
import { Score } from "../chess/score";

export type Mark = "inaccuracy" | "mistake" | "blunder";

export type Side = "white" | "black";

/** Spelled as in Lichess's puzzles. A `backRankMate` is also a `mate`. */
export type Theme =
  | "backRankMate"
  | "mate"
  | "hangingPiece"
  | "fork"
  | "skewer"
  | "trappedPiece"
  | "discoveredAttack"
  | "capturingDefender"
  | "pin"
  | "promotion";

/** Material that is won with no theme: only pawns, a piece at once, or a piece in several moves. */
export type PlainGain = "pawn" | "capture" | "combination";

export type PositionalTerm = "kingSafety" | "attack" | "activity" | "pawnStructure" | "passedPawns";

export interface Reason {
  /** One sentence: `8. Qxd4 lets ...c5 and ...c4 trap the bishop on b3.` */
  text: string;
  /** The part of it that does not give the better move away, as a sentence, if there is one. */
  threat?: string;
  /** What the sentence leads with. */
  kind: Theme | PlainGain | "stalemate" | PositionalTerm;
  /** Whether that is in the better line, and not in the refutation. */
  isMissed: boolean;
  /** To draw it: up to three moves of its line, and the attacks that they make. */
  arrows: { from: string; to: string; role: "move" | "reply" | "attack" }[];
  /** The squares of the men that it is aimed at. */
  targets: string[];
}

export interface Difficulty {
  /** The mover's, to the nearest 50 and at most 2400, or 1500 if the game gives none. */
  elo: number;
  /** That such a player plays the better move, or another that would earn no mark. */
  chance: number;
  /** `About one 1500 player in five finds Nf3 or d4.` */
  text: string;
}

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
  side: Side;
  /** Of the mover's expected score. */
  loss: number;
  /** What the mover had left, in milliseconds, if the game says. */
  clock?: number;
  mark?: Mark;
  /** With a mark: what should have been played in its place, and the standing that it keeps. */
  better?: Standing & { line: Step[] };
  /** With a mark: the best play after it. */
  refutation?: Step[];
  /** With a mark: the tactics in the refutation, the main one first. */
  allows?: Theme[];
  /** With a mark: the tactics in the better line. */
  misses?: Theme[];
  /** With a mark, if the lines show one. */
  reason?: Reason;
  /** With a mark: how hard the better move was to find. */
  difficulty?: Difficulty;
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
  start?: Standing & { fen: string; chess960: boolean };
  /** Up to a null move, a move that cannot be played, or the place where the review was stopped. */
  moves: ReviewedMove[];
  white: SideReview;
  black: SideReview;
  /** False if the review was stopped. */
  complete: boolean;
  /** The whole game, with its own notes and the review's. */
  pgn: string;
}

export type JudgedGame = Omit<Review, "pgn">;

/** A position in which to find a better move than the one that was `played`. */
export interface Exercise {
  fen: string;
  chess960: boolean;
  /** Those of its game. */
  tags: Record<string, string>;
  played: ReviewedMove;
}

/** Some of a player's moves. */
export interface Tally {
  name: string;
  moves: number;
  marks: Record<Mark, number>;
  /** What the marked ones lost together. 100 is the whole way from a win to a loss. */
  cost: number;
  /** The costliest that has a reason. `game` is its review's `number`. */
  worst?: { game: number; ply: number; text: string };
}

export interface PlayerSummary {
  /** As the games spell it. */
  player: string;
  /** The mean of the games'. */
  accuracy: number;
  total: Tally;
  /** Up to three, from the kinds of mistake and time trouble. */
  costliest: Tally[];
  /** Oldest first, if all have dates. */
  games: { number: number; date?: string; side: Side; opponent: string; accuracy: number }[];
  byKind: Tally[];
  byPhase: Tally[];
  byOpening: Tally[];
  /** By the time left. Empty where there are no clocks. */
  byClock: Tally[];
}
