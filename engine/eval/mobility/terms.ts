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
export const MATERIAL: Term = TERMS.row("Material", [55, 276, 330, 445, 985]);
export const TEMPO: Term = TERMS.pair("Tempo", 49, 13);

/** By route, for a batch of squares. */
export const TERRITORY: Term = TERMS.pairRow("Territory", [13, 12, 7, 4, 1, 10, 10, -9, 4, -3, 9, 2, 7, -11]);
/** By piece, for each move to a square where it is not lost. */
export const TENABLE_MOVES: Term = TERMS.pairRow("TenableMoves", [3, 1, 4, 0, 1, 2, 1, 6]);
/** By piece, for a batch of squares within two moves. */
export const PIECE_TERRITORY: Term = TERMS.pairRow("PieceTerritory", [14, -19, 18, -27, 16, -27, 26, -81]);

/** By route, for each piece and each enemy that it reaches. */
export const OFFENCE_ON_PAWN: Term = TERMS.pairRow(
  "OffenceOnPawn",
  [7, 19, -1, 13, 3, 13, 0, 7, -3, 12, -2, 17, -3, 3],
);
export const OFFENCE_ON_MINOR: Term = TERMS.pairRow(
  "OffenceOnMinor",
  [16, 56, -1, 21, -7, 17, -4, 15, -4, 13, -6, 7, -4, 8],
);
export const OFFENCE_ON_ROOK: Term = TERMS.pairRow(
  "OffenceOnRook",
  [6, 13, -4, -5, -3, 6, 3, 2, 8, -6, 1, -3, 3, -2],
);
export const OFFENCE_ON_QUEEN: Term = TERMS.pairRow(
  "OffenceOnQueen",
  [23, 6, 14, -3, 9, -3, 9, 4, 13, 4, 9, -3, 7, -10],
);
export const OFFENCE_ON_KING: Term = TERMS.pairRow(
  "OffenceOnKing",
  [20, 12, 33, 27, 33, 28, 6, 16, 2, 13, -1, 16, -3, 10],
);
export const OFFENCE_ON_UNDEFENDED: Term = TERMS.pairRow(
  "OffenceOnUndefended",
  [15, 4, 0, 11, 4, 0, 1, 1, -2, 6, 1, 5, 1, 1],
);
/** A weak pawn is one that no pawn can come to defend. */
export const OFFENCE_ON_WEAK_PAWN: Term = TERMS.pairRow(
  "OffenceOnWeakPawn",
  [-1, 23, -5, 11, -9, 10, -6, 7, 1, -2, -4, -9, 1, 5],
);
/** Within one and two moves, for each enemy rook or queen that is worth more than the piece. */
export const OFFENCE_ON_DEARER: Term = TERMS.pairRow("OffenceOnDearer", [58, 8, 14, 7]);
/** Within one and two moves, for each enemy pawn that bars a square to one of our pieces. */
export const OFFENCE_ON_LIMITER: Term = TERMS.pairRow("OffenceOnLimiter", [1, -10, -2, 3]);
/** By route, for a batch of friends reached. */
export const DEFENCE: Term = TERMS.pairRow(
  "Defence",
  [73, 67, 20, 77, 46, 51, 29, 55, 12, 83, 27, 48, 24, 31],
);

/** By route, for a batch of our king's nine squares that enemy pieces reach. */
export const KING_ZONE_REACHED: Term = TERMS.pairRow(
  "KingZoneReached",
  [-92, 56, -16, 28, -6, 23, -36, 55, -23, 45, -19, 12, -36, 49],
);
/** By piece and then by moves, for a batch of those squares. */
export const KING_ZONE_REACHED_BY: Term = TERMS.pairRow(
  "KingZoneReachedBy",
  [-20, 33, -22, 28, -51, 23, -46, 37, 1, 20, -6, 42, -6, 10, -40, 60, 6, -25, -53, -27, -38, -8, -21, 22],
);
/** By moves, for each of those squares that several enemies reach. */
export const KING_ZONE_SHARED: Term = TERMS.pairRow("KingZoneShared", [-42, 9, -7, -1, -3, -1]);
/** By how many other pieces, up to four, attack the zone along with a queen that is within two moves of it. */
export const KING_ZONE_CROWD: Term = TERMS.pairRow(
  "KingZoneCrowd",
  [7, 45, -1, 3, -28, -19, -52, -7, -88, 0],
);
/** For a batch of the danger that the king would shed. Castling is by whether the way is clear, then blocked. */
export const KING_CAN_STEP_TO_SAFETY: Term = TERMS.pair("KingCanStepToSafety", 17, -2);
export const KING_CAN_CASTLE_TO_SAFETY: Term = TERMS.pairRow("KingCanCastleToSafety", [16, -13, 12, -23]);
/** By moves: the king's own squares (a batch), enemy pawns that no pawn defends, and its own pawns. */
export const KING_TERRITORY: Term = TERMS.pairRow("KingTerritory", [-7, -22, -15, 15, -4, -3]);
export const KING_OFFENCE: Term = TERMS.pairRow("KingOffence", [35, -6, 6, 9, -3, 12]);
export const KING_DEFENCE: Term = TERMS.pairRow("KingDefence", [16, -7, -3, 6, 6, 6]);

/** By route, for each enemy piece or king that pawns reach, and for each friend. */
export const PAWN_OFFENCE: Term = TERMS.pairRow(
  "PawnOffence",
  [79, 49, 19, 29, 24, 19, 13, 4, 10, 29, -1, 14, 2, 3],
);
export const PAWN_DEFENCE: Term = TERMS.pairRow(
  "PawnDefence",
  [18, 11, 3, 11, 2, 13, -3, 11, 8, 8, 2, 7, -6, 13],
);
/** By route, for a batch of squares. */
export const PAWN_TERRITORY: Term = TERMS.pairRow(
  "PawnTerritory",
  [78, 7, 33, -11, 48, 2, 35, -32, 2, 30, 1, -2, 10, -15],
);
export const PAWN_BLOCKED: Term = TERMS.pair("PawnBlocked", 3, -17);
/** No pawn can come to defend it; nor can any other man. */
export const PAWN_WEAK: Term = TERMS.pair("PawnWeak", -8, 19);
export const PAWN_UNDEFENDABLE: Term = TERMS.pair("PawnUndefendable", -2, -12);
/** Only if the enemy can attack or blockade it. */
export const PAWN_DOUBLED: Term = TERMS.pair("PawnDoubled", -3, -2);
export const PAWN_ISOLATED: Term = TERMS.pair("PawnIsolated", -11, -7);
/** By steps, with no enemy pawn ahead on its file. One step from promotion it would be a passer, so that is left out. */
export const PAWN_UNOPPOSED: Term = TERMS.pairRow("PawnUnopposed", [37, 86, 24, 33, 17, 13, 12, -1, 13, 0]);

/** By steps. */
export const PASSER: Term = TERMS.pairRow("Passer", [84, 137, 19, 102, 14, 59, 15, 26, 14, 1, -4, 18]);
export const PASSER_BLOCKED: Term = TERMS.pairRow(
  "PasserBlocked",
  [-27, 17, 0, -12, -3, 12, -9, 9, 11, 16, -16, -6],
);
/** No enemy stands on its way or attacks it; and none can within three moves. */
export const PASSER_WAY_FREE: Term = TERMS.pairRow(
  "PasserWayFree",
  [33, 68, -24, 42, 1, 12, -8, 13, -11, 12, -16, 4],
);
export const PASSER_OUT_OF_REACH: Term = TERMS.pairRow(
  "PasserOutOfReach",
  [24, 104, 21, 97, 16, 97, 8, 33, -3, 16, -1, 38],
);
/** Counted three times if a king covers its next square now, twice if in two moves, and once if in three. */
export const PASSER_ESCORTED: Term = TERMS.pairRow(
  "PasserEscorted",
  [12, 44, 11, 27, 24, 10, 11, 7, 14, 3, 11, -8],
);
export const PASSER_CHASED: Term = TERMS.pairRow(
  "PasserChased",
  [-13, -32, 18, -33, 9, -22, 6, -13, -9, 0, 27, 1],
);
/** For a batch of what the queen it would become reaches, counted in the same way. Territory is a batch of batches. */
export const FUTURE_QUEEN_TERRITORY: Term = TERMS.pairRow(
  "FutureQueenTerritory",
  [19, -22, -22, 7, -41, 5, -2, 20, -6, 9, -10, 10],
);
export const FUTURE_QUEEN_OFFENCE: Term = TERMS.pairRow(
  "FutureQueenOffence",
  [-12, 34, 11, 18, 8, 10, -24, 0, -11, -16, -4, -11],
);
export const FUTURE_QUEEN_DEFENCE: Term = TERMS.pairRow(
  "FutureQueenDefence",
  [27, 25, 24, 14, 6, 22, 20, -7, 3, 13, 13, 6],
);

export const MATING_DRIVE: MatingDrive = new MatingDrive(TERMS);
