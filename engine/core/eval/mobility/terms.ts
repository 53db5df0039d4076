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
export const Material: Term = TERMS.row("Material", [69, 298, 351, 501, 990]);
export const Tempo: Term = TERMS.pair("Tempo", 44, 26);

/** By route, for a batch of squares. */
export const Territory: Term = TERMS.pairRow("Territory", [1, 4, 1, 4, 1, 4, 1, 4, 1, 4, 1, 4, 1, 4]);
/** By piece, for each move to a square where it is not lost. */
export const TenableMoves: Term = TERMS.pairRow("TenableMoves", [4, 3, 4, 1, 1, 1, 2, 1]);
/** By piece, for a batch of squares within two moves. */
export const PieceTerritory: Term = TERMS.pairRow("PieceTerritory", [11, 1, 10, 1, 1, 14, 7, 1]);

/** By route, for each piece and each enemy that it reaches. */
export const OffenceOnPawn: Term = TERMS.pairRow(
  "OffenceOnPawn",
  [6, 13, 1, 9, 1, 9, 1, 1, 1, 3, 1, 3, 1, 1],
);
export const OffenceOnMinor: Term = TERMS.pairRow(
  "OffenceOnMinor",
  [24, 67, 2, 27, 2, 12, 1, 1, 1, 6, 1, 6, 1, 1],
);
export const OffenceOnRook: Term = TERMS.pairRow(
  "OffenceOnRook",
  [12, 26, 4, 6, 3, 6, 3, 3, 4, 6, 3, 6, 1, 3],
);
export const OffenceOnQueen: Term = TERMS.pairRow(
  "OffenceOnQueen",
  [23, 8, 19, 2, 15, 2, 8, 2, 12, 1, 10, 1, 7, 1],
);
export const OffenceOnKing: Term = TERMS.pairRow(
  "OffenceOnKing",
  [26, 13, 26, 13, 26, 5, 3, 1, 4, 2, 3, 2, 1, 1],
);
export const OffenceOnUndefended: Term = TERMS.pairRow(
  "OffenceOnUndefended",
  [28, 25, 1, 4, 1, 3, 1, 3, 1, 3, 1, 3, 1, 1],
);
/** A weak pawn is one that no pawn can come to defend. */
export const OffenceOnWeakPawn: Term = TERMS.pairRow(
  "OffenceOnWeakPawn",
  [1, 27, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1],
);
/** Within one and two moves, for each enemy rook or queen that is worth more than the piece. */
export const OffenceOnDearer: Term = TERMS.pairRow("OffenceOnDearer", [63, 1, 13, 1]);
/** Within one and two moves, for each enemy pawn that bars a square to one of our pieces. */
export const OffenceOnLimiter: Term = TERMS.pairRow("OffenceOnLimiter", [8, 8, 4, 4]);
/** By route, for a batch of friends reached. */
export const Defence: Term = TERMS.pairRow(
  "Defence",
  [75, 96, 42, 52, 42, 52, 18, 34, 21, 52, 21, 52, 18, 34],
);

/** By route, for a batch of our king's nine squares that enemy pieces reach. */
export const KingZoneReached: Term = TERMS.pairRow(
  "KingZoneReached",
  [-46, -1, -40, -1, -40, -1, -25, -1, -36, -1, -36, -1, -25, -1],
);
/** By piece and then by moves, for a batch of those squares. */
export const KingZoneReachedBy: Term = TERMS.pairRow(
  "KingZoneReachedBy",
  [-23, 0, -1, 0, -2, 0, -24, 0, -1, 0, -2, 0, -48, -24, -9, -10, -4, -5, -87, -85, -9, -15, -11, -11],
);
/** By moves, for each of those squares that several enemies reach. */
export const KingZoneShared: Term = TERMS.pairRow("KingZoneShared", [-37, -1, -5, -1, -1, -1]);
/** By how many other pieces, up to four, attack the zone along with a queen that is within two moves of it. */
export const KingZoneCrowd: Term = TERMS.pairRow(
  "KingZoneCrowd",
  [-1, 0, -11, -44, -64, -56, -72, -5, -93, 0],
);
/** For a batch of the danger that the king would shed. Castling is by whether the way is clear, then blocked. */
export const KingCanStepToSafety: Term = TERMS.pair("KingCanStepToSafety", 8, 7);
export const KingCanCastleToSafety: Term = TERMS.pairRow("KingCanCastleToSafety", [14, 0, 6, 0]);
/** By moves: the king's own squares (a batch), enemy pawns that no pawn defends, and its own pawns. */
export const KingTerritory: Term = TERMS.pairRow("KingTerritory", [0, 1, 0, 8, 0, 1]);
export const KingOffence: Term = TERMS.pairRow("KingOffence", [2, 21, 0, 29, 0, 14]);
export const KingDefence: Term = TERMS.pairRow("KingDefence", [25, 1, 2, 7, 6, 6]);

/** By route, for each enemy piece or king that pawns reach, and for each friend. */
export const PawnOffence: Term = TERMS.pairRow(
  "PawnOffence",
  [96, 63, 21, 33, 21, 29, 13, 2, 21, 27, 1, 3, 1, 1],
);
export const PawnDefence: Term = TERMS.pairRow("PawnDefence", [6, 9, 1, 9, 1, 9, 1, 9, 1, 7, 1, 6, 1, 6]);
/** By route, for a batch of squares. */
export const PawnTerritory: Term = TERMS.pairRow(
  "PawnTerritory",
  [37, 44, 32, 23, 32, 22, 15, 1, 1, 23, 1, 20, 1, 1],
);
export const PawnBlocked: Term = TERMS.pair("PawnBlocked", -5, -5);
/** No pawn can come to defend it; nor can any other man. */
export const PawnWeak: Term = TERMS.pair("PawnWeak", -6, -6);
export const PawnUndefendable: Term = TERMS.pair("PawnUndefendable", -10, -10);
/** Only if the enemy can attack or blockade it. */
export const PawnDoubled: Term = TERMS.pair("PawnDoubled", -10, -10);
export const PawnIsolated: Term = TERMS.pair("PawnIsolated", -9, -5);
/** By steps, with no enemy pawn ahead on its file. One step from promotion it would be a passer, so that is left out. */
export const PawnUnopposed: Term = TERMS.pairRow("PawnUnopposed", [33, 114, 24, 50, 12, 18, 1, 12, 1, 10]);

/** By steps. */
export const Passer: Term = TERMS.pairRow("Passer", [98, 224, 46, 186, 7, 108, 1, 40, 0, 6, 0, 5]);
export const PasserBlocked: Term = TERMS.pairRow(
  "PasserBlocked",
  [-42, -26, -1, -17, -1, -1, -1, -1, -1, 0, -1, 0],
);
/** No enemy stands on its way or attacks it; and none can within three moves. */
export const PasserWayFree: Term = TERMS.pairRow(
  "PasserWayFree",
  [26, 139, 1, 80, 1, 26, 1, 24, 0, 15, 0, 15],
);
export const PasserOutOfReach: Term = TERMS.pairRow(
  "PasserOutOfReach",
  [23, 105, 6, 93, 2, 49, 2, 30, 2, 9, 0, 9],
);
/** Counted three times if a king covers its next square now, twice if in two moves, and once if in three. */
export const PasserEscorted: Term = TERMS.pairRow(
  "PasserEscorted",
  [39, 55, 14, 49, 14, 16, 1, 10, 1, 6, 1, 6],
);
export const PasserChased: Term = TERMS.pairRow(
  "PasserChased",
  [-5, -45, 0, -44, 0, -29, 0, -12, 0, -8, 0, 0],
);
/** For a batch of what the queen it would become reaches, counted in the same way. Territory is a batch of batches. */
export const FutureQueenTerritory: Term = TERMS.pairRow(
  "FutureQueenTerritory",
  [36, 33, 1, 14, 1, 14, 1, 14, 0, 14, 0, 14],
);
export const FutureQueenOffence: Term = TERMS.pairRow(
  "FutureQueenOffence",
  [4, 8, 4, 8, 4, 8, 1, 1, 0, 0, 0, 0],
);
export const FutureQueenDefence: Term = TERMS.pairRow(
  "FutureQueenDefence",
  [26, 2, 3, 2, 1, 2, 0, 0, 0, 0, 0, 0],
);

export const MATING_DRIVE: MatingDrive = new MatingDrive(TERMS);
