import { Board } from "../../core/board/board";
import { isLegal } from "../../core/board/legality";
import { fromSquare, isEnPassant, Move } from "../../core/board/move";
import { generateCaptures, generateLegalMoves } from "../../core/board/move-generation";
import { MoveList } from "../../core/board/move-list";
import { EMPTY, PAWN, typeOf } from "../../core/board/pieces";
import { NO_SQUARE } from "../../core/board/squares";
import { negate } from "../../core/platform";
import { legalMoves } from "../legal-moves";
import { MOST_MEN } from "./material";
import { OTHER_SIDE } from "./table";
import { TableSet } from "./table-set";
import { DRAW, LOSS, NO_ANSWER, Wdl, WIN, zeroingDtz } from "./wdl";

export function isZeroing(board: Board, move: Move): boolean {
  return board.victimOf(move) !== EMPTY || typeOf(board.pieceOn(fromSquare(move))) === PAWN;
}

export function isMated(board: Board): boolean {
  return board.inCheck() && legalMoves(board).length === 0;
}

function reverse(wdl: Wdl): Wdl {
  return wdl === NO_ANSWER ? NO_ANSWER : negate(wdl);
}

function onePlyEarlier(dtz: number): number {
  return dtz === NO_ANSWER ? NO_ANSWER : negate(dtz + Math.sign(dtz));
}

/**
 * Turns stored values into answers, or `NO_ANSWER`. A table holds whatever compressed best where a capture is
 * best, and knows nothing of en passant, so both are searched. The board is left as it was found.
 */
export class Prober {
  /** One for each capture in a row. */
  private readonly captureLists = Array.from({ length: MOST_MEN }, () => new MoveList());
  private readonly legalList = new MoveList();

  constructor(private readonly tables: TableSet) {}

  wdl(board: Board): Wdl {
    return this.searchCaptures(board, LOSS, WIN, 0, true);
  }

  dtz(board: Board): number {
    const dtz = this.dtzWithoutSearch(board);
    return dtz === OTHER_SIDE ? this.dtzFromReplies(board) : dtz;
  }

  /** From the mover's view. */
  wdlAfter(board: Board, move: Move): Wdl {
    board.makeMove(move);
    const wdl = this.wdl(board);
    board.unmakeMove();
    return reverse(wdl);
  }

  /** The mover's DTZ if it plays `move`, which is counted. */
  dtzThrough(board: Board, move: Move): number {
    if (!isZeroing(board, move)) return this.throughQuietMove(board, move, () => this.dtz(board));
    const wdl = this.wdlAfter(board, move);
    return wdl === NO_ANSWER ? NO_ANSWER : zeroingDtz(wdl);
  }

  /** Alpha-beta over the captures, in which the stored value takes the place of standing pat. */
  private searchCaptures(board: Board, alpha: Wdl, beta: Wdl, ply: number, withEnPassant: boolean): Wdl {
    const captures = this.captureLists[ply];
    captures.clear();
    generateCaptures(board, captures);
    let best = LOSS;
    for (let index = 0; index < captures.count; index++) {
      const move = captures.at(index);
      if (board.victimOf(move) === EMPTY || (!withEnPassant && isEnPassant(move)) || !isLegal(board, move))
        continue;
      board.makeMove(move);
      const wdl = reverse(
        this.searchCaptures(board, negate(beta), negate(Math.max(alpha, best)), ply + 1, false),
      );
      board.unmakeMove();
      if (wdl === NO_ANSWER || wdl >= beta) return wdl;
      best = Math.max(best, wdl);
    }
    if (withEnPassant && this.isEnPassantForced(board)) return best;
    const stored = this.tables.wdl(board);
    return stored === NO_ANSWER ? NO_ANSWER : Math.max(best, stored);
  }

  /** The table then saw a mate or a stalemate. */
  private isEnPassantForced(board: Board): boolean {
    if (board.state.enPassant === NO_SQUARE) return false;
    const moves = this.legalList;
    generateLegalMoves(board, moves);
    for (let index = 0; index < moves.count; index++) if (!isEnPassant(moves.at(index))) return false;
    return true;
  }

  /** May also be `OTHER_SIDE`. */
  private dtzWithoutSearch(board: Board): number {
    const wdl = this.wdl(board);
    if (wdl === NO_ANSWER || wdl === DRAW) return wdl;
    const zeroes = wdl > DRAW ? this.winsByZeroing(board, wdl) : this.defendsByEnPassant(board, wdl);
    if (zeroes === undefined) return NO_ANSWER;
    return zeroes ? zeroingDtz(wdl) : this.tables.dtz(board, wdl);
  }

  private winsByZeroing(board: Board, wdl: Wdl): boolean | undefined {
    for (const move of legalMoves(board)) {
      if (!isZeroing(board, move)) continue;
      const after = this.wdlAfter(board, move);
      if (after === NO_ANSWER) return undefined;
      if (after === wdl) return true;
    }
    return false;
  }

  private defendsByEnPassant(board: Board, wdl: Wdl): boolean | undefined {
    if (board.state.enPassant === NO_SQUARE) return false;
    if (this.isEnPassantForced(board)) return true;
    const without = this.searchCaptures(board, LOSS, WIN, 0, false);
    return without === NO_ANSWER ? undefined : without < wdl;
  }

  /** The least DTZ is the best for both: a winner's shortest way, and a loser's longest. */
  private dtzFromReplies(board: Board): number {
    const wdl = this.wdl(board);
    if (wdl === NO_ANSWER) return NO_ANSWER;
    const storedDtz = (): number => {
      const dtz = this.dtzWithoutSearch(board);
      return dtz === OTHER_SIDE ? this.tables.refuseDtz(board, "it stores neither side to move") : dtz;
    };
    let best = wdl > DRAW ? Infinity : zeroingDtz(wdl);
    for (const move of legalMoves(board)) {
      if (isZeroing(board, move)) continue;
      const dtz = this.throughQuietMove(board, move, storedDtz);
      if (dtz === NO_ANSWER) return NO_ANSWER;
      if (Math.sign(dtz) === Math.sign(wdl)) best = Math.min(best, dtz);
    }
    return best === Infinity ? this.tables.refuseWdl(board, "no move keeps a win that it holds") : best;
  }

  private throughQuietMove(board: Board, move: Move, probeReply: () => number): number {
    board.makeMove(move);
    const dtz = isMated(board) ? zeroingDtz(WIN) : onePlyEarlier(probeReply());
    board.unmakeMove();
    return dtz;
  }
}
