/** What callers of the `Engine` facade ask for and get back. All times are in milliseconds. */
import { Score } from "../chess/score";
import { Setup } from "../chess/setup";
import { Move } from "../core/board/move";
import { Settings } from "../settings/table";
import { Sighting, Watch } from "./why/sighting";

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
  /** When the clock started, by the platform's `now()`. By default, when the search does. */
  startedAt?: number;
}

export interface SearchRequest {
  /** A valid position, and the legal moves (or null moves) played from it. */
  setup: Setup;
  moves?: readonly Move[];
  limits: Limits;
  /** Only these are tried at the root. An empty list leaves nothing to search. */
  searchMoves?: readonly Move[];
  /** Play from the opening book, if the settings give one that knows the position. */
  usesBook?: boolean;
  /** For this search only, and only those that need no restart of the threads. */
  settings?: Partial<Settings>;
  /** Only on the JavaScript back end. Each line then has a `sighting`. */
  watch?: Watch;
  onLine?: (line: PvLine) => void;
}

export interface PvLine {
  /** 1 for the best line, up to `MultiPV`. */
  rank: number;
  depth: number;
  selectiveDepth: number;
  score: Score;
  bound: "exact" | "lower" | "upper";
  /** The rules or the tables leave no other result. */
  isCertainDraw?: boolean;
  /** Legal from the root, and never running past the end of the game. */
  pv: Move[];
  nodes: number;
  time: number;
  /** In thousandths. */
  hashFull: number;
  /** Only with tablebases. */
  tableHits?: number;
  /** The line before it again, with the search's final totals. */
  isRepeat?: boolean;
  sighting?: Sighting;
  /** Of a search's last line: the first thread's nodes under each move of the root. */
  rootNodes?: [Move, number][];
}

export function unsearchedLine(pv: Move[]): PvLine {
  return {
    rank: 1,
    depth: 0,
    selectiveDepth: 0,
    score: { cp: 0 },
    bound: "exact",
    pv,
    nodes: 0,
    time: 0,
    hashFull: 0,
  };
}

/** A search of under a millisecond counts as one. */
export function nodesPerSecond({ nodes, time }: Pick<PvLine, "nodes" | "time">): number {
  return Math.round((nodes * 1000) / Math.max(time, 1));
}

export interface SearchResult {
  /** `NO_MOVE` only if there was no legal move to search. */
  move: Move;
  /** The expected reply, or `NO_MOVE`. */
  ponder: Move;
  /** The last best line that `onLine` was given, which starts with `move`; with the search's final totals. */
  line: PvLine;
  isFromBook?: boolean;
  /** The best line of each iteration, and what the first thread's rules did, by `Counter` and then by `Option`. */
  detail?: { iterations: PvLine[]; counts: number[]; nodes: number } & Pick<PvLine, "rootNodes">;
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
  /** Settles as soon as the search ends, and rejects if it failed. */
  readonly result: Promise<SearchResult>;
  stop(): void;
  /** Replaces the limits, as when a ponder search (started with none) becomes a real one. */
  setLimits(limits: Limits): void;
  progress(): Progress;
}
