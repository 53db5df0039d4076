/** Attacks on the enemy's men that the search has not yet played out. */
import { Board } from "../../board/board";
import { SlotSet } from "../../board/piece-list";
import {
  BISHOP,
  Color,
  KING,
  KNIGHT,
  makePiece,
  opponent,
  PAWN,
  PieceType,
  QUEEN,
  ROOK,
  typeOf,
} from "../../board/pieces";
import { EAST, fileOf, forward, isOnBoard, relativeRank, Square, WEST } from "../../board/squares";
import { countBits, lowestBit } from "../../platform";
import { AttackMaps } from "../attack-maps";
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

const DOUBLE_STEP_RANK: i32 = 3;

export function scoreThreats(score: TermEvaluator, maps: AttackMaps, us: Color): void {
  const board = score.board;
  const them = opponent(us);
  const ours = board.slotsOfSide(us);
  let soleDefenders: SlotSet = 0;
  let overloaded: SlotSet = 0;
  let piecesInDanger = 0;
  for (let set = board.slotsOfSide(them) & ~board.slotsOf(them, KING); set !== 0; set &= set - 1) {
    const slot = lowestBit(set);
    const all = maps.attackers(board.squareOf(slot));
    const attackers = all & ours;
    if (attackers === 0) continue;
    const defenders = all ^ attackers;
    const victim = typeOf(board.pieceIn(slot));
    const isOutranked = scoreAttackers(score, us, victim, attackers);
    if (victim !== PAWN && (isOutranked || defenders === 0)) piecesInDanger++;
    if ((defenders & board.slotsOf(them, PAWN)) !== 0) continue;
    if (countBits(attackers) > countBits(defenders)) scoreWeakMan(score, us, victim, attackers, defenders);
    if (countBits(defenders) === 1) {
      overloaded |= soleDefenders & defenders;
      soleDefenders |= defenders;
    }
  }
  score.add(us, OverloadedDefender, countBits(overloaded));
  if (piecesInDanger > 1) score.add(us, DoubleThreat);
  score.add(us, PawnPushThreat, countPushThreats(score, maps, us));
}

/** Returns true if one of the attackers is worth less than the victim, so that no defender helps. */
function scoreAttackers(score: TermEvaluator, us: Color, victim: PieceType, attackers: SlotSet): boolean {
  const board = score.board;
  const cell = victim - PAWN;
  const pawns = attackers & board.slotsOf(us, PAWN);
  const knights = attackers & board.slotsOf(us, KNIGHT);
  const bishops = attackers & board.slotsOf(us, BISHOP);
  const rooks = attackers & board.slotsOf(us, ROOK);
  if (pawns !== 0) score.add(us, ThreatByPawn + cell);
  if (knights !== 0) score.add(us, ThreatByKnight + cell);
  if (bishops !== 0) score.add(us, ThreatByBishop + cell);
  if (rooks !== 0) score.add(us, ThreatByRook + cell);
  return (pawns | (victim >= ROOK ? knights | bishops : 0) | (victim === QUEEN ? rooks : 0)) !== 0;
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
  const board = score.board;
  let threats = 0;
  for (let set = board.officers(opponent(us)); set !== 0; set &= set - 1) {
    const square = board.squareOf(lowestBit(set));
    // The ranks that the pawns on the neighbouring files could step to rule out most pieces at once.
    const ranks = score.pawns.ranksBeside(us, fileOf(square));
    const reached = (ranks << 1) | ((ranks & 2) << 2);
    if ((((reached << 1) >> relativeRank(us, square)) & 1) === 0) continue;
    const below = square - forward(us);
    if (canPushSafely(board, maps, us, below + WEST) || canPushSafely(board, maps, us, below + EAST))
      threats++;
  }
  return threats;
}

/** `to` lies on the third rank or beyond, and may be off the side of the board. */
function canPushSafely(board: Board, maps: AttackMaps, us: Color, to: Square): boolean {
  if (!isOnBoard(to) || !board.isEmpty(to)) return false;
  let from = to - forward(us);
  if (relativeRank(us, to) === DOUBLE_STEP_RANK && board.isEmpty(from)) from -= forward(us);
  if (board.pieceOn(from) !== makePiece(us, PAWN)) return false;
  const attackers = maps.attackers(to);
  if ((attackers & board.slotsOf(opponent(us), PAWN)) !== 0) return false;
  return attackers === 0 || (attackers & board.slotsOfSide(us)) !== 0;
}
