/**
 * Attacks by pawns, knights and bishops. A knight or a bishop attacks squares of one shade only, and a
 * shade has 32 squares, so one integer holds all that it could reach, and one `&` finds its targets.
 */
import { isAttacked, isPathClear, pawnAttackers } from "../../board/attacks";
import { mayAttack } from "../../board/deltas";
import {
  BISHOP,
  Color,
  KING,
  KNIGHT,
  makePiece,
  opponent,
  PAWN,
  PieceType,
  ROOK,
  typeOf,
  WHITE,
} from "../../board/pieces";
import { BOARD_SIZE, nextSquare, rankOf, Square } from "../../board/squares";
import { countBits, Ints, lowestBit, makeInts } from "../../platform";
import { TermEvaluator } from "../term-evaluator";
import * as Term from "./terms";

/** Squares of one shade, four bits to a rank. */
type ShadeSet = i32;

/** 0 for a dark square, 1 for a light one. */
function shadeOf(square: Square): i32 {
  return (square + rankOf(square)) & 1;
}

function bitOf(square: Square): ShadeSet {
  return 1 << (((square >> 2) & 0b11100) | ((square >> 1) & 0b11));
}

function lowestSquare(set: ShadeSet, shade: i32): Square {
  const bit = lowestBit(set);
  const rank = bit >> 2;
  return (rank << 4) | ((bit & 0b11) << 1) | ((rank + shade) & 1);
}

/** By square: what the piece would attack on an empty board. */
function makeReach(type: PieceType): Ints {
  const reach = makeInts(BOARD_SIZE);
  for (let from = 0; from < BOARD_SIZE; from = nextSquare(from)) {
    for (let to = 0; to < BOARD_SIZE; to = nextSquare(to)) {
      if (mayAttack(makePiece(WHITE, type), from, to)) reach[from] |= bitOf(to);
    }
  }
  return reach;
}

const KNIGHT_REACH: Ints = makeReach(KNIGHT);
const BISHOP_REACH: Ints = makeReach(BISHOP);

/** Adds the threats and forks that `us` makes against the enemy's king and officers. */
export function scoreThreats(evaluator: TermEvaluator, us: Color): void {
  const board = evaluator.board;
  const them = opponent(us);
  let onLight: ShadeSet = 0;
  let onDark: ShadeSet = 0;
  let attackingPawns = 0;
  for (let set = board.slotsOfSide(them) & ~board.slotsOf(them, PAWN); set !== 0; set &= set - 1) {
    const square = board.squareOf(lowestBit(set));
    onLight |= bitOf(square) & -shadeOf(square);
    onDark |= bitOf(square) & (shadeOf(square) - 1);
    if (!evaluator.pawns.attacks(us, square)) continue;
    const attackers = pawnAttackers(board, square, us);
    if (square !== board.kingSquare(them)) evaluator.add(us, Term.Threat);
    evaluator.add(us, Term.Fork, countBits(attackers & attackingPawns));
    attackingPawns |= attackers;
  }
  for (let set = board.slotsOf(us, KNIGHT); set !== 0; set &= set - 1) {
    const from = board.squareOf(lowestBit(set));
    const targets = KNIGHT_REACH[from] & (shadeOf(from) === 0 ? onLight : onDark);
    if (targets !== 0) scoreTargets(evaluator, us, KNIGHT, from, targets);
  }
  for (let set = board.slotsOf(us, BISHOP); set !== 0; set &= set - 1) {
    const from = board.squareOf(lowestBit(set));
    const targets = BISHOP_REACH[from] & (shadeOf(from) === 0 ? onDark : onLight);
    if (targets !== 0) scoreTargets(evaluator, us, BISHOP, from, targets);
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

function isDefended(evaluator: TermEvaluator, owner: Color, square: Square): boolean {
  return evaluator.pawns.attacks(owner, square) || isAttacked(evaluator.board, square, owner);
}
