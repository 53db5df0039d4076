import { loadSetup } from "../chess/setup";
import { NET_ADDRESS } from "../core/addresses";
import { Move, NO_MOVE } from "../core/board/move";
import { Bound } from "../core/hash/table";
import { now } from "../core/platform";
import { isMateScore, movesToMate } from "../core/search/scores";
import { OpenAddon } from "../host/host";
import { Core, makeMemory, openCore } from "./backend";
import { ControlBlock } from "./control-block";
import { Reply, SearchTask, StartTask, Task } from "./messages";
import { PvLine, unsearchedLine } from "./search-types";

const BOUND_NAMES = { [Bound.Exact]: "exact", [Bound.Lower]: "lower", [Bound.Upper]: "upper" } as const;

/** A search thread from the inside: it carries out the pool's tasks, one at a time, on a core of its own. */
export class SearchWorker {
  private core!: Core;
  private control!: ControlBlock;
  private startedAt = 0;

  /** `pause` comes between two iterations. */
  constructor(
    private readonly reply: (reply: Reply) => void,
    private readonly pause?: () => Promise<unknown>,
    private readonly openAddon?: OpenAddon,
  ) {}

  async carryOut({ thread, ...task }: Task & { thread: number }): Promise<void> {
    if (task.type === "start") this.start(task, thread);
    if (task.type === "search") await this.search(task);
    if (task.type === "forget") this.core.forget();
    // A new table is already blank, but the system hands out its pages only when they are first written.
    if (thread === 0 && (task.type === "clearHash" || task.type === "start")) this.core.clearHash();
    this.reply({ type: "done", best: thread === 0 && task.type === "search" ? this.readLine(0) : undefined });
  }

  private start({ backend, evaluator }: StartTask, thread: number): void {
    const { buffer } = (backend.memory ??= makeMemory(backend));
    // Each thread writes the same bytes, so that none has to wait for another.
    if (evaluator.net) new Uint8Array(buffer, NET_ADDRESS).set(evaluator.net);
    const core = (this.core = openCore({ ...backend, openAddon: this.openAddon }, thread, {
      announceLines: (count) =>
        this.reply({ type: "lines", lines: Array.from({ length: count }, (_, line) => this.readLine(line)) }),
      probeTablebases: () => {
        throw new Error("no tablebases are open");
      },
    }));
    this.control = new ControlBlock(buffer, backend.threads);
    evaluator.options?.forEach((value, option) => core.setEvalOption(option, value));
    core.create(thread, backend.threads, evaluator.kind, backend.hashAddress, backend.hashBuckets);
    evaluator.weights?.forEach((value, index) => core.setWeight(index, value));
  }

  private async search({
    control,
    options,
    setup,
    moves = [],
    searchMoves,
    startedAt,
  }: SearchTask): Promise<void> {
    const { core } = this;
    this.startedAt = startedAt;
    if (control) this.control.fields.set(control);
    options.forEach((value, option) => core.setOption(option, value));
    loadSetup(core, setup);
    for (const move of moves) core.play(move);
    core.restrictRoot(searchMoves !== undefined);
    for (const move of new Set(searchMoves)) core.allowRootMove(move);
    core.startSearch();
    while (core.deepen()) if (this.pause) await this.pause();
  }

  private readLine(line: number): PvLine {
    const { core } = this;
    const time = Math.max(Math.round(now() - this.startedAt), 0);
    const totals = { time, nodes: this.control.nodes(), hashFull: core.hashFullness() };
    if (core.rootMoveCount() === 0)
      return { ...unsearchedLine([]), ...totals, score: core.inCheck() ? { mate: 0 } : { cp: 0 } };
    const pv: Move[] = [];
    while (core.lineMove(line, pv.length) !== NO_MOVE) pv.push(core.lineMove(line, pv.length));
    const score = core.lineScore(line);
    return {
      ...totals,
      pv,
      rank: line + 1,
      depth: core.lineDepth(line),
      selectiveDepth: Math.max(core.selectiveDepth(), pv.length),
      score: isMateScore(score) ? { mate: movesToMate(score) } : { cp: score },
      bound: BOUND_NAMES[core.lineBound(line) as keyof typeof BOUND_NAMES],
    };
  }
}
