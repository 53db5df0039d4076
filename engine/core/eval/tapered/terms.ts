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
    67,   97,   325,  339,   358,  354,   406,  653,  1049,  957,
]);
/** Knight, bishop, rook: what each gains for every pawn of its side above four, or loses below. */
export const PiecePerOwnPawn: Term = TERMS.pairRow("PiecePerOwnPawn", [15, 7, 17, 0, 9, 4]);
export const PiecePerEnemyPawn: Term = TERMS.pairRow("PiecePerEnemyPawn", [11, -3, 4, 8, 4, 1]);
export const KnightPair: Term = TERMS.pair("KnightPair", -4, -3);
export const BishopPair: Term = TERMS.pair("BishopPair", 23, 44);
export const RookPair: Term = TERMS.pair("RookPair", 80, -67);
export const NoPawns: Term = TERMS.pair("NoPawns", -158, 33);
export const Tempo: Term = TERMS.pair("Tempo", 41, 22);
/** Makes up for the terms that are left out against a bare king. */
export const BareKing: Term = TERMS.fixed(TERMS.pair("BareKing", 200, 200));
export const MATING_DRIVE: MatingDrive = new MatingDrive(TERMS);

// Square tables

// prettier-ignore
export const PawnSquare: Term = TERMS.pairSquares("PawnSquare", [
    0,   0,    0,   0,    0,   0,    0,   0,
   30,  -3,  -17,  37,  -20,  53,   36,  21,
   93,  18,   99,  23,   75,  49,  104,  35,
   -9,  -2,    6,   4,    6,  -1,   16,  -8,
  -23, -14,   -9, -11,    0, -21,    4, -24,
  -26, -24,   -6, -22,  -14, -15,  -23, -10,
  -27, -15,   -4, -12,  -18,   3,  -21,   0,
    0,   0,    0,   0,    0,   0,    0,   0,
]);
// prettier-ignore
export const KnightSquare: Term = TERMS.pairSquares("KnightSquare", [
  -129,  -57,   -57,    6,  -113,   38,   -32,   13,
    16,  -21,    12,  -13,    21,  -16,     0,   15,
     9,   -4,     6,   -3,    13,   18,    36,   10,
    13,    4,    18,   13,    20,   21,    29,   20,
     2,    9,    14,   17,    26,    1,    20,   24,
   -17,    9,    17,  -14,     4,    5,    20,   10,
    -7,    4,    11,   -5,     7,  -16,    10,   -6,
     8,  -48,    -7,  -14,   -15,   20,     0,    0,
]);
// prettier-ignore
export const BishopSquare: Term = TERMS.pairSquares("BishopSquare", [
  -61,  20,  -25,   7,  -38,  21,  -16,  18,
   -8,  -3,  -38,  20,   -7,  20,   -4,   9,
  -10,  -3,   11,  13,  -10,   8,    8,  21,
   -7,  -5,   -2,  19,   -1,  12,    9,  25,
  -10,  -1,   14,   3,    7,  10,   15,  16,
    5,  -3,   22,   3,   13,   1,   11,  12,
   24, -21,   22, -36,   11,  -3,   14,  -3,
   12, -10,   58,   1,   -6,  -3,    7,   3,
]);
// prettier-ignore
export const RookSquare: Term = TERMS.pairSquares("RookSquare", [
   22,   6,   20,  11,   15,  10,  -35,  22,
   24, -14,    3,  -4,   11,  -5,   14, -16,
   12,   8,   22,   2,   18,   3,  -12,  10,
   -8,  10,    1,  10,   -9,  16,  -16,  10,
  -31,  10,  -10,  15,  -17,  10,  -12,  10,
  -24,   7,  -11,  12,  -18,  17,  -25,  10,
  -25,  -9,  -22,   4,   -9,   5,   -1,  -3,
   -4, -11,   10, -11,   10, -11,   20, -23,
]);
// prettier-ignore
export const QueenSquare: Term = TERMS.pairSquares("QueenSquare", [
  -63,   1,  -18, -28,    0, -14,    2, -14,
  -23,  10,  -53,  25,  -34,  21,  -55,  20,
  -21,   2,  -12,   7,  -41,  52,  -32,  29,
   -2,   1,  -30,  40,  -36,  49,  -42,  61,
   -5,  -4,  -10,  23,  -17,  30,  -20,  29,
   14, -16,   12,  -5,   12,   2,    2,  16,
   49, -68,   26, -25,   35, -53,   41, -20,
   47, -60,   53, -80,   46, -27,   37, -14,
]);
// prettier-ignore
export const KingSquare: Term = TERMS.pairSquares("KingSquare", [
  -33, -40,   40, -42,   28, -30,    3, -36,
  -23, -18,    0,   2,  -14,   3,  -23,   9,
   24,  -2,  -14,  21,  -20,  25,  -27,  28,
  -61,  -2,  -53,  24,  -49,  17,  -43,  23,
  -73,  -1,  -52,   6,  -30,  12,  -53,  20,
  -33, -13,   -5,  -5,  -18,   6,  -20,  14,
   26, -19,   -9,  -9,  -12,   1,  -32,  11,
  -15, -12,  -29, -11,  -42,  -2,  -50,   6,
]);

// Pawns. A row of six goes by rank, from the second to the seventh.

/** With an enemy pawn ahead on its file, then without. */
export const IsolatedPawn: Term = TERMS.pairRow("IsolatedPawn", [1, -4, -11, -7]);
export const BackwardPawn: Term = TERMS.pairRow("BackwardPawn", [-3, -7, -14, 1]);
/** With a neighbour, then isolated. */
export const StackedPawn: Term = TERMS.pairRow("StackedPawn", [-19, -4, -18, -18]);
// prettier-ignore
export const SupportedPawn: Term = TERMS.pairRow("SupportedPawn", [
    0,   0,   17,  12,    9,  11,   20,  13,   37,  28,  101,  64,
]);
// prettier-ignore
export const PhalanxPawn: Term = TERMS.pairRow("PhalanxPawn", [
    5,   0,    7,   4,    8,   8,   18,  12,  107,  11,   44, 100,
]);
// prettier-ignore
export const RammedPawn: Term = TERMS.pairRow("RammedPawn", [
   47,  10,    7,   5,    0,   0,   -7,  -5,  -47, -10,    0,   0,
]);
// prettier-ignore
export const CandidatePasser: Term = TERMS.pairRow("CandidatePasser", [
   -1,  -7,    2,  -1,    1,  13,  -14,  18,  -55,  44,    0,   0,
]);
// prettier-ignore
export const PassedPawn: Term = TERMS.pairRow("PassedPawn", [
   15,  38,    0,  41,    5,  63,   20,  77,   -5,  44,   89, 173,
]);
/** For each file between it and the nearer edge. */
export const PasserFromEdge: Term = TERMS.pair("PasserFromEdge", -10, -4);
export const PasserSupported: Term = TERMS.pair("PasserSupported", 14, 6);
/** For each king move to the square ahead of the pawn. */
// prettier-ignore
export const PasserOwnKingDistance: Term = TERMS.pairRow("PasserOwnKingDistance", [
   -8,   0,   -4,  -3,    5, -12,    5, -21,   10, -28,   23, -39,
]);
// prettier-ignore
export const PasserEnemyKingDistance: Term = TERMS.pairRow("PasserEnemyKingDistance", [
   -4,  -3,    0,  -4,   -8,   7,  -11,  20,  -25,  46,  -16,  42,
]);
// prettier-ignore
export const PasserBlocked: Term = TERMS.pairRow("PasserBlocked", [
   19,  -1,   12,   6,   -5,   4,    6,  -4,   -3,   0,  -73, -17,
]);
// prettier-ignore
export const PasserSafeStep: Term = TERMS.pairRow("PasserSafeStep", [
  10, -2,  -8,  3,  -9,  1,   2,  1,   6, 13,  -4, 41,
]);
// prettier-ignore
export const PasserSafePath: Term = TERMS.pairRow("PasserSafePath", [
  -61,  15,  -59,  19,  -42,  22,   -5,  23,    1,  56,   -4,  61,
]);
// prettier-ignore
export const PasserEscorted: Term = TERMS.pairRow("PasserEscorted", [
   8,  5,  12, 11,   7, 11,  20, 19,  36, 43,  67, 82,
]);
export const PasserOwnRookBehind: Term = TERMS.pair("PasserOwnRookBehind", 8, 26);
export const PasserEnemyRookBehind: Term = TERMS.pair("PasserEnemyRookBehind", 16, -46);
export const PasserUnstoppable: Term = TERMS.pair("PasserUnstoppable", -82, 198);

// Pieces

/** By the number of moves to squares that no enemy pawn attacks. */
// prettier-ignore
export const KnightMobility: Term = TERMS.pairRow("KnightMobility", [
  -36, -64,  -20, -16,  -10,  -3,   -4,   8,    4,  11,
    6,  23,    9,  24,   14,  21,   23,  14,
]);
// prettier-ignore
export const BishopMobility: Term = TERMS.pairRow("BishopMobility", [
  -29, -31,  -19,  -5,   -7,   1,   -1,  16,    2,  19,    5,  24,    8,  22,
   11,  28,   10,  30,   13,  29,   10,  34,   34,  23,   38,  24,   44,  22,
]);
// prettier-ignore
export const RookMobility: Term = TERMS.pairRow("RookMobility", [
  -32, -32,  -19, -19,  -14,  -6,   -9,  -2,   -8,   6,   -6,  10,   -2,  14,   -1,  14,
    2,  17,   -1,  21,    8,  22,    5,  24,    4,  28,   14,  26,   33,  22,
]);
// prettier-ignore
export const QueenMobility: Term = TERMS.pairRow("QueenMobility", [
  -37, -54,  -32, -11,  -28, -22,  -22, -30,  -21,  -5,  -19,  10,  -14,   8,
  -14,  25,  -11,  35,  -10,  34,   -6,  38,   -7,  41,   -6,  51,   -5,  47,
   -8,  49,   -4,  47,   -2,  44,    6,  35,   17,  28,   27,  15,   30,   9,
   89, -35,   62, -29,   67, -47,   42, -15,   25, -33,   17,   9,   20,   0,
]);
/** Without a pawn to guard it, then with one. */
export const KnightOutpost: Term = TERMS.pairRow("KnightOutpost", [6, -8, 22, 1]);
export const BishopOutpost: Term = TERMS.pairRow("BishopOutpost", [11, 0, 37, 1]);
/** Knight, bishop. */
export const MinorBehindPawn: Term = TERMS.pairRow("MinorBehindPawn", [7, 16, 2, 18]);
/** Knight to queen, for each king move between them. */
// prettier-ignore
export const OwnKingDistance: Term = TERMS.pairRow("OwnKingDistance", [
  -3, -7,  -1, -2,   0, -1,  -1,  5,
]);
// prettier-ignore
export const EnemyKingDistance: Term = TERMS.pairRow("EnemyKingDistance", [
   -9,   6,   -5,   4,  -10,   4,  -15,  -5,
]);
export const KnightPerRammedPawn: Term = TERMS.pair("KnightPerRammedPawn", 1, 7);
export const BishopPawnOnShade: Term = TERMS.pair("BishopPawnOnShade", -4, -1);
export const BishopRammedPawn: Term = TERMS.pair("BishopRammedPawn", -3, -9);
export const BishopLongDiagonal: Term = TERMS.pair("BishopLongDiagonal", 6, 10);
export const BishopTrapped: Term = TERMS.pair("BishopTrapped", -106, -13);
export const RookOpenFile: Term = TERMS.pair("RookOpenFile", 35, -4);
export const RookHalfOpenFile: Term = TERMS.pair("RookHalfOpenFile", 24, -6);
export const RookOnSeventh: Term = TERMS.pair("RookOnSeventh", -20, 40);
export const RookShutIn: Term = TERMS.pair("RookShutIn", -15, -27);
export const RooksConnected: Term = TERMS.pair("RooksConnected", -4, 13);
/** For each enemy bishop or rook that would attack it on an empty board. */
export const QueenInLine: Term = TERMS.pair("QueenInLine", -16, 14);
/** For each attack by a piece on one of the four centre squares. */
export const CentreControl: Term = TERMS.pair("CentreControl", 1, 1);

// Threats, counted for the attacker. A row of five goes by victim, from pawn to queen.

// prettier-ignore
export const ThreatByPawn: Term = TERMS.pairRow("ThreatByPawn", [
  -4, -8,  65, 31,  66, 45,  55, 40,  73,  8,
]);
// prettier-ignore
export const ThreatByKnight: Term = TERMS.pairRow("ThreatByKnight", [
  -7,  6,  -5, -4,  40, 27,  50, 14,  49,  1,
]);
// prettier-ignore
export const ThreatByBishop: Term = TERMS.pairRow("ThreatByBishop", [
  -4, -1,  15, 23,   0,  0,  42, 35,  46, 70,
]);
// prettier-ignore
export const ThreatByRook: Term = TERMS.pairRow("ThreatByRook", [
  -11,  11,    6,  14,   13,   8,  -18, -11,   66,  16,
]);
/** Attacked more often than it is defended, and guarded by no pawn. */
// prettier-ignore
export const WeakMan: Term = TERMS.pairRow("WeakMan", [
  13, 20,   3, 10,   6, 29,  17,  2,   5,  8,
]);
/** Attacked, and not defended at all. */
// prettier-ignore
export const HangingMan: Term = TERMS.pairRow("HangingMan", [
    1,   0,    7,   0,   -8, -11,    2,   0,   -3,   2,
]);
export const MajorOnWeakMinor: Term = TERMS.pair("MajorOnWeakMinor", 15, 13);
export const KingOnWeakMan: Term = TERMS.pair("KingOnWeakMan", 45, 4);
export const PawnPushThreat: Term = TERMS.pair("PawnPushThreat", 12, 17);
/** The only defender of two attacked men. */
export const OverloadedDefender: Term = TERMS.pair("OverloadedDefender", 8, 9);
/** Two pieces hang or are attacked by cheaper men, and only one can move away. */
export const DoubleThreat: Term = TERMS.pair("DoubleThreat", 50, 14);

// The king's cover, on its own file and the two beside it. The first rank stands for a file without a pawn.

// prettier-ignore
export const ShelterOnKingFile: Term = TERMS.pairSquares("ShelterOnKingFile", [
    0,   0,    0,   0,    0,   0,    0,   0,
   11,  47,  -25,   8,   78,   9,   13,  30,
  -11,   8,  -60,  28,   17, -10,  -57,  -3,
  -19,  -4,  -10,   7,  -10,  -5,   -7, -12,
    4,  -2,   14,   0,  -21,   3,   -6,  -4,
   14, -27,   29, -11,  -15,  -6,   -2, -19,
   29, -44,   32, -11,   24, -14,   -7,   1,
  -44,  15,  -10,   6,  -54,  12,  -27,  -4,
]);
// prettier-ignore
export const ShelterBesideKing: Term = TERMS.pairSquares("ShelterBesideKing", [
    0,   0,    0,   0,    0,   0,    0,   0,
  -12,  32,   25,  -2,   51,  -7,   32,  19,
  -17,  27,   17,   2,   35, -11,  -28,  -4,
   -2,   2,    4,   0,  -12,  -3,   -9,  -8,
   16, -10,    1,   3,  -14,   5,   -8,  -4,
   21, -12,    3,  -5,  -19,   3,   -6,  -6,
   25, -21,   10,  -6,   11,  -5,   -7,   4,
  -18,   5,  -17,   4,  -33,   7,  -23,  -2,
]);
/** By the square of the nearest enemy pawn. */
// prettier-ignore
export const Storm: Term = TERMS.pairSquares("Storm", [
    0,   0,    0,   0,    0,   0,    0,   0,
  -25,   0,   -7,  -1,    7,   3,    1,  -3,
  -20,  -3,   -1,   2,   10,  -3,    3,   0,
  -26,  12,  -18,  26,    8,   3,   -3,   2,
  -51,  15,   -4,  19,  -10,  20,   -9,  -8,
   78, -50,  -35,   5,  -27,  11,   13, -16,
  130, -55,   50,   4,   23,  45,  -19,  11,
  -36,   0,   -5,   3,   -4,   9,   -6,   7,
]);
/** By the rank of that pawn, when a sheltering pawn stands in its way. */
// prettier-ignore
export const StormBlocked: Term = TERMS.pairRow("StormBlocked", [
    0,   0,  -35, -34,   -7, -15,   -3,  -9,    8, -16,   27, -36,
]);
/** By the number of files to the nearest pawn of either side. */
// prettier-ignore
export const KingFilesFromPawns: Term = TERMS.pairRow("KingFilesFromPawns", [
   23,  20,    2,  13,  -45,  11,  -20, -39,   39, -97,
]);
/** By the number of knights, bishops and rooks that guard the king's zone. */
// prettier-ignore
export const KingDefenders: Term = TERMS.pairRow("KingDefenders", [
  44, 29,  34, 31,  31, 30,  31, 24,  28, 34,
]);
export const CastlingRight: Term = TERMS.pair("CastlingRight", 7, -10);

// Attack on the king, counted for the attacker. A row of eight goes by the number of pieces that bear on
// the king's zone, from none to three or more: first for a side without a queen, then for one with.

// prettier-ignore
export const KingAttack: Term = TERMS.pairRow("KingAttack", [
   -62,  -34,   -62,  -42,   -70,  -49,  -128,  -53,
    38,   17,    19,   21,    -8,   15,   -41,   -1,
]);
// prettier-ignore
export const KingZoneHit: Term = TERMS.pairRow("KingZoneHit", [
    1,   0,  -11,   1,   -9,   2,    9,   3,
    2,   0,    0,   1,    4,  13,   10,  18,
]);
// prettier-ignore
export const KingZoneWeakSquare: Term = TERMS.pairRow("KingZoneWeakSquare", [
  -13,   5,    6,   2,   20,  -3,   56, -23,
   -4,  -7,   10,   1,   18, -10,   18,   3,
]);
// prettier-ignore
export const SafeKnightCheck: Term = TERMS.pairRow("SafeKnightCheck", [
   48,  17,   69,   3,  107, -12,  113, -13,
   54,  30,   51,  37,   76,  48,  102,  55,
]);
// prettier-ignore
export const SafeBishopCheck: Term = TERMS.pairRow("SafeBishopCheck", [
   11,  22,   17,  29,   45,  20,   59,  17,
    7,  88,   19, 103,   41,  44,   62,  29,
]);
// prettier-ignore
export const SafeRookCheck: Term = TERMS.pairRow("SafeRookCheck", [
   52,   1,   66,   2,   72,   4,   63,   7,
   20,  49,   48,  67,   85,  25,   77, -14,
]);
// prettier-ignore
export const SafeQueenCheck: Term = TERMS.pairRow("SafeQueenCheck", [
   0,  0,   0,  0,   0,  0,   0,  0,
  18, 27,  29, 51,  42, 43,  59, 56,
]);
// prettier-ignore
export const UnsafeCheck: Term = TERMS.pairRow("UnsafeCheck", [
    2,   6,   -3,  10,   -3,  21,  -21,  20,
    0,  34,    2,  29,    5,  15,   10,   7,
]);
/** Knight to queen, for each that bears on the zone. */
// prettier-ignore
export const KingAttacker: Term = TERMS.pairRow("KingAttacker", [
    5,   4,   12,   3,    3,  -5,    6, -22,
]);
/** By the number of squares that the king could flee to, while a safe check hangs over it. */
// prettier-ignore
export const KingFlights: Term = TERMS.pairRow("KingFlights", [
  32, 43,  -2, 24,  -6,  9,  -4,  3,   0,  2,
]);
/** By the man pinned to the king, from pawn to queen. */
// prettier-ignore
export const PinnedMan: Term = TERMS.pairRow("PinnedMan", [
    6, -14,   15,  38,   13,  43,   44,  36,   40,  48,
]);
/** A piece that would uncover a check by moving. */
export const DiscoveredCheck: Term = TERMS.pair("DiscoveredCheck", 140, 32);
