/** Positions reduced to what the evaluator counted in them, so that no epoch needs a board. */
import { generateCaptures } from "../../engine/core/board/move-generation";
import { MoveList } from "../../engine/core/board/move-list";
import { BLACK, WHITE } from "../../engine/core/board/pieces";
import { exchangeReaches } from "../../engine/core/board/static-exchange";
import { forSide, TermEvaluator } from "../../engine/core/eval/term-evaluator";
import { Trace } from "../../engine/core/eval/trace";
import { Records } from "../shared/shards/record";

/** Scores are from White's side. Each array but `cells` and `counts` has one element for each position. */
export interface Batch {
  /** Where each position's run of `cells` and `counts` ends. A cell that cancels out is left out. */
  ends: Int32Array;
  cells: Uint16Array;
  /** White's count less Black's. */
  counts: Float32Array;
  /** What an opening and an endgame weight are multiplied by: the blend's shares times the scale. */
  openingShares: Float32Array;
  endgameShares: Float32Array;
  /** The evaluator's score with its starting weights, and the teacher's. */
  scores: Float32Array;
  labels: Float32Array;
}

export function positionsIn(batches: readonly Batch[]): number {
  return batches.reduce((sum, batch) => sum + batch.ends.length, 0);
}

/** Above the difference between a bishop and a knight, and below a pawn. */
const LEAST_WIN = 50;

export class BatchTracer {
  private readonly captures = new MoveList();
  private readonly freeCells: Uint16Array;
  private readonly cells: Uint16Array;
  private readonly counts: Float32Array;

  constructor(
    private readonly evaluator: TermEvaluator,
    private readonly records: Records,
    mostPositions: number,
  ) {
    const { terms } = evaluator;
    const free = new Set<number>();
    for (let weight = 0; weight < terms.weightCount; weight++) {
      if (!terms.ownerOf(weight).isFixed) free.add(terms.ownerOf(weight).cellOf(weight));
    }
    this.freeCells = Uint16Array.from(free);
    this.cells = new Uint16Array(mostPositions * free.size);
    this.counts = new Float32Array(mostPositions * free.size);
  }

  /** Leaves out the positions that are not quiet. */
  trace(indexes: Int32Array): Batch {
    const { evaluator, records } = this;
    const ends: number[] = [];
    const [openingShares, endgameShares, scores, labels]: number[][] = [[], [], [], []];
    for (const index of indexes) {
      records.load(index, evaluator.board);
      if (!this.hasNoWinningCapture()) continue;
      evaluator.startSearch();
      const trace = evaluator.trace();
      ends.push(this.collect(trace, ends.at(-1) ?? 0));
      openingShares.push(trace.phase * trace.scale);
      endgameShares.push((1 - trace.phase) * trace.scale);
      scores.push(trace.score);
      labels.push(forSide(evaluator.board.sideToMove, records.score(index)));
    }
    return {
      ends: new Int32Array(ends),
      cells: this.cells.slice(0, ends.at(-1) ?? 0),
      counts: this.counts.slice(0, ends.at(-1) ?? 0),
      openingShares: new Float32Array(openingShares),
      endgameShares: new Float32Array(endgameShares),
      scores: new Float32Array(scores),
      labels: new Float32Array(labels),
    };
  }

  /** Where a check must be met or material can be won, the search goes on and the evaluator has no say. */
  private hasNoWinningCapture(): boolean {
    const { captures } = this;
    const { board } = this.evaluator;
    if (board.inCheck()) return false;
    captures.clear();
    generateCaptures(board, captures);
    for (let index = 0; index < captures.count; index++) {
      if (exchangeReaches(board, captures.at(index), LEAST_WIN)) return false;
    }
    return true;
  }

  /** Appends the trace's cells from `used` on, and returns their end. */
  private collect(trace: Trace, used: number): number {
    const { freeCells, cells, counts } = this;
    for (let index = 0; index < freeCells.length; index++) {
      const cell = freeCells[index];
      const count = trace.count(WHITE, cell) - trace.count(BLACK, cell);
      cells[used] = cell;
      counts[used] = count;
      if (count !== 0) used++;
    }
    return used;
  }
}
