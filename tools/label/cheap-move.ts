/**
 * Moves chosen with no search, by a small net. A net learns most from games that look like chess.
 * Both compilers read this file.
 */
import { Board, REMEMBERED_PLIES } from "../../engine/core/board/board";
import { isDeadMaterial, isRepetition } from "../../engine/core/board/draws";
import { isLegal } from "../../engine/core/board/legality";
import { Move, NO_MOVE } from "../../engine/core/board/move";
import { generateCaptures } from "../../engine/core/board/move-generation";
import { MoveList } from "../../engine/core/board/move-list";
import { immediateGain, staticExchange } from "../../engine/core/board/static-exchange";
import { NeuralEvaluator } from "../../engine/core/eval/neural/neural-evaluator";
import { abs } from "../../engine/core/platform";
import { Dice } from "../shared/dice";

export const LONGEST_GAME_PLIES: i32 = 300;

/** Past this, a game is only shuffling, and teachers shrink their scores for a reason that a net cannot see. */
const MOST_PLIES_WITHOUT_PROGRESS: i32 = 30;

/** In centipawns, by static exchange. */
const LEAST_WINNING_CAPTURE: i32 = 50;

/** Scores this close in centipawns count as equal, so that games which meet part again. */
export const JITTER: i32 = 16;

/** A side that is to give back its lead should not do it by leaving a man to be taken. */
const BLUNDER_PENALTY: i32 = 100;

const FARTHEST_MISS: i32 = 1 << 30;

const captures: MoveList = new MoveList();

/** Whether a game has nothing more to teach, though there may be moves left. */
export function isSpent(board: Board): boolean {
  return (
    board.gamePly >= LONGEST_GAME_PLIES ||
    board.state.halfmoveClock > MOST_PLIES_WITHOUT_PROGRESS ||
    isDeadMaterial(board)
  );
}

/** The legal capture or promotion that wins most by static exchange, or `NO_MOVE` if none wins enough to count. */
export function winningCapture(board: Board): Move {
  captures.clear();
  generateCaptures(board, captures);
  let chosen = NO_MOVE;
  let toBeat = LEAST_WINNING_CAPTURE - 1;
  for (let index = 0; index < captures.count; index++) {
    const move = captures.at(index);
    if (immediateGain(board, move) <= toBeat || !isLegal(board, move)) continue;
    const gain = staticExchange(board, move);
    if (gain <= toBeat) continue;
    chosen = move;
    toBeat = gain;
  }
  return chosen;
}

/** Of `moves`, the one after which the net's score is nearest `lead`. None repeats, so it may be `NO_MOVE`. */
export function cheapMove(net: NeuralEvaluator, moves: MoveList, lead: i32, dice: Dice): Move {
  const board = net.board;
  const before = net.netScore();
  let chosen = NO_MOVE;
  let nearest = FARTHEST_MISS;
  for (let index = 0; index < moves.count; index++) {
    const move = moves.at(index);
    const gain = immediateGain(board, move);
    board.makeMove(move);
    const jitter = dice.below(JITTER);
    let miss = abs(-net.netScore() - lead) + jitter;
    // Looking for the reply costs more than the net does, so a quiet move must first look good.
    const reply = gain > 0 || miss < nearest ? winningCapture(board) : NO_MOVE;
    if (reply !== NO_MOVE) {
      const loss = staticExchange(board, reply);
      miss = abs(before + gain - loss - lead) + jitter + (loss > gain ? BLUNDER_PENALTY : 0);
    }
    if (miss < nearest && !isRepetition(board, REMEMBERED_PLIES)) {
      chosen = move;
      nearest = miss;
    }
    board.unmakeMove();
  }
  return chosen;
}
