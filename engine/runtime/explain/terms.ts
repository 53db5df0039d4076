import { BLACK, Color, WHITE } from "../../core/board/pieces";
import { TermEvaluator } from "../../core/eval/term-evaluator";
import { Declaration } from "../../core/eval/term-table";
import { declarationsOf } from "../../formats/evaluator-recipe";
import { sum } from "../../formats/figures";

/** Whole centipawns, each side's from its own point of view. */
export interface TermScore {
  name: string;
  /** What it counts, in a sentence. */
  meaning: string;
  white: number;
  black: number;
}

/** `score` is exactly White's terms, less Black's, plus `scaling`, unless the evaluator is a net. */
export interface Explanation {
  /** The terms that the position shows, in the order of their declaration. */
  terms: TermScore[];
  /** Of a net: what each man's side loses without him. These are no part of the sum. */
  men?: Omit<TermScore, "meaning">[];
  /** What scaling the sum added, for White. */
  scaling: number;
  scale: number;
  /** The share of the opening weights, or undefined for an evaluator that has one weight for each thing. */
  phase?: number;
  /** In centipawns, for White. */
  score: number;
}

export function explain(evaluator: TermEvaluator, meanings: Record<string, string> = {}): Explanation {
  const trace = evaluator.trace();
  const overCells = (term: Declaration, value: (cell: number) => number): number =>
    sum(Array.from({ length: term.cells }, (_, index) => value(term.firstCell + index)));
  const pointsOf = (term: Declaration, color: Color): number =>
    overCells(term, (cell) => trace.points(color, cell));
  const declared = declarationsOf(evaluator.terms);
  const shown = declared.filter(
    (term) =>
      overCells(term, (cell) => Math.abs(trace.count(WHITE, cell)) + Math.abs(trace.count(BLACK, cell))) > 0,
  );

  const exact = shown.map((term) => pointsOf(term, WHITE) - pointsOf(term, BLACK));
  // Only a scale, or the limit on scores, takes the score further from the sum than rounding does.
  const unscaled = Math.abs(sum(exact) - trace.score) < 1 ? trace.score : Math.trunc(sum(exact));
  const differences = roundToTotal(exact, unscaled);
  const terms = shown.map((term, index) => {
    // The rounding goes to the side with more of the term, so that a side without it shows none.
    const [white, black] = [pointsOf(term, WHITE), pointsOf(term, BLACK)];
    const base =
      Math.abs(white) >= Math.abs(black) ? Math.round(black) : Math.round(white) - differences[index];
    return {
      name: term.name,
      meaning: meanings[term.name],
      white: (base + differences[index]) | 0,
      black: base | 0,
    };
  });
  return {
    terms,
    scaling: (trace.score - unscaled) | 0,
    scale: trace.scale,
    phase: declared.some((term) => term.isPaired) ? trace.phase : undefined,
    score: trace.score,
  };
}

/** Rounds each value so that they add up to `total`, moving those that are nearest to going the other way. */
function roundToTotal(values: readonly number[], total: number): number[] {
  const rounded = values.map(Math.round);
  const shortfall = total - sum(rounded);
  const step = Math.sign(shortfall);
  const loss = (index: number): number => step * (values[index] - rounded[index]);
  const neediest = [...values.keys()].sort((a, b) => loss(b) - loss(a));
  for (const index of neediest.slice(0, Math.abs(shortfall))) rounded[index] += step;
  return rounded;
}
