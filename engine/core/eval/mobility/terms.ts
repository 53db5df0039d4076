/**
 * The terms of the `mobility` evaluator. None pays for standing on a square. Values come in pairs, opening
 * then endgame, and a row has one of these layouts:
 * - by route: one move; two moves free, contested, limited; three moves free, contested, limited.
 * - by moves: within one, two and three moves.
 * - by piece: knight, bishop, rook, queen.
 * - by steps: a pawn one to six steps from promotion.
 */
import { MatingDrive } from "../mating-drive";
import { Term, TermTable } from "../term-table";

/** Terms that count many small things are weighed for every so many, since a weight is a whole centipawn. */
export const BATCH: i32 = 8;

export const TERMS: TermTable = new TermTable();

/** Pawn, knight, bishop, rook, queen, with one value each. */
export const Material: Term = TERMS.row("Material", [50, 259, 300, 416, 853]);
export const Tempo: Term = TERMS.pair("Tempo", 38, 20);

/** By route, for a batch of squares. */
export const Territory: Term = TERMS.pairRow("Territory", [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]);
/** By piece, for each move to a square where it is not lost. */
export const TenableMoves: Term = TERMS.pairRow("TenableMoves", [1, 4, 5, 1, 1, 2, 2, 1]);
/** By piece, for a batch of squares within two moves. */
export const PieceTerritory: Term = TERMS.pairRow("PieceTerritory", [7, 1, 3, 1, 1, 9, 2, 1]);

/** By route, for each piece and each enemy that it reaches. */
export const OffenceOnPawn: Term = TERMS.pairRow(
  "OffenceOnPawn",
  [8, 18, 1, 7, 1, 7, 1, 1, 1, 5, 1, 5, 1, 1],
);
export const OffenceOnMinor: Term = TERMS.pairRow(
  "OffenceOnMinor",
  [20, 61, 2, 20, 1, 9, 1, 5, 1, 4, 1, 3, 1, 2],
);
export const OffenceOnRook: Term = TERMS.pairRow(
  "OffenceOnRook",
  [6, 23, 2, 1, 2, 1, 2, 1, 2, 1, 1, 1, 1, 1],
);
export const OffenceOnQueen: Term = TERMS.pairRow(
  "OffenceOnQueen",
  [23, 17, 14, 6, 11, 3, 8, 3, 10, 1, 10, 1, 6, 1],
);
export const OffenceOnKing: Term = TERMS.pairRow(
  "OffenceOnKing",
  [23, 13, 23, 13, 23, 9, 5, 2, 2, 3, 2, 3, 1, 1],
);
export const OffenceOnUndefended: Term = TERMS.pairRow(
  "OffenceOnUndefended",
  [7, 15, 1, 5, 1, 5, 1, 3, 1, 1, 1, 1, 1, 1],
);
/** A weak pawn is one that no pawn can come to defend. */
export const OffenceOnWeakPawn: Term = TERMS.pairRow(
  "OffenceOnWeakPawn",
  [1, 14, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1],
);
/** Within one and two moves, for each enemy rook or queen that is worth more than the piece. */
export const OffenceOnDearer: Term = TERMS.pairRow("OffenceOnDearer", [53, 3, 13, 3]);
/** Within one and two moves, for each enemy pawn that bars a square to one of our pieces. */
export const OffenceOnLimiter: Term = TERMS.pairRow("OffenceOnLimiter", [1, 1, 1, 1]);
/** By route, for a batch of friends reached. */
export const Defence: Term = TERMS.pairRow(
  "Defence",
  [59, 82, 37, 36, 37, 36, 24, 21, 22, 36, 22, 36, 19, 18],
);

/** By route, for a batch of our king's nine squares that enemy pieces reach. */
export const KingZoneReached: Term = TERMS.pairRow(
  "KingZoneReached",
  [-46, -1, -22, -1, -22, -1, -21, -1, -22, -1, -22, -1, -20, -1],
);
/** By piece and then by moves, for a batch of those squares. */
export const KingZoneReachedBy: Term = TERMS.pairRow(
  "KingZoneReachedBy",
  [-14, 0, -3, 0, -4, 0, -15, 0, -1, 0, -3, 0, -15, 0, -3, -2, -4, -12, -76, -43, -5, -2, -21, -1],
);
/** By moves, for each of those squares that several enemies reach. */
export const KingZoneShared: Term = TERMS.pairRow("KingZoneShared", [-28, -1, -7, -2, -3, -1]);
/** By how many other pieces, up to four, attack the zone along with a queen that is within two moves of it. */
export const KingZoneCrowd: Term = TERMS.pairRow(
  "KingZoneCrowd",
  [-1, 0, -13, -21, -52, -34, -70, -5, -93, 0],
);
/** For a batch of the danger that the king would shed. Castling is by whether the way is clear, then blocked. */
export const KingCanStepToSafety: Term = TERMS.pair("KingCanStepToSafety", 6, 5);
export const KingCanCastleToSafety: Term = TERMS.pairRow("KingCanCastleToSafety", [14, 0, 12, 0]);
/** By moves: the king's own squares (a batch), enemy pawns that no pawn defends, and its own pawns. */
export const KingTerritory: Term = TERMS.pairRow("KingTerritory", [0, 10, 0, 8, 0, 1]);
export const KingOffence: Term = TERMS.pairRow("KingOffence", [18, 7, 0, 22, 0, 11]);
export const KingDefence: Term = TERMS.pairRow("KingDefence", [14, 1, 1, 6, 2, 6]);

/** By route, for each enemy piece or king that pawns reach, and for each friend. */
export const PawnOffence: Term = TERMS.pairRow(
  "PawnOffence",
  [61, 46, 20, 27, 20, 23, 11, 8, 12, 17, 1, 5, 1, 1],
);
export const PawnDefence: Term = TERMS.pairRow("PawnDefence", [10, 8, 2, 8, 2, 8, 2, 6, 2, 3, 2, 3, 1, 1]);
/** By route, for a batch of squares. */
export const PawnTerritory: Term = TERMS.pairRow(
  "PawnTerritory",
  [54, 21, 30, 20, 30, 20, 17, 1, 4, 14, 1, 12, 1, 1],
);
export const PawnBlocked: Term = TERMS.pair("PawnBlocked", -1, -1);
/** No pawn can come to defend it; nor can any other man. */
export const PawnWeak: Term = TERMS.pair("PawnWeak", -1, -1);
export const PawnUndefendable: Term = TERMS.pair("PawnUndefendable", -1, -1);
/** Only if the enemy can attack or blockade it. */
export const PawnDoubled: Term = TERMS.pair("PawnDoubled", -1, -1);
export const PawnIsolated: Term = TERMS.pair("PawnIsolated", -10, -6);
/** By steps, with no enemy pawn ahead on its file. One step from promotion it would be a passer, so that is left out. */
export const PawnUnopposed: Term = TERMS.pairRow("PawnUnopposed", [35, 104, 23, 50, 17, 21, 10, 10, 10, 10]);

/** By steps. */
export const Passer: Term = TERMS.pairRow("Passer", [71, 164, 46, 129, 16, 76, 1, 31, 0, 6, 0, 6]);
export const PasserBlocked: Term = TERMS.pairRow(
  "PasserBlocked",
  [-29, -14, -1, -9, -1, -1, -1, -1, 0, 0, 0, 0],
);
/** No enemy stands on its way or attacks it; and none can within three moves. */
export const PasserWayFree: Term = TERMS.pairRow("PasserWayFree", [41, 82, 1, 50, 1, 11, 1, 11, 0, 6, 0, 6]);
export const PasserOutOfReach: Term = TERMS.pairRow(
  "PasserOutOfReach",
  [24, 97, 9, 90, 5, 85, 2, 21, 0, 4, 0, 4],
);
/** Counted three times if a king covers its next square now, twice if in two moves, and once if in three. */
export const PasserEscorted: Term = TERMS.pairRow(
  "PasserEscorted",
  [29, 67, 17, 45, 17, 23, 6, 13, 1, 7, 0, 1],
);
export const PasserChased: Term = TERMS.pairRow(
  "PasserChased",
  [-11, -40, 0, -36, 0, -22, 0, -8, 0, -4, 0, 0],
);
/** For a batch of what the queen it would become reaches, counted in the same way. Territory is a batch of batches. */
export const FutureQueenTerritory: Term = TERMS.pairRow(
  "FutureQueenTerritory",
  [26, 21, 1, 17, 1, 15, 1, 15, 0, 13, 0, 13],
);
export const FutureQueenOffence: Term = TERMS.pairRow(
  "FutureQueenOffence",
  [1, 3, 1, 3, 1, 3, 1, 1, 0, 0, 0, 0],
);
export const FutureQueenDefence: Term = TERMS.pairRow(
  "FutureQueenDefence",
  [8, 6, 8, 6, 1, 6, 0, 0, 0, 0, 0, 0],
);

export const MATING_DRIVE: MatingDrive = new MatingDrive(TERMS);
