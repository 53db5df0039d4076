import { Board } from "../core/board/board";
import { Move } from "../core/board/move";
import { generateCaptures, generateLegalMoves, generateQuiets } from "../core/board/move-generation";
import { MoveList } from "../core/board/move-list";

const list = new MoveList();

function copyOfList(): Move[] {
  const moves = new Array<Move>(list.count);
  for (let index = 0; index < list.count; index++) moves[index] = list.at(index);
  return moves;
}

/** As a plain array, for code off the search's hot path. */
export function legalMoves(board: Board): Move[] {
  generateLegalMoves(board, list);
  return copyOfList();
}

/** Includes the moves that would leave the king in check. */
export function pseudoLegalMoves(board: Board): Move[] {
  list.clear();
  generateCaptures(board, list);
  generateQuiets(board, list);
  return copyOfList();
}
