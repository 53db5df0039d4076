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
    80,  110,   330,  340,   340,  360,   460,  620,  1000, 1150,
]);
/** Knight to queen: what each gains for every pawn of its side above four, or loses below. */
// prettier-ignore
export const PiecePerOwnPawn: Term = TERMS.pairRow("PiecePerOwnPawn", [
     0,    0,     0,    0,     0,    0,     0,    0,
]);
// prettier-ignore
export const PiecePerEnemyPawn: Term = TERMS.pairRow("PiecePerEnemyPawn", [
     0,    0,     0,    0,     0,    0,     0,    0,
]);
export const KnightPair: Term = TERMS.pair("KnightPair", 0, 0);
export const BishopPair: Term = TERMS.pair("BishopPair", 25, 50);
export const RookPair: Term = TERMS.pair("RookPair", 0, 0);
/** For each enemy knight, bishop and rook above three. */
export const QueenPerEnemyPiece: Term = TERMS.pair("QueenPerEnemyPiece", 0, 0);
export const NoPawns: Term = TERMS.pair("NoPawns", 0, 0);
export const Tempo: Term = TERMS.pair("Tempo", 15, 10);
/** Makes up for the terms that are left out against a bare king. */
export const BareKing: Term = TERMS.fixed(TERMS.pair("BareKing", 200, 200));
export const MATING_DRIVE: MatingDrive = new MatingDrive(TERMS);

// Square tables

// prettier-ignore
export const PawnSquare: Term = TERMS.pairSquares("PawnSquare", [
     0,    0,     0,    0,     0,    0,     0,    0,
     0,    0,     0,    0,     0,    0,     0,    0,
     0,    0,     0,    0,     0,    0,     0,    0,
     0,    0,     0,    0,     0,    0,     0,    0,
     0,    0,     0,    0,     0,    0,     0,    0,
     0,    0,     0,    0,     0,    0,     0,    0,
     0,    0,     0,    0,     0,    0,     0,    0,
     0,    0,     0,    0,     0,    0,     0,    0,
]);
// prettier-ignore
export const KnightSquare: Term = TERMS.pairSquares("KnightSquare", [
   -18,  -18,   -12,  -12,    -6,   -6,     0,    0,
   -12,  -12,    -6,   -6,     0,    0,     6,    6,
    -6,   -6,     0,    0,     6,    6,    12,   12,
     0,    0,     6,    6,    12,   12,    18,   18,
     0,    0,     6,    6,    12,   12,    18,   18,
    -6,   -6,     0,    0,     6,    6,    12,   12,
   -12,  -12,    -6,   -6,     0,    0,     6,    6,
   -18,  -18,   -12,  -12,    -6,   -6,     0,    0,
]);
// prettier-ignore
export const BishopSquare: Term = TERMS.pairSquares("BishopSquare", [
    -6,   -9,    -4,   -6,    -2,   -3,     0,    0,
    -4,   -6,    -2,   -3,     0,    0,     2,    3,
    -2,   -3,     0,    0,     2,    3,     4,    6,
     0,    0,     2,    3,     4,    6,     6,    9,
     0,    0,     2,    3,     4,    6,     6,    9,
    -2,   -3,     0,    0,     2,    3,     4,    6,
    -4,   -6,    -2,   -3,     0,    0,     2,    3,
    -6,   -9,    -4,   -6,    -2,   -3,     0,    0,
]);
// prettier-ignore
export const RookSquare: Term = TERMS.pairSquares("RookSquare", [
     0,    0,     0,    0,     0,    0,     0,    0,
     0,    0,     0,    0,     0,    0,     0,    0,
     0,    0,     0,    0,     0,    0,     0,    0,
     0,    0,     0,    0,     0,    0,     0,    0,
     0,    0,     0,    0,     0,    0,     0,    0,
     0,    0,     0,    0,     0,    0,     0,    0,
     0,    0,     0,    0,     0,    0,     0,    0,
     0,    0,     0,    0,     0,    0,     0,    0,
]);
// prettier-ignore
export const QueenSquare: Term = TERMS.pairSquares("QueenSquare", [
     0,  -12,     0,   -8,     0,   -4,     0,    0,
     0,   -8,     0,   -4,     0,    0,     0,    4,
     0,   -4,     0,    0,     0,    4,     0,    8,
     0,    0,     0,    4,     0,    8,     0,   12,
     0,    0,     0,    4,     0,    8,     0,   12,
     0,   -4,     0,    0,     0,    4,     0,    8,
     0,   -8,     0,   -4,     0,    0,     0,    4,
     0,  -12,     0,   -8,     0,   -4,     0,    0,
]);
// prettier-ignore
export const KingSquare: Term = TERMS.pairSquares("KingSquare", [
   -40,  -24,   -40,  -16,   -40,   -8,   -40,    0,
   -40,  -16,   -40,   -8,   -40,    0,   -40,    8,
   -40,   -8,   -40,    0,   -40,    8,   -40,   16,
   -40,    0,   -40,    8,   -40,   16,   -40,   24,
   -30,    0,   -30,    8,   -30,   16,   -30,   24,
   -20,   -8,   -20,    0,   -20,    8,   -20,   16,
   -10,  -16,   -10,   -8,   -10,    0,   -10,    8,
     0,  -24,     0,  -16,     0,   -8,     0,    0,
]);

// Pawns. A row of six goes by rank, from the second to the seventh.

/** With an enemy pawn ahead on its file, then without. */
export const IsolatedPawn: Term = TERMS.pairRow("IsolatedPawn", [-5, -10, -12, -12]);
export const BackwardPawn: Term = TERMS.pairRow("BackwardPawn", [-3, -5, -12, -10]);
/** With a neighbour, then isolated. */
export const StackedPawn: Term = TERMS.pairRow("StackedPawn", [-8, -15, -8, -25]);
// prettier-ignore
export const SupportedPawn: Term = TERMS.pairRow("SupportedPawn", [
     0,    0,     6,    6,    12,   12,    22,   22,    35,   35,    50,   50,
]);
// prettier-ignore
export const PhalanxPawn: Term = TERMS.pairRow("PhalanxPawn", [
     2,    2,     7,    9,    15,   20,    27,   36,    42,   56,    60,   80,
]);
// prettier-ignore
export const RammedPawn: Term = TERMS.pairRow("RammedPawn", [
     0,    0,     0,    0,     0,    0,     0,    0,     0,    0,     0,    0,
]);
// prettier-ignore
export const CandidatePasser: Term = TERMS.pairRow("CandidatePasser", [
     1,    1,     2,    4,     5,   10,     9,   18,    14,   28,     0,    0,
]);
// prettier-ignore
export const PassedPawn: Term = TERMS.pairRow("PassedPawn", [
     2,    3,     7,   11,    15,   25,    27,   44,    42,   69,    60,  100,
]);
/** For each file between it and the nearer edge. */
export const PasserFromEdge: Term = TERMS.pair("PasserFromEdge", 0, 0);
export const PasserSupported: Term = TERMS.pair("PasserSupported", 0, 0);
/** For each king move to the square ahead of the pawn. */
// prettier-ignore
export const PasserOwnKingDistance: Term = TERMS.pairRow("PasserOwnKingDistance", [
     0,    0,     0,   -2,     0,   -4,     0,   -7,     0,  -10,     0,  -15,
]);
// prettier-ignore
export const PasserEnemyKingDistance: Term = TERMS.pairRow("PasserEnemyKingDistance", [
     0,    1,     0,    3,     0,    6,     0,   11,     0,   17,     0,   25,
]);
// prettier-ignore
export const PasserBlocked: Term = TERMS.pairRow("PasserBlocked", [
     0,   -1,    -2,   -3,    -4,   -8,    -7,  -13,   -10,  -21,   -15,  -30,
]);
// prettier-ignore
export const PasserSafeStep: Term = TERMS.pairRow("PasserSafeStep", [
     0,    1,     1,    3,     2,    8,     4,   13,     7,   21,    10,   30,
]);
// prettier-ignore
export const PasserSafePath: Term = TERMS.pairRow("PasserSafePath", [
     0,    1,     1,    6,     2,   12,     4,   22,     7,   35,    10,   50,
]);
// prettier-ignore
export const PasserEscorted: Term = TERMS.pairRow("PasserEscorted", [
     0,    1,     1,    3,     2,    8,     4,   13,     7,   21,    10,   30,
]);
export const PasserOwnRookBehind: Term = TERMS.pair("PasserOwnRookBehind", 5, 15);
export const PasserEnemyRookBehind: Term = TERMS.pair("PasserEnemyRookBehind", 0, -20);
export const PasserUnstoppable: Term = TERMS.pair("PasserUnstoppable", 0, 250);

// Pieces

/** By the number of moves to squares that no enemy pawn attacks. */
// prettier-ignore
export const KnightMobility: Term = TERMS.pairRow("KnightMobility", [
   -32,  -39,   -19,  -23,   -10,  -13,    -3,   -4,     3,    4,
     9,   10,    14,   16,    18,   22,    23,   27,
]);
// prettier-ignore
export const BishopMobility: Term = TERMS.pairRow("BishopMobility", [
   -31,  -46,   -20,  -30,   -13,  -20,    -7,  -11,    -2,   -3,     2,    3,     6,    9,
    10,   15,    14,   20,    17,   25,    20,   30,    23,   35,    26,   39,    29,   43,
]);
// prettier-ignore
export const RookMobility: Term = TERMS.pairRow("RookMobility", [
   -21,  -52,   -15,  -37,   -10,  -26,    -7,  -17,    -4,  -10,    -1,   -3,     1,    3,     3,    9,
     6,   14,     8,   19,     9,   24,    11,   28,    13,   33,    15,   37,    16,   41,
]);
// prettier-ignore
export const QueenMobility: Term = TERMS.pairRow("QueenMobility", [
   -20,  -61,   -16,  -48,   -13,  -40,   -10,  -32,    -8,  -26,    -7,  -20,    -5,  -15,
    -3,  -11,    -2,   -6,    -1,   -2,     1,    2,     2,    6,     3,    9,     4,   13,
     5,   16,     6,   19,     7,   22,     8,   26,     9,   28,    10,   31,    11,   34,
    12,   37,    13,   40,    13,   42,    14,   45,    15,   47,    16,   50,    17,   52,
]);
/** Without a pawn to guard it, then with one. */
export const KnightOutpost: Term = TERMS.pairRow("KnightOutpost", [10, 5, 30, 20]);
export const BishopOutpost: Term = TERMS.pairRow("BishopOutpost", [10, 0, 30, 5]);
/** Knight, bishop. */
export const MinorBehindPawn: Term = TERMS.pairRow("MinorBehindPawn", [5, 10, 5, 5]);
/** Knight to queen, for each king move between them. */
// prettier-ignore
export const OwnKingDistance: Term = TERMS.pairRow("OwnKingDistance", [
     0,    0,     0,    0,     0,    0,     0,    0,
]);
// prettier-ignore
export const EnemyKingDistance: Term = TERMS.pairRow("EnemyKingDistance", [
     0,    0,     0,    0,     0,    0,     0,    0,
]);
export const KnightPerRammedPawn: Term = TERMS.pair("KnightPerRammedPawn", 0, 0);
export const BishopPawnOnShade: Term = TERMS.pair("BishopPawnOnShade", -2, -5);
export const BishopRammedPawn: Term = TERMS.pair("BishopRammedPawn", -4, -6);
export const BishopLongDiagonal: Term = TERMS.pair("BishopLongDiagonal", 15, 5);
export const BishopTrapped: Term = TERMS.pair("BishopTrapped", -50, -50);
export const RookOpenFile: Term = TERMS.pair("RookOpenFile", 30, 8);
export const RookHalfOpenFile: Term = TERMS.pair("RookHalfOpenFile", 12, 8);
export const RookOnSeventh: Term = TERMS.pair("RookOnSeventh", 0, 20);
export const RookShutIn: Term = TERMS.pair("RookShutIn", -25, -10);
export const RooksConnected: Term = TERMS.pair("RooksConnected", 0, 0);
/** For each enemy bishop or rook that would attack it on an empty board. */
export const QueenInLine: Term = TERMS.pair("QueenInLine", -8, 0);
/** For each attack by a piece on one of the four centre squares. */
export const CentreControl: Term = TERMS.pair("CentreControl", 2, 0);

// Threats, counted for the attacker. A row of five goes by victim, from pawn to queen.

// prettier-ignore
export const ThreatByPawn: Term = TERMS.pairRow("ThreatByPawn", [
     0,    0,    50,   35,    50,   35,    50,   35,    50,   35,
]);
// prettier-ignore
export const ThreatByKnight: Term = TERMS.pairRow("ThreatByKnight", [
     0,    5,     0,    0,    20,   25,    45,   20,    35,   10,
]);
// prettier-ignore
export const ThreatByBishop: Term = TERMS.pairRow("ThreatByBishop", [
     0,    5,    15,   25,     0,    0,    35,   20,    40,   40,
]);
// prettier-ignore
export const ThreatByRook: Term = TERMS.pairRow("ThreatByRook", [
     0,    0,     0,    0,     0,    0,     0,    0,    50,   20,
]);
/** Attacked more often than it is defended, and guarded by no pawn. */
// prettier-ignore
export const WeakMan: Term = TERMS.pairRow("WeakMan", [
     8,   20,    10,   10,    10,   10,    10,   10,    10,   10,
]);
/** Attacked, and not defended at all. */
// prettier-ignore
export const HangingMan: Term = TERMS.pairRow("HangingMan", [
     5,   10,    15,   15,    15,   15,    15,   15,    15,   15,
]);
export const MajorOnWeakMinor: Term = TERMS.pair("MajorOnWeakMinor", 15, 20);
export const KingOnWeakMan: Term = TERMS.pair("KingOnWeakMan", 15, 25);
export const PawnPushThreat: Term = TERMS.pair("PawnPushThreat", 15, 15);
/** The only defender of two attacked men. */
export const OverloadedDefender: Term = TERMS.pair("OverloadedDefender", 5, 10);
/** Two pieces hang or are attacked by cheaper men, and only one can move away. */
export const DoubleThreat: Term = TERMS.pair("DoubleThreat", 30, 30);

// The king's cover, on its own file and the two beside it. The first rank stands for a file without a pawn.

// prettier-ignore
export const ShelterOnKingFile: Term = TERMS.pairSquares("ShelterOnKingFile", [
     0,    0,     0,    0,     0,    0,     0,    0,
   -10,    0,   -10,    0,   -10,    0,   -10,    0,
   -10,    0,   -10,    0,   -10,    0,   -10,    0,
   -10,    0,   -10,    0,   -10,    0,   -10,    0,
    -5,    0,    -5,    0,    -5,    0,    -5,    0,
     5,    0,     5,    0,     5,    0,     5,    0,
    15,    0,    15,    0,    15,    0,    15,    0,
   -25,    0,   -25,    0,   -25,    0,   -25,    0,
]);
// prettier-ignore
export const ShelterBesideKing: Term = TERMS.pairSquares("ShelterBesideKing", [
     0,    0,     0,    0,     0,    0,     0,    0,
    -5,    0,    -5,    0,    -5,    0,    -5,    0,
    -5,    0,    -5,    0,    -5,    0,    -5,    0,
    -5,    0,    -5,    0,    -5,    0,    -5,    0,
    -3,    0,    -3,    0,    -3,    0,    -3,    0,
     5,    0,     5,    0,     5,    0,     5,    0,
    10,    0,    10,    0,    10,    0,    10,    0,
   -15,    0,   -15,    0,   -15,    0,   -15,    0,
]);
/** By the square of the nearest enemy pawn. */
// prettier-ignore
export const Storm: Term = TERMS.pairSquares("Storm", [
     0,    0,     0,    0,     0,    0,     0,    0,
     0,    0,     0,    0,     0,    0,     0,    0,
     0,    0,     0,    0,     0,    0,     0,    0,
     0,    0,     0,    0,     0,    0,     0,    0,
   -10,    0,   -10,    0,   -10,    0,   -10,    0,
   -25,    0,   -25,    0,   -25,    0,   -25,    0,
     0,    0,     0,    0,     0,    0,     0,    0,
     0,    0,     0,    0,     0,    0,     0,    0,
]);
/** By the rank of that pawn, when a sheltering pawn stands in its way. */
// prettier-ignore
export const StormBlocked: Term = TERMS.pairRow("StormBlocked", [
     0,    0,     0,    0,     0,    0,     0,    0,     0,    0,     0,    0,
]);
/** By the number of files to the nearest pawn of either side. */
// prettier-ignore
export const KingFilesFromPawns: Term = TERMS.pairRow("KingFilesFromPawns", [
     0,    0,     0,   -8,     0,  -16,     0,  -24,     0,  -32,
]);
/** By the number of knights, bishops and rooks that guard the king's zone. */
// prettier-ignore
export const KingDefenders: Term = TERMS.pairRow("KingDefenders", [
     0,    0,     0,    0,     0,    0,     0,    0,     0,    0,
]);
export const CastlingRight: Term = TERMS.pair("CastlingRight", 15, 0);

// Attack on the king, counted for the attacker. A row of eight goes by the number of pieces that bear on
// the king's zone, from none to three or more: first for a side without a queen, then for one with.

// prettier-ignore
export const KingAttack: Term = TERMS.pairRow("KingAttack", [
     0,    0,     0,    0,     0,    0,     0,    0,
     0,    0,     0,    0,     0,    0,     0,    0,
]);
// prettier-ignore
export const KingZoneHit: Term = TERMS.pairRow("KingZoneHit", [
     1,    0,     2,    0,     2,    0,     3,    0,
     2,    0,     3,    0,     5,    0,     7,    0,
]);
// prettier-ignore
export const KingZoneWeakSquare: Term = TERMS.pairRow("KingZoneWeakSquare", [
     3,    0,     4,    0,     6,    0,     8,    0,
     5,    0,     8,    0,    12,    0,    18,    0,
]);
// prettier-ignore
export const SafeKnightCheck: Term = TERMS.pairRow("SafeKnightCheck", [
    15,    0,    20,    0,    30,    0,    40,    0,
    25,    0,    40,    0,    60,    0,    90,    0,
]);
// prettier-ignore
export const SafeBishopCheck: Term = TERMS.pairRow("SafeBishopCheck", [
     8,    3,    10,    4,    15,    6,    20,    8,
    12,    5,    20,    8,    30,   12,    45,   18,
]);
// prettier-ignore
export const SafeRookCheck: Term = TERMS.pairRow("SafeRookCheck", [
    15,    0,    20,    0,    30,    0,    40,    0,
    25,    0,    40,    0,    60,    0,    90,    0,
]);
// prettier-ignore
export const SafeQueenCheck: Term = TERMS.pairRow("SafeQueenCheck", [
     0,    0,     0,    0,     0,    0,     0,    0,
    15,    5,    24,    8,    36,   12,    54,   18,
]);
// prettier-ignore
export const UnsafeCheck: Term = TERMS.pairRow("UnsafeCheck", [
     2,    0,     3,    0,     5,    0,     6,    0,
     4,    0,     6,    0,    10,    0,    14,    0,
]);
/** Knight to queen, for each that bears on the zone. */
// prettier-ignore
export const KingAttacker: Term = TERMS.pairRow("KingAttacker", [
     0,    0,     0,    0,     0,    0,     0,    0,
]);
/** By the number of squares that the king could flee to, while a safe check hangs over it. */
// prettier-ignore
export const KingFlights: Term = TERMS.pairRow("KingFlights", [
     0,    0,     0,    0,     0,    0,     0,    0,     0,    0,
]);
/** By the man pinned to the king, from pawn to queen. */
// prettier-ignore
export const PinnedMan: Term = TERMS.pairRow("PinnedMan", [
     5,    5,    20,   30,    20,   30,    20,   30,    20,   30,
]);
/** A piece that would uncover a check by moving. */
export const DiscoveredCheck: Term = TERMS.pair("DiscoveredCheck", 40, 40);
