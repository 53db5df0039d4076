/**
 * Pseudo-legal moves: they follow the way the pieces move, but may leave the king in check, which
 * `isLegal` finds out only for those that a search gets round to. Each generator appends to its list.
 */
import { lowestBit } from "../platform";
import { attackersOf, isPathClear, pawnAttackers } from "./attacks";
import { Board } from "./board";
import { castlingRight } from "./castling";
import { endStep, firstStep, menInReach, stepAt, stepToward } from "./deltas";
import { isCastlingPathClear, isLegal } from "./legality";
import { castlingMove, enPassantMove, ordinaryMove, promotionMove } from "./move";
import { MoveList } from "./move-list";
import {
  belongsTo,
  Color,
  EMPTY,
  isSlider,
  KNIGHT,
  makePiece,
  opponent,
  PAWN,
  QUEEN,
  typeOf,
} from "./pieces";
import {
  EAST,
  forward,
  LAST_RANK,
  NO_SQUARE,
  relativeRank,
  SECOND_RANK,
  SEVENTH_RANK,
  Square,
  WEST,
} from "./squares";

/** Captures and promotions. */
export function generateCaptures(board: Board, list: MoveList): void {
  const us = board.sideToMove;
  const them = opponent(us);
  const pawns = board.slotsOf(us, PAWN);
  for (let set = pawns; set !== 0; set &= set - 1)
    addPawnCaptures(board, list, us, board.squareOf(lowestBit(set)));
  if (board.state.enPassant !== NO_SQUARE) addEnPassant(board, list, us, board.state.enPassant);

  // Looking up the enemy's records is quicker than walking every ray, since most rays end in no capture.
  for (let set = board.slotsOfSide(us) & ~pawns; set !== 0; set &= set - 1) {
    const from = board.squareOf(lowestBit(set));
    for (let victims = menInReach(board, from, them); victims !== 0; victims &= victims - 1) {
      const to = board.squareOf(lowestBit(victims));
      list.addIf(isPathClear(board, from, to), ordinaryMove(from, to));
    }
  }
}

/** All other moves. */
export function generateQuiets(board: Board, list: MoveList): void {
  const us = board.sideToMove;
  const pawns = board.slotsOf(us, PAWN);
  if (board.state.castling !== 0) {
    addCastling(board, list, board.castlingRook(castlingRight(us, true)));
    addCastling(board, list, board.castlingRook(castlingRight(us, false)));
  }
  for (let set = pawns; set !== 0; set &= set - 1)
    addPawnPushes(board, list, us, board.squareOf(lowestBit(set)));

  for (let set = board.slotsOfSide(us) & ~pawns; set !== 0; set &= set - 1)
    addSteps(board, list, board.squareOf(lowestBit(set)));
}

/** Those quiet moves that may answer a check: the king's steps, and the moves between it and a lone checker. */
export function generateQuietEvasions(board: Board, list: MoveList): void {
  const us = board.sideToMove;
  const king = board.kingSquare(us);
  const checkers = board.state.checkers;
  addSteps(board, list, king);
  if ((checkers & (checkers - 1)) !== 0) return;
  const checker = board.squareOf(lowestBit(checkers));
  const step = stepToward(king, checker);
  for (let to = king + step; to !== checker; to += step) {
    for (let set = attackersOf(board, to, us) & board.nonPawns(us); set !== 0; set &= set - 1)
      list.add(ordinaryMove(board.squareOf(lowestBit(set)), to));
    const behind = to - forward(us);
    const rank = relativeRank(us, to);
    const from = rank === SECOND_RANK + 2 && board.isEmpty(behind) ? behind - forward(us) : behind;
    list.addIf(rank !== LAST_RANK && board.pieceOrWall(from) === makePiece(us, PAWN), ordinaryMove(from, to));
  }
}

function addSteps(board: Board, list: MoveList, from: Square): void {
  const type = typeOf(board.pieceOn(from));
  const end = endStep(type);
  if (isSlider(type)) {
    for (let index = firstStep(type); index < end; index++) {
      const step = stepAt(index);
      for (let to = from + step; board.pieceOrWall(to) === EMPTY; to += step)
        list.add(ordinaryMove(from, to));
    }
  } else {
    for (let index = firstStep(type); index < end; index++) {
      const to = from + stepAt(index);
      list.addIf(board.pieceOrWall(to) === EMPTY, ordinaryMove(from, to));
    }
  }
}

/** Replaces the list's contents with exactly the legal moves. */
export function generateLegalMoves(board: Board, list: MoveList): void {
  list.clear();
  generateCaptures(board, list);
  generateQuiets(board, list);
  const generated = list.count;
  list.clear();
  for (let index = 0; index < generated; index++) {
    const move = list.at(index);
    if (isLegal(board, move)) list.add(move);
  }
}

function addPawnCaptures(board: Board, list: MoveList, us: Color, from: Square): void {
  const ahead = from + forward(us);
  const takesWest = belongsTo(board.pieceOrWall(ahead + WEST), opponent(us));
  const takesEast = belongsTo(board.pieceOrWall(ahead + EAST), opponent(us));
  if (relativeRank(us, ahead) === LAST_RANK) {
    if (board.isEmpty(ahead)) addPromotions(list, from, ahead);
    if (takesWest) addPromotions(list, from, ahead + WEST);
    if (takesEast) addPromotions(list, from, ahead + EAST);
  } else {
    if (takesWest) list.add(ordinaryMove(from, ahead + WEST));
    if (takesEast) list.add(ordinaryMove(from, ahead + EAST));
  }
}

function addPromotions(list: MoveList, from: Square, to: Square): void {
  for (let type = QUEEN; type >= KNIGHT; type--) list.add(promotionMove(from, to, type));
}

function addEnPassant(board: Board, list: MoveList, us: Color, target: Square): void {
  for (let set = pawnAttackers(board, target, us); set !== 0; set &= set - 1) {
    list.add(enPassantMove(board.squareOf(lowestBit(set)), target));
  }
}

function addPawnPushes(board: Board, list: MoveList, us: Color, from: Square): void {
  const step = forward(us);
  const rank = relativeRank(us, from);
  if (rank === SEVENTH_RANK) return;
  const ahead = board.pieceOn(from + step);
  const twoAhead = board.pieceOn(from + 2 * step);
  list.addIf(ahead === EMPTY, ordinaryMove(from, from + step));
  if (rank === SECOND_RANK) list.addIf((ahead | twoAhead) === EMPTY, ordinaryMove(from, from + 2 * step));
}

function addCastling(board: Board, list: MoveList, rook: Square): void {
  const king = board.kingSquare(board.sideToMove);
  if (rook !== NO_SQUARE && isCastlingPathClear(board, king, rook)) list.add(castlingMove(king, rook));
}
