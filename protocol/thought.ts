import { Game } from "../engine/chess/game";
import { Move, NO_MOVE } from "../engine/core/board/move";
import { Notify, reasonOf } from "../engine/errors/notices";
import { Engine } from "../engine/runtime/engine";
import { UNWEAKENED } from "../engine/runtime/levels";
import {
  Limits,
  PvLine,
  RunningSearch,
  SearchRequest,
  SearchResult,
  unsearchedLine,
} from "../engine/runtime/search-types";
import { Settings } from "../engine/settings/table";

/**
 * The answer to "ponder" or "analysis" waits for `stop`; a "study" is an analysis that answers at its limit.
 * The book serves neither kind of analysis, and a level weakens only the first two.
 */
export type Purpose = "play" | "ponder" | "analysis" | "study" | "hint";

export interface Question extends Pick<SearchRequest, "limits" | "searchMoves" | "onLine"> {
  purpose: Purpose;
  /** A move not yet made, to think beyond. */
  guess?: Move;
  /** The search has ended by itself, and its answer is being held back. */
  onExhausted?: (answer: SearchResult) => void;
  /** If the search failed, the answer is its last line; with none, `NO_MOVE`. */
  onAnswer?: (answer: SearchResult, thought: Thought) => void;
}

/** One search, from the command that starts it to the one answer that it gives, or to its cancelling. */
export class Thought {
  purpose: Purpose;
  limits: Limits;
  isStopped = false;
  isPonderHit = false;
  /** Has given its answer, or will give none. */
  isOver = false;
  readonly search: RunningSearch;
  /** Settles when the search has ended, and its answer is given or held. */
  readonly ended: Promise<void>;

  /** The latest of each rank. */
  readonly lines: PvLine[] = [];

  private heldAnswer?: SearchResult;

  /** `game` must not change afterwards. `settings` are those that the search runs under. */
  constructor(
    engine: Pick<Engine, "search">,
    readonly game: Game,
    readonly settings: Settings,
    private readonly question: Question,
    notify: Notify,
  ) {
    const { purpose, limits, searchMoves, onLine, onExhausted } = question;
    const isAnalysis = purpose === "analysis" || purpose === "study" || limits.mate !== undefined;
    this.purpose = purpose;
    this.limits = limits;
    this.search = engine.search({
      setup: game.start,
      moves: game.moves,
      searchMoves,
      // Pondering is on the opponent's time.
      limits: purpose === "ponder" ? { ...limits, clock: undefined, moveTime: undefined } : limits,
      usesBook: !isAnalysis,
      settings: isAnalysis || purpose === "hint" ? UNWEAKENED : undefined,
      onLine: (line) => {
        this.lines[line.rank - 1] = line;
        if (!this.isOver) onLine?.(line);
      },
    });
    this.ended = this.search.result.then(
      (answer) => {
        if (this.isHeld) onExhausted?.(answer);
        this.hold(answer);
      },
      (failure: unknown) => {
        notify(reasonOf(failure));
        const [best = unsearchedLine([])] = this.lines;
        this.hold({ move: best.pv[0] ?? NO_MOVE, ponder: NO_MOVE, line: best });
      },
    );
  }

  get isHeld(): boolean {
    return !this.isStopped && (this.purpose === "ponder" || this.purpose === "analysis");
  }

  get isEndless(): boolean {
    const { depth, nodes, mate, moveTime, clock } = this.limits;
    return (depth ?? nodes ?? mate ?? moveTime ?? clock) === undefined;
  }

  /** Ends the search; its answer follows. */
  stop(): void {
    this.isStopped = true;
    this.search.stop();
    this.release();
  }

  /** Ends the search, and nothing more is heard of it. */
  cancel(): void {
    this.isOver = true;
    this.stop();
  }

  /** The guess was right: the search goes on, now for a move of our own and on our own clock. */
  ponderHit(limits: Limits): void {
    this.purpose = "play";
    this.isPonderHit = true;
    this.limits = limits;
    this.search.setLimits(limits);
    this.release();
  }

  private hold(answer: SearchResult): void {
    this.heldAnswer = answer;
    if (!this.isHeld) this.release();
  }

  private release(): void {
    if (this.isOver || !this.heldAnswer) return;
    this.isOver = true;
    this.question.onAnswer?.(this.heldAnswer, this);
  }
}
