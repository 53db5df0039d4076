/** A search thread: it carries out the pool's tasks, one at a time, on a core of its own. */
import { parentPort, workerData } from "node:worker_threads";
import { loadSetup } from "../chess/setup";
import { Move, NO_MOVE } from "../core/board/move";
import { Bound } from "../core/hash/table";
import { DRAW, matedIn } from "../core/search/scores";
import { openCore } from "./backend";
import { ControlBlock } from "./control-block";
import { RawLine, Reply, SearchTask, Task, WorkerStart } from "./messages";

const { backend, thread, threads, evaluator } = workerData as WorkerStart;
const control = new ControlBlock(backend.buffer, threads);
const core = openCore(backend, thread, (count) => {
  reply({ type: "lines", lines: Array.from({ length: count }, (_, line) => readLine(line)) });
});

function reply(message: Reply): void {
  parentPort?.postMessage(message);
}

function readLine(line: number): RawLine {
  const totals = {
    selectiveDepth: core.selectiveDepth(),
    nodes: control.nodes(),
    hashFull: core.hashFullness(),
  };
  if (core.rootMoveCount() === 0) {
    return { ...totals, depth: 0, score: core.inCheck() ? matedIn(0) : DRAW, bound: Bound.Exact, pv: [] };
  }
  const pv: Move[] = [];
  for (let move = core.lineMove(line, 0); move !== NO_MOVE; move = core.lineMove(line, pv.length))
    pv.push(move);
  return {
    ...totals,
    depth: core.lineDepth(line),
    score: core.lineScore(line),
    bound: core.lineBound(line),
    pv,
  };
}

function search({ options, setup, moves, searchMoves }: SearchTask): RawLine | undefined {
  options.forEach((value, option) => core.setOption(option, value));
  loadSetup(core, setup);
  for (const move of moves) core.play(move);
  core.restrictRoot(searchMoves !== undefined);
  for (const move of new Set(searchMoves)) core.allowRootMove(move);
  core.search();
  return thread === 0 ? readLine(0) : undefined;
}

evaluator.options.forEach((value, option) => core.setEvalOption(option, value));
core.create(thread, threads, evaluator.kind, backend.hashAddress, backend.hashBuckets);
evaluator.weights.forEach((value, index) => core.setWeight(index, value));
// The table is already blank, but the system hands out its pages only when they are first written.
if (thread === 0) core.clearHash();
reply({ type: "done" });

parentPort?.on("message", (task: Task) => {
  if (task.type === "forget") core.forget();
  if (task.type === "clearHash" && thread === 0) core.clearHash();
  reply({ type: "done", best: task.type === "search" ? search(task) : undefined });
});
