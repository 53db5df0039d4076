/** The terms that depend on the pawns alone, whose sum the pawn table keeps. */
import { Color, opponent, PAWN } from "../../board/pieces";
import { fileOf, filesFromEdge, forward, relativeRank, Square } from "../../board/squares";
import { countBits, lowestBit } from "../../platform";
import { PawnStructure } from "../pawn-structure";
import { TermEvaluator } from "../term-evaluator";
import { mirroredCell } from "../term-table";
import {
  BackwardPawn,
  CandidatePasser,
  IsolatedPawn,
  NoPawns,
  PassedPawn,
  PasserFromEdge,
  PasserSupported,
  PawnSquare,
  PhalanxPawn,
  PieceValue,
  RammedPawn,
  StackedPawn,
  SupportedPawn,
} from "./terms";

/** The cell, in a row that goes by rank, of a pawn of `us`. */
export function rankCell(us: Color, square: Square): i32 {
  return relativeRank(us, square) - 1;
}

export function scorePawnStructure(evaluator: TermEvaluator, us: Color): void {
  const board = evaluator.board;
  if (board.slotsOf(us, PAWN) === 0) evaluator.add(us, NoPawns);
  for (let set = board.slotsOf(us, PAWN); set !== 0; set &= set - 1) {
    const square = board.squareOf(lowestBit(set));
    evaluator.add(us, PieceValue);
    evaluator.add(us, PawnSquare + mirroredCell(us, square));
    scoreWeakness(evaluator, us, square);
    scoreStrength(evaluator, us, square);
  }
}

/** A pawn that can capture an enemy pawn can change its file, so it is neither isolated nor stacked for good. */
function scoreWeakness(evaluator: TermEvaluator, us: Color, square: Square): void {
  const pawns = evaluator.pawns;
  const them = opponent(us);
  if (pawns.attacks(them, square)) return;
  const exposed = pawns.isExposed(us, square) ? 1 : 0;
  const isIsolated = pawns.isIsolated(us, square);
  if (isIsolated) evaluator.add(us, IsolatedPawn + exposed);
  else if (pawns.isBackward(us, square) && pawns.attacks(them, square + forward(us))) {
    evaluator.add(us, BackwardPawn + exposed);
  }
  if (pawns.isDoubled(us, square)) evaluator.add(us, StackedPawn + (isIsolated ? 1 : 0));
}

function scoreStrength(evaluator: TermEvaluator, us: Color, square: Square): void {
  const pawns = evaluator.pawns;
  const rank = rankCell(us, square);
  const isSupported = pawns.attacks(us, square);
  if (isSupported) evaluator.add(us, SupportedPawn + rank);
  if (pawns.isSideBySide(us, square)) evaluator.add(us, PhalanxPawn + rank);
  if (pawns.isPassed(us, square)) {
    evaluator.add(us, PassedPawn + rank);
    evaluator.add(us, PasserFromEdge, filesFromEdge(square));
    if (isSupported) evaluator.add(us, PasserSupported);
  } else if (isCandidate(pawns, us, square)) evaluator.add(us, CandidatePasser + rank);
  else if (hasPawnOn(pawns, opponent(us), square + forward(us))) evaluator.add(us, RammedPawn + rank);
}

function hasPawnOn(pawns: PawnStructure, color: Color, square: Square): boolean {
  return ((pawns.ranksOn(color, fileOf(square)) >> relativeRank(color, square)) & 1) !== 0;
}

/** Its file is clear, and it has a helper for each enemy pawn that it must get past. */
function isCandidate(pawns: PawnStructure, us: Color, square: Square): boolean {
  if (!pawns.isExposed(us, square) || pawns.isDoubled(us, square)) return false;
  const helpers = countBesideBelow(pawns, us, square, relativeRank(us, square) + 1);
  return helpers >= countBesideBelow(pawns, opponent(us), square, relativeRank(opponent(us), square));
}

/** The pawns of `color` on the files beside a square that have not reached `rank`. */
function countBesideBelow(pawns: PawnStructure, color: Color, square: Square, rank: i32): i32 {
  const below = (1 << rank) - 1;
  const file = fileOf(square);
  return (
    countBits(pawns.ranksOn(color, file - 1) & below) + countBits(pawns.ranksOn(color, file + 1) & below)
  );
}
