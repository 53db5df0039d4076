import { InputError } from "../../engine/errors/input-error";
import { Clock, Limits } from "../../engine/runtime/search-types";
import { parseNumber, wordsOf } from "../words";

/** Times are in milliseconds. No `moves` means one period for the whole game. */
interface Level {
  moves: number;
  base: number;
  increment: number;
}

/** xboard's own default, for a GUI or a person who names no limit at all. */
const DEFAULT_LEVEL: Level = { moves: 40, base: 300_000, increment: 0 };
/** A clock that is fuller than we expected by this share of the base has begun a new period. */
const REFILL_SHARE = 0.9;
const BASE_TIME = /^(\d+(?:\.\d+)?)(?::(\d+(?:\.\d+)?))?/;

/** What `level`, `st`, `sd`, `nps` and `time` have said, and the engine's clock in between. */
export class TimeControl {
  private level?: Level;
  /** From `st`. Zero stands for a limit under a second, which then comes in `time`. */
  private moveTime?: number;
  private depth?: number;
  private nodesPerSecond?: number;
  private remaining?: number;
  /** The game's length in plies when a period last began. */
  private periodStart = 0;
  /** What we expected to be on the clock after our last move. */
  private expected?: number;

  /** `level MOVES BASE INCREMENT`, given when the game is `plies` long. */
  setLevel(text: string, plies: number): void {
    const [moves, base = "", increment] = wordsOf(text);
    const time = BASE_TIME.exec(base);
    if (!time) throw new InputError("expected moves, minutes and seconds");
    this.level = {
      moves: Math.max(0, Math.floor(parseNumber(moves))),
      base: parseNumber(time[1]) * 60_000 + parseNumber(time[2] ?? "0") * 1000,
      increment: Math.max(0, parseNumber(increment) * 1000),
    };
    this.moveTime = undefined;
    this.restart(plies);
  }

  setMoveTime(seconds: number): void {
    this.moveTime = Math.max(0, seconds * 1000);
    this.level = undefined;
  }

  /** Zero lifts the limit. */
  setDepth(depth: number): void {
    this.depth = depth >= 1 ? Math.floor(depth) : undefined;
  }

  /** Zero asks for CPU time, for which the wall clock stands in. */
  setNodeRate(rate: number): void {
    this.nodesPerSecond = rate > 0 ? rate : undefined;
  }

  setRemaining(centiseconds: number): void {
    this.remaining = centiseconds * 10;
  }

  newGame(): void {
    this.depth = undefined;
    this.nodesPerSecond = undefined;
    this.restart(0);
  }

  /** The limits that hold while pondering too. */
  effort(): Limits {
    return this.depth === undefined ? {} : { depth: this.depth };
  }

  /** For a move in a game that is `plies` long. */
  limits(plies: number, startedAt: number): Limits {
    const limits: Limits = { ...this.effort(), startedAt };
    const guiSentTime = this.remaining !== this.expected;
    if (this.nodesPerSecond !== undefined) limits.nodesPerSecond = this.nodesPerSecond;
    if (this.moveTime !== undefined) limits.moveTime = this.moveTime || Math.max(0, this.remaining ?? 0);
    else if (this.level) limits.clock = this.clock(this.level, plies);
    else if (this.remaining !== undefined && guiSentTime)
      limits.clock = { remaining: this.remaining, increment: 0 };
    else if (this.depth === undefined) limits.clock = this.clock(DEFAULT_LEVEL, plies);
    return limits;
  }

  /** Runs the clock for a move made under `limits`, in case the GUI sends no `time` before the next. */
  spend({ clock, nodesPerSecond }: Limits, elapsed: number, nodes: number): void {
    if (!clock) return;
    const used = nodesPerSecond ? (nodes * 1000) / nodesPerSecond : elapsed;
    const newPeriod = clock.movesToGo === 1 ? (this.level ?? DEFAULT_LEVEL).base : 0;
    this.expected = this.remaining = clock.remaining - used + clock.increment + newPeriod;
  }

  private restart(plies: number): void {
    this.expected = this.remaining = undefined;
    this.periodStart = plies;
  }

  private clock({ moves, base, increment }: Level, plies: number): Clock {
    const remaining = this.remaining ?? base;
    if (moves === 0) return { remaining, increment };
    // GUIs differ in how they count from a set-up position, so a clock that has been refilled has the last word.
    const wasRefilled =
      base > 0 && this.expected !== undefined && remaining - this.expected > base * REFILL_SHARE;
    if (wasRefilled || plies < this.periodStart) this.periodStart = plies;
    return { remaining, increment, movesToGo: moves - (((plies - this.periodStart) >> 1) % moves) };
  }
}
