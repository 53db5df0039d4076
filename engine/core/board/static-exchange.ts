/**
 * Static exchange evaluation (SEE): what a move wins or loses in material if both sides go on capturing
 * on its target square, each with its cheapest man, for as long as it pays. No move is made on the
 * board, and pins are ignored.
 */
import { clamp, Ints, lowestBit, makeInts, max, min, negate } from "../platform";
import { meets, setOfIndex, SquareSet, without } from "../platform/square-set";
import { Board } from "./board";
import { gapBetween, menAimedAt } from "./deltas";
import { fromSquare, isCastling, isEnPassant, isPromotion, Move, promotionType, toSquare } from "./move";
import { SLOTS, SlotSet } from "./piece-list";
import { BISHOP, Color, KING, KNIGHT, opponent, PAWN, PieceType, QUEEN, ROOK, typeOf } from "./pieces";
import { FIRST_RANK, forward, index64, LAST_RANK, relativeRank, Square } from "./squares";

/** The same whichever evaluator plays. The king is never taken, so it needs no value. */
const VALUES: Ints = makeInts(KING + 1);
VALUES[PAWN] = 100;
VALUES[KNIGHT] = 320;
VALUES[BISHOP] = 330;
VALUES[ROOK] = 500;
VALUES[QUEEN] = 900;

/** More than any exchange wins or loses. */
const UNBOUNDED: i32 = 1 << 20;

const NOBODY: i32 = (KING + 1) * SLOTS;

export function materialOf(board: Board, side: Color): i32 {
  let total = 0;
  for (let type = PAWN; type <= QUEEN; type++) total += board.count(side, type) * VALUES[type];
  return total;
}

/** What the move gains before any reply. */
export function immediateGain(board: Board, move: Move): i32 {
  const victim = VALUES[typeOf(board.victimOf(move))];
  return isPromotion(move) ? victim + VALUES[promotionType(move)] - VALUES[PAWN] : victim;
}

export function staticExchange(board: Board, move: Move): i32 {
  return exchangeWithin(
    board,
    move,
    immediateGain(board, move),
    typeAfter(board, move),
    -UNBOUNDED,
    UNBOUNDED,
  );
}

/** Of the men aimed at `target`, the cheapest whose way is clear, as its type times `SLOTS` plus its slot. */
function cheapestAttacker(board: Board, aimed: SlotSet, target: Square, occupied: SquareSet): i32 {
  const origin = index64(target);
  let cheapest = NOBODY;
  for (let set = aimed; set !== 0; set &= set - 1) {
    const slot = lowestBit(set);
    const man = typeOf(board.pieceIn(slot)) * SLOTS + slot;
    cheapest = min(
      cheapest,
      meets(occupied, gapBetween(target, board.squareOf(slot)), origin) ? NOBODY : man,
    );
  }
  return cheapest;
}

function vacate(occupied: SquareSet, square: Square): SquareSet {
  return without(occupied, setOfIndex(index64(square)));
}

/**
 * The exchange's result, clamped to a window. It is an alpha-beta search of a single line, since a side
 * either takes with its cheapest man or declines. Only the move itself, which wins `gain`, may not be declined.
 */
function exchangeWithin(board: Board, move: Move, gain: i32, atRisk: PieceType, low: i32, high: i32): i32 {
  if (isCastling(move)) return clamp(0, low, high);
  const us = board.sideToMove;
  const target = toSquare(move);
  let side = opponent(us);
  let occupied = vacate(board.occupied.all(), fromSquare(move));
  if (isEnPassant(move)) occupied = vacate(occupied, target - forward(us));
  let aimed = menAimedAt(board, target, side);
  let attacker = cheapestAttacker(board, aimed, target, occupied);
  if (attacker === NOBODY) return clamp(gain, low, high);
  let answering = menAimedAt(board, target, us) & ~(1 << board.slotOn(fromSquare(move)));

  // These three are as `side` sees them.
  let balance = negate(gain);
  let alpha = max(negate(high), balance);
  let beta = negate(low);
  while (alpha < beta && attacker !== NOBODY) {
    const slot = attacker & (SLOTS - 1);
    const type = typeOf(board.pieceIn(slot));
    const left = aimed ^ (1 << slot);
    occupied = vacate(occupied, board.squareOf(slot));
    attacker = cheapestAttacker(board, answering, target, occupied);
    if (type === KING && attacker !== NOBODY) break;

    const arriving = type === PAWN && relativeRank(side, target) === LAST_RANK ? QUEEN : type;
    balance = negate(balance + VALUES[atRisk] + VALUES[arriving] - VALUES[type]);
    atRisk = arriving;
    side = opponent(side);
    aimed = answering;
    answering = left;
    const assured = alpha;
    alpha = max(negate(beta), balance);
    beta = negate(assured);
  }
  return side === us ? min(alpha, beta) : negate(min(alpha, beta));
}

/** The same as comparing `staticExchange`, but most questions are settled by the first two men alone. */
export function exchangeReaches(board: Board, move: Move, threshold: i32): boolean {
  const gain = immediateGain(board, move);
  if (gain < threshold) return false;
  const recaptureMayPromote = relativeRank(board.sideToMove, toSquare(move)) === FIRST_RANK;
  const atRisk = typeAfter(board, move);
  if (gain - VALUES[atRisk] >= threshold && !recaptureMayPromote) return true;
  return exchangeWithin(board, move, gain, atRisk, threshold - 1, threshold) === threshold;
}

function typeAfter(board: Board, move: Move): PieceType {
  return isPromotion(move) ? promotionType(move) : typeOf(board.pieceOn(fromSquare(move)));
}
