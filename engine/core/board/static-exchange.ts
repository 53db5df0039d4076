/**
 * Static exchange evaluation (SEE): what a move wins or loses in material if both sides go on capturing
 * on its target square, each with its cheapest man, for as long as it pays. No move is made on the
 * board, and pins are ignored.
 */
import { clamp, Ints, lowestBit, makeInts, max, min, negate } from "../platform";
import { attackerBehind, attackersOf } from "./attacks";
import { Board } from "./board";
import { fromSquare, isCastling, isEnPassant, isPromotion, Move, promotionType, toSquare } from "./move";
import { BISHOP, Color, KING, KNIGHT, opponent, PAWN, PieceType, QUEEN, ROOK, typeOf } from "./pieces";
import { FIRST_RANK, forward, LAST_RANK, relativeRank } from "./squares";

/** The same whichever evaluator plays. The king is never taken, so it needs no value. */
const VALUES: Ints = makeInts(KING + 1);
VALUES[PAWN] = 100;
VALUES[KNIGHT] = 320;
VALUES[BISHOP] = 330;
VALUES[ROOK] = 500;
VALUES[QUEEN] = 900;

/** More than any exchange wins or loses. */
const UNBOUNDED: i32 = 1 << 20;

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
  return exchangeWithin(board, move, -UNBOUNDED, UNBOUNDED);
}

/**
 * The exchange's result, clamped to a window. It is an alpha-beta search of a single line, since a side
 * either takes with its cheapest man or declines. Only the move itself may not be declined.
 */
function exchangeWithin(board: Board, move: Move, low: i32, high: i32): i32 {
  if (isCastling(move)) return clamp(0, low, high);
  const us = board.sideToMove;
  const from = fromSquare(move);
  const target = toSquare(move);
  let side = opponent(us);
  let attackers = attackersOf(board, target, side) | attackerBehind(board, target, from);
  if (isEnPassant(move)) attackers |= attackerBehind(board, target, target - forward(us));
  if ((attackers & board.slotsOfSide(side)) === 0) return clamp(immediateGain(board, move), low, high);
  attackers |= attackersOf(board, target, us) & ~(1 << board.slotOn(from));

  // These three are as `side` sees them.
  let balance = negate(immediateGain(board, move));
  let alpha = max(negate(high), balance);
  let beta = negate(low);
  let atRisk = typeAfter(board, move);
  while (alpha < beta && (attackers & board.slotsOfSide(side)) !== 0) {
    let type = PAWN;
    while ((attackers & board.slotsOf(side, type)) === 0) type++;
    const slot = lowestBit(attackers & board.slotsOf(side, type));
    attackers = (attackers ^ (1 << slot)) | attackerBehind(board, target, board.squareOf(slot));
    if (type === KING && (attackers & board.slotsOfSide(opponent(side))) !== 0) break;

    const arriving = type === PAWN && relativeRank(side, target) === LAST_RANK ? QUEEN : type;
    balance = negate(balance + VALUES[atRisk] + VALUES[arriving] - VALUES[type]);
    atRisk = arriving;
    side = opponent(side);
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
  if (gain - VALUES[typeAfter(board, move)] >= threshold && !recaptureMayPromote) return true;
  return exchangeWithin(board, move, threshold - 1, threshold) === threshold;
}

function typeAfter(board: Board, move: Move): PieceType {
  return isPromotion(move) ? promotionType(move) : typeOf(board.pieceOn(fromSquare(move)));
}
