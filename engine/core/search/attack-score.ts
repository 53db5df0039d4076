/** SnailChess's attack scoring: a quick look at what a move threatens and risks, to order it by. */
import { attacks, pawnAttackers } from "../board/attacks";
import { Board } from "../board/board";
import { fromSquare, Move, toSquare } from "../board/move";
import { SlotSet } from "../board/piece-list";
import { Color, KING, opponent, PAWN, PieceType, QUEEN, ROOK, typeOf } from "../board/pieces";
import { lowestBit } from "../platform";

/** On the scale of the history scores that they are added to. */
const CHECK: i32 = 2000;
const THREAT: i32 = 1000;
const ESCAPE: i32 = 3000;
const INTO_PAWN_ATTACK: i32 = -4000;

/** The men that outrank `type`, the king among them. Knight and bishop rank alike. */
function biggerMen(board: Board, color: Color, type: PieceType): SlotSet {
  if (type === PAWN) return board.slotsOfSide(color) & ~board.slotsOf(color, PAWN);
  let men = type === KING ? 0 : board.slotsOf(color, KING);
  if (type < QUEEN) men |= board.slotsOf(color, QUEEN);
  if (type < ROOK) men |= board.slotsOf(color, ROOK);
  return men;
}

export function attackScore(board: Board, move: Move): i32 {
  const them = opponent(board.sideToMove);
  const from = fromSquare(move);
  const to = toSquare(move);
  const piece = board.pieceOn(from);
  let score = 0;
  if (typeOf(piece) !== PAWN) {
    if (pawnAttackers(board, to, them) !== 0) return INTO_PAWN_ATTACK;
    if (pawnAttackers(board, from, them) !== 0) score = ESCAPE;
  }
  let threat = 0;
  for (let set = biggerMen(board, them, typeOf(piece)); set !== 0; set &= set - 1) {
    const target = board.squareOf(lowestBit(set));
    if (!attacks(board, piece, to, target)) continue;
    if (target === board.kingSquare(them)) score += CHECK;
    else threat = THREAT;
  }
  return score + threat;
}
