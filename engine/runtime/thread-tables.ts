import { Game } from "../chess/game";
import { legalMoves } from "../chess/legal-moves";
import { LineVerdict, RootVerdict, Tablebases, TableListing, Wdl } from "../chess/syzygy";
import { Board } from "../core/board/board";
import { CASTLING_RIGHTS } from "../core/board/castling";
import { Move } from "../core/board/move";
import { EMPTY } from "../core/board/pieces";
import { NO_SQUARE, squareAt } from "../core/board/squares";
import { countBits, lowestBit } from "../core/platform";
import { Option } from "../core/search/options";
import { EN_PASSANT_FIELD, FIELD_BITS, NOT_IN_TABLES, SIDE_FIELD } from "../core/search/tablebases";
import { Notify } from "../errors/notices";
import { Files } from "../host/files";
import { SearchTask } from "./messages";

/** What the tables make of one search. */
export interface TablePlan {
  /** The most men with which the search should probe. */
  probeLimit: number;
  /** If the root is in the tables, the only moves to search, best first. Those of one tier are equally good. */
  rootMoves?: Map<Move, { tier: number; wdl: Wdl }>;
  review(line: readonly Move[]): LineVerdict;
}

/** The tablebases as one search thread uses them. */
export class ThreadTables {
  private readonly tables: Tablebases;
  private readonly board = new Board();

  constructor(
    files: Files,
    private readonly listing: TableListing,
    notify: Notify,
  ) {
    this.tables = new Tablebases(files, listing, notify);
    for (let right = 0; right < CASTLING_RIGHTS; right++) this.board.setCastlingRook(right, NO_SQUARE);
  }

  /** Answers the search, whose `tablebases.ts` describes the words. */
  probe(...words: number[]): number {
    const { board } = this;
    const field = (index: number): number =>
      (words[Math.floor(index / 3)] >> ((index % 3) * FIELD_BITS)) & ((1 << FIELD_BITS) - 1);
    for (let men = board.active; men !== 0; men &= men - 1)
      board.place(board.squareOf(lowestBit(men)), EMPTY);
    for (let index = 0; index < SIDE_FIELD && field(index) !== 0; index++)
      board.place(squareAt(field(index) & 7, (field(index) >> 3) & 7), field(index) >> 6);
    board.finishSetUp(field(SIDE_FIELD), field(EN_PASSANT_FIELD) || NO_SQUARE, 0);
    return this.tables.probeWdl(board) ?? NOT_IN_TABLES;
  }

  plan({ setup, moves, searchMoves, options }: SearchTask): TablePlan {
    const probeLimit = Math.min(options[Option.SyzygyProbeLimit], this.listing.mostMen);
    const { board } = new Game(setup, moves);
    const usesFiftyMoveRule = options[Option.Syzygy50MoveRule] !== 0;
    const review: TablePlan["review"] = (line) =>
      this.tables.reviewLine(board, line, probeLimit, usesFiftyMoveRule);
    if (countBits(board.active) > probeLimit) return { probeLimit, review };
    const rank = (among: readonly Move[]): RootVerdict | undefined =>
      this.tables.rankRootMoves(board, among, usesFiftyMoveRule);
    let left = searchMoves ?? legalMoves(board);
    const best = rank(left);
    if (!best) return { probeLimit, review };

    // Worse moves only fill the lines that are left over, so that the search cannot prefer them.
    const rootMoves: TablePlan["rootMoves"] = new Map();
    for (let tier = 0, verdict: RootVerdict | undefined = best; verdict; tier++) {
      const room = tier === 0 ? Infinity : options[Option.MultiPV] - rootMoves.size;
      for (const move of verdict.moves.slice(0, room)) rootMoves.set(move, { tier, wdl: verdict.wdl });
      left = left.filter((move) => !rootMoves.has(move));
      verdict = rootMoves.size < options[Option.MultiPV] ? rank(left) : undefined;
    }
    // Once the result is safe, the evaluator plays more naturally than a rush for the next capture would.
    return { rootMoves, review, probeLimit: best.usedDtz || best.wdl <= 0 ? 0 : probeLimit };
  }

  close(): void {
    this.tables.close();
  }
}
