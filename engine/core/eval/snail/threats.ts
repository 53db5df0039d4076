/** Attacks by pawns, knights and bishops. */
import { attacks, isPathClear, pawnAttackers } from "../../board/attacks";
import { BISHOP, Color, KING, KNIGHT, opponent, PAWN, PieceType, ROOK, typeOf } from "../../board/pieces";
import { Square } from "../../board/squares";
import { countBits, lowestBit } from "../../platform";
import {
  BISHOP_SHADE_REACH,
  bitOf,
  DARK,
  KNIGHT_SHADE_REACH,
  LIGHT,
  lowestSquare,
  shadeOf,
  ShadeSet,
} from "../shade-sets";
import { TermEvaluator } from "../term-evaluator";
import * as Term from "./terms";

/** Adds the threats and forks that `us` makes against the enemy's king and pieces. */
export function scoreThreats(evaluator: TermEvaluator, us: Color): void {
  const board = evaluator.board;
  const them = opponent(us);
  let onLight: ShadeSet = 0;
  let onDark: ShadeSet = 0;
  for (let set = board.slotsOfSide(them) & ~board.slotsOf(them, PAWN); set !== 0; set &= set - 1) {
    const square = board.squareOf(lowestBit(set));
    const bit = bitOf(square);
    const ifLight = bit & -shadeOf(square);
    onLight |= ifLight;
    onDark |= bit ^ ifLight;
  }
  for (let shade = DARK; shade <= LIGHT; shade++) {
    const targets = evaluator.pawns.attacksOnShade(us, shade) & (shade === DARK ? onDark : onLight);
    if (targets !== 0) scorePawnTargets(evaluator, us, targets, shade);
  }
  for (let set = board.slotsOf(us, KNIGHT); set !== 0; set &= set - 1) {
    const from = board.squareOf(lowestBit(set));
    const targets = KNIGHT_SHADE_REACH[from] & (shadeOf(from) === DARK ? onLight : onDark);
    if (targets !== 0) scoreTargets(evaluator, us, KNIGHT, from, targets);
  }
  for (let set = board.slotsOf(us, BISHOP); set !== 0; set &= set - 1) {
    const from = board.squareOf(lowestBit(set));
    const targets = BISHOP_SHADE_REACH[from] & (shadeOf(from) === DARK ? onDark : onLight);
    if (targets !== 0) scoreTargets(evaluator, us, BISHOP, from, targets);
  }
}

function scorePawnTargets(evaluator: TermEvaluator, us: Color, targets: ShadeSet, shade: i32): void {
  let attackingPawns = 0;
  for (let set = targets; set !== 0; set &= set - 1) {
    const target = lowestSquare(set, shade);
    const attackers = pawnAttackers(evaluator.board, target, us);
    if (typeOf(evaluator.board.pieceOn(target)) !== KING) evaluator.add(us, Term.Threat);
    evaluator.add(us, Term.Fork, countBits(attackers & attackingPawns));
    attackingPawns |= attackers;
  }
}

function scoreTargets(
  evaluator: TermEvaluator,
  us: Color,
  type: PieceType,
  from: Square,
  targets: ShadeSet,
): void {
  const board = evaluator.board;
  const shade = shadeOf(from) ^ (type === KNIGHT ? 1 : 0);
  let threats = 0;
  for (let set = targets; set !== 0; set &= set - 1) {
    const target = lowestSquare(set, shade);
    if (!isPathClear(board, from, target)) continue;
    const victim = typeOf(board.pieceOn(target));
    if (victim < ROOK && isDefended(evaluator, opponent(us), target)) continue;
    if (victim !== KING) evaluator.add(us, Term.Threat + type - PAWN);
    threats++;
  }
  if (threats >= 2) evaluator.add(us, Term.Fork + type - PAWN);
}

/** Most pieces are defended, so this stops at the first defender. */
function isDefended(evaluator: TermEvaluator, owner: Color, square: Square): boolean {
  if (evaluator.pawns.attacks(owner, square)) return true;
  const board = evaluator.board;
  for (let set = board.slotsOfSide(owner) & ~board.slotsOf(owner, PAWN); set !== 0; set &= set - 1) {
    const slot = lowestBit(set);
    if (attacks(board, board.pieceIn(slot), board.squareOf(slot), square)) return true;
  }
  return false;
}
