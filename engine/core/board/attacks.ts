/** Attack detection: the delta tables rule out most pieces, and only the rest need a look at the board. */
import { lowestBit } from "../platform";
import { meets } from "../platform/square-set";
import { gapBetween, mayAttack, menAimedAt, stepToward } from "./deltas";
import { PieceList, SlotSet } from "./piece-list";
import { Color, EMPTY, makePiece, opponent, PAWN, Piece, QUEEN, WHITE } from "./pieces";
import { BOARD_SIZE, EAST, forward, index64, isOnBoard, Square, WEST } from "./squares";

/** Whether the squares strictly between two squares a piece's move apart are empty. */
export function isPathClear(board: PieceList, from: Square, to: Square): boolean {
  return !meets(board.occupied.all(), gapBetween(from, to), index64(from));
}

export function attacks(board: PieceList, piece: Piece, from: Square, to: Square): boolean {
  return mayAttack(piece, from, to) && isPathClear(board, from, to);
}

/** A step off the board wraps onto a wall or an end rank, and finds no pawn there. */
function pawnOn(board: PieceList, pawn: Piece, square: Square): SlotSet {
  const wrapped = square & (BOARD_SIZE - 1);
  return (board.pieceOn(wrapped) === pawn ? 1 : 0) << board.slotOn(wrapped);
}

/** There are only two squares that a pawn can attack from. */
export function pawnAttackers(board: PieceList, target: Square, by: Color): SlotSet {
  const pawn = makePiece(by, PAWN);
  const behind = target - forward(by);
  return pawnOn(board, pawn, behind + WEST) | pawnOn(board, pawn, behind + EAST);
}

/** The men of one colour that attack `target`. */
export function attackersOf(board: PieceList, target: Square, by: Color): SlotSet {
  let aimed = menAimedAt(board, target, by);
  for (let set = aimed & board.sliders(by); set !== 0; set &= set - 1) {
    // Whether a path is clear cannot be predicted, so this has no branch.
    aimed ^= (isPathClear(board, target, board.squareOf(lowestBit(set))) ? 0 : 1) << lowestBit(set);
  }
  return aimed;
}

export function isAttacked(board: PieceList, target: Square, by: Color): boolean {
  return attackersOf(board, target, by) !== 0;
}

/** The first man beyond `screen`, seen from `target`, if it is a slider that moves along that line. */
export function attackerBehind(board: PieceList, target: Square, screen: Square): SlotSet {
  if (!mayAttack(makePiece(WHITE, QUEEN), target, screen)) return 0;
  const step = stepToward(target, screen);
  let square = screen + step;
  while (board.pieceOrWall(square) === EMPTY) square += step;
  return isOnBoard(square) && mayAttack(board.pieceOn(square), square, target)
    ? 1 << board.slotOn(square)
    : 0;
}

/** The men that stand between two squares a piece's move apart. */
export function menBetween(board: PieceList, from: Square, to: Square): SlotSet {
  const step = stepToward(from, to);
  let men = 0;
  for (let square = from + step; square !== to; square += step) men |= board.slotSetOn(square);
  return men;
}

/** En passant empties two squares at once, so the only sure test of it is to try it. */
export function isEnPassantSafe(board: PieceList, us: Color, from: Square, to: Square): boolean {
  const them = opponent(us);
  const victim = to - forward(us);
  board.place(from, EMPTY);
  board.place(victim, EMPTY);
  board.place(to, makePiece(us, PAWN));
  const checkers = attackersOf(board, board.kingSquare(us), them) & ~(1 << board.slotOn(victim));
  board.place(to, EMPTY);
  board.place(victim, makePiece(them, PAWN));
  board.place(from, makePiece(us, PAWN));
  return checkers === 0;
}
