/**
 * The terms of the `nagaskaki` evaluator, in centipawns. A pair is an opening and an endgame value, and
 * a table shows the files a to d from the eighth rank down.
 */
import { MatingDrive } from "../mating-drive";
import { Term, TermTable } from "../term-table";

export const TERMS: TermTable = new TermTable();

export const Material: Term = TERMS.fixed(TERMS.row("Material", [100, 310, 320, 500, 1000]));

/** For each move, by the man that makes it, from pawn to king. Checks are ignored. */
export const Mobility: Term = TERMS.row("Mobility", [2, 4, 5, 3, 1, 0]);

/**
 * The side could castle at the root, and has since; rights earn nothing. Fixed, because a position alone, which is
 * all that tuning sees, never shows it.
 */
export const CastledInSearch: Term = TERMS.fixed(TERMS.scalar("CastledInSearch", 35));
/** By the number of the six dangers that are present. It fades with the enemy's pieces. */
export const KingDanger: Term = TERMS.row("KingDanger", [0, -6, -22, -56, -115, -205, -330]);
/** For each file and rank between the king and the centre. NagaSkaki lists no such term. */
export const KingFromCentre: Term = TERMS.pair("KingFromCentre", 10, -11);

// prettier-ignore
export const PawnSquare: Term = TERMS.squares("PawnSquare", [
    0,   0,   0,   0,
   14,  16,  20,  22,
    4,   8,  14,  16,
   -6,  -4,   0,   5,
  -12, -10,  -4,   2,
  -13, -10, -11, -10,
  -14,  -9, -10, -20,
    0,   0,   0,   0,
]);
/** By rank, from the second to the seventh. */
export const PassedPawn: Term = TERMS.pairRow("PassedPawn", [0, 10, 0, 14, 4, 30, 20, 56, 44, 96, 76, 146]);
export const BackwardPawn: Term = TERMS.scalar("BackwardPawn", -8);
export const IsolatedPawn: Term = TERMS.scalar("IsolatedPawn", -10);
/** These two come on top of `IsolatedPawn`: with no enemy pawn on its file, and against no pieces. */
export const IsolatedOnOpenFile: Term = TERMS.scalar("IsolatedOnOpenFile", -8);
export const IsolatedUnharassed: Term = TERMS.scalar("IsolatedUnharassed", 6);
export const DoubledPawn: Term = TERMS.scalar("DoubledPawn", -13);
export const PawnsSideBySide: Term = TERMS.scalar("PawnsSideBySide", 4);
/** For each step that a pawn has made toward a king on the other wing. */
export const PawnStorm: Term = TERMS.pair("PawnStorm", 7, 0);
/** By the man that a pawn protects, from pawn to queen. */
export const PawnProtects: Term = TERMS.row("PawnProtects", [7, 6, 4, 3, 1]);

// prettier-ignore
export const KnightSquare: Term = TERMS.squares("KnightSquare", [
  -70, -30, -22, -14,
  -26, -12,   4,   6,
  -14,   4,  18,  22,
   -8,   4,  16,  18,
  -12,  -2,  10,  10,
  -20,  -6,   2,   6,
  -26, -16,  -6,  -2,
  -46, -18, -22, -16,
]);
/** In the centre, where no pawn can come to attack it. */
export const KnightOutpost: Term = TERMS.scalar("KnightOutpost", 16);
/** An isolated or backward one. */
export const KnightAttacksWeakPawn: Term = TERMS.scalar("KnightAttacksWeakPawn", 8);

// prettier-ignore
export const BishopSquare: Term = TERMS.squares("BishopSquare", [
  -24, -22, -22, -22,
  -22, -14, -14, -14,
  -10,  -8,  -6,  -8,
  -14,  -8,  -8,  -4,
  -12, -10,  -6,  -4,
  -10,  -4,  -4,  -6,
  -10,   0,  -8, -10,
  -18, -12, -16, -18,
]);
export const BishopPair: Term = TERMS.scalar("BishopPair", 38);
/** On d3 or e3 before its own pawn; the next, on d6 or e6 before the enemy's. */
export const BishopBlocksOwnPawn: Term = TERMS.scalar("BishopBlocksOwnPawn", -22);
export const BishopBlocksEnemyPawn: Term = TERMS.scalar("BishopBlocksEnemyPawn", 20);
/** On the first rank, with its own pawns on both diagonals. */
export const BishopBehindPawns: Term = TERMS.scalar("BishopBehindPawns", -8);
export const TrappedBishop: Term = TERMS.scalar("TrappedBishop", -110);

// prettier-ignore
export const RookSquare: Term = TERMS.squares("RookSquare", [
    2,   2,   2,   2,
    0,   2,   4,   4,
   -2,   2,   2,   2,
   -6,  -4,   0,   0,
  -12,  -8,  -6,  -6,
  -16, -12, -10, -10,
  -20, -14, -10,  -8,
  -12, -10,  -4,  -2,
]);
export const RookOnSeventh: Term = TERMS.scalar("RookOnSeventh", 16);
export const TwoRooksOnSeventh: Term = TERMS.scalar("TwoRooksOnSeventh", 55);
/** No pawn of its own ahead; the next, no pawn at all ahead. */
export const RookHalfOpenFile: Term = TERMS.scalar("RookHalfOpenFile", 10);
export const RookOpenFile: Term = TERMS.scalar("RookOpenFile", 18);
export const RookBehindOwnPasser: Term = TERMS.scalar("RookBehindOwnPasser", 26);
export const RookBehindEnemyPasser: Term = TERMS.scalar("RookBehindEnemyPasser", 22);
export const RookShutIn: Term = TERMS.scalar("RookShutIn", -40);

// prettier-ignore
export const QueenSquare: Term = TERMS.squares("QueenSquare", [
  -14,  -8,  -4,  -4,
  -12, -14,  -2,  -2,
   -8,  -4,   2,   4,
  -10,  -6,   0,   2,
  -10,  -6,  -2,   0,
  -12,  -4,  -2,  -2,
  -18, -10,  -2,  -2,
  -24, -20, -14,  -4,
]);
/** Off d1 while a castling right remains. */
export const QueenBeforeCastling: Term = TERMS.scalar("QueenBeforeCastling", -12);

/** Consolations for a side that is two pawns behind. */
export const BehindPawnGone: Term = TERMS.scalar("BehindPawnGone", 2);
export const BehindTwoRooks: Term = TERMS.scalar("BehindTwoRooks", 12);
export const BehindQueen: Term = TERMS.scalar("BehindQueen", 22);
export const BehindOppositeBishops: Term = TERMS.scalar("BehindOppositeBishops", 60);

/** For the side that is ahead when only kings and pawns remain. */
export const KingsClose: Term = TERMS.scalar("KingsClose", 3);
export const EnemyKingOnEdge: Term = TERMS.scalar("EnemyKingOnEdge", 5);
/** A passed pawn that a king without pieces cannot catch. In a race, the slower counts only if it promotes straight after. */
export const UnstoppablePasser: Term = TERMS.scalar("UnstoppablePasser", 450);

export const MATING_DRIVE: MatingDrive = new MatingDrive(TERMS);
