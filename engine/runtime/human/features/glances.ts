/** What a person sees on the board without calculating. */
import { attackersOf } from "../../../core/board/attacks";
import { Board } from "../../../core/board/board";
import { SlotSet } from "../../../core/board/piece-list";
import { Color, colorOf, KING, opponent, PAWN, typeOf } from "../../../core/board/pieces";
import { fileOf, index64, relativeRank, relativeSquare, Square } from "../../../core/board/squares";
import { countBits, lowestBit } from "../../../core/platform";
import { squaresOf } from "../../../review/reasons/men";

/** In pawns, by type. Nothing is won by taking with the king unless the man is undefended. */
const WORTH = [0, 1, 3, 3, 5, 9, 9];

/** From 0 to 63, as `side` sees the board. */
export function viewOf(side: Color, square: Square): number {
  return index64(relativeSquare(side, square));
}

export function cheapestOf(board: Board, men: SlotSet): number {
  let type = PAWN;
  while ((men & board.slotsOfType(type)) === 0) type++;
  return type;
}

/** The cheapest attacker of a man, if any, and whether he has no defenders, too few, or enough. */
export function safety(board: Board, square: Square, owner: Color): number {
  const attackers = attackersOf(board, square, opponent(owner));
  const defenders = countBits(attackersOf(board, square, owner));
  const cover = defenders === 0 ? 0 : defenders < Math.max(countBits(attackers), 2) ? 1 : 2;
  return 3 * (attackers === 0 ? 0 : cheapestOf(board, attackers)) + cover;
}

/** The most, in pawns, that one capture plainly wins from `owner`. */
export function hanging(board: Board, owner: Color): number {
  let most = 0;
  for (let set = board.slotsOfSide(owner) & ~board.slotsOfType(KING); set !== 0; set &= set - 1) {
    const square = board.squareOf(lowestBit(set));
    const worth = WORTH[typeOf(board.pieceIn(lowestBit(set)))];
    const attackers = worth > most ? attackersOf(board, square, opponent(owner)) : 0;
    if (attackers === 0) continue;
    const cost = attackersOf(board, square, owner) === 0 ? 0 : WORTH[cheapestOf(board, attackers)];
    most = Math.max(most, worth - cost);
  }
  return most;
}

/** Three bits: an enemy pawn ahead on the file, one on a file beside it, and one of our own on the file. */
export function pawnsAhead(board: Board, square: Square, us: Color): number {
  let bits = 0;
  for (let set = board.slotsOfType(PAWN); set !== 0; set &= set - 1) {
    const pawn = board.squareOf(lowestBit(set));
    const files = Math.abs(fileOf(pawn) - fileOf(square));
    if (files > 1 || relativeRank(us, pawn) <= relativeRank(us, square)) continue;
    bits |= colorOf(board.pieceOn(pawn)) !== us ? 1 + files : files === 0 ? 4 : 0;
  }
  return bits;
}

/** The pawn that has come furthest, if there is any. */
export function leadingPawn(board: Board, side: Color): Square | undefined {
  return squaresOf(board, board.slotsOf(side, PAWN)).sort((a, b) => viewOf(side, b) - viewOf(side, a))[0];
}
