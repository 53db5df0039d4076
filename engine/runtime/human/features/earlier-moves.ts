/** How a move follows from the ones before it: people answer the last move, and go on with what they have begun. */
import { attacks } from "../../../core/board/attacks";
import { Board } from "../../../core/board/board";
import { fromSquare, isCastling, Move, toSquare } from "../../../core/board/move";
import { Piece } from "../../../core/board/pieces";
import { distance, Square } from "../../../core/board/squares";
import { lowestBit } from "../../../core/platform";
import { isBetween } from "../../../review/reasons/men";
import * as group from "./groups";
import { kindOf, See, TYPES } from "./groups";

/** In plies ago: the opponent's last move, and our last two. */
const RECENT = [0, 1, 3];

/** The move is yet to be made. */
export function seeEarlierMoves(board: Board, move: Move, piece: Piece, see: See): void {
  const [from, to] = [fromSquare(move), toSquare(move)];
  if (board.state.moved && !isCastling(board.state.move)) seeAnswer(board, from, to, piece, see);
  for (let ago = 0; ago < 3; ago++) {
    const own = board.stateBefore(2 * ago + 1);
    if (!own.moved) break;
    if (toSquare(own.move) === from)
      see(group.MOVED_BEFORE + ago * 2 + (fromSquare(own.move) === to ? 1 : 0));
    if (ago > 0) continue;
    see(group.NEAR_OWN_LAST + distance(toSquare(own.move), to));
    see(group.NEAR_OWN_LAST + 8 + distance(fromSquare(own.move), to));
  }
  if (isCastling(move)) return;
  for (let recent = 0; recent < RECENT.length; recent++) {
    const { moved, move: earlier } = board.stateBefore(RECENT[recent]);
    const [left, reached] = [fromSquare(earlier), toSquare(earlier)];
    if (!moved || isCastling(earlier) || reached === from) continue;
    const row = (recent * TYPES + kindOf(piece)) * 2 + (board.victimOf(move) ? 1 : 0);
    if (left === to || isBetween(left, from, to)) see(group.WAY_OPENED + row);
    if (board.pieceOn(reached) === moved && attacks(board, moved, reached, to))
      see(group.TARGET_COVERED + row);
  }
}

function seeAnswer(board: Board, from: Square, to: Square, piece: Piece, see: See): void {
  const [last, kind] = [toSquare(board.state.move), kindOf(piece)];
  see(group.NEAR_LAST + distance(last, to));
  see(group.NEAR_LAST + 8 + distance(last, from));
  if (last === to && board.state.captured) see(group.RECAPTURES + kind);
  if (last !== to && attacks(board, piece, to, last)) see(group.ATTACKS_LAST + kind);
  for (let set = board.slotsOfSide(board.sideToMove); set !== 0; set &= set - 1) {
    const square = board.squareOf(lowestBit(set));
    if (!attacks(board, board.pieceOn(last), last, square)) continue;
    if (square === from) see(group.FLEES_LAST + kind);
    else if (isBetween(to, last, square)) see(group.MEETS_LAST + kind);
    else if (attacks(board, piece, to, square)) see(group.MEETS_LAST + TYPES + kind);
  }
}
