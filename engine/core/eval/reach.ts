/** The squares that one piece attacks, from tables and without walking the board. */
import { endStep, firstStep, stepAt } from "../board/deltas";
import { BISHOP, KING, KNIGHT, PieceType, ROOK } from "../board/pieces";
import { BOARD_SIZE, index64, isOnBoard, nextSquare, Square } from "../board/squares";
import {
  both,
  either,
  firstIndex,
  justOne,
  lastIndex,
  makeSquareSets,
  NO_SQUARES,
  setOfIndex,
  SquareSet,
  SquareSets,
  without,
} from "../platform/square-set";
import { around, knightAttacks, setOf } from "./geometry";

/** For each of a queen's eight steps and each square, the ray to the edge. */
const RAYS: SquareSets = makeSquareSets(8 * 64);
const KNIGHT_REACH: SquareSets = makeSquareSets(64);
const KING_REACH: SquareSets = makeSquareSets(64);

for (let square = 0; square < BOARD_SIZE; square = nextSquare(square)) {
  KNIGHT_REACH[index64(square)] = knightAttacks(setOf(square));
  KING_REACH[index64(square)] = without(around(setOf(square)), setOf(square));
  for (let step = firstStep(KING); step < endStep(KING); step++) {
    let ray: SquareSet = NO_SQUARES;
    for (let to = square + stepAt(step); isOnBoard(to); to += stepAt(step)) ray = either(ray, setOf(to));
    RAYS[step * 64 + index64(square)] = ray;
  }
}

/** A ray less the part beyond its first man. With none, h8 stands in: no ray goes up from there. */
function upward(step: i32, from: i32, occupied: SquareSet): SquareSet {
  const ray = RAYS[step * 64 + from];
  return justOne(ray, RAYS[step * 64 + firstIndex(either(both(ray, occupied), setOfIndex(63)))]);
}

function downward(step: i32, from: i32, occupied: SquareSet): SquareSet {
  const ray = RAYS[step * 64 + from];
  return justOne(ray, RAYS[step * 64 + lastIndex(either(both(ray, occupied), setOfIndex(0)))]);
}

/** Of a bishop's or a rook's four steps, the first two lead up the board and the others down. */
function slides(type: PieceType, from: i32, occupied: SquareSet): SquareSet {
  const step = firstStep(type);
  const up = either(upward(step, from, occupied), upward(step + 1, from, occupied));
  return either(up, either(downward(step + 2, from, occupied), downward(step + 3, from, occupied)));
}

/** For any piece but a pawn. A slider's reach includes the first man on each ray. */
export function reachOf(type: PieceType, square: Square, occupied: SquareSet): SquareSet {
  const from = index64(square);
  if (type === KNIGHT) return KNIGHT_REACH[from];
  if (type === KING) return KING_REACH[from];
  if (type === BISHOP || type === ROOK) return slides(type, from, occupied);
  return either(slides(BISHOP, from, occupied), slides(ROOK, from, occupied));
}
