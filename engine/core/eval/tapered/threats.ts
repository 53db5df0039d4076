/** Attacks on the enemy's men that the search has not yet played out. */
import { BISHOP, Color, KING, KNIGHT, opponent, PAWN, QUEEN, ROOK, typeOf } from "../../board/pieces";
import { Square } from "../../board/squares";
import { countBits, lowestBit } from "../../platform";
import {
  ALL_SQUARES,
  both,
  countShared,
  either,
  overlaps,
  SquareSet,
  without,
} from "../../platform/square-set";
import { AttackMaps } from "../attack-maps";
import { firstSquare, hasSquares, pawnAttacks, pawnPushes, setOf, withoutFirst } from "../geometry";
import { TermEvaluator } from "../term-evaluator";
import {
  DoubleThreat,
  HangingMan,
  KingOnWeakMan,
  MajorOnWeakMinor,
  OverloadedDefender,
  PawnPushThreat,
  ThreatByBishop,
  ThreatByKnight,
  ThreatByPawn,
  ThreatByRook,
  WeakMan,
} from "./terms";

export function scoreThreats(evaluator: TermEvaluator, maps: AttackMaps, us: Color): void {
  const them = opponent(us);
  const prey = without(maps.menOf(them), setOf(evaluator.board.kingSquare(them)));
  const attacked = both(prey, maps.ofSide(us));
  const unguarded = without(attacked, maps.ofType(them, PAWN));
  let piecesInDanger = countShared(
    without(attacked, maps.pawnsOf(them)),
    without(ALL_SQUARES, maps.ofSide(them)),
  );

  const byMinors = either(maps.ofType(us, KNIGHT), maps.ofType(us, BISHOP));
  const byLesserMen = either(byMinors, either(maps.ofType(us, PAWN), maps.ofType(us, ROOK)));
  for (let set = both(prey, byLesserMen); hasSquares(set); set = withoutFirst(set)) {
    piecesInDanger += scoreAttackers(evaluator, maps, us, firstSquare(set));
  }
  // Attackers can outnumber defenders only where there are two of the first or none of the second.
  const suspect = without(unguarded, without(maps.ofSide(them), maps.attackedTwice(us)));
  for (let set = suspect; hasSquares(set); set = withoutFirst(set))
    scoreIfWeak(evaluator, maps, us, firstSquare(set));

  evaluator.add(
    us,
    OverloadedDefender,
    countOverloaded(evaluator, maps, them, without(unguarded, maps.attackedTwice(them))),
  );
  evaluator.add(us, DoubleThreat, piecesInDanger >= 2 ? 1 : 0);
  evaluator.add(us, PawnPushThreat, countPushThreats(maps, us, prey));
}

/** Returns 1 if the victim is a piece whose defenders cannot help it, since an attacker is worth less. */
function scoreAttackers(evaluator: TermEvaluator, maps: AttackMaps, us: Color, square: Square): i32 {
  const target = setOf(square);
  const victim = typeOf(evaluator.board.pieceOn(square));
  const cell = victim - PAWN;
  const byPawn = countShared(maps.ofType(us, PAWN), target);
  const byKnight = countShared(maps.ofType(us, KNIGHT), target);
  const byBishop = countShared(maps.ofType(us, BISHOP), target);
  const byRook = countShared(maps.ofType(us, ROOK), target);
  evaluator.add(us, ThreatByPawn + cell, byPawn);
  evaluator.add(us, ThreatByKnight + cell, byKnight);
  evaluator.add(us, ThreatByBishop + cell, byBishop);
  evaluator.add(us, ThreatByRook + cell, byRook);
  const isOutranked =
    (byPawn !== 0 && victim > PAWN) ||
    (byKnight + byBishop !== 0 && victim >= ROOK) ||
    (byRook !== 0 && victim === QUEEN);
  return isOutranked ? countShared(maps.ofSide(opponent(us)), target) : 0;
}

/** A man is weak if he has more attackers than defenders, and no pawn among those. */
function scoreIfWeak(evaluator: TermEvaluator, maps: AttackMaps, us: Color, square: Square): void {
  const them = opponent(us);
  const target = setOf(square);
  const isContested = overlaps(maps.attackedTwice(them), target);
  if (isContested && countBits(maps.attackers(square, us)) <= countBits(maps.attackers(square, them))) return;
  const victim = typeOf(evaluator.board.pieceOn(square));
  const byMajors = countShared(either(maps.ofType(us, ROOK), maps.ofType(us, QUEEN)), target);
  evaluator.add(us, WeakMan + victim - PAWN);
  evaluator.add(us, HangingMan + victim - PAWN, 1 - countShared(maps.ofSide(them), target));
  evaluator.add(us, KingOnWeakMan, countShared(maps.ofType(us, KING), target));
  evaluator.add(us, MajorOnWeakMinor, victim === KNIGHT || victim === BISHOP ? byMajors : 0);
}

/** The men of `side` who guard two or more of `wards`, which have no other defender. */
function countOverloaded(evaluator: TermEvaluator, maps: AttackMaps, side: Color, wards: SquareSet): i32 {
  if (countShared(wards, maps.ofSide(side)) < 2) return 0;
  const board = evaluator.board;
  let overloaded = 0;
  for (let set = board.nonPawns(side) | board.slotsOf(side, KING); set !== 0; set &= set - 1) {
    overloaded += countShared(maps.ofSlot(lowestBit(set)), wards) >= 2 ? 1 : 0;
  }
  return overloaded;
}

/** The enemy pieces that a pawn could attack by a safe push. */
function countPushThreats(maps: AttackMaps, us: Color, prey: SquareSet): i32 {
  const them = opponent(us);
  const pushes = pawnPushes(us, maps.pawnsOf(us), maps.occupied);
  const unsafe = either(maps.ofType(them, PAWN), without(maps.ofSide(them), maps.ofSide(us)));
  return countShared(pawnAttacks(us, without(pushes, unsafe)), without(prey, maps.pawnsOf(them)));
}
