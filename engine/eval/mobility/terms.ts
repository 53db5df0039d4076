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
export const MATERIAL: Term = TERMS.row("Material", [90, 300, 310, 480, 930]);
export const TEMPO: Term = TERMS.pair("Tempo", 10, 10);

/** By route, for a batch of squares. */
export const TERRITORY: Term = TERMS.pairRow("Territory", [8, 8, 4, 4, 3, 3, 1, 1, 2, 2, 1, 1, 0, 0]);
/** By piece, for each move to a square where it is not lost. */
export const TENABLE_MOVES: Term = TERMS.pairRow("TenableMoves", [3, 3, 3, 3, 2, 2, 1, 1]);
/** By piece, for a batch of squares within two moves. */
export const PIECE_TERRITORY: Term = TERMS.pairRow("PieceTerritory", [4, 4, 4, 4, 2, 2, 1, 1]);

/** By route, for each piece and each enemy that it reaches. */
export const OFFENCE_ON_PAWN: Term = TERMS.pairRow(
  "OffenceOnPawn",
  [4, 8, 2, 4, 1, 3, 1, 1, 1, 2, 1, 1, 0, 0],
);
export const OFFENCE_ON_MINOR: Term = TERMS.pairRow(
  "OffenceOnMinor",
  [8, 8, 4, 4, 3, 3, 1, 1, 2, 2, 1, 1, 0, 0],
);
export const OFFENCE_ON_ROOK: Term = TERMS.pairRow(
  "OffenceOnRook",
  [8, 8, 4, 4, 3, 3, 1, 1, 2, 2, 1, 1, 0, 0],
);
export const OFFENCE_ON_QUEEN: Term = TERMS.pairRow(
  "OffenceOnQueen",
  [12, 12, 6, 6, 4, 4, 2, 2, 3, 3, 2, 2, 1, 1],
);
export const OFFENCE_ON_KING: Term = TERMS.pairRow(
  "OffenceOnKing",
  [20, 12, 12, 6, 6, 4, 2, 2, 4, 3, 2, 2, 1, 1],
);
export const OFFENCE_ON_UNDEFENDED: Term = TERMS.pairRow(
  "OffenceOnUndefended",
  [12, 12, 4, 4, 3, 3, 1, 1, 2, 2, 1, 1, 0, 0],
);
/** A weak pawn is one that no pawn can come to defend. */
export const OFFENCE_ON_WEAK_PAWN: Term = TERMS.pairRow(
  "OffenceOnWeakPawn",
  [4, 4, 2, 2, 1, 1, 0, 0, 1, 1, 0, 0, 0, 0],
);
/** Within one and two moves, for each enemy rook or queen that is worth more than the piece. */
export const OFFENCE_ON_DEARER: Term = TERMS.pairRow("OffenceOnDearer", [25, 20, 4, 4]);
/** Within one and two moves, for each enemy pawn that bars a square to one of our pieces. */
export const OFFENCE_ON_LIMITER: Term = TERMS.pairRow("OffenceOnLimiter", [2, 2, 1, 1]);
/** By route, for a batch of friends reached. */
export const DEFENCE: Term = TERMS.pairRow("Defence", [8, 8, 4, 4, 3, 3, 1, 1, 2, 2, 1, 1, 0, 0]);

/** By route, for a batch of our king's nine squares that enemy pieces reach. */
export const KING_ZONE_REACHED: Term = TERMS.pairRow(
  "KingZoneReached",
  [-24, -4, -12, -2, -8, -2, -3, 0, -6, -1, -4, 0, -1, 0],
);
/** By piece and then by moves, for a batch of those squares. */
export const KING_ZONE_REACHED_BY: Term = TERMS.pairRow(
  "KingZoneReachedBy",
  [-8, 0, -4, 0, -2, 0, -8, 0, -4, 0, -2, 0, -16, 0, -8, 0, -4, 0, -24, -8, -12, -4, -6, -2],
);
/** By moves, for each of those squares that several enemies reach. */
export const KING_ZONE_SHARED: Term = TERMS.pairRow("KingZoneShared", [-12, -2, -3, 0, -1, 0]);
/** By how many other pieces, up to four, attack the zone along with a queen that is within two moves of it. */
export const KING_ZONE_CROWD: Term = TERMS.pairRow("KingZoneCrowd", [-2, 0, -10, 0, -30, 0, -60, 0, -90, 0]);
/** For a batch of the danger that the king would shed. Castling is by whether the way is clear, then blocked. */
export const KING_CAN_STEP_TO_SAFETY: Term = TERMS.pair("KingCanStepToSafety", 2, 0);
export const KING_CAN_CASTLE_TO_SAFETY: Term = TERMS.pairRow("KingCanCastleToSafety", [8, 0, 5, 0]);
/** By moves: the king's own squares (a batch), enemy pawns that no pawn defends, and its own pawns. */
export const KING_TERRITORY: Term = TERMS.pairRow("KingTerritory", [0, 4, 0, 4, 0, 4]);
export const KING_OFFENCE: Term = TERMS.pairRow("KingOffence", [0, 16, 0, 8, 0, 4]);
export const KING_DEFENCE: Term = TERMS.pairRow("KingDefence", [4, 4, 2, 2, 0, 1]);

/** By route, for each enemy piece or king that pawns reach, and for each friend. */
export const PAWN_OFFENCE: Term = TERMS.pairRow(
  "PawnOffence",
  [40, 32, 12, 10, 8, 6, 2, 2, 4, 3, 2, 2, 1, 1],
);
export const PAWN_DEFENCE: Term = TERMS.pairRow("PawnDefence", [6, 6, 3, 3, 2, 2, 1, 1, 1, 1, 1, 1, 0, 0]);
/** By route, for a batch of squares. */
export const PAWN_TERRITORY: Term = TERMS.pairRow(
  "PawnTerritory",
  [8, 8, 4, 4, 3, 3, 1, 1, 2, 2, 1, 1, 0, 0],
);
export const PAWN_BLOCKED: Term = TERMS.pair("PawnBlocked", -3, -5);
/** No pawn can come to defend it; nor can any other man. */
export const PAWN_WEAK: Term = TERMS.pair("PawnWeak", -3, -3);
export const PAWN_UNDEFENDABLE: Term = TERMS.pair("PawnUndefendable", -10, -12);
/** Only if the enemy can attack or blockade it. */
export const PAWN_DOUBLED: Term = TERMS.pair("PawnDoubled", -8, -14);
export const PAWN_ISOLATED: Term = TERMS.pair("PawnIsolated", -6, -6);
/** By steps, with no enemy pawn ahead on its file. One step from promotion it would be a passer, so that is left out. */
export const PAWN_UNOPPOSED: Term = TERMS.pairRow("PawnUnopposed", [12, 24, 6, 12, 3, 6, 0, 2, 0, 0]);

/** By steps. */
export const PASSER: Term = TERMS.pairRow("Passer", [60, 90, 30, 50, 12, 26, 2, 12, 0, 4, 0, 2]);
export const PASSER_BLOCKED: Term = TERMS.pairRow(
  "PasserBlocked",
  [-20, -40, -10, -20, -5, -10, -2, -4, 0, 0, 0, 0],
);
/** No enemy stands on its way or attacks it; and none can within three moves. */
export const PASSER_WAY_FREE: Term = TERMS.pairRow(
  "PasserWayFree",
  [40, 80, 20, 40, 8, 20, 2, 8, 0, 2, 0, 2],
);
export const PASSER_OUT_OF_REACH: Term = TERMS.pairRow(
  "PasserOutOfReach",
  [60, 200, 40, 160, 20, 100, 10, 40, 0, 20, 0, 10],
);
/** Counted three times if a king covers its next square now, twice if in two moves, and once if in three. */
export const PASSER_ESCORTED: Term = TERMS.pairRow("PasserEscorted", [0, 20, 0, 16, 0, 10, 0, 5, 0, 2, 0, 0]);
export const PASSER_CHASED: Term = TERMS.pairRow(
  "PasserChased",
  [0, -24, 0, -18, 0, -12, 0, -6, 0, -2, 0, 0],
);
/** For a batch of what the queen it would become reaches, counted in the same way. Territory is a batch of batches. */
export const FUTURE_QUEEN_TERRITORY: Term = TERMS.pairRow(
  "FutureQueenTerritory",
  [8, 8, 4, 4, 2, 2, 1, 1, 0, 0, 0, 0],
);
export const FUTURE_QUEEN_OFFENCE: Term = TERMS.pairRow(
  "FutureQueenOffence",
  [8, 8, 4, 4, 2, 2, 1, 1, 0, 0, 0, 0],
);
export const FUTURE_QUEEN_DEFENCE: Term = TERMS.pairRow(
  "FutureQueenDefence",
  [4, 4, 2, 2, 1, 1, 0, 0, 0, 0, 0, 0],
);

export const MATING_DRIVE: MatingDrive = new MatingDrive(TERMS);
