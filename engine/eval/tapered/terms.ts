/**
 * The terms of `tapered`. Numbers come in pairs, opening then endgame, and a square table shows the files
 * a to d from the eighth rank down. They are written by `npm run adopt-weights`: see docs/tuning.md.
 */
import { MatingDrive } from "../mating-drive";
import { Term, TermTable } from "../term-table";

export const TERMS: TermTable = new TermTable();

// Material

/** Pawn, knight, bishop, rook, queen. */
// prettier-ignore
export const PieceValue: Term = TERMS.pairRow("PieceValue", [
    80,  115,   408,  394,   441,  421,   471,  759,   868, 1429,
]);
/** Knight to queen: what each gains for every pawn of its side above four, or loses below. */
// prettier-ignore
export const PiecePerOwnPawn: Term = TERMS.pairRow("PiecePerOwnPawn", [
  17, 25,  15, 19,  14, 34,   1, 68,
]);
// prettier-ignore
export const PiecePerEnemyPawn: Term = TERMS.pairRow("PiecePerEnemyPawn", [
   8, 16,   8, 24,   6, 28,   9, 85,
]);
export const KnightPair: Term = TERMS.pair("KnightPair", 0, -10);
export const BishopPair: Term = TERMS.pair("BishopPair", 30, 48);
export const RookPair: Term = TERMS.pair("RookPair", 80, -43);
/** For each enemy knight, bishop and rook above three. */
export const QueenPerEnemyPiece: Term = TERMS.pair("QueenPerEnemyPiece", 60, 118);
export const NoPawns: Term = TERMS.pair("NoPawns", -39, 47);
export const Tempo: Term = TERMS.pair("Tempo", 47, 23);
/** Makes up for the terms that are left out against a bare king. */
export const BareKing: Term = TERMS.fixed(TERMS.pair("BareKing", 200, 200));
export const MATING_DRIVE: MatingDrive = new MatingDrive(TERMS);

// Square tables

// prettier-ignore
export const PawnSquare: Term = TERMS.pairSquares("PawnSquare", [
    0,   0,    0,   0,    0,   0,    0,   0,
    6,   5,  -25,  25,    3,  32,   49,  33,
   78,  29,   93,  40,   78,  60,  113,  44,
   -2,  -4,   11,   1,   13,  -1,   21,  -8,
  -22, -15,  -12,  -4,    1, -15,    4, -18,
  -29, -23,   -8, -16,  -16, -15,  -15, -10,
  -29, -14,   -1, -11,  -21,   6,  -17,   7,
    0,   0,    0,   0,    0,   0,    0,   0,
]);
// prettier-ignore
export const KnightSquare: Term = TERMS.pairSquares("KnightSquare", [
  -130,  -48,   -11,   -7,   -80,   27,   -16,   19,
   -25,   -1,    12,    0,    24,    8,    14,   10,
    34,    6,    25,    9,    12,   14,    35,   25,
    15,   14,    23,   17,    19,   29,    26,   38,
     8,   19,    24,    2,    27,   15,    23,   27,
   -10,    1,    20,   -9,    17,  -11,    25,    5,
    -4,    1,     6,    8,    16,  -16,    20,  -12,
    -2,  -47,     1,  -22,   -18,    9,     7,   -5,
]);
// prettier-ignore
export const BishopSquare: Term = TERMS.pairSquares("BishopSquare", [
  -44,  -2,  -24,  11,  -20,  23,  -10,  11,
   -9,   9,  -23,  16,    1,  14,  -16,  27,
    4,   3,   10,  19,   13,  12,   23,  14,
   -7,  12,    2,  22,   11,  19,    8,  33,
    6, -12,    4,  17,   11,  17,   20,  19,
    8,   3,   26,  -1,   21,  -4,   13,  16,
   36, -29,   26, -24,   25,  -6,   18,  -4,
   13,  -2,   29,  -6,   -2,   3,   12,  -6,
]);
// prettier-ignore
export const RookSquare: Term = TERMS.pairSquares("RookSquare", [
   12,  13,   24,  18,   24,  22,    3,  24,
   11,  -8,   -9,   9,   12,   0,   15,   1,
   -6,  11,   22,  11,   16,  11,    7,  15,
  -10,  16,    9,  16,    8,  11,    9,  15,
  -19,  11,  -16,  26,  -14,  22,  -18,  20,
  -24,   8,  -13,  16,  -10,  21,  -14,  19,
  -35,  13,   -5,  -2,   -3,   4,   -1,   3,
   -4, -17,    9, -14,    9,  -8,   22, -21,
]);
// prettier-ignore
export const QueenSquare: Term = TERMS.pairSquares("QueenSquare", [
  -54,  26,   11, -16,  -22,  11,  -13,   6,
  -13,  35,  -49,  53,  -16,  19,  -39,  22,
  -19,  41,  -21,  37,  -39,  49,  -32,  27,
   -9,  23,  -37,  52,  -23,  27,  -43,  50,
   -8,  13,   -9,  12,  -14,  23,  -20,  24,
   15, -13,    5,   0,    8,   1,    0,  23,
   24, -30,   28, -19,   25, -14,   29, -17,
   38, -62,   40, -38,   29, -12,   28, -13,
]);
// prettier-ignore
export const KingSquare: Term = TERMS.pairSquares("KingSquare", [
  -25, -37,    8, -32,   25, -18,   36, -15,
  -17,  -9,  -23,  22,   -1,  11,   -4,  16,
   -9,   1,  -19,  29,   -1,  32,  -47,  30,
  -67,   7,  -49,  20,  -58,  21,  -73,  26,
  -44,  -9,  -45,   7,  -64,  13,  -85,  20,
  -34, -17,   14, -12,  -25,   4,  -35,  11,
   20, -29,    2, -14,   -8,  -5,  -30,   3,
  -18, -21,  -17, -18,  -34, -13,  -35, -14,
]);

// Pawns. A row of six goes by rank, from the second to the seventh.

/** With an enemy pawn ahead on its file, then without. */
export const IsolatedPawn: Term = TERMS.pairRow("IsolatedPawn", [-2, -6, -10, -10]);
export const BackwardPawn: Term = TERMS.pairRow("BackwardPawn", [-3, -1, -16, -8]);
/** With a neighbour, then isolated. */
export const StackedPawn: Term = TERMS.pairRow("StackedPawn", [-19, -5, -24, -26]);
// prettier-ignore
export const SupportedPawn: Term = TERMS.pairRow("SupportedPawn", [
    0,   0,   19,   8,   11,  11,   23,  16,   34,  47,  123,  53,
]);
// prettier-ignore
export const PhalanxPawn: Term = TERMS.pairRow("PhalanxPawn", [
    5,   1,    9,   2,   11,   3,   19,  23,   65,  35,   50, 149,
]);
// prettier-ignore
export const RammedPawn: Term = TERMS.pairRow("RammedPawn", [
   34,  23,    7,   2,    0,   0,   -7,  -2,  -34, -23,    0,   0,
]);
// prettier-ignore
export const CandidatePasser: Term = TERMS.pairRow("CandidatePasser", [
   -1, -17,    4,  -1,   -3,  11,   -7,  22,  -43,  60,    0,   0,
]);
// prettier-ignore
export const PassedPawn: Term = TERMS.pairRow("PassedPawn", [
   -2,  49,   -9,  39,  -21,  71,   39,  73,   23,  30,   92, 163,
]);
/** For each file between it and the nearer edge. */
export const PasserFromEdge: Term = TERMS.pair("PasserFromEdge", -7, -5);
export const PasserSupported: Term = TERMS.pair("PasserSupported", 6, 7);
/** For each king move to the square ahead of the pawn. */
// prettier-ignore
export const PasserOwnKingDistance: Term = TERMS.pairRow("PasserOwnKingDistance", [
   -2,  -3,   -8,  -4,    5, -14,    3, -20,    4, -27,   18, -39,
]);
// prettier-ignore
export const PasserEnemyKingDistance: Term = TERMS.pairRow("PasserEnemyKingDistance", [
   -1,  -4,    5,  -3,    0,   5,  -12,  21,  -20,  45,   -7,  42,
]);
// prettier-ignore
export const PasserBlocked: Term = TERMS.pairRow("PasserBlocked", [
    1,  -9,    6,   5,   -7,  -4,   -2,   4,  -18,   3,  -45, -15,
]);
// prettier-ignore
export const PasserSafeStep: Term = TERMS.pairRow("PasserSafeStep", [
    0,  -4,    3,   3,   -8,   2,    0,   3,   18,  15,  -27,  52,
]);
// prettier-ignore
export const PasserSafePath: Term = TERMS.pairRow("PasserSafePath", [
  -75,  31,  -66,  28,  -50,  25,  -13,  28,  -15,  62,  -27,  72,
]);
// prettier-ignore
export const PasserEscorted: Term = TERMS.pairRow("PasserEscorted", [
  -1, -2,   8,  7,  10,  9,   9, 25,  16, 44,  52, 97,
]);
export const PasserOwnRookBehind: Term = TERMS.pair("PasserOwnRookBehind", 8, 27);
export const PasserEnemyRookBehind: Term = TERMS.pair("PasserEnemyRookBehind", -10, -37);
export const PasserUnstoppable: Term = TERMS.pair("PasserUnstoppable", -58, 203);

// Pieces

/** By the number of moves to squares that no enemy pawn attacks. */
// prettier-ignore
export const KnightMobility: Term = TERMS.pairRow("KnightMobility", [
  -20, -61,   -3, -29,    5,   4,   11,  16,   18,  24,
   22,  36,   26,  37,   30,  37,   35,  37,
]);
// prettier-ignore
export const BishopMobility: Term = TERMS.pairRow("BishopMobility", [
  -18, -35,   -9,   7,    3,   3,   10,  16,   14,  28,   16,  32,   20,  35,
   23,  35,   21,  40,   24,  32,   24,  38,   51,  23,   38,  28,   30,  16,
]);
// prettier-ignore
export const RookMobility: Term = TERMS.pairRow("RookMobility", [
  -25, -47,  -13, -27,   -9,  -7,   -3,   2,   -3,  12,    1,  19,    4,  21,    3,  30,
    5,  38,   10,  35,   15,  36,   11,  43,   14,  48,    9,  52,   24,  40,
]);
// prettier-ignore
export const QueenMobility: Term = TERMS.pairRow("QueenMobility", [
  -40, -56,  -32, -16,  -27, -39,  -24, -55,  -24,  -9,  -21, -10,  -17,  -6,
  -14,   5,  -13,  16,  -10,  15,   -8,  28,   -7,  29,   -8,  46,   -7,  47,
   -3,  47,   -4,  49,  -11,  60,    1,  50,    5,  51,   11,  50,    8,  52,
   52,  32,   47,  25,   55,  36,   46,  37,   32,  34,   28,  43,   34,  35,
]);
/** Without a pawn to guard it, then with one. */
export const KnightOutpost: Term = TERMS.pairRow("KnightOutpost", [9, -14, 28, -3]);
export const BishopOutpost: Term = TERMS.pairRow("BishopOutpost", [12, -5, 34, 2]);
/** Knight, bishop. */
export const MinorBehindPawn: Term = TERMS.pairRow("MinorBehindPawn", [7, 19, 4, 15]);
/** Knight to queen, for each king move between them. */
// prettier-ignore
export const OwnKingDistance: Term = TERMS.pairRow("OwnKingDistance", [
  -4, -6,  -3, -1,   0,  1,  -3,  3,
]);
// prettier-ignore
export const EnemyKingDistance: Term = TERMS.pairRow("EnemyKingDistance", [
  -12,   7,   -7,   3,  -10,   6,  -15,  -4,
]);
export const KnightPerRammedPawn: Term = TERMS.pair("KnightPerRammedPawn", -1, 9);
export const BishopPawnOnShade: Term = TERMS.pair("BishopPawnOnShade", -3, -2);
export const BishopRammedPawn: Term = TERMS.pair("BishopRammedPawn", -5, -3);
export const BishopLongDiagonal: Term = TERMS.pair("BishopLongDiagonal", 9, 12);
export const BishopTrapped: Term = TERMS.pair("BishopTrapped", -94, -21);
export const RookOpenFile: Term = TERMS.pair("RookOpenFile", 33, -2);
export const RookHalfOpenFile: Term = TERMS.pair("RookHalfOpenFile", 25, -9);
export const RookOnSeventh: Term = TERMS.pair("RookOnSeventh", -1, 33);
export const RookShutIn: Term = TERMS.pair("RookShutIn", -16, -31);
export const RooksConnected: Term = TERMS.pair("RooksConnected", -2, 14);
/** For each enemy bishop or rook that would attack it on an empty board. */
export const QueenInLine: Term = TERMS.pair("QueenInLine", -14, -1);
/** For each attack by a piece on one of the four centre squares. */
export const CentreControl: Term = TERMS.pair("CentreControl", 0, 3);

// Threats, counted for the attacker. A row of five goes by victim, from pawn to queen.

// prettier-ignore
export const ThreatByPawn: Term = TERMS.pairRow("ThreatByPawn", [
  -1,  0,  70, 48,  69, 58,  68, 40,  76,  0,
]);
// prettier-ignore
export const ThreatByKnight: Term = TERMS.pairRow("ThreatByKnight", [
  -7,  7,  11, -3,  46, 28,  56, 16,  53,  6,
]);
// prettier-ignore
export const ThreatByBishop: Term = TERMS.pairRow("ThreatByBishop", [
  -5, -1,  17, 27,   0,  0,  43, 32,  54, 68,
]);
// prettier-ignore
export const ThreatByRook: Term = TERMS.pairRow("ThreatByRook", [
  -15,  17,    2,  21,   16,  14,   -4,  -2,   74,   0,
]);
/** Attacked more often than it is defended, and guarded by no pawn. */
// prettier-ignore
export const WeakMan: Term = TERMS.pairRow("WeakMan", [
   14,  16,    5,  10,    9,  22,   20, -10,    2,   5,
]);
/** Attacked, and not defended at all. */
// prettier-ignore
export const HangingMan: Term = TERMS.pairRow("HangingMan", [
   0,  4,   6, -3,  -5, -7,   5, 10,   0,  5,
]);
export const MajorOnWeakMinor: Term = TERMS.pair("MajorOnWeakMinor", 14, 13);
export const KingOnWeakMan: Term = TERMS.pair("KingOnWeakMan", 52, 12);
export const PawnPushThreat: Term = TERMS.pair("PawnPushThreat", 14, 20);
/** The only defender of two attacked men. */
export const OverloadedDefender: Term = TERMS.pair("OverloadedDefender", 8, 11);
/** Two pieces hang or are attacked by cheaper men, and only one can move away. */
export const DoubleThreat: Term = TERMS.pair("DoubleThreat", 46, 21);

// The king's cover, on its own file and the two beside it. The first rank stands for a file without a pawn.

// prettier-ignore
export const ShelterOnKingFile: Term = TERMS.pairSquares("ShelterOnKingFile", [
    0,   0,    0,   0,    0,   0,    0,   0,
  -21,   1,   -8,  27,   91, -24,   20,   7,
  -15,  16,  -16,  19,   14, -10,  -53,  -2,
  -10,   1,  -22,  15,  -39,  12,   -1, -11,
   10,  -6,    8,  -4,  -25,  10,  -12,  -2,
   13, -18,   25, -12,  -13,   7,   -3, -12,
   38, -40,   34, -16,   27, -11,  -11,  -7,
  -39,  24,  -23,   8,  -43,  11,  -32,   0,
]);
// prettier-ignore
export const ShelterBesideKing: Term = TERMS.pairSquares("ShelterBesideKing", [
    0,   0,    0,   0,    0,   0,    0,   0,
  -15,   3,   37,   0,   79, -14,   12,  -1,
   -1,  14,  -13,   0,    0,  -7,   -2,  -1,
    2,   4,   -6,   7,   -7,  -7,   -6,  -7,
   13,   3,    6,  -5,  -20,   2,  -11,  -4,
   20,   0,   12,  -8,  -16,   7,   -9,  -2,
   22, -12,   18,  -6,   14,  -5,   -9,   5,
  -11,  11,  -20,   5,  -29,   5,  -26,   1,
]);
/** By the square of the nearest enemy pawn. */
// prettier-ignore
export const Storm: Term = TERMS.pairSquares("Storm", [
    0,   0,    0,   0,    0,   0,    0,   0,
  -14,   1,   -4,  -3,   -7,   0,    4,   8,
  -12,  -8,   -1,   0,   -3,  -1,   13,  -2,
  -12,   2,  -18,  19,  -11,   9,   -8,   9,
  -31,   9,  -14,  21,  -15,  20,    4,   0,
   56, -40,    5, -19,  -57,   8,   33, -33,
   99, -45,   59, -13,   22,  12,  -18,  20,
  -24,  -1,  -13,   6,   -9,   8,   -5,  12,
]);
/** By the rank of that pawn, when a sheltering pawn stands in its way. */
// prettier-ignore
export const StormBlocked: Term = TERMS.pairRow("StormBlocked", [
    0,   0,  -17, -28,   -4,  -7,    3,  -9,   13, -11,    9, -17,
]);
/** By the number of files to the nearest pawn of either side. */
// prettier-ignore
export const KingFilesFromPawns: Term = TERMS.pairRow("KingFilesFromPawns", [
   -4,  20,  -26,  15,  -36,   7,   10, -40,   74, -92,
]);
/** By the number of knights, bishops and rooks that guard the king's zone. */
// prettier-ignore
export const KingDefenders: Term = TERMS.pairRow("KingDefenders", [
  18, -1,  19, -3,  23, -7,  21,  0,  21, -1,
]);
export const CastlingRight: Term = TERMS.pair("CastlingRight", 4, -9);

// Attack on the king, counted for the attacker. A row of eight goes by the number of pieces that bear on
// the king's zone, from none to three or more: first for a side without a queen, then for one with.

// prettier-ignore
export const KingAttack: Term = TERMS.pairRow("KingAttack", [
   25, -34,   16, -66,  -28, -64,  -81, -50,
    6, 125,   -6, 118,  -24,  56,  -55,  19,
]);
// prettier-ignore
export const KingZoneHit: Term = TERMS.pairRow("KingZoneHit", [
   1,  0,  -6,  4,   4, -2,  17, -8,
   2,  0,   1, -2,   4, 14,   9, 21,
]);
// prettier-ignore
export const KingZoneWeakSquare: Term = TERMS.pairRow("KingZoneWeakSquare", [
  -32,   6,   -3,   3,   14,   0,   43, -11,
   -7,   5,    7,   5,   17,  -2,   30, -19,
]);
// prettier-ignore
export const SafeKnightCheck: Term = TERMS.pairRow("SafeKnightCheck", [
   54,   6,   74,  -4,   99, -11,  119,  -8,
   54,  30,   56,  60,   71,  65,   97,  55,
]);
// prettier-ignore
export const SafeBishopCheck: Term = TERMS.pairRow("SafeBishopCheck", [
   8, 23,  19, 29,  44, 12,  56, 16,
   7, 53,  19, 88,  39, 50,  68, 23,
]);
// prettier-ignore
export const SafeRookCheck: Term = TERMS.pairRow("SafeRookCheck", [
   39,   3,   45,   9,   72,   6,   56,  12,
   30,  33,   52,  63,   92,   8,   88, -17,
]);
// prettier-ignore
export const SafeQueenCheck: Term = TERMS.pairRow("SafeQueenCheck", [
   0,  0,   0,  0,   0,  0,   0,  0,
  15, 65,  25, 77,  45, 66,  66, 56,
]);
// prettier-ignore
export const UnsafeCheck: Term = TERMS.pairRow("UnsafeCheck", [
  -8,  9,  -5, 14,   5, 15,  -7, 14,
   1, 33,   1, 26,   7, 23,  10, 19,
]);
/** Knight to queen, for each that bears on the zone. */
// prettier-ignore
export const KingAttacker: Term = TERMS.pairRow("KingAttacker", [
   6, 20,   7, 18,   3,  6,  -2,  6,
]);
/** By the number of squares that the king could flee to, while a safe check hangs over it. */
// prettier-ignore
export const KingFlights: Term = TERMS.pairRow("KingFlights", [
  33, 52,   2, 30,  -3,  8,  -3,  4,   0,  6,
]);
/** By the man pinned to the king, from pawn to queen. */
// prettier-ignore
export const PinnedMan: Term = TERMS.pairRow("PinnedMan", [
   5, -8,  16, 47,  17, 47,  36, 39,  41, 55,
]);
/** A piece that would uncover a check by moving. */
export const DiscoveredCheck: Term = TERMS.pair("DiscoveredCheck", 151, 47);
