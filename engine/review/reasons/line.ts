/** A line of play laid out to be looked at, and how far it must be followed to see what it wins. */
import { Game } from "../../chess/game";
import { makeSan } from "../../chess/san";
import { Setup } from "../../chess/setup";
import { Board } from "../../core/board/board";
import { kingTarget, rookTarget } from "../../core/board/castling";
import { fromSquare, isCastling, isEnPassant, Move, toSquare } from "../../core/board/move";
import { Color, PieceType, typeOf } from "../../core/board/pieces";
import { forward, Square } from "../../core/board/squares";
import { leadOf } from "./men";

/** A man keeps its slot on all the boards of a line. */
export interface Ply {
  before: Board;
  after: Board;
  side: Color;
  move: Move;
  san: string;
  from: Square;
  /** In castling, where the king lands. */
  to: Square;
  /** The men that it moved, where they land. */
  landed: Square[];
  /** 0 if it takes nothing. */
  victim: PieceType;
  victimSquare: Square;
}

/** A tactic has paid by this ply, or it is too deep to teach from a short search. */
const HORIZON = 7;
/** A gain is kept if it lasts this many plies more. */
const KEEPING_PLIES = 4;
/** In pawns: a line is not followed further for less than this. */
const FURTHER_GAIN = 2;

export function layOut(setup: Setup, moves: readonly Move[]): Ply[] {
  const boards = [0, ...moves].map((_, count) => new Game(setup, moves.slice(0, count)).board);
  return moves.map((move, index) => {
    const [before, after] = boards.slice(index);
    const [side, from, target] = [before.sideToMove, fromSquare(move), toSquare(move)];
    const landed = isCastling(move) ? [kingTarget(from, target), rookTarget(from, target)] : [target];
    return {
      ...{ before, after, side, move, san: makeSan(before, move), from, to: landed[0], landed },
      victim: typeOf(before.victimOf(move)),
      victimSquare: isEnPassant(move) ? target - forward(side) : target,
    };
  });
}

/** The lead in pawns of the side that starts the line, once the reply to its move at `index` is played. */
function leadAfterReply(line: readonly Ply[], index: number): number {
  return leadOf((line[index + 1] ?? line[index]).after, line[0].side);
}

/** The lead that the move at `index` makes safe. What is given up later and taken straight back is no loss. */
function keptLead(line: readonly Ply[], index: number): number {
  const leads = [leadAfterReply(line, index)];
  for (let next = index + 2; next <= index + KEEPING_PLIES && next < line.length; next += 2)
    leads.push(
      Math.max(leadAfterReply(line, next), leadAfterReply(line, Math.min(next + 2, line.length - 1) & ~1)),
    );
  return Math.min(...leads);
}

export interface Payoff {
  /** The line up to the move that collects the gain. */
  plies: Ply[];
  /** The answer to that move, if there is one. */
  reply?: Ply;
  /** In pawns, for the side that starts the line. */
  lead: number;
}

/** `line` must not be empty. A lead of `enough` is worth following it for. */
export function payoffOf(line: readonly Ply[], enough: number): Payoff {
  let [last, lead] = [0, keptLead(line, 0)];
  for (let index = 2; index < Math.min(HORIZON, line.length); index += 2) {
    const later = keptLead(line, index);
    if (later >= lead + (lead < enough ? 1 : FURTHER_GAIN)) [last, lead] = [index, later];
  }
  return { plies: line.slice(0, last + 1), reply: line[last + 1], lead };
}
