/** What the net is not trusted with: endings that are rare in its training data, and whose result is known. */
import { Board } from "../../board/board";
import { BISHOP, Color, KNIGHT, opponent, PAWN, QUEEN, ROOK } from "../../board/pieces";
import {
  distance,
  fileOf,
  isLightSquare,
  relativeRank,
  relativeSquare,
  Square,
  squareAt,
} from "../../board/squares";
import { materialOf } from "../../board/static-exchange";
import { countBits, divide, lowestBit } from "../../platform";
import { closenessOfKings, closenessToCorner, distanceFromCentre, hasBareKing } from "../endgame";
import { KingAndPawn } from "./king-and-pawn";

export const UNKNOWN_ENDING: i32 = -1;

/** Above what the net gives for a large lead, so that the search trades down into a certain win. */
const CERTAIN_WIN: i32 = 2000;

const KING_TO_EDGE: i32 = 20;
const KING_FOLLOWED: i32 = 12;
const KING_TO_BISHOP_CORNER: i32 = 80;
const PAWN_ADVANCE: i32 = 20;

/** Without pawns, a lead of less than this seldom wins, and the score is divided by `DRAWISH_DIVISOR`. */
const PAWNLESS_WINNING_LEAD: i32 = 350;
const DRAWISH_DIVISOR: i32 = 4;
const HOPELESS_DIVISOR: i32 = 32;

/** The net already leans toward a mate, so against a king with helpers it gets this part of the drive. */
const HELPED_KING_DIVISOR: i32 = 2;

function firstSquare(board: Board, slots: i32): Square {
  return board.squareOf(lowestBit(slots));
}

function hasMajorPiece(board: Board, side: Color): boolean {
  return (board.slotsOf(side, ROOK) | board.slotsOf(side, QUEEN)) !== 0;
}

function hasBishopsOfBothShades(board: Board, side: Color): boolean {
  let shades = 0;
  for (let set = board.slotsOf(side, BISHOP); set !== 0; set &= set - 1) {
    shades |= isLightSquare(firstSquare(board, set)) ? 1 : 2;
  }
  return shades === 3;
}

/** Whether the pieces alone can force mate on a bare king. */
function canForceMate(board: Board, side: Color): boolean {
  if (hasMajorPiece(board, side) || hasBishopsOfBothShades(board, side)) return true;
  return board.count(side, KNIGHT) >= (board.slotsOf(side, BISHOP) !== 0 ? 1 : 3);
}

function driveToEdge(board: Board, strong: Color): i32 {
  const king = board.kingSquare(opponent(strong));
  return KING_TO_EDGE * distanceFromCentre(king) + KING_FOLLOWED * closenessOfKings(board);
}

/** A bishop and a knight can mate only in a corner of the bishop's shade. */
function matingDrive(board: Board, strong: Color): i32 {
  const bishops = board.slotsOf(strong, BISHOP);
  if (bishops === 0 || hasMajorPiece(board, strong) || hasBishopsOfBothShades(board, strong)) {
    return driveToEdge(board, strong);
  }
  const corner = closenessToCorner(board.kingSquare(opponent(strong)), firstSquare(board, bishops));
  return driveToEdge(board, strong) + KING_TO_BISHOP_CORNER * corner;
}

/** Pawns on one edge file cannot pass a king in their corner, unless a piece can drive it out. */
function holdsTheCorner(board: Board, strong: Color): boolean {
  const pawns = board.slotsOf(strong, PAWN);
  const file = fileOf(firstSquare(board, pawns));
  if (file !== 0 && file !== 7) return false;
  for (let set = pawns; set !== 0; set &= set - 1) if (fileOf(firstSquare(board, set)) !== file) return false;
  const corner = relativeSquare(strong, squareAt(file, 7));
  if (board.officers(strong) !== board.slotsOf(strong, BISHOP)) return false;
  for (let set = board.officers(strong); set !== 0; set &= set - 1) {
    if (isLightSquare(firstSquare(board, set)) === isLightSquare(corner)) return false;
  }
  return distance(board.kingSquare(opponent(strong)), corner) <= 1;
}

/** Corrects the net's `score` for the side that it favours, if that side has no pawns. */
export function correctPawnless(board: Board, strong: Color, score: i32): i32 {
  if (board.slotsOf(strong, PAWN) !== 0) return score;
  if (!canForceMate(board, strong)) return divide(score, HOPELESS_DIVISOR);
  if (board.slotsOf(opponent(strong), PAWN) !== 0) return score;
  const lead = materialOf(board, strong) - materialOf(board, opponent(strong));
  if (lead < PAWNLESS_WINNING_LEAD) return divide(score, DRAWISH_DIVISOR);
  return score + divide(driveToEdge(board, strong), HELPED_KING_DIVISOR);
}

/** Scores the endings against a bare king that need no net. */
export class BareKingEndings {
  private readonly kingAndPawn: KingAndPawn = new KingAndPawn();

  /** For the side `strong`, or `UNKNOWN_ENDING`. */
  score(board: Board, strong: Color): i32 {
    if (!hasBareKing(board, opponent(strong))) return UNKNOWN_ENDING;
    if (canForceMate(board, strong)) {
      return CERTAIN_WIN + materialOf(board, strong) + matingDrive(board, strong);
    }
    const pawns = board.slotsOf(strong, PAWN);
    if (pawns === 0) return 0;
    if (countBits(board.slotsOfSide(strong)) === 2) return this.scoreLonePawn(board, strong);
    return holdsTheCorner(board, strong) ? 0 : UNKNOWN_ENDING;
  }

  private scoreLonePawn(board: Board, strong: Color): i32 {
    const pawn = firstSquare(board, board.slotsOf(strong, PAWN));
    const isWon = this.kingAndPawn.isWon(
      relativeSquare(strong, pawn),
      relativeSquare(strong, board.kingSquare(strong)),
      relativeSquare(strong, board.kingSquare(opponent(strong))),
      board.sideToMove === strong,
    );
    return isWon ? CERTAIN_WIN + PAWN_ADVANCE * relativeRank(strong, pawn) : 0;
  }
}
