import { Book } from "../chess/book";
import { Game } from "../chess/game";
import { Move, NO_MOVE } from "../core/board/move";
import { now } from "../core/platform";
import { Control } from "../core/search/control";
import { Option } from "../core/search/options";
import { Host } from "../host/host";
import { optionValues } from "../settings/option-values";
import { Settings } from "../settings/table";
import { budgetFor, Sharing } from "./budget";
import { Budget } from "./control-block";
import { drawsAllowed, nodesAllowed, ratingOf } from "./levels";
import { Pool } from "./pool";
import {
  Limits,
  Progress,
  PvLine,
  RunningSearch,
  SearchRequest,
  SearchResult,
  unsearchedLine,
} from "./search-types";
import { vote } from "./vote";

/** One search, from being asked for to its result. It can be steered while it still waits its turn. */
export class SearchRun implements RunningSearch {
  readonly result: Promise<SearchResult>;
  fail!: (cause: Error) => void;

  private settle!: (result: SearchResult) => void;
  private readonly moves: Move[];
  private limits: Limits;
  /** When thinking began; a ponder hit starts the clock later. */
  private startedAt?: number;
  private isStopped = false;
  /** Set only while the search runs, so that a late `stop` cannot reach the next one. */
  private pool?: Pool;
  /** Those of the last whole iteration. */
  private lines: PvLine[] = [];
  private readonly iterations: PvLine[] = [];

  constructor(
    private readonly request: SearchRequest,
    private readonly settings: Settings,
  ) {
    this.result = new Promise((resolve, reject) => ([this.settle, this.fail] = [resolve, reject]));
    this.moves = [...(request.moves ?? [])];
    this.limits = request.limits;
    this.startedAt = request.limits.startedAt;
  }

  stop(): void {
    this.isStopped = true;
    this.pool?.stop();
  }

  setLimits(limits: Limits): void {
    this.limits = limits;
    const budget = this.budget();
    this.pool?.control.setBudget(budget);
    if (this.lines.length > 0 && (this.lines[0].depth >= budget.depth || budget.softTime <= 0)) this.stop();
  }

  progress(): Progress {
    const read = (field: Control): number => this.pool?.control.read(field) ?? 0;
    return {
      depth: read(Control.Depth) || (this.lines[0]?.depth ?? 0),
      nodes: this.pool?.control.nodes() ?? this.lines[0]?.nodes ?? 0,
      time: Math.round(now() - (this.startedAt ?? now())),
      move: read(Control.RootMove),
      movesDone: read(Control.RootMovesDone),
      moveCount: read(Control.RootMoveCount),
    };
  }

  /** Rejects if a thread fails; it may then be run again on another pool. */
  async runOn(pool: Pool, book: Book, host: Host): Promise<void> {
    const { setup, usesBook, watch } = this.request;
    const bookMove = usesBook && book.isOpen ? book.pick(this.game(), this.request.searchMoves) : NO_MOVE;
    if (bookMove !== NO_MOVE) return this.finish(unsearchedLine([bookMove]), { isFromBook: true });

    const isWeakened = ratingOf(this.settings) !== undefined;
    const options = optionValues(this.settings, "search");
    options[Option.Weakened] = Number(isWeakened);
    // The tables would keep some of a problem's keys from being tried.
    if (isWeakened || this.limits.mate) options[Option.SyzygyProbeLimit] = 0;
    const startedAt = (this.startedAt ??= now());
    const searchMoves = isWeakened ? await this.candidates(pool, host) : this.request.searchMoves;
    pool.control.prepare({ ...this.budget(), ...(this.limits.startedAt === undefined && { startedAt }) });
    this.pool = pool;
    if (this.isStopped) pool.control.stop();
    try {
      const task = {
        type: "search",
        options,
        setup,
        moves: this.moves,
        searchMoves,
        watch,
        startedAt,
      } as const;
      // Helpers would use up a weak level's few nodes.
      const results = await pool.run(task, (lines) => this.report(lines), isWeakened ? 1 : Infinity);
      const [{ best: first }, ...helpers] = results;
      const best =
        first && this.takesVote()
          ? vote(
              first,
              helpers.flatMap((helper) => helper.best ?? []),
            )
          : first;
      const { control } = pool;
      const detail = {
        iterations: this.iterations,
        counts: control.counts(),
        rootNodes: first?.rootNodes,
        nodes: control.read(Control.Nodes),
      };
      if (best)
        this.finish({ ...best, nodes: Math.max(best.nodes, control.nodes()) }, { detail }, best !== first);
      else if (this.lines.length > 0) this.finish(this.lines[0], { detail });
      else this.fail(new Error("the search was stopped before it had a move"));
    } finally {
      this.pool = undefined;
    }
  }

  /** Only the first thread keeps to a depth, solves a problem, or reports a set of lines. */
  private takesVote(): boolean {
    const { depth, mate } = this.limits;
    return this.settings.ThreadVote && this.settings.MultiPV === 1 && depth === undefined && !mate;
  }

  /** The moves that a level's search chooses among. */
  private async candidates(pool: Pool, host: Host): Promise<SearchRequest["searchMoves"]> {
    const { setup, searchMoves } = this.request;
    const [elo, game] = [ratingOf(this.settings)!, this.game()];
    if (drawsAllowed(elo, game.board) === Infinity) return searchMoves;
    const [{ findings }] = await pool.run({ type: "score", setup, moves: this.moves }, undefined, 1);
    // eslint-disable-next-line @typescript-eslint/no-require-imports -- Full strength has no use for it.
    const { People } = require("./human") as typeof import("./human");
    return People.of(host).candidates(game, elo, findings!, searchMoves);
  }

  private game(): Game {
    return new Game(this.request.setup, this.moves);
  }

  /** Time spent pondering counts toward the soft limit, as it was spent on this position, but not the hard one. */
  private budget(): Budget {
    const budget = budgetFor(this.limits, this.settings.MoveOverhead, this.settings as Partial<Sharing>);
    budget.softTime -= budget.startedAt - (this.startedAt ?? budget.startedAt);
    const elo = ratingOf(this.settings);
    if (elo !== undefined) budget.nodes = Math.min(budget.nodes, nodesAllowed(elo, this.game().board));
    return budget;
  }

  /**
   * Clients take the last lines for the move's own, so they must agree with it and with each other. An
   * unfinished iteration counts only if it changed the move of a lone line: among several, it would leave one
   * move in two ranks. A helper wins the vote only with news, so its line always counts.
   */
  private finish(best: PvLine, remarks?: Partial<SearchResult>, isHelpers = false): void {
    const [last, second] = this.lines;
    const isNews = !last || isHelpers || (!second && last.pv[0] !== best.pv[0]);
    const { nodes, time, hashFull, tableHits } = best;
    const line = isNews ? best : { ...last, nodes, time, hashFull, tableHits, isRepeat: true };
    if (isNews || (!second && nodes !== last.nodes)) this.report([line]);
    this.settle({ move: line.pv[0] ?? NO_MOVE, ponder: line.pv[1] ?? NO_MOVE, line, ...remarks });
  }

  private report(lines: PvLine[]): void {
    this.lines = lines;
    if (!lines[0].isRepeat) this.iterations.push(lines[0]);
    for (const line of lines) this.request.onLine?.(line);
  }
}
