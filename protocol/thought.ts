import { Game } from "../engine/chess/game";
import { Move, NO_MOVE } from "../engine/core/board/move";
import {
  Limits,
  PvLine,
  Progress,
  RunningSearch,
  SearchRequest,
  SearchResult,
} from "../engine/runtime/search-types";
import { Settings } from "../engine/settings/table";

/**
 * The answer to "ponder" or "analysis" waits for `stop`; a "study" is an analysis that answers at its limit.
 * The book serves neither kind of analysis.
 */
export type Purpose = "play" | "ponder" | "analysis" | "study" | "hint";

export interface Answer extends SearchResult {
  isFromBook?: boolean;
}

export interface Task {
  purpose: Purpose;
  limits: Limits;
  /** A move not yet made, to think beyond. */
  guess?: Move;
  searchMoves?: readonly Move[];
  /** Picks the lines to show along the way. The line behind the answer is always shown. */
  wants?: (line: PvLine) => boolean;
  onLine?: (line: PvLine) => void;
  /** The search has ended by itself, and its answer is being held back. */
  onExhausted?: (answer: Answer) => void;
  onAnswer?: (answer: Answer, thought: Thought) => void;
}

/** One search, from the command that starts it to the one answer that it gives, or to its cancelling. */
export class Thought {
  purpose: Purpose;
  limits: Limits;
  isStopped = false;

  private readonly search: RunningSearch;
  private readonly released: Promise<void>;
  private release!: () => void;
  private isCancelled = false;
  private lastShown?: PvLine;
  private lastBestMove = NO_MOVE;

  /** `game` must not change afterwards. `settings` are those that the search runs under. */
  constructor(
    readonly game: Game,
    readonly settings: Settings,
    private readonly task: Task,
    start: (request: SearchRequest) => RunningSearch,
  ) {
    this.purpose = task.purpose;
    this.limits = task.limits;
    this.released = new Promise((resolve) => (this.release = resolve));
    if (!this.isHeld) this.release();
    this.search = start({
      setup: game.start,
      moves: game.moves,
      limits: task.limits,
      searchMoves: task.searchMoves,
      onLine: (line) => (task.wants?.(line) ?? true) && this.show(line),
    });
  }

  get isHeld(): boolean {
    return !this.isStopped && (this.purpose === "ponder" || this.purpose === "analysis");
  }

  get isEndless(): boolean {
    const { depth, nodes, mate, moveTime, clock } = this.limits;
    return (depth ?? nodes ?? mate ?? moveTime ?? clock) === undefined;
  }

  progress(): Progress {
    return this.search.progress();
  }

  /** Ends the search; its answer follows. */
  stop(): void {
    this.isStopped = true;
    this.search.stop();
    this.release();
  }

  /** Ends the search, and nothing more is heard of it. */
  cancel(): void {
    this.isCancelled = true;
    this.stop();
  }

  /** The guess was right: the search goes on, now for a move of our own and on our own clock. */
  ponderHit(limits: Limits): void {
    this.purpose = "play";
    this.limits = limits;
    this.search.setLimits(limits);
    this.release();
  }

  /** Gives the answer when it is due, and not before `turn`. */
  async conclude(turn: Promise<void>): Promise<void> {
    const answer: Answer = await this.search.result;
    if (this.isHeld) this.task.onExhausted?.(answer);
    await this.released;
    await turn;
    if (this.isCancelled) return;
    // GUIs take the last line shown for the move's own, so the answer is shown unless it would add nothing.
    const shown = this.lastShown;
    const addsNothing = shown && (shown.rank > 1 || shown.nodes === answer.line.nodes);
    if (!addsNothing || this.lastBestMove !== answer.move) this.show(answer.line);
    this.task.onAnswer?.(answer, this);
  }

  private show(line: PvLine): void {
    if (this.isCancelled) return;
    this.lastShown = line;
    if (line.rank === 1) this.lastBestMove = line.pv[0] ?? NO_MOVE;
    this.task.onLine?.(line);
  }
}

/** A search of under a millisecond counts as one. */
export function nodesPerSecond({ nodes, time }: PvLine): number {
  return Math.round((nodes * 1000) / Math.max(time, 1));
}
