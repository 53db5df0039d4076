/** The library's types. The package's declarations hold only this file, its import and `index.ts`. */

import type { SettingValues } from "./api-settings";

export interface EngineOptions {
  /** By the keys of `snail.ini`, such as `{ Preset: "modern", Hash: 128 }`. They outrank `iniFile`. */
  settings?: Readonly<SettingValues>;
  /** A settings file. None is read unless it is named here. */
  iniFile?: string;
  /** Hears of what was worked around, such as a damaged book. By default these are process warnings. */
  onNotice?: (message: string) => void;
}

/** A position and the limits of one search, which ends at the first limit that it reaches. */
export interface SearchOptions {
  /** The usual starting position by default. */
  fen?: string;
  /** Played from `fen`, in coordinates (`g1f3`) or SAN (`Nf3`). Repetitions among them count. */
  moves?: readonly string[];
  /** Castling is then written as the king taking its rook. File letters as castling rights imply it. */
  chess960?: boolean;
  /** Only these moves are considered. */
  searchMoves?: readonly string[];
  /** In plies. */
  depth?: number;
  nodes?: number;
  /** In milliseconds, from the start of the search. */
  moveTime?: number;
  /** The clock of the side to move, in milliseconds; Snail decides how much of it to use. */
  clock?: { remaining: number; increment?: number; movesToGo?: number };
  /** How many of the best moves get a line, in place of the `MultiPV` setting. */
  multiPv?: number;
  /** From 1 to 20, in place of the `Level` and `Elo` settings. Like them, it weakens only `bestMove`. */
  level?: number;
  /** Cancels the search, which then fails with the signal's reason. */
  signal?: AbortSignal;
}

/** For the side to move: centipawns, or moves until mate, which are below zero when being mated. */
export type Score = { cp: number; mate?: undefined } | { mate: number; cp?: undefined };

export interface Line {
  /** 1 for the best line, up to the `MultiPV` setting. */
  rank: number;
  depth: number;
  score: Score;
  /** The expected moves, in coordinates. */
  pv: string[];
  /** The same moves in SAN. */
  san: string[];
  nodes: number;
  /** Milliseconds since the search began. */
  time: number;
}

export interface BestMove {
  /** In coordinates. */
  move: string;
  san: string;
  /** The line that starts with the move; absent for a move from the opening book. */
  line?: Line;
}

/** Searches on one engine run one at a time, in the order asked, off the calling thread. */
export interface SnailEngine {
  /** With no limit it thinks for a second. Gives `undefined` in mate or stalemate. */
  bestMove(options?: SearchOptions): Promise<BestMove | undefined>;
  /** Yields lines as they are found. With no limit it goes on until the loop is left or the signal fires. */
  analyse(options?: SearchOptions): AsyncIterable<Line>;
  /** Forgets earlier searches, though not the hash table if the `KeepHash` setting is on. */
  newGame(): void;
  /** Frees the threads and memory. Unfinished searches fail. */
  close(): Promise<void>;
}

/** What `createEngine` gives. `SnailEngine` stays as it is for programs that implement it. */
export interface Snail extends SnailEngine {
  /** Settles when the engine, which starts at once, has its threads and memory. No search needs to wait for it. */
  ready(): Promise<void>;
}
