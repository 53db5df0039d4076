/** NagaSkaki's special cases: playing when behind, drawish endings, and pawn endings. */
import { isPathClear } from "../../board/attacks";
import { Board } from "../../board/board";
import { BISHOP, BLACK, Color, opponent, PAWN, QUEEN, ROOK, WHITE } from "../../board/pieces";
import { fileOf } from "../../board/squares";
import { countBits, lowestBit, min } from "../../platform";
import {
  closenessOfKings,
  countMinors,
  distanceFromCentre,
  hasBareKing,
  hasOnlyTwoKnights,
  hasOppositeBishops,
} from "../endgame";
import { movesToPromote, outrunsKing, promotionSquare } from "../pawn-race";
import { FULL_SCALE, TermEvaluator } from "../term-evaluator";
import * as Term from "./terms";

const ALL_PAWNS: i32 = 16;

/** Two minor pieces do win against a bare king, so that ending is only made less attractive. */
const LABORIOUS_SCALE: i32 = (FULL_SCALE * 3) >> 2;
const DRAWISH_SCALE: i32 = FULL_SCALE >> 3;
const DRAWN_SCALE: i32 = 0;

/** More plies than any pawn needs to promote. */
const NEVER: i32 = 99;

/** The side that is behind wants the pawns off, and the pieces that make a win hard kept on. */
export function scoreConsolations(evaluator: TermEvaluator, us: Color): void {
  const board = evaluator.board;
  evaluator.add(us, Term.BehindPawnGone, ALL_PAWNS - countBits(board.slotsOfType(PAWN)));
  if (board.count(us, ROOK) >= 2) evaluator.add(us, Term.BehindTwoRooks);
  if (board.count(us, QUEEN) >= 1) evaluator.add(us, Term.BehindQueen);
  if (hasOnlyOppositeBishops(board)) evaluator.add(us, Term.BehindOppositeBishops);
}

function hasOnlyOppositeBishops(board: Board): boolean {
  const nonPawns = board.nonPawns(WHITE) | board.nonPawns(BLACK);
  return nonPawns === board.slotsOfType(BISHOP) && hasOppositeBishops(board);
}

/** The share of its lead that `us`, which has no pawns, may count on. */
export function pawnlessScale(board: Board, us: Color): i32 {
  const them = opponent(us);
  const nonPawns = countBits(board.nonPawns(us));
  const minors = countMinors(board, us);
  if (nonPawns === 1 && minors === 1) return DRAWN_SCALE;
  if (hasBareKing(board, them) && nonPawns === 2 && minors === 2) {
    return hasOnlyTwoKnights(board, us) ? DRAWN_SCALE : LABORIOUS_SCALE;
  }
  if (board.count(them, PAWN) > 0 || countBits(board.nonPawns(them)) !== 1) return FULL_SCALE;
  const isRookAgainstMinor = nonPawns === 1 && board.count(us, ROOK) === 1 && countMinors(board, them) === 1;
  const hasQueenAndMinor = nonPawns === 2 && minors === 1 && board.count(us, QUEEN) === 1;
  return isRookAgainstMinor || (hasQueenAndMinor && board.count(them, QUEEN) === 1)
    ? DRAWISH_SCALE
    : FULL_SCALE;
}

/** For the side that is ahead with only kings and pawns left. Given to both, the first term would cancel. */
export function scoreKingsInPawnEnding(evaluator: TermEvaluator, us: Color): void {
  evaluator.add(us, Term.KingsClose, closenessOfKings(evaluator.board));
  evaluator.add(us, Term.EnemyKingOnEdge, distanceFromCentre(evaluator.board.kingSquare(opponent(us))));
}

/** In a race, a pawn still counts if it promotes straight after the other. */
export function scoreUnstoppablePassers(evaluator: TermEvaluator): void {
  const white = pliesToPromote(evaluator, WHITE);
  const black = pliesToPromote(evaluator, BLACK);
  if (white !== NEVER && white <= black + 1) evaluator.add(WHITE, Term.UnstoppablePasser);
  if (black !== NEVER && black <= white + 1) evaluator.add(BLACK, Term.UnstoppablePasser);
}

/** The rule of the square: how soon the quickest pawn that the enemy king cannot catch promotes. */
function pliesToPromote(evaluator: TermEvaluator, us: Color): i32 {
  const board = evaluator.board;
  const them = opponent(us);
  const headStart = board.sideToMove === them ? 1 : 0;
  let plies = NEVER;
  for (let files = evaluator.pawns.passerFiles(us); files !== 0; files &= files - 1) {
    const pawn = evaluator.pawns.frontPawn(us, lowestBit(files));
    const goal = promotionSquare(us, fileOf(pawn));
    if (outrunsKing(board, us, pawn) && board.isEmpty(goal) && isPathClear(board, pawn, goal))
      plies = min(plies, 2 * movesToPromote(us, pawn) + headStart);
  }
  return plies;
}
