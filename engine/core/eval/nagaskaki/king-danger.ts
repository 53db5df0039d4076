import { attacks } from "../../board/attacks";
import { Board } from "../../board/board";
import { endStep, firstStep, stepAt } from "../../board/deltas";
import { BISHOP, Color, KING, KNIGHT, makePiece, opponent, ROOK } from "../../board/pieces";
import { distance, fileOf, isOnBoard, rankOf, relativeRank, Square } from "../../board/squares";
import { abs, countBits, lowestBit } from "../../platform";
import { offTheEdge } from "../geometry";
import { PawnStructure } from "../pawn-structure";

const NEAR_KING: i32 = 2;
const FULL_SHELTER: i32 = 3;

/** How many of NagaSkaki's six dangers the king of `us` is in. */
export function countKingDangers(board: Board, pawns: PawnStructure, us: Color): i32 {
  const them = opponent(us);
  const king = board.kingSquare(us);
  return (
    (isNearOpenFile(pawns, us, king) ? 1 : 0) +
    (countShelter(pawns, us, king) < FULL_SHELTER ? 1 : 0) +
    (hasKnightNear(board, us, king) ? 0 : 1) +
    (hasKnightNear(board, them, king) ? 1 : 0) +
    (hasRookOnFile(board, them, fileOf(king)) ? 1 : 0) +
    (hasBishopBearingOn(board, them, king) ? 1 : 0)
  );
}

function isNearOpenFile(pawns: PawnStructure, us: Color, king: Square): boolean {
  const near = ((0b111 << fileOf(king)) >> 1) & 0xff;
  return (near & ~(pawns.files(us) | pawns.files(opponent(us)))) !== 0;
}

/** The pawns on three files, up to two ranks ahead. A king on the edge looks one file further in. */
function countShelter(pawns: PawnStructure, us: Color, king: Square): i32 {
  const file = offTheEdge(fileOf(king));
  const ahead = 0b110 << relativeRank(us, king);
  const flanks =
    countBits(pawns.ranksOn(us, file - 1) & ahead) + countBits(pawns.ranksOn(us, file + 1) & ahead);
  return flanks + countBits(pawns.ranksOn(us, file) & ahead);
}

function hasKnightNear(board: Board, color: Color, king: Square): boolean {
  for (let set = board.slotsOf(color, KNIGHT); set !== 0; set &= set - 1) {
    if (distance(board.squareOf(lowestBit(set)), king) <= NEAR_KING) return true;
  }
  return false;
}

function hasRookOnFile(board: Board, color: Color, file: i32): boolean {
  for (let set = board.slotsOf(color, ROOK); set !== 0; set &= set - 1) {
    if (fileOf(board.squareOf(lowestBit(set))) === file) return true;
  }
  return false;
}

/** An attack on the king itself would be a check, so the squares around it are meant. */
function hasBishopBearingOn(board: Board, color: Color, king: Square): boolean {
  for (let set = board.slotsOf(color, BISHOP); set !== 0; set &= set - 1) {
    const from = board.squareOf(lowestBit(set));
    // A diagonal that misses the king by more than two steps misses its neighbours too.
    if (abs(abs(fileOf(from) - fileOf(king)) - abs(rankOf(from) - rankOf(king))) > 2) continue;
    for (let index = firstStep(KING); index < endStep(KING); index++) {
      const square = king + stepAt(index);
      if (isOnBoard(square) && attacks(board, makePiece(color, BISHOP), from, square)) return true;
    }
  }
  return false;
}
