/** An evaluator's expected scores beside the real ones. All scores are White's, and errors are in percentage points. */
import { boardFromFen } from "../../engine/chess/fen";
import { Evaluator } from "../../engine/core/eval/evaluator";
import { forSide } from "../../engine/core/eval/term-evaluator";
import { sum } from "../../engine/formats/figures";
import { Opening, realPercentage } from "./openings";
import { expectedPercentage } from "./win-percentage";

export interface Prediction extends Opening {
  centipawns: number;
  predicted: number;
  real: number;
  /** Real less predicted. */
  error: number;
  isOutlier: boolean;
}

export interface Spread {
  mean: number;
  standardDeviation: number;
  rootMeanSquare: number;
}

export interface Comparison {
  evaluator: string;
  /** How many positions `errors` covers: fewer than all if the outliers were dropped. */
  counted: number;
  errors: Spread;
  positions: Prediction[];
}

export interface OutlierRule {
  /** An error is an outlier beyond this many standard deviations from the mean. */
  outlierLimit: number;
  dropOutliers?: boolean;
}

/** Sets the position up as the root of a search. */
export function setUp(evaluator: Evaluator, fen: string): void {
  boardFromFen(fen, false, evaluator.board);
  evaluator.startSearch();
}

export function predict(evaluator: Evaluator, opening: Opening): Prediction {
  setUp(evaluator, opening.fen);
  const centipawns = forSide(evaluator.board.sideToMove, evaluator.evaluate());
  const predicted = expectedPercentage(centipawns);
  const real = realPercentage(opening);
  return { ...opening, centipawns, predicted, real, error: real - predicted, isOutlier: false };
}

export function compare(
  name: string,
  evaluator: Evaluator,
  openings: Opening[],
  rule: OutlierRule,
): Comparison {
  const positions = openings.map((opening) => predict(evaluator, opening));
  const { mean, standardDeviation } = spreadOf(positions.map(({ error }) => error));
  for (const position of positions) {
    position.isOutlier = Math.abs(position.error - mean) > rule.outlierLimit * standardDeviation;
  }
  const counted = countedPositions(positions, rule);
  return {
    evaluator: name,
    counted: counted.length,
    errors: spreadOf(counted.map(({ error }) => error)),
    positions,
  };
}

export function countedPositions(positions: Prediction[], { dropOutliers }: OutlierRule): Prediction[] {
  return positions.filter(({ isOutlier }) => !(dropOutliers && isOutlier));
}

/** The standard deviation is a sample's, and 0 for a single value. */
export function spreadOf(values: number[]): Spread {
  const mean = sum(values) / values.length;
  return {
    mean,
    standardDeviation: Math.sqrt(
      sum(values.map((value) => (value - mean) ** 2)) / Math.max(values.length - 1, 1),
    ),
    rootMeanSquare: Math.sqrt(sum(values.map((value) => value ** 2)) / values.length),
  };
}

/** The standard deviation that a perfect evaluator would show, only because each position has few games. */
export function samplingError(openings: Opening[]): number {
  const variances = openings.map((opening) => {
    const { games, whiteWins, draws } = opening;
    const meanSquare = (whiteWins * 100 ** 2 + draws * 50 ** 2) / games;
    return Math.max(meanSquare - realPercentage(opening) ** 2, 0) / (games - 1);
  });
  return Math.sqrt(sum(variances) / openings.length);
}
