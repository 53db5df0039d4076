import { loadSetup } from "../chess/setup";
import type { TableListing } from "../chess/syzygy";
import { NET_ADDRESS, TUNABLES_ADDRESS } from "../core/addresses";
import { Move, NO_MOVE } from "../core/board/move";
import { Bound } from "../core/hash/table";
import { now } from "../core/platform";
import { Option } from "../core/search/options";
import { Files } from "../host/files";
import { OpenAddon } from "../host/host";
import { Core, makeMemory, openCore } from "./backend";
import { ControlBlock } from "./control-block";
import { findingsOf } from "./human/findings";
import { Reply, SearchTask, StartTask, Task } from "./messages";
import { reportedScore } from "./reported-score";
import { PvLine, SearchRequest, unsearchedLine } from "./search-types";
import type { TablePlan, ThreadTables } from "./thread-tables";
import { LineWatcher } from "./why/watcher";

const BOUND_NAMES = { [Bound.Exact]: "exact", [Bound.Lower]: "lower", [Bound.Upper]: "upper" } as const;

/** What the place where a thread runs has to offer it. */
interface ThreadHost {
  /** Comes between two iterations. */
  pause?: () => Promise<unknown>;
  openAddon?: OpenAddon;
  files?: Files;
}

/** A search thread from the inside: it carries out the pool's tasks, one at a time, on a core of its own. */
export class SearchWorker {
  private core!: Core;
  private control!: ControlBlock;
  private startedAt = 0;
  private tables?: ThreadTables;
  private plan?: TablePlan;
  private watcher?: LineWatcher;

  constructor(
    private readonly reply: (reply: Reply) => void,
    private readonly host: ThreadHost,
  ) {}

  async carryOut({ thread, ...task }: Task & { thread: number }): Promise<void> {
    if (task.type === "start") this.start(task, thread);
    if (task.type === "search") await this.search(task);
    if (task.type === "score") this.setUp(task);
    if (task.type === "tables") this.openTables(task.listing);
    if (task.type === "forget") this.core.forget();
    // A new table is already blank, but the system hands out its pages only when they are first written.
    if (thread === 0 && (task.type === "clearHash" || task.type === "start")) this.core.clearHash();
    this.reply({
      type: "done",
      best: task.type === "search" ? this.lastLine() : undefined,
      findings: task.type === "score" ? findingsOf(this.core) : undefined,
    });
  }

  private setUp({ setup, moves = [] }: Pick<SearchRequest, "setup" | "moves">): void {
    loadSetup(this.core, setup);
    for (const move of moves) this.core.play(move);
  }

  private start({ backend, evaluator, tunables }: StartTask, thread: number): void {
    const { buffer } = (backend.memory ??= makeMemory(backend));
    // Each thread writes the same bytes, so that none has to wait for another.
    if (evaluator.net) new Uint8Array(buffer, NET_ADDRESS).set(evaluator.net);
    new Int32Array(buffer, TUNABLES_ADDRESS, tunables.length).set(tunables);
    const core = (this.core = openCore({ ...backend, openAddon: this.host.openAddon }, thread, {
      announceLines: (count) => this.reply({ type: "lines", lines: this.readLines(count) }),
      probeTablebases: (first, second, third) => this.tables!.probe(first, second, third),
    }));
    this.control = new ControlBlock(buffer, backend.threads);
    evaluator.options?.forEach((value, option) => core.setEvalOption(option, value));
    core.create(thread, backend.threads, evaluator.kind, backend.hashAddress, backend.hashBuckets);
    evaluator.weights?.forEach((value, index) => core.setWeight(index, value));
  }

  private openTables(listing: TableListing): void {
    // eslint-disable-next-line @typescript-eslint/no-require-imports -- Most users have no tables.
    const { ThreadTables } = require("./thread-tables") as typeof import("./thread-tables");
    const notify = (message: string): void => this.reply({ type: "notice", message });
    this.tables?.close();
    this.tables = listing.mostMen > 0 ? new ThreadTables(this.host.files!, listing, notify) : undefined;
  }

  private async search(task: SearchTask): Promise<void> {
    const { core } = this;
    const { control, options, startedAt } = task;
    this.plan = this.tables?.plan(task);
    const searchMoves = this.plan?.rootMoves?.keys() ?? task.searchMoves;
    this.startedAt = startedAt;
    if (control) this.control.fields.set(control);
    options.forEach((value, option) => core.setOption(option, value));
    core.setOption(Option.SyzygyProbeLimit, this.plan?.probeLimit ?? 0);
    this.setUp(task);
    core.restrictRoot(searchMoves !== undefined);
    for (const move of new Set(searchMoves)) core.allowRootMove(move);
    this.watcher?.stop();
    this.watcher = task.watch && new LineWatcher(core.searchTree(), task.watch);
    core.startSearch();
    while (core.deepen()) if (this.host.pause) await this.host.pause();
  }

  private lastLine(): PvLine {
    const { core } = this;
    const rootNodes = Array.from({ length: core.rootMoveCount() }, (_, line): [Move, number] => [
      core.lineMove(line, 0),
      core.lineNodes(line),
    ]);
    return { ...this.readLines(1)[0], rootNodes };
  }

  private readLines(count: number): PvLine[] {
    const { core, control, plan } = this;
    const totals = {
      time: Math.max(Math.round(now() - this.startedAt), 0),
      nodes: control.nodes(),
      hashFull: core.hashFullness(),
      ...(this.watcher && { sighting: this.watcher.sighting() }),
      ...(plan && { tableHits: control.tableHits() + (plan.rootMoves?.size ?? 0) }),
    };
    if (core.rootMoveCount() === 0) {
      const end = core.inCheck() ? { score: { mate: 0 } } : { isCertainDraw: core.perft(1) === 0 };
      return [{ ...unsearchedLine([]), ...totals, ...end }];
    }
    const tierOf = (line: number): number => plan?.rootMoves?.get(core.lineMove(line, 0))?.tier ?? 0;
    const lines = Array.from({ length: plan?.rootMoves?.size ?? count }, (_, line) => line);
    return lines
      .sort((a, b) => tierOf(a) - tierOf(b))
      .slice(0, count)
      .map((line, index) => ({ ...totals, rank: index + 1, ...this.readLine(line) }));
  }

  private readLine(line: number): Omit<PvLine, "rank" | "time" | "nodes" | "hashFull"> {
    const { core } = this;
    const pv: Move[] = [];
    while (core.lineMove(line, pv.length) !== NO_MOVE) pv.push(core.lineMove(line, pv.length));
    const verdict = this.plan?.review(pv);
    return {
      pv: verdict?.soundMoves ?? pv,
      isCertainDraw: Boolean(verdict?.isDrawn || core.lineIsCertainDraw(line)),
      depth: core.lineDepth(line),
      selectiveDepth: Math.max(core.selectiveDepth(), pv.length),
      score: reportedScore(core.lineScore(line), this.plan?.rootMoves?.get(pv[0])?.wdl),
      bound: BOUND_NAMES[core.lineBound(line) as keyof typeof BOUND_NAMES],
    };
  }
}
