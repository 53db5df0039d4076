/**
 * On a 0x88 board the difference between two squares, their delta, is unique to a direction and a
 * distance. Three small tables indexed by it answer "could this piece attack from there to here?",
 * "by which step?" and "over which squares?" without looking at the board.
 */
import { Bytes, Ints, makeBytes, makeInts, setByte } from "../platform";
import { siftRecords, siftSquares } from "../platform/records";
import {
  either,
  makeSquareSets,
  NO_SQUARES,
  setOfIndex,
  SquareSet,
  SquareSets,
} from "../platform/square-set";
import { PieceList, SLOTS_PER_SIDE, SlotSet } from "./piece-list";
import {
  BISHOP,
  BLACK,
  Color,
  colorOf,
  isSlider,
  KING,
  KNIGHT,
  makePiece,
  PAWN,
  Piece,
  PieceType,
  ROOK,
  typeOf,
  WHITE,
} from "./pieces";
import { EAST, forward, index64, LARGEST_DELTA, Square, WEST } from "./squares";

/** Four diagonal steps, four straight ones, then the knight's eight. */
const STEPS: Ints = makeInts(16);
const STEP_VALUES: readonly i32[] = [17, 15, -15, -17, 16, 1, -1, -16, 33, 31, 18, 14, -14, -18, -31, -33];

/** A piece other than a pawn moves by the steps from `firstStep` up to, but not including, `endStep`. */
export function firstStep(type: PieceType): i32 {
  return type === KNIGHT ? 8 : type === ROOK ? 4 : 0;
}

export function endStep(type: PieceType): i32 {
  return type === KNIGHT ? 16 : type === BISHOP ? 4 : 8;
}

export function stepAt(index: i32): i32 {
  return STEPS[index];
}

/** No single step leaves the board from here. */
const D4: Square = 0x33;

/** One bit for each way of attacking: a white pawn's, a black pawn's, and each other type's. */
const ATTACK_BIT: Bytes = makeBytes(16);

/** By the attacker's square less the target's: the bits of the pieces that attack so on an empty board. */
const ATTACKERS: Bytes = makeBytes(2 * LARGEST_DELTA + 1);
const DIRECTIONS: Ints = makeInts(2 * LARGEST_DELTA + 1);
const GAPS: SquareSets = makeSquareSets(2 * LARGEST_DELTA + 1);

function recordRay(piece: Piece, step: i32, length: i32): void {
  const bit = 1 << (typeOf(piece) === PAWN ? colorOf(piece) : typeOf(piece));
  setByte(ATTACK_BIT, piece, bit);
  let gap = NO_SQUARES;
  for (let steps = 1; steps <= length; steps++) {
    const delta = LARGEST_DELTA - step * steps;
    setByte(ATTACKERS, delta, ATTACKERS[delta] | bit);
    DIRECTIONS[LARGEST_DELTA + step * steps] = step;
    GAPS[LARGEST_DELTA + step * steps] = gap;
    gap = either(gap, setOfIndex((steps * (index64(D4 + step) - index64(D4))) & 63));
  }
}

function fillTables(): void {
  for (let index = 0; index < STEP_VALUES.length; index++) STEPS[index] = STEP_VALUES[index];
  for (let color = WHITE; color <= BLACK; color++) {
    recordRay(makePiece(color, PAWN), forward(color) + WEST, 1);
    recordRay(makePiece(color, PAWN), forward(color) + EAST, 1);
    for (let type = KNIGHT; type <= KING; type++) {
      for (let index = firstStep(type); index < endStep(type); index++) {
        recordRay(makePiece(color, type), stepAt(index), isSlider(type) ? 7 : 1);
      }
    }
  }
}

fillTables();

/** Whether `piece` on `from` would attack `to` if nothing stood between them. */
export function mayAttack(piece: Piece, from: Square, to: Square): boolean {
  return (ATTACKERS[LARGEST_DELTA + from - to] & ATTACK_BIT[piece]) !== 0;
}

/** The same question for all the men of one colour at once. */
export function menAimedAt(board: PieceList, target: Square, by: Color): SlotSet {
  return siftRecords(
    board.slotsOfSide(by),
    by * SLOTS_PER_SIDE,
    board.squareBySlot,
    board.pieceBySlot,
    ATTACKERS,
    LARGEST_DELTA - target,
    ATTACK_BIT,
  );
}

/** The reverse: the men of one colour that the piece on `from`, which is no pawn, is aimed at. */
export function menInReach(board: PieceList, from: Square, side: Color): SlotSet {
  const bit: i32 = ATTACK_BIT[board.pieceOn(from)];
  const men = board.slotsOfSide(side);
  return siftSquares(men, side * SLOTS_PER_SIDE, board.squareBySlot, ATTACKERS, LARGEST_DELTA - from, bit);
}

/** The step that leads from `from` toward `to`: a whole jump for a knight's move, 0 if no piece can go so. */
export function stepToward(from: Square, to: Square): i32 {
  return DIRECTIONS[LARGEST_DELTA + to - from];
}

/** The squares strictly between two squares a piece's move apart, numbered from `from` and wrapping round below it. */
export function gapBetween(from: Square, to: Square): SquareSet {
  return GAPS[LARGEST_DELTA + to - from];
}
