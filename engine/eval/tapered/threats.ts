/** Attacks on the enemy's men that the search has not yet played out. */
import { SlotSet } from "../../board/piece-list";
import {
  BISHOP,
  Color,
  KING,
  KNIGHT,
  opponent,
  PAWN,
  PieceType,
  QUEEN,
  ROOK,
  typeOf,
} from "../../board/pieces";
import { countBits } from "../../platform";
import { both, countShared, either, overlaps, SquareSet, without } from "../../platform/square-set";
import { AttackMaps } from "../attack-maps";
import { firstSquare, hasSquares, pawnAttacks, pawnPushes, setOf } from "../geometry";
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

/** The enemy's men other than the king. */
function preyOf(score: TermEvaluator, maps: AttackMaps, us: Color): SquareSet {
  return without(maps.menOf(opponent(us)), setOf(score.board.kingSquare(opponent(us))));
}

export function scoreThreats(score: TermEvaluator, maps: AttackMaps, us: Color): void {
  const them = opponent(us);
  let soleDefenders: SlotSet = 0;
  let overloaded: SlotSet = 0;
  let piecesInDanger = 0;
  let attacked = both(preyOf(score, maps, us), maps.ofSide(us));
  while (hasSquares(attacked)) {
    const square = firstSquare(attacked);
    const target = setOf(square);
    attacked = without(attacked, target);
    const victim = typeOf(score.board.pieceOn(square));
    const isOutranked = scoreAttackers(score, maps, us, victim, target);
    if (victim !== PAWN && (isOutranked || !overlaps(maps.ofSide(them), target))) piecesInDanger++;
    if (overlaps(maps.ofType(them, PAWN), target)) continue;
    const attackers = maps.attackers(square, us);
    const defenders = maps.attackers(square, them);
    if (countBits(attackers) > countBits(defenders)) scoreWeakMan(score, us, victim, attackers, defenders);
    const soleDefender = countBits(defenders) === 1 ? defenders : 0;
    overloaded |= soleDefenders & soleDefender;
    soleDefenders |= soleDefender;
  }
  score.add(us, OverloadedDefender, countBits(overloaded));
  if (piecesInDanger > 1) score.add(us, DoubleThreat);
  score.add(us, PawnPushThreat, countPushThreats(score, maps, us));
}

/** Returns true if one of the attackers is worth less than the victim, so that no defender helps. */
function scoreAttackers(
  score: TermEvaluator,
  maps: AttackMaps,
  us: Color,
  victim: PieceType,
  target: SquareSet,
): boolean {
  const cell = victim - PAWN;
  const byPawn = countShared(maps.ofType(us, PAWN), target);
  const byKnight = countShared(maps.ofType(us, KNIGHT), target);
  const byBishop = countShared(maps.ofType(us, BISHOP), target);
  const byRook = countShared(maps.ofType(us, ROOK), target);
  score.add(us, ThreatByPawn + cell, byPawn);
  score.add(us, ThreatByKnight + cell, byKnight);
  score.add(us, ThreatByBishop + cell, byBishop);
  score.add(us, ThreatByRook + cell, byRook);
  return (byPawn | (victim >= ROOK ? byKnight | byBishop : 0) | (victim === QUEEN ? byRook : 0)) !== 0;
}

function scoreWeakMan(
  score: TermEvaluator,
  us: Color,
  victim: PieceType,
  attackers: SlotSet,
  defenders: SlotSet,
): void {
  const board = score.board;
  score.add(us, WeakMan + victim - PAWN);
  if (defenders === 0) score.add(us, HangingMan + victim - PAWN);
  if ((attackers & board.slotsOf(us, KING)) !== 0) score.add(us, KingOnWeakMan);
  const majors = board.slotsOf(us, ROOK) | board.slotsOf(us, QUEEN);
  if ((victim === KNIGHT || victim === BISHOP) && (attackers & majors) !== 0) score.add(us, MajorOnWeakMinor);
}

/** The enemy pieces that a pawn could attack by a safe push. */
function countPushThreats(score: TermEvaluator, maps: AttackMaps, us: Color): i32 {
  const them = opponent(us);
  const pushes = pawnPushes(us, maps.pawnsOf(us), maps.occupied);
  const unsafe = either(maps.ofType(them, PAWN), without(maps.ofSide(them), maps.ofSide(us)));
  const pieces = without(preyOf(score, maps, us), maps.pawnsOf(them));
  return countShared(pawnAttacks(us, without(pushes, unsafe)), pieces);
}
