/** The library's types. The package's declarations hold this file and all that it imports. */
import type { Score } from "../chess/score";
import type { GameTree } from "../chess/tree";
import type { Review } from "../review/types";
import type { Why } from "../runtime/why/types";
import type { SettingValues } from "./setting-values";

export type { Score, SettingValues };
export type { Why, WhyStep, WhyTerm } from "../runtime/why/types";
export type * from "../review/types";

export interface EngineOptions {
  /** By the keys of `snail.ini`, such as `{ Preset: "modern", Hash: 128 }`. They outrank `iniFile`. */
  settings?: Readonly<SettingValues>;
  /** A settings file. None is read unless it is named here. */
  iniFile?: string;
  /** A Polyglot book, in place of `BookFile`. It turns `OwnBook` on, unless `settings` say otherwise. */
  book?: Uint8Array | ArrayBuffer;
  /** In place of `NetFile`. */
  net?: Uint8Array | ArrayBuffer;
  /** In place of `WeightsFile`. */
  weights?: Uint8Array | ArrayBuffer;
  /** Hears of what was worked around, such as a damaged book. By default these are the platform's warnings. */
  onNotice?: (message: string) => void;
}

export interface Position {
  /** The usual starting position by default. */
  fen?: string;
  /** Played from `fen`, in coordinates (`g1f3`) or SAN (`Nf3`). Repetitions among them count. */
  moves?: readonly string[];
  /** Castling is then written as the king taking its rook. File letters as castling rights imply it. */
  chess960?: boolean;
}

/** A position and the limits of one search, which ends at the first limit that it reaches. */
export interface SearchOptions extends Position {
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
  /** From 300 to 3000: roughly the rating to play at, in place of `level`. */
  elo?: number;
  /** Hears where the nodes went, once the search has ended. */
  onProfile?: (profile: Profile) => void;
  /** A limit: when it fires, the search ends with the best that it has found, at a depth of 1 or more. */
  moveNow?: AbortSignal;
  /** Cancels the search, which then fails with the signal's reason. */
  signal?: AbortSignal;
}

export interface RatedLine {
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
  /** The chances of the side to move, if both sides play as Snail does. They add up to 1. */
  wdl: { win: number; draw: number; loss: number };
}

/** Where the first thread of a search spent its nodes. */
export interface Profile {
  nodes: number;
  /** Each move of the root, the costliest first. */
  moves: (NamedMove & { nodes: number })[];
  /** How often each rule acted, by its setting's key. `Quiescence` counts nodes. */
  rules: Record<string, number | undefined>;
}

export interface NamedMove {
  /** In coordinates. */
  move: string;
  san: string;
}

export interface HumanMovesOptions extends Position {
  /** A Lichess rapid rating, from 300 to 3000. */
  elo: number;
}

export interface HumanMove extends NamedMove {
  /** From 0 to 1. */
  chance: number;
}

export interface WhyOptions extends Position {
  /** The line that was expected, in coordinates or SAN. Its first move is enough. */
  line: readonly string[];
  /** The limits of the search in question; by default a depth that takes about a second. */
  depth?: number;
  nodes?: number;
  signal?: AbortSignal;
}

/** Searches on one engine run one at a time, in the order asked, off the calling thread. */
export interface Snail {
  /** With no limit it thinks for a second. Gives `undefined` in mate or stalemate, and no `line` from a book. */
  bestMove(options?: SearchOptions): Promise<(NamedMove & { line?: RatedLine }) | undefined>;
  /** Yields lines as they are found. With no limit it goes on until the loop is left or the signal fires. */
  analyse(options?: SearchOptions): AsyncIterable<RatedLine>;
  /** Forgets earlier searches, though not the hash table if the `KeepHash` setting is on. */
  newGame(): void;
  /** Frees the threads and memory. Unfinished searches fail. */
  close(): Promise<void>;
  /** Yields a review of a tree, or of each game in PGN or a Snail log. It has threads of its own, and waits for no search. */
  review(
    source: string | Uint8Array | ArrayBuffer | GameTree,
    options?: ReviewOptions,
  ): AsyncIterable<Review>;
  /** Says why a search does not play the first move of a line. It has threads of its own, and waits for no search. */
  why(options: WhyOptions): Promise<Why>;
  /** Settles when the engine, which starts at once, has its threads and memory. No search needs to wait for it. */
  ready(): Promise<void>;
  /** The static score, by the evaluator that the settings choose. It waits for no search. */
  evaluate(position?: Position): Promise<Evaluation>;
  /** As `evaluate`, by each evaluator. */
  evaluateAll(position?: Position): Promise<Evaluation[]>;
  /** Every legal move, with the chance that a person of this rating plays it, likeliest first. It waits for no search. */
  humanMoves(position: HumanMovesOptions): Promise<HumanMove[]>;
}

/** In centipawns. `score` is White's terms, less Black's, plus `scaling`. */
export interface Evaluation {
  /** A value of the `Evaluator` setting. */
  evaluator: string;
  /** For White. */
  score: number;
  /** Each side's from its own point of view. A net has no terms, so it gives the balance of each kind of man. */
  terms: { name: string; meaning: string; white: number; black: number }[];
  /** What scaling the sum added for White, as in an ending that is hard to win. */
  scaling: number;
}

export interface GameState {
  /** Where the game started, as a full FEN. */
  startFen: string;
  chess960: boolean;
  /** The moves that were played from there. */
  history: NamedMove[];
  /** The position after them. */
  fen: string;
  turn: "white" | "black";
  inCheck: boolean;
  legalMoves: NamedMove[];
  /** Absent while the game goes on. `isClaim` marks a draw that a player may claim, or play on from. */
  outcome?: { result: "1-0" | "0-1" | "1/2-1/2"; reason: string; isClaim: boolean };
  /** The last known opening that the game went through, such as `Sicilian Defence (B20)`. */
  opening?: string;
}

/** It serves as a position, too. */
export interface GameRecord extends Position {
  /** Always with `Result`, and without those that `fen` and `chess960` stand for. */
  tags: Record<string, string>;
  fen: string;
  chess960: boolean;
  /** In SAN. */
  moves: string[];
}

export interface ReadOptions {
  /** Hears why a game is left out. Without it, the first bad game fails the reading. */
  onSkip?: (message: string) => void;
}

/** With `onSkip`, a game is still reviewed as far as its moves can be played. */
export interface ReviewOptions extends ReadOptions {
  /** For each position. 50,000 unless `moveTime` is given. */
  nodes?: number;
  /** For each position, in milliseconds. */
  moveTime?: number;
  /** How many positions are searched at once, even in a page that is not isolated. By default, `Threads`. */
  concurrency?: number;
  /** Counts the positions of a game. The first game is 1. */
  onProgress?: (progress: { game: number; done: number; total: number }) => void;
  /** Cancels the review, which then fails with the signal's reason. */
  signal?: AbortSignal;
}

export interface Setting {
  key: string;
  section: string;
  help: string;
  /** The key of the rule that it refines. */
  parent?: string;
  /** The address of its page in the Chess Programming Wiki. */
  wiki?: string;
  kind: "toggle" | "number" | "choice" | "path";
  /** Of a number. */
  min?: number;
  max?: number;
  /** Of a choice. */
  choices?: string[];
  value: boolean | number | string;
  /** What `value` would be if it were left to the preset. */
  presetValue: boolean | number | string;
  /** Why it has no effect, if it has none. */
  inert?: string;
}
