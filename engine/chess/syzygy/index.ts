/** Syzygy endgame tables of up to seven men. */
import { Board } from "../../core/board/board";
import { Move } from "../../core/board/move";
import { countBits } from "../../core/platform";
import { Notify } from "../../errors/notices";
import { Files } from "../../host/files";
import { TableListing } from "./listing";
import { Prober } from "./prober";
import { RootRanker, RootVerdict } from "./root";
import { CacheLimits, TableSet } from "./table-set";
import { DRAW, NO_ANSWER, Wdl, WIN } from "./wdl";

export { listTables, type TableListing } from "./listing";
export { type RootVerdict } from "./root";
export { BLESSED_LOSS, CURSED_WIN, DRAW, LOSS, type Wdl, WIN } from "./wdl";

export interface LineVerdict {
  /** The line, up to the first move after its first that gives away the tables' result. */
  soundMoves: Move[];
  /** Whether its first move leads to a draw. */
  isDrawn: boolean;
}

const MEGABYTE = 1 << 20;
/** Small, as each thread has its own, and the system's file cache stands behind it. */
const USUAL_LIMITS: CacheLimits = { pageBytes: 16 * MEGABYTE, headerBytes: 32 * MEGABYTE, openFiles: 16 };

/**
 * One thread's way into the tables. No method throws, and each leaves the board as it was. There is no answer with
 * castling rights, with too many men, or when a table that is needed is missing or bad.
 */
export class Tablebases {
  private readonly mostMen: number;
  private readonly tables: TableSet;
  private readonly prober: Prober;

  constructor(files: Files, listing: TableListing, notify: Notify, limits = USUAL_LIMITS) {
    this.mostMen = listing.mostMen;
    this.tables = new TableSet(files, listing, notify, limits);
    this.prober = new Prober(this.tables);
  }

  /**
   * For the side to move, as if the halfmove clock were zero. A search meets many endings that a partial set
   * lacks, so here alone nothing is said when the position's own table is missing.
   */
  probeWdl(board: Board): Wdl | undefined {
    return this.covers(board) && this.tables.hasWdl(board) ? answerOf(this.prober.wdl(board)) : undefined;
  }

  /**
   * The plies to the next capture, pawn move or mate, with the sign of the WDL; over 100 if that is cursed or
   * blessed. It may be one ply too small. A mated side has -1.
   */
  probeDtz(board: Board): number | undefined {
    return this.covers(board) ? answerOf(this.prober.dtz(board)) : undefined;
  }

  /** Which of these legal `moves` are best, given the halfmove clock and the positions in the board's history. */
  rankRootMoves(board: Board, moves: readonly Move[], useFiftyMoveRule: boolean): RootVerdict | undefined {
    if (moves.length === 0 || !this.covers(board)) return undefined;
    return new RootRanker(this.prober, board, useFiftyMoveRule).rank(moves);
  }

  /** A search does not ask the tables at every ply, so its line may go astray in an ending of up to `mostMen`. */
  reviewLine(board: Board, line: readonly Move[], mostMen: number, useFiftyMoveRule: boolean): LineVerdict {
    const resultOf = (wdl?: Wdl): number | undefined =>
      wdl && (useFiftyMoveRule ? Math.trunc(wdl / WIN) : Math.sign(wdl));
    const isCovered = (): boolean => countBits(board.active) <= mostMen;
    const soundMoves: Move[] = [];
    let isDrawn = false;
    let expected: number | undefined;
    for (const move of line) {
      const reached = isCovered()
        ? resultOf(this.rankRootMoves(board, [move], useFiftyMoveRule)?.wdl)
        : undefined;
      if (expected !== undefined && reached !== undefined && reached !== expected) break;
      board.makeMove(move);
      if (reached !== undefined) expected = -reached;
      else expected = isCovered() ? resultOf(this.probeWdl(board)) : undefined;
      if (soundMoves.push(move) === 1) isDrawn = expected === DRAW;
    }
    soundMoves.forEach(() => board.unmakeMove());
    return { soundMoves, isDrawn };
  }

  /** Closes the files that are open. A later probe opens them again. */
  close(): void {
    this.tables.close();
  }

  private covers(board: Board): boolean {
    return board.state.castling === 0 && countBits(board.active) <= this.mostMen;
  }
}

function answerOf(value: number): number | undefined {
  return value === NO_ANSWER ? undefined : value;
}
