import { InvalidArgumentError } from "commander";

export interface TimeControl {
  /** Moves in each period, or 0 if the base time is for the whole game. */
  moves: number;
  baseMs: number;
  incrementMs: number;
}

/** What bounds an engine's thinking. `depth` and `nodes` may come on top of a time. */
export interface Limits {
  timeControl?: TimeControl;
  moveTimeMs?: number;
  depth?: number;
  nodes?: number;
}

/** Told to think for a fixed time, engines start to stop when it is up, so they always run a little over. */
const MOVE_TIME_SLACK_MS = 250;

/** Reads `[moves/][minutes:]seconds[+increment]`. */
export function parseTimeControl(text: string): TimeControl {
  const parts = /^(?:([1-9]\d*)\/)?(?:(\d+):)?(\d*\.?\d+)(?:\+(\d*\.?\d+))?$/.exec(text.trim()) ?? [];
  const [moves = 0, minutes = 0, seconds = 0, increment = 0] = parts
    .slice(1)
    .map((part) => Number(part ?? 0));
  const baseMs = Math.round((minutes * 60 + seconds) * 1000);
  if (baseMs > 0) return { moves, baseMs, incrementMs: Math.round(increment * 1000) };
  throw new InvalidArgumentError("Expected seconds above zero, as in 60, 4+0.04, 2:30+1 or 40/120.");
}

/** As PGN's TimeControl tag has it. */
export function formatTimeControl({ moves, baseMs, incrementMs }: TimeControl): string {
  return `${moves ? `${moves}/` : ""}${baseMs / 1000}${incrementMs ? `+${incrementMs / 1000}` : ""}`;
}

export function describeLimits({ timeControl, moveTimeMs, depth, nodes }: Limits): string {
  const parts = [
    timeControl && formatTimeControl(timeControl),
    moveTimeMs && `${moveTimeMs / 1000} s a move`,
    depth && `depth ${depth}`,
    nodes && `${nodes} nodes a move`,
  ];
  return parts.filter(Boolean).join(", ");
}

/** One side's clock for one game. */
export class Clock {
  /** Infinite without a time control. */
  remainingMs: number;

  /** The opening's moves are free but count towards the first period, since xboard engines count them. */
  constructor(
    readonly limits: Limits,
    private movesMade: number,
  ) {
    this.remainingMs = limits.timeControl?.baseMs ?? Infinity;
  }

  /** The longest that the next move may take. */
  get allowanceMs(): number {
    const { moveTimeMs } = this.limits;
    return moveTimeMs ? moveTimeMs + MOVE_TIME_SLACK_MS : this.remainingMs;
  }

  /** Moves until more time is added, or 0 if it never is. */
  get movesToGo(): number {
    const moves = this.limits.timeControl?.moves;
    return moves ? moves - (this.movesMade % moves) : 0;
  }

  charge(elapsedMs: number): void {
    const { timeControl } = this.limits;
    if (!timeControl) return;
    const newPeriodMs = this.movesToGo === 1 ? timeControl.baseMs : 0;
    this.remainingMs = Math.max(0, this.remainingMs - elapsedMs) + timeControl.incrementMs + newPeriodMs;
    this.movesMade++;
  }
}
