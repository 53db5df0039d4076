/**
 * Static exchange evaluation (SEE): what a move wins or loses in material if both sides go on capturing
 * on its target square, each with its cheapest man, for as long as it pays. No move is made on the
 * board, and pins are ignored.
 */
import { Ints, lowestBit, makeInts, max } from "../platform";
import { attackerBehind, attackersOf } from "./attacks";
import { Board } from "./board";
import { fromSquare, isCastling, isEnPassant, isPromotion, Move, promotionType, toSquare } from "./move";
import { SLOTS } from "./piece-list";
import { BISHOP, Color, KING, KNIGHT, opponent, PAWN, PieceType, QUEEN, ROOK, typeOf } from "./pieces";
import { forward, relativeRank } from "./squares";

/** The same whichever evaluator plays. The king is never taken, so it needs no value. */
const VALUES: Ints = makeInts(KING + 1);
VALUES[PAWN] = 100;
VALUES[KNIGHT] = 320;
VALUES[BISHOP] = 330;
VALUES[ROOK] = 500;
VALUES[QUEEN] = 900;

/** Entry n is the balance for whoever makes capture n, if the exchange ends there. */
const SWAP_LIST: Ints = makeInts(SLOTS);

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
  if (isCastling(move)) return 0;
  const from = fromSquare(move);
  const target = toSquare(move);
  let side = board.sideToMove;
  let attackers = attackersOf(board, target, opponent(side)) | attackerBehind(board, target, from);
  if (isEnPassant(move)) attackers |= attackerBehind(board, target, target - forward(side));
  if ((attackers & ~board.slotsOfSide(side)) === 0) return immediateGain(board, move);
  attackers |= attackersOf(board, target, side) & ~(1 << board.slotOn(from));

  let atRisk = typeAfter(board, move);
  let captures = 0;
  SWAP_LIST[0] = immediateGain(board, move);
  for (side = opponent(side); (attackers & board.slotsOfSide(side)) !== 0; side = opponent(side)) {
    let type = PAWN;
    while ((attackers & board.slotsOf(side, type)) === 0) type++;
    const slot = lowestBit(attackers & board.slotsOf(side, type));
    attackers = (attackers ^ (1 << slot)) | attackerBehind(board, target, board.squareOf(slot));
    if (type === KING && (attackers & board.slotsOfSide(opponent(side))) !== 0) break;

    const arriving = type === PAWN && relativeRank(side, target) === 7 ? QUEEN : type;
    captures++;
    SWAP_LIST[captures] = VALUES[atRisk] + VALUES[arriving] - VALUES[type] - SWAP_LIST[captures - 1];
    atRisk = arriving;
  }

  // Any recapture may be declined, but the move itself may not, so the result can be below zero.
  for (; captures > 0; captures--)
    SWAP_LIST[captures - 1] = -max(-SWAP_LIST[captures - 1], SWAP_LIST[captures]);
  return SWAP_LIST[0];
}

/** The same as comparing `staticExchange`, but most questions are settled by the first two men alone. */
export function exchangeReaches(board: Board, move: Move, threshold: i32): boolean {
  const gain = immediateGain(board, move);
  if (gain < threshold) return false;
  const recaptureMayPromote = relativeRank(board.sideToMove, toSquare(move)) === 0;
  if (gain - VALUES[typeAfter(board, move)] >= threshold && !recaptureMayPromote) return true;
  return staticExchange(board, move) >= threshold;
}

function typeAfter(board: Board, move: Move): PieceType {
  return isPromotion(move) ? promotionType(move) : typeOf(board.pieceOn(fromSquare(move)));
}
