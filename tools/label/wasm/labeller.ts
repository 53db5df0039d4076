/**
 * The entry point of `labeller.wasm`, which plays games of cheap moves and has Stockfish's net score their quiet
 * positions. `../net-teacher.ts` lays out its memory. Only AssemblyScript compiles this folder.
 */
import { Board } from "../../../engine/core/board/board";
import { Move, NO_MOVE } from "../../../engine/core/board/move";
import { generateLegalMoves } from "../../../engine/core/board/move-generation";
import { MoveList } from "../../../engine/core/board/move-list";
import { NeuralEvaluator } from "../../../engine/core/eval/neural/neural-evaluator";
import { Bytes, countBits, hostMemory, makeBytes } from "../../../engine/core/platform";
import { Dice } from "../../shared/dice";
import { RECORD_BYTES } from "../../shared/shards/layout";
import { writeRecord } from "../../shared/shards/write-record";
import { cheapMove, isSpent, LONGEST_GAME_PLIES, winningCapture } from "../cheap-move";
import { StockfishNet } from "./stockfish-net";

/** A game's own position, and the end of one side line. */
const RECORDS_A_PLY: i32 = 2;

/** A side line has one or two random moves, and then the captures that they allow. */
const MOST_RANDOM_MOVES: i32 = 2;
const LONGEST_SIDE_LINE: i32 = 6;

/** A random move often loses a man, and such positions teach little. One in this many is followed up. */
const BLUNDERS_FOR_EACH_KEPT: i32 = 4;

/** Games linger in bare endings, so only one ply in a few of those is stored. */
const BARE_MEN: i32 = 8;
const BARE_PLIES_FOR_EACH_KEPT: i32 = 3;

const board: Board = new Board();
const moves: MoveList = new MoveList();
const dice: Dice = new Dice(0);
const records: Bytes = makeBytes(LONGEST_GAME_PLIES * RECORDS_A_PLY * RECORD_BYTES);

let guide!: NeuralEvaluator;
let teacher!: StockfishNet;
let stored: i32 = 0;

export function create(guideAddress: i32, teacherAddress: i32): usize {
  guide = new NeuralEvaluator(board, hostMemory(), guideAddress);
  teacher = new StockfishNet(board, hostMemory(), teacherAddress);
  return changetype<usize>(records);
}

export function place(square: i32, piece: i32): void {
  board.place(square, piece);
}

export function setCastlingRook(right: i32, rook: i32): void {
  board.setCastlingRook(right, rook);
}

export function finishSetUp(gamePly: i32, enPassant: i32, halfmoveClock: i32): void {
  board.finishSetUp(gamePly, enPassant, halfmoveClock);
}

export function playGame(game: i32, seed: i32, lead: i32, randomPlies: i32): i32 {
  dice.state = seed;
  stored = 0;
  while (!isSpent(board)) {
    const isOpening = board.gamePly < randomPlies;
    const isSkipped = countBits(board.active) <= BARE_MEN && dice.below(BARE_PLIES_FOR_EACH_KEPT) !== 0;
    if (!isOpening && !isSkipped) {
      if (winningCapture(board) === NO_MOVE) storePosition(game);
      storeSideLine(game);
    }
    const move = isOpening ? randomMove() : steeredMove(lead);
    if (move === NO_MOVE) break;
    board.makeMove(move);
  }
  return stored;
}

function randomMove(): Move {
  generateLegalMoves(board, moves);
  return moves.count === 0 ? NO_MOVE : moves.at(dice.below(moves.count));
}

function steeredMove(lead: i32): Move {
  generateLegalMoves(board, moves);
  return cheapMove(guide, moves, lead, dice);
}

function storePosition(game: i32): void {
  if (!board.inCheck()) writeRecord(records, RECORD_BYTES * stored++, board, teacher.score(), game);
}

/** Most of what a search evaluates lies behind moves that nobody would play. */
function storeSideLine(game: i32): void {
  const start = board.gamePly;
  const wanted = 1 + dice.below(MOST_RANDOM_MOVES);
  const followsBlunders = dice.below(BLUNDERS_FOR_EACH_KEPT) === 0;
  let randomMoves = 0;
  for (let tries = 0; tries < LONGEST_SIDE_LINE; tries++) {
    let move = winningCapture(board);
    if (move === NO_MOVE && randomMoves >= wanted) {
      storePosition(game);
      break;
    }
    if (move !== NO_MOVE) {
      board.makeMove(move);
      continue;
    }
    if ((move = randomMove()) === NO_MOVE) break;
    board.makeMove(move);
    if (followsBlunders || winningCapture(board) === NO_MOVE) randomMoves++;
    else board.unmakeMove();
  }
  while (board.gamePly > start) board.unmakeMove();
}
