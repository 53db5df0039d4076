/** What the net is not trusted with: endings that are rare in its training data, and whose result is known. */
import { Board } from "../../board/board";
import { BISHOP, BLACK, Color, KNIGHT, opponent, PAWN, QUEEN, WHITE } from "../../board/pieces";
import { distance, relativeRank, relativeSquare } from "../../board/squares";
import { materialOf } from "../../board/static-exchange";
import { countBits, divide, min } from "../../platform";
import {
  closenessOfKings,
  closenessToMatingCorner,
  countBishopShades,
  distanceFromCentre,
  hasMajorPiece,
  holdsTheCorner,
  reliesOnBishopAndKnight,
  squareOfFirst,
} from "../endgame";
import { isFortress } from "./fortresses";
import { KingAndPawn } from "./king-and-pawn";

export const UNKNOWN_ENDING: i32 = -1;

/** Above what the net gives for a large lead, so that the search trades down into a certain win. */
const KNOWN_WIN: i32 = 2000;

/** Below any win against a bare king, so that the piece gets taken. */
const QUEEN_AGAINST_MINOR: i32 = 300;
const PIECE_FROM_KING: i32 = 10;

const KING_TO_EDGE: i32 = 20;
const KING_FOLLOWED: i32 = 12;
const KING_TO_BISHOP_CORNER: i32 = 80;
const KNIGHT_FROM_KING: i32 = 10;
const PAWN_ADVANCE: i32 = 20;

/** Without pawns, a lead of less than this seldom wins, and the score is divided by `DRAWISH_DIVISOR`. */
const PAWNLESS_WINNING_LEAD: i32 = 350;
const DRAWISH_DIVISOR: i32 = 4;
const FORTRESS_DIVISOR: i32 = 8;
const HOPELESS_DIVISOR: i32 = 32;

/** The net already leans toward a mate, so against a king with helpers it gets this part of the drive. */
const HELPED_KING_DIVISOR: i32 = 2;

/** Whether the pieces alone can force mate on a bare king. */
function canForceMate(board: Board, side: Color): boolean {
  if (hasMajorPiece(board, side) || countBishopShades(board, side) === 2) return true;
  return board.count(side, KNIGHT) >= (board.slotsOf(side, BISHOP) !== 0 ? 1 : 3);
}

function matingDrive(board: Board, strong: Color): i32 {
  const hunted = board.kingSquare(opponent(strong));
  const following = KING_FOLLOWED * closenessOfKings(board);
  const drive = KING_TO_EDGE * distanceFromCentre(hunted) + following;
  if (!reliesOnBishopAndKnight(board, strong)) return drive;
  // A cornered king slips out again unless both short-stepping men are near.
  const straying = distance(hunted, squareOfFirst(board, board.slotsOf(strong, KNIGHT)));
  const cornering = KING_TO_BISHOP_CORNER * closenessToMatingCorner(board, strong);
  return drive + cornering + following - KNIGHT_FROM_KING * straying;
}

/** The net knows that a queen beats a lone bishop or knight, but not which way the mate lies. */
function scoreQueenAgainstMinor(board: Board, strong: Color): i32 {
  const weak = opponent(strong);
  const piece = board.slotsOf(weak, KNIGHT) | board.slotsOf(weak, BISHOP);
  if (piece === 0 || board.slotsOf(strong, QUEEN) === 0) return UNKNOWN_ENDING;
  const straying = distance(board.kingSquare(weak), squareOfFirst(board, piece));
  const lead = materialOf(board, strong) - materialOf(board, weak);
  return QUEEN_AGAINST_MINOR + lead + matingDrive(board, strong) + PIECE_FROM_KING * straying;
}

/** Corrects the net's `score` for the side that it favours. */
export function correctEnding(board: Board, strong: Color, score: i32): i32 {
  if (isFortress(board, strong)) return divide(score, FORTRESS_DIVISOR);
  if (board.slotsOf(strong, PAWN) !== 0) return score;
  if (!canForceMate(board, strong)) return divide(score, HOPELESS_DIVISOR);
  if (board.slotsOf(opponent(strong), PAWN) !== 0) return score;
  const lead = materialOf(board, strong) - materialOf(board, opponent(strong));
  if (lead < PAWNLESS_WINNING_LEAD) return divide(score, DRAWISH_DIVISOR);
  return score + divide(matingDrive(board, strong), HELPED_KING_DIVISOR);
}

/** In every known ending, one side has its king and at most one other man. */
export function mayBeKnown(board: Board): boolean {
  return min(countBits(board.slotsOfSide(WHITE)), countBits(board.slotsOfSide(BLACK))) <= 2;
}

/** Scores the endings that need no net. */
export class KnownEndings {
  private readonly kingAndPawn: KingAndPawn = new KingAndPawn();

  /** For the side `strong`, or `UNKNOWN_ENDING`. */
  score(board: Board, strong: Color): i32 {
    const defenders = countBits(board.slotsOfSide(opponent(strong)));
    if (defenders > 1) return defenders === 2 ? scoreQueenAgainstMinor(board, strong) : UNKNOWN_ENDING;
    if (canForceMate(board, strong)) {
      return KNOWN_WIN + materialOf(board, strong) + matingDrive(board, strong);
    }
    const pawns = board.slotsOf(strong, PAWN);
    if (pawns === 0) return 0;
    if (countBits(board.slotsOfSide(strong)) === 2) return this.scoreLonePawn(board, strong);
    return holdsTheCorner(board, strong) ? 0 : UNKNOWN_ENDING;
  }

  private scoreLonePawn(board: Board, strong: Color): i32 {
    const pawn = squareOfFirst(board, board.slotsOf(strong, PAWN));
    const isWon = this.kingAndPawn.isWon(
      relativeSquare(strong, pawn),
      relativeSquare(strong, board.kingSquare(strong)),
      relativeSquare(strong, board.kingSquare(opponent(strong))),
      board.sideToMove === strong,
    );
    return isWon ? KNOWN_WIN + PAWN_ADVANCE * relativeRank(strong, pawn) : 0;
  }
}
