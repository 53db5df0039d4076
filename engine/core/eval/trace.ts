import { BLACK, Color, WHITE } from "../board/pieces";
import { clearInts, Doubles, Ints, makeDoubles, makeInts } from "../platform";
import { endgameOf, openingOf, ScorePair } from "./score-pair";
import { TermTable } from "./term-table";

/**
 * What one evaluation counted. Up to rounding, `score` is the sum over all weights of the weight
 * times its `coefficient`, so a tuner can treat any evaluator as linear.
 */
export class Trace {
  /** From White's side, whoever is to move. */
  score: i32 = 0;
  /** The share of the opening values in the blend, from 0 to 1. */
  phase: f64 = 0;
  /** What the blended sum was multiplied by. */
  scale: f64 = 0;

  private readonly terms: TermTable;
  /** Both are indexed by `cell * 2 + colour`. */
  private readonly counts: Doubles;
  private readonly sums: Ints;

  constructor(terms: TermTable) {
    this.terms = terms;
    this.counts = makeDoubles(2 * terms.cellCount);
    this.sums = makeInts(2 * terms.cellCount);
  }

  clear(): void {
    this.counts.fill(0);
    clearInts(this.sums, 2 * this.terms.cellCount);
  }

  record(color: Color, cell: i32, count: f64, points: ScorePair): void {
    this.counts[2 * cell + color] += count;
    this.sums[2 * cell + color] += points;
  }

  count(color: Color, cell: i32): f64 {
    return this.counts[2 * cell + color];
  }

  /** What a cell gave one side: blended, but not yet scaled. */
  points(color: Color, cell: i32): f64 {
    const sum = this.sums[2 * cell + color];
    return this.phase * openingOf(sum) + (1 - this.phase) * endgameOf(sum);
  }

  /** How much `score` grows when this weight grows by one. */
  coefficient(weight: i32): f64 {
    const term = this.terms.ownerOf(weight);
    const cell = term.cellOf(weight);
    const share: f64 = !term.isPaired ? 1 : term.countsInOpening(weight) ? this.phase : 1 - this.phase;
    return (this.count(WHITE, cell) - this.count(BLACK, cell)) * share * this.scale;
  }
}
