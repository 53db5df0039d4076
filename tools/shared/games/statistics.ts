import { sum } from "../../../engine/formats/figures";
/**
 * Elo and the sequential test, from game pairs. The two games of a pair share an opening, so they are not
 * independent, but pairs are. Elo is logistic throughout.
 */

/** How many pairs brought the first engine 0, 0.5, 1, 1.5 and 2 points. */
export type Pentanomial = readonly number[];

const PAIR_SCORES = [0, 0.25, 0.5, 0.75, 1];

/** 95% of a normal distribution lies within this many standard deviations. */
const CONFIDENCE_DEVIATIONS = 1.959964;

/** Stands in for a pair's score not seen yet, so that a distribution with any mean can be fitted. */
const UNSEEN_COUNT = 1e-3;
const BISECTION_STEPS = 50;

export interface EloEstimate {
  /** Infinite after a clean sweep. */
  elo: number;
  /** The 95% interval. It is unbounded while all pairs have ended alike, as nothing is known of the spread. */
  low: number;
  high: number;
}

export interface SprtBounds {
  elo0: number;
  elo1: number;
  /** The chance of accepting `elo1` when `elo0` is true. */
  alpha: number;
  /** The chance of accepting `elo0` when `elo1` is true. */
  beta: number;
}

export interface SprtState extends SprtBounds {
  llr: number;
  lower: number;
  upper: number;
  accepted: "H0" | "H1" | null;
}

function eloOf(score: number): number {
  if (score <= 0) return -Infinity;
  return score >= 1 ? Infinity : 400 * Math.log10(score / (1 - score));
}

export function estimateElo(counts: Pentanomial): EloEstimate | undefined {
  const pairs = sum(counts);
  if (pairs === 0) return undefined;
  const mean = sum(counts.map((count, index) => count * PAIR_SCORES[index])) / pairs;
  const variance = sum(counts.map((count, index) => count * (PAIR_SCORES[index] - mean) ** 2)) / pairs;
  const margin = variance > 0 ? CONFIDENCE_DEVIATIONS * Math.sqrt(variance / pairs) : Infinity;
  return { elo: eloOf(mean), low: eloOf(mean - margin), high: eloOf(mean + margin) };
}

/** The generalised SPRT: each hypothesis is the likeliest distribution of pairs that has its expected score. */
export function sprt(counts: Pentanomial, bounds: SprtBounds): SprtState {
  const { elo0, elo1, alpha, beta } = bounds;
  const seen = counts.map((count) => count || UNSEEN_COUNT);
  const llr = sum(counts) > 0 ? bestLogLikelihood(seen, elo1) - bestLogLikelihood(seen, elo0) : 0;
  const lower = Math.log(beta / (1 - alpha));
  const upper = Math.log((1 - beta) / alpha);
  return { ...bounds, llr, lower, upper, accepted: llr >= upper ? "H1" : llr <= lower ? "H0" : null };
}

/**
 * Up to a constant. The likeliest distribution with a given mean divides each observed frequency by
 * 1 + tilt * (score - mean), for the one tilt that makes the mean come out.
 */
function bestLogLikelihood(counts: Pentanomial, elo: number): number {
  const mean = 1 / (1 + 10 ** (-elo / 400));
  const offsets = PAIR_SCORES.map((score) => score - mean);
  let low = -1 / (1 - mean);
  let high = 1 / mean;
  let tilt = 0;
  for (let step = 0; step < BISECTION_STEPS; step++) {
    tilt = (low + high) / 2;
    let excess = 0;
    for (let index = 0; index < offsets.length; index++) {
      excess += (counts[index] * offsets[index]) / (1 + tilt * offsets[index]);
    }
    if (excess > 0) low = tilt;
    else high = tilt;
  }
  return -sum(counts.map((count, index) => count * Math.log(1 + tilt * offsets[index])));
}
