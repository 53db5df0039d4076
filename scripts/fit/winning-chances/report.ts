/** Sets predicted shares of wins, draws and losses beside the real ones. */
import { Curve, curveAt, Wdl, wdlOnCurve } from "../../../engine/chess/wdl-curve";
import { sum } from "../../../engine/formats/figures";
import { table } from "../../../tools/shared/figures";
import { fitCurves } from "./fit";
import { Sample, ScoredGame } from "./samples";

export interface Prediction extends Sample {
  pair: number;
  predicted: Wdl;
}

export interface Band {
  name: string;
  positions: number;
  pairs: number;
  /** In percent: wins, draws and losses. */
  predicted: number[];
  real: number[];
  /** The largest difference between the two. */
  gap: number;
}

const OUTCOMES = ["win", "draw", "loss"] as const;
const FOLDS = 5;
const BAND_STARTS = { cp: [0, 25, 50, 100, 150, 200, 300, 500], material: [0, 16, 32, 48, 64] };

export function predict(games: readonly ScoredGame[], curves: readonly Curve[]): Prediction[] {
  return games.flatMap(({ pair, samples }) =>
    samples.map((sample) => ({
      ...sample,
      pair,
      predicted: wdlOnCurve(sample.cp, curveAt(curves, sample.material)),
    })),
  );
}

/** Each fold of the games is predicted by a fit to the other folds. */
export function predictHeldOut(games: readonly ScoredGame[]): Prediction[] {
  return Array.from({ length: FOLDS }, (_, fold) => {
    const isHeldOut = ({ pair }: ScoredGame): boolean => pair % FOLDS === fold;
    const curves = fitCurves(games.flatMap((game) => (isHeldOut(game) ? [] : game.samples)));
    return predict(games.filter(isHeldOut), curves);
  }).flat();
}

/** All the positions, and then each band of score and of material that has any. */
export function bandsOf(predictions: readonly Prediction[]): Band[] {
  const bandsBy = (key: keyof typeof BAND_STARTS): Band[] =>
    BAND_STARTS[key].map((start, index, starts) => {
      const end = starts[index + 1] ?? Infinity;
      const name = `${key} ${start}${end === Infinity ? " and up" : ` to ${end - 1}`}`;
      return bandOf(
        name,
        predictions.filter((each) => each[key] >= start && each[key] < end),
      );
    });
  return [bandOf("all", predictions), ...bandsBy("cp"), ...bandsBy("material")].filter(
    (band) => band.positions > 0,
  );
}

export function bandTable(bands: readonly Band[]): string[] {
  const shares = (percents: number[]): string =>
    percents.map((each) => each.toFixed(1).padStart(5)).join(" ");
  return table([
    ["For the side ahead", "Positions", "Pairs", "Predicted W D L %", "Real W D L %", "Gap"],
    undefined,
    ...bands.map(({ name, positions, pairs, predicted, real, gap }) => [
      name,
      String(positions),
      String(pairs),
      shares(predicted),
      shares(real),
      gap.toFixed(1),
    ]),
  ]);
}

function bandOf(name: string, members: readonly Prediction[]): Band {
  const percent = (share: (member: Prediction) => number): number =>
    (100 * sum(members.map(share))) / members.length;
  const predicted = OUTCOMES.map((outcome) => percent((member) => member.predicted[outcome]));
  const real = OUTCOMES.map((outcome) => percent((member) => Number(member.outcome === outcome)));
  const gap = Math.max(...real.map((share, index) => Math.abs(share - predicted[index])));
  const pairs = new Set(members.map(({ pair }) => pair)).size;
  return { name, positions: members.length, pairs, predicted, real, gap };
}
