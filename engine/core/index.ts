/**
 * One thread's engine behind plain functions of numbers. This is the entry point of the WebAssembly
 * module, and, loaded as it is, the JavaScript back end. Like the folders below it, it is portable.
 */
import { CONTROL_ADDRESS, NET_ADDRESS } from "./addresses";
import { Board } from "./board/board";
import { CertainDraw } from "./board/certain-draw";
import { Move } from "./board/move";
import { Perft } from "./board/perft";
import { Evaluator } from "./eval/evaluator";
import { createEvaluator } from "./eval/evaluators";
import { EvalOption } from "./eval/options";
import { TermEvaluator } from "./eval/term-evaluator";
import { HashTable } from "./hash/table";
import { announceLines, hostMemory, Ints, makeInts } from "./platform";
import { CONTROL_FIELDS } from "./search/control";
import { Deepening, LineListener } from "./search/deepening";
import { Monitor } from "./search/monitor";
import { MoveScorer } from "./search/move-scorer";
import { NegaScout } from "./search/negascout";
import { Options } from "./search/options";
import { DRAW } from "./search/scores";

class HostListener implements LineListener {
  onLines(count: i32): void {
    announceLines(count);
  }
}

const board: Board = new Board();
const pathCounter: Perft = new Perft(board);
const certainDraw: CertainDraw = new CertainDraw(board);
const options: Options = new Options();
const evalOptions: Ints = makeInts(EvalOption.Count);

let evaluator!: Evaluator;
let table!: HashTable;
let monitor!: Monitor;
let deepening!: Deepening;
let scorer!: MoveScorer;

/** Comes once, before any search. */
export function create(thread: i32, threads: i32, evaluatorKind: i32, hashAddress: i32, buckets: i32): void {
  const memory = hostMemory();
  evaluator = createEvaluator(evaluatorKind, board, evalOptions, memory, NET_ADDRESS);
  table = new HashTable(memory, hashAddress, buckets);
  monitor = new Monitor(memory.doubles(CONTROL_ADDRESS, CONTROL_FIELDS), thread, threads);
  deepening = new Deepening(evaluator, table, options, monitor, new HostListener());
  scorer = new MoveScorer(evaluator);
}

export function setOption(option: i32, value: i32): void {
  options.set(option, value);
}

export function setEvalOption(option: i32, value: i32): void {
  evalOptions[option] = value;
}

/** Only for a hand-written evaluator. */
export function setWeight(index: i32, value: i32): void {
  (evaluator as TermEvaluator).setWeight(index, value);
}

export function forget(): void {
  deepening.forget();
}

export function clearHash(): void {
  table.clear();
}

// Setting up a position: see the methods of `Board`.

export function place(square: i32, piece: i32): void {
  board.place(square, piece);
}

export function setCastlingRook(right: i32, rook: i32): void {
  board.setCastlingRook(right, rook);
}

export function finishSetUp(gamePly: i32, enPassant: i32, halfmoveClock: i32): void {
  board.finishSetUp(gamePly, enPassant, halfmoveClock);
}

export function play(move: Move): void {
  board.makeMoveOrPass(move);
}

export function inCheck(): boolean {
  return board.inCheck();
}

export function perft(depth: i32): f64 {
  return pathCounter.count(depth);
}

// Searching.

export function restrictRoot(restricts: boolean): void {
  deepening.restricts = restricts;
  deepening.allowedMoves.clear();
}

export function allowRootMove(move: Move): void {
  deepening.allowedMoves.add(move);
}

export function startSearch(): void {
  deepening.start();
}

export function deepen(): boolean {
  return deepening.deepen();
}

/** For `snail why`, on the JavaScript back end. */
export function searchTree(): NegaScout {
  return deepening.tree;
}

// Reading the lines, during `announceLines` or after the search. Line 0 is the best.

export function rootMoveCount(): i32 {
  return deepening.root.count;
}

export function lineScore(line: i32): i32 {
  return deepening.root.at(line).score;
}

export function lineBound(line: i32): i32 {
  return deepening.root.at(line).bound;
}

export function lineIsCertainDraw(line: i32): boolean {
  return lineScore(line) === DRAW && certainDraw.follows(lineMove(line, 0));
}

export function lineNodes(line: i32): f64 {
  return deepening.root.at(line).nodes;
}

export function lineDepth(line: i32): i32 {
  return deepening.root.at(line).depth;
}

/** `NO_MOVE` past the end. */
export function lineMove(line: i32, index: i32): Move {
  return deepening.root.at(line).pv.at(index);
}

export function selectiveDepth(): i32 {
  return monitor.selectiveDepth;
}

export function hashFullness(): i32 {
  return table.fullness();
}

// Scoring every move, for the model of how people move: see `MoveScorer`.

export function scoreMoves(): i32 {
  return scorer.scoreMoves();
}

export function finding(index: i32): i32 {
  return scorer.findings[index];
}
