import { Game } from "../chess/game";
import { legalMoves } from "../chess/legal-moves";
import { Move, NO_MOVE } from "../core/board/move";
import { Bound } from "../core/hash/table";
import { now } from "../core/platform";
import { Control } from "../core/search/control";
import { Option } from "../core/search/options";
import { isMateScore, movesToMate } from "../core/search/scores";
import { optionValues } from "../settings/option-values";
import { Settings } from "../settings/table";
import { budgetFor } from "./budget";
import { Budget, ControlBlock } from "./control-block";
import { handicapOf } from "./levels";
import { RawLine } from "./messages";
import { Pool } from "./pool";
import { Limits, PvLine, Progress, RunningSearch, SearchRequest, SearchResult } from "./search-types";

/** One search, from being asked for to its result. It can be steered while it still waits its turn. */
export class SearchRun implements RunningSearch {
  readonly result: Promise<SearchResult>;

  private settle!: (result: SearchResult) => void;
  private readonly moves: Move[];
  private readonly askedAt: number;
  private budget: Budget;
  private isStopped = false;
  /** Set only while the search runs, so that a late `stop` cannot reach the next one. */
  private control?: ControlBlock;
  private lastBest?: PvLine;

  /** `seed` decides which positions a weak level misjudges. */
  constructor(
    private readonly request: SearchRequest,
    private readonly settings: Settings,
    private readonly seed: number,
  ) {
    this.result = new Promise((resolve) => (this.settle = resolve));
    this.moves = [...(request.moves ?? [])];
    this.budget = this.budgetWithin(request.limits);
    this.askedAt = this.budget.startedAt;
  }

  stop(): void {
    this.isStopped = true;
    this.control?.stop();
  }

  /** Time already spent counts toward the soft limit, as it was spent on this position, but not the hard one. */
  setLimits(limits: Limits): void {
    const budget = this.budgetWithin(limits);
    const softTime = budget.softTime - (budget.startedAt - this.askedAt);
    this.budget = { ...budget, softTime };
    this.control?.setBudget(this.budget);
    if (this.lastBest && (this.lastBest.depth >= budget.depth || softTime <= 0)) this.stop();
  }

  progress(): Progress {
    const read = (field: Control): number => this.control?.read(field) ?? 0;
    return {
      depth: read(Control.Depth) || (this.lastBest?.depth ?? 0),
      nodes: this.control?.nodes() ?? this.lastBest?.nodes ?? 0,
      time: this.elapsed(),
      move: read(Control.RootMove),
      movesDone: read(Control.RootMovesDone),
      moveCount: read(Control.RootMoveCount),
    };
  }

  /** Rejects if a worker dies; it may then be run again on another pool. */
  async runOn(pool: Pool): Promise<void> {
    const { setup, searchMoves } = this.request;
    const options = optionValues(this.settings, "search");
    options[Option.Misjudgement] = handicapOf(this.settings)?.misjudgement ?? 0;
    options[Option.MisjudgementSeed] = this.seed;
    pool.control.prepare(this.budget);
    this.control = pool.control;
    if (this.isStopped) pool.control.stop();
    try {
      const best = await pool.run(
        { type: "search", options, setup, moves: this.moves, searchMoves },
        (lines) => lines.forEach((line, index) => this.report(this.toLine(line, index + 1))),
      );
      if (best) this.finish(this.toLine({ ...best, nodes: pool.control.nodes() }, 1));
    } finally {
      this.control = undefined;
    }
  }

  /** The last resort, when no thread will run: the best move found so far, or any legal one. */
  giveUp(): void {
    const { board } = new Game(this.request.setup, this.moves);
    const pv = (this.request.searchMoves ?? legalMoves(board)).slice(0, 1);
    const unsearched = {
      depth: 0,
      selectiveDepth: 0,
      score: 0,
      bound: Bound.Exact,
      pv,
      nodes: 0,
      hashFull: 0,
    };
    this.finish(this.lastBest ?? this.toLine(unsearched, 1));
  }

  private budgetWithin(limits: Limits): Budget {
    const budget = budgetFor(limits, this.settings.MoveOverhead);
    return { ...budget, nodes: Math.min(budget.nodes, handicapOf(this.settings)?.nodes ?? Infinity) };
  }

  /** An unfinished iteration is reported only if it changed the move. */
  private finish(line: PvLine): void {
    const last = this.lastBest;
    const isNews = !last || last.pv[0] !== line.pv[0];
    if (isNews) this.report(line);
    const { nodes, time, hashFull } = line;
    const final = isNews ? line : { ...last, nodes, time, hashFull };
    this.lastBest = final;
    this.settle({ move: final.pv[0] ?? NO_MOVE, ponder: final.pv[1] ?? NO_MOVE, line: final });
  }

  private report(line: PvLine): void {
    if (line.rank === 1) this.lastBest = line;
    this.request.onLine?.(line);
  }

  private toLine(raw: RawLine, rank: number): PvLine {
    return {
      ...raw,
      rank,
      selectiveDepth: Math.max(raw.selectiveDepth, raw.pv.length),
      score: isMateScore(raw.score) ? { mate: movesToMate(raw.score) } : { cp: raw.score },
      bound: raw.bound === Bound.Exact ? "exact" : raw.bound === Bound.Lower ? "lower" : "upper",
      time: this.elapsed(),
    };
  }

  private elapsed(): number {
    return Math.max(Math.round(now() - this.askedAt), 0);
  }
}
