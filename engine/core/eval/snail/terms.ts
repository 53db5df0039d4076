/**
 * The terms of the `snail` evaluator, in centipawns. A pair is an opening and an endgame value, a row
 * by rank runs from the second rank to the seventh, and a table shows the files a to d from the eighth
 * rank down.
 */
import { MatingDrive } from "../mating-drive";
import { Term, TermTable } from "../term-table";

export const TERMS: TermTable = new TermTable();

export const Material: Term = TERMS.fixed(TERMS.row("Material", [100, 300, 300, 500, 900]));

// prettier-ignore
export const PawnAdvance: Term = TERMS.pairSquares("PawnAdvance", [
    0,  0,    0,  0,    0,  0,    0,  0,
   10, 24,   14, 24,   22, 20,   26, 18,
   -6, 16,    0, 14,   10, 10,   14,  6,
  -14,  6,  -10,  4,   -4,  0,    4, -4,
  -18, -2,  -16, -2,   -6, -6,    2, -8,
  -16, -6,  -14, -6,  -14, -6,  -12, -4,
  -16, -6,  -10, -4,  -10, -2,  -24,  0,
    0,  0,    0,  0,    0,  0,    0,  0,
]);
export const IsolatedPawn: Term = TERMS.pair("IsolatedPawn", -11, -12);
export const DoubledPawn: Term = TERMS.pair("DoubledPawn", -9, -18);
/** It has neighbours, but all have gone past it. */
export const BackwardPawn: Term = TERMS.pair("BackwardPawn", -7, -7);
/** By rank: a pawn that another defends or stands beside. */
export const PawnChain: Term = TERMS.row("PawnChain", [3, 8, 9, 15, 30, 50]);
/** By rank: not passed, but with no pawn ahead on its own file. */
export const ExposedPawn: Term = TERMS.pairRow("ExposedPawn", [-5, 0, -4, 2, 0, 6, 6, 14, 12, 26]);
export const PassedPawn: Term = TERMS.pairRow("PassedPawn", [0, 8, 0, 10, 4, 22, 16, 42, 34, 72, 56, 104]);
/** By rank: a side's most advanced passed pawn, on top of `PassedPawn`. */
export const BestPassedPawn: Term = TERMS.row("BestPassedPawn", [0, 0, 4, 8, 16, 28]);

/** The minor pieces' tables lie above zero, since either piece is worth more than three pawns. */
// prettier-ignore
export const KnightSquare: Term = TERMS.squares("KnightSquare", [
  -60, -20,  -8,   0,
  -14,   4,  26,  28,
    4,  26,  44,  50,
   10,  26,  42,  46,
    4,  18,  34,  36,
   -8,  12,  24,  28,
  -18,  -4,  10,  16,
  -44, -10, -10,  -4,
]);
/** In the enemy's half, with no safe move. `TrappedRook` likewise. */
export const TrappedKnight: Term = TERMS.scalar("TrappedKnight", -55);
/** It stands on or covers the next square of an enemy passed pawn. */
export const KnightStopsPasser: Term = TERMS.scalar("KnightStopsPasser", 12);
/** In the endgame, for each step from the centre of gravity of the kings and the best passed pawns. */
export const KnightFromAction: Term = TERMS.scalar("KnightFromAction", -5);

// prettier-ignore
export const BishopSquare: Term = TERMS.squares("BishopSquare", [
  14, 18, 18, 20,
  16, 30, 32, 32,
  28, 36, 42, 42,
  26, 38, 40, 48,
  26, 34, 42, 46,
  28, 38, 40, 38,
  24, 40, 34, 32,
  14, 18, 16, 18,
]);
/** With `RookPair`, our reading of the "binary" bishop and rook. */
export const BishopPair: Term = TERMS.pair("BishopPair", 18, 38);
/** For each pawn of its own side on the shade of a side's only bishop. */
export const LoneBishop: Term = TERMS.pair("LoneBishop", -3, -5);
/** On a7 or h7, behind a pawn on b6 or g6. */
export const TrappedBishop: Term = TERMS.scalar("TrappedBishop", -110);

export const RookPair: Term = TERMS.scalar("RookPair", 6);
export const RookOnSeventh: Term = TERMS.pair("RookOnSeventh", 18, 26);
export const RookOpenFile: Term = TERMS.pair("RookOpenFile", 30, 14);
export const RookHalfOpenFile: Term = TERMS.pair("RookHalfOpenFile", 14, 12);
export const TrappedRook: Term = TERMS.scalar("TrappedRook", -50);
/** In a corner behind a king that cannot castle with it. */
export const RookShutIn: Term = TERMS.scalar("RookShutIn", -42);

/** The opening values reward castling and punish an early advance; the endgame values centralise. */
// prettier-ignore
export const KingSquare: Term = TERMS.pairSquares("KingSquare", [
  -90, -36,   -90, -16,   -95,  -8,  -100,  -4,
  -85,  -8,   -85,  14,   -90,  22,   -95,  24,
  -80,   0,   -80,  26,   -85,  36,   -90,  38,
  -70,  -6,   -70,  18,   -75,  32,   -85,  38,
  -55, -16,   -55,   6,   -65,  22,   -75,  30,
  -25, -22,   -25,  -2,   -45,  12,   -55,  18,
   18, -32,    16, -12,   -18,   2,   -36,   6,
   24, -56,    38, -36,     6, -22,   -12, -26,
]);
/**
 * A file in front of a cornered king whose pawn has gone one step, has gone further, or is missing. This and the
 * next two fade with the enemy's pieces.
 */
export const KingCover: Term = TERMS.row("KingCover", [-11, -24, -34]);
/** A file in front of a cornered king with an enemy pawn on our third rank, on our fourth, or with none. */
export const PawnStorm: Term = TERMS.row("PawnStorm", [-22, -9, -12]);
/** A file without pawns at or beside a king that is still in the centre. */
export const OpenFileByKing: Term = TERMS.scalar("OpenFileByKing", -20);
/** For each piece on the wing of the enemy king, times the weakness of that king's cover. */
export const PiecesGather: Term = TERMS.scalar("PiecesGather", 3);

/** By attacker, from pawn to bishop: an attack on a bigger piece, or on one that is undefended. */
export const Threat: Term = TERMS.row("Threat", [36, 24, 22]);
/** By attacker: two such attacks by one man, of which one may be a check. */
export const Fork: Term = TERMS.row("Fork", [50, 50, 40]);

export const MATING_DRIVE: MatingDrive = new MatingDrive(TERMS);
