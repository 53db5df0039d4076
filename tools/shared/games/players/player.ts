import { Clock, Limits } from "../../clock";
import { EngineProcess } from "../../engines/engine-process";
import { RefereedGame, Result } from "../referee/game";

export type Protocol = "uci" | "xboard";

/** One of a match's two engines, as the user described it. */
export interface EngineSpec {
  /** As it was typed. */
  label: string;
  command: string[];
  limits: Limits;
  name?: string;
  protocol?: Protocol;
  directory?: string;
  /** It is an error if the engine lacks one of these. */
  options: [name: string, value: string][];
  /** From `--hash` and `--set`. Snail has them in its command; another engine gets those it offers as options. */
  settings: [name: string, value: string][];
  isSnail: boolean;
  /** Sent as they are, after the options. */
  initLines: string[];
  ponder: boolean;
  chess960: boolean;
}

/** For the side that moved. `mate` counts moves, and is not above zero for the side being mated. */
export interface Score {
  cp?: number;
  mate?: number;
  depth?: number;
}

export type Answer =
  | { kind: "move"; text: string; score?: Score }
  | { kind: "resign" }
  /** That the game is over, or that the opponent's move was illegal. */
  | { kind: "claim"; text: string };

export type TimedAnswer = Answer & { elapsedMs: number };

/** A running engine behind either protocol. Whatever waits for it may throw `EngineFailure`. */
export interface Player {
  readonly process: EngineProcess;
  /** What the engine calls itself. */
  readonly ownName?: string;
  /** Whether the process can play another game. */
  readonly isReusable: boolean;
  greet(): Promise<void>;
  offers(option: string): boolean;
  setOption(name: string, value: string): void;
  /** Returns when the engine is ready, so that setting up costs it no time on the clock. */
  newGame(game: RefereedGame): Promise<void>;
  /** `clocks` are White's and Black's. */
  think(game: RefereedGame, clocks: readonly Clock[], timeoutMs: number): Promise<TimedAnswer>;
  /** Called after the engine's own move, if the game goes on. */
  ponder?(game: RefereedGame, clocks: readonly Clock[]): void;
  endGame(result: Result, reason: string): Promise<void>;
}

/** Sends `request` and waits for the answer. The time runs from our write to the arrival of that line. */
export async function timedAnswer(
  engine: EngineProcess,
  request: string[],
  parse: (line: string) => Answer | undefined,
  timeoutMs: number,
): Promise<TimedAnswer> {
  const askedAt = performance.now();
  engine.send(...request);
  const answer = await engine.readUntil(parse, timeoutMs);
  return { ...answer, elapsedMs: Math.max(0, engine.heardAt - askedAt) };
}
