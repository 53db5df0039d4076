/** What callers of the `Engine` facade ask for and get back. All times are in milliseconds. */
import { Setup } from "../chess/setup";
import { Move } from "../core/board/move";

export interface Clock {
  /** May be zero or below. */
  remaining: number;
  increment: number;
  /** Moves until more time is added, this one included; absent for sudden death. */
  movesToGo?: number;
}

/** The search ends at the first limit reached; with none, when it is stopped or can go no deeper. */
export interface Limits {
  depth?: number;
  nodes?: number;
  /** Stop on finding a mate in at most this many moves. */
  mate?: number;
  /** A hard cap, from which `MoveOverhead` is taken. */
  moveTime?: number;
  clock?: Clock;
  /** Count time as nodes at this rate, and keep no overhead back. */
  nodesPerSecond?: number;
  /** When the clock started, by the platform's `now()`. The default is the moment of the call. */
  startedAt?: number;
}

export interface SearchRequest {
  /** A valid position, and the legal moves (or null moves) played from it. */
  setup: Setup;
  moves?: readonly Move[];
  limits: Limits;
  /** Only these are tried at the root. An empty list leaves nothing to search. */
  searchMoves?: readonly Move[];
  onLine?: (line: PvLine) => void;
}

/** For the side to move. `mate` counts moves, and is below zero (or zero) when being mated. */
export type Score = { cp: number; mate?: undefined } | { mate: number; cp?: undefined };

export interface PvLine {
  /** 1 for the best line, up to `MultiPV`. */
  rank: number;
  depth: number;
  selectiveDepth: number;
  score: Score;
  bound: "exact" | "lower" | "upper";
  /** Legal from the root, and never running past the end of the game. */
  pv: Move[];
  nodes: number;
  time: number;
  /** In thousandths. */
  hashFull: number;
}

export interface SearchResult {
  /** `NO_MOVE` only if there was no legal move to search. */
  move: Move;
  /** The expected reply, or `NO_MOVE`. */
  ponder: Move;
  /** The last best line that `onLine` was given, which starts with `move`; with the search's final totals. */
  line: PvLine;
}

export interface Progress {
  depth: number;
  nodes: number;
  time: number;
  /** The root move being searched, how many came before it, and how many there are. */
  move: Move;
  movesDone: number;
  moveCount: number;
}

export interface RunningSearch {
  /** Settles as soon as the search ends, whatever ended it, and never rejects. */
  readonly result: Promise<SearchResult>;
  stop(): void;
  /** Replaces the limits, as when a ponder search (started with none) becomes a real one. */
  setLimits(limits: Limits): void;
  progress(): Progress;
}
