import { makeCoordinates } from "../../engine/chess/coordinates";
import { boardFromFen } from "../../engine/chess/fen";
import { parseMove } from "../../engine/chess/parse-move";
import { CONTROL_ADDRESS, FIRST_HEAP_ADDRESS, MEGABYTE, NET_ADDRESS } from "../../engine/core/addresses";
import { Board } from "../../engine/core/board/board";
import { NO_MOVE } from "../../engine/core/board/move";
import { createEvaluator } from "../../engine/core/eval/evaluators";
import { BUCKET_BYTES, HashTable } from "../../engine/core/hash/table";
import { SharedMemory } from "../../engine/core/platform";
import { CONTROL_FIELDS } from "../../engine/core/search/control";
import { Deepening } from "../../engine/core/search/deepening";
import { Monitor } from "../../engine/core/search/monitor";
import { Option, Options } from "../../engine/core/search/options";
import { isMateScore, movesToMate } from "../../engine/core/search/scores";
import { host } from "../../engine/host/node";
import { budgetFor } from "../../engine/runtime/budget";
import { ControlBlock } from "../../engine/runtime/control-block";
import { readRecipe } from "../../engine/runtime/evaluators";
import { Limits } from "../../engine/runtime/search-types";
import { optionValues } from "../../engine/settings/option-values";
import { resolveSettings } from "../../engine/settings/presets";
import { Settings } from "../../engine/settings/table";

/** One thread's search on the JavaScript back end, in this thread, with its parts open to view. */
export class Searcher {
  board = new Board();
  options = new Options();
  evaluator;
  table;
  control;
  monitor;
  deepening;

  constructor(chosen: Partial<Settings>) {
    const settings = resolveSettings(chosen);
    const hashBytes = Math.min(settings.Hash, 4) * MEGABYTE;
    const buffer = new ArrayBuffer(FIRST_HEAP_ADDRESS + hashBytes);
    const memory = new SharedMemory(buffer);
    optionValues(settings, "search").forEach((value, option) => this.options.set(option, value));
    if (!settings.SyzygyPath) this.options.set(Option.SyzygyProbeLimit, 0);
    const evalOptions = Int32Array.from(optionValues(settings, "evaluator"));
    const { kind, net } = readRecipe(host, settings);
    if (net) new Uint8Array(buffer, NET_ADDRESS).set(net);
    this.evaluator = createEvaluator(kind, this.board, evalOptions, memory, NET_ADDRESS);
    this.table = new HashTable(memory, FIRST_HEAP_ADDRESS, Math.floor(hashBytes / BUCKET_BYTES));
    this.control = new ControlBlock(buffer, 1);
    this.monitor = new Monitor(memory.doubles(CONTROL_ADDRESS, CONTROL_FIELDS), 0, 1);
    this.deepening = new Deepening(this.evaluator, this.table, this.options, this.monitor, { onLines() {} });
  }

  search(fen: string, limits: Limits, moves: string[] = []) {
    boardFromFen(fen, false, this.board);
    for (const move of moves) this.board.makeMove(parseMove(this.board, move));
    this.control.prepare(budgetFor(limits, 0));
    this.deepening.start();
    while (this.deepening.deepen());
    const best = this.deepening.root.at(0);
    const pv = [];
    while (best.pv.at(pv.length) !== NO_MOVE) pv.push(makeCoordinates(best.pv.at(pv.length)));
    const mate = isMateScore(best.score) ? movesToMate(best.score) : undefined;
    return { move: pv[0], pv, score: best.score, mate, depth: best.depth, nodes: this.control.nodes() };
  }
}

export function searchOnce(chosen: Partial<Settings>, fen: string, limits: Limits, moves: string[] = []) {
  return new Searcher(chosen).search(fen, limits, moves);
}
