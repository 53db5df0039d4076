/** Endings that are harder to win than their terms say. Scales are out of `FULL_SCALE`. */
import { Board } from "../board/board";
import { BISHOP, BLACK, Color, KNIGHT, opponent, PAWN, QUEEN, ROOK, WHITE } from "../board/pieces";
import { divide, highestBit, lowestBit, min } from "../platform";
import { countMinors, hasOppositeBishops, holdsTheCorner } from "./endgame";
import { PawnStructure } from "./pawn-structure";
import { FULL_PHASE, FULL_SCALE } from "./term-evaluator";

const DRAWN: i32 = 0;
const PAWNLESS_SMALL_LEAD: i32 = 16;
const PAWNLESS_SMALL_LEAD_AMONG_PIECES: i32 = 40;
const LAST_PAWN_CAN_BE_BOUGHT: i32 = 48;

const OPPOSITE_BISHOPS_ALONE: i32 = 64;
const OPPOSITE_BISHOPS_WITH_KNIGHTS: i32 = 106;
const OPPOSITE_BISHOPS_WITH_ROOKS: i32 = 96;

/** With no lead in pieces the pawns must win, and the fewer they are the sooner they are traded off. */
const FEW_PAWNS: i32 = 64;
const PER_PAWN: i32 = 16;
const ONE_WING: i32 = 16;
const WIDEST_WING: i32 = 3;

/** In pawns, as `pieceForce` counts. */
const MINOR_FORCE: i32 = 3;
const ROOK_FORCE: i32 = 5;
const QUEEN_FORCE: i32 = 9;

/** `strong` is the side that the terms favour. */
export function endingScale(board: Board, pawns: PawnStructure, strong: Color, phase: i32): i32 {
  const pawnCount = board.count(strong, PAWN);
  const force = pieceForce(board, strong);
  const enemyForce = pieceForce(board, opponent(strong));
  const lead = force - enemyForce;
  if (pawnCount === 0) return pawnlessScale(board, strong, force, enemyForce);
  if (force <= MINOR_FORCE) {
    if (holdsTheCorner(board, strong)) return DRAWN;
    if (pawnCount === 1 && enemyForce >= MINOR_FORCE) return LAST_PAWN_CAN_BE_BOUGHT;
  }
  if (lead >= MINOR_FORCE || force === 0) return FULL_SCALE;
  const opposite = oppositeBishopsScale(board);
  if (opposite !== FULL_SCALE) return opposite;

  const files = pawns.files(WHITE) | pawns.files(BLACK);
  const isOneWing = highestBit(files) - lowestBit(files) <= WIDEST_WING;
  const inEndgame = min(FEW_PAWNS + PER_PAWN * pawnCount, FULL_SCALE) - (isOneWing ? ONE_WING : 0);
  return inEndgame + divide((FULL_SCALE - inEndgame) * phase, FULL_PHASE);
}

function pieceForce(board: Board, color: Color): i32 {
  const minors = countMinors(board, color);
  return (
    MINOR_FORCE * minors + ROOK_FORCE * board.count(color, ROOK) + QUEEN_FORCE * board.count(color, QUEEN)
  );
}

/** Without pawns it takes more than a minor piece's lead to win, but two bishops do beat a knight. */
function pawnlessScale(board: Board, strong: Color, force: i32, enemyForce: i32): i32 {
  if (force <= MINOR_FORCE) return DRAWN;
  if (force === 2 * MINOR_FORCE) {
    if (board.count(strong, KNIGHT) === 2)
      return board.count(opponent(strong), PAWN) === 0 ? DRAWN : PAWNLESS_SMALL_LEAD;
    const facesKnight = enemyForce === MINOR_FORCE && board.count(opponent(strong), KNIGHT) === 1;
    if (facesKnight && board.count(strong, BISHOP) === 2) return FULL_SCALE;
  }
  if (force - enemyForce > MINOR_FORCE) return FULL_SCALE;
  return enemyForce <= ROOK_FORCE ? PAWNLESS_SMALL_LEAD : PAWNLESS_SMALL_LEAD_AMONG_PIECES;
}

function oppositeBishopsScale(board: Board): i32 {
  if (!hasOppositeBishops(board)) return FULL_SCALE;
  const force = pieceForce(board, WHITE);
  if (force !== pieceForce(board, BLACK)) return FULL_SCALE;
  if (force === MINOR_FORCE) return OPPOSITE_BISHOPS_ALONE;
  if (force === 2 * MINOR_FORCE) return OPPOSITE_BISHOPS_WITH_KNIGHTS;
  return force === MINOR_FORCE + ROOK_FORCE ? OPPOSITE_BISHOPS_WITH_ROOKS : FULL_SCALE;
}
