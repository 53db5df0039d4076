/** A side's accuracy, by the formula that Lichess publishes. */
import { sum } from "../formats/figures";
import { tenths } from "./marks";
import { Review, Side } from "./types";

const CURVE = { scale: 103.1668, decay: 0.04354, offset: 2.1669 };
/** In positions: a tenth of the game's plies, within these limits. */
const WINDOW = { share: 10, least: 2, most: 8 };
const WEIGHT = { least: 0.5, most: 12 };

/** Halfway between the harmonic mean of its moves, and a mean that stresses the game's sharp stretches. */
export function accuracyOf(
  side: Side,
  { start, moves }: Pick<Review, "start" | "moves">,
): number | undefined {
  const own = moves.filter((move) => move.side === side);
  if (!start || own.length === 0) return undefined;
  const curve = [start, ...moves].map(({ expected }) => expected);
  const size = within(Math.floor(moves.length / WINDOW.share), WINDOW);
  const weights = own.map(({ ply }) => {
    const first = Math.max(0, ply + 1 - size);
    return within(deviation(curve.slice(first, first + size)), WEIGHT);
  });
  const accuracies = own.map(({ loss }) =>
    within(CURVE.scale * Math.exp(-CURVE.decay * loss) - CURVE.offset, { least: 0, most: 100 }),
  );
  const weighted = mean(accuracies.map((accuracy, index) => accuracy * weights[index])) / mean(weights);
  // One move of no accuracy would otherwise make the whole mean zero.
  const harmonic = 1 / mean(accuracies.map((accuracy) => 1 / Math.max(1, accuracy)));
  return tenths((weighted + harmonic) / 2);
}

export function mean(values: readonly number[]): number {
  return sum(values) / values.length;
}

function deviation(values: readonly number[]): number {
  const middle = mean(values);
  return Math.sqrt(mean(values.map((value) => (value - middle) ** 2)));
}

function within(value: number, { least, most }: { least: number; most: number }): number {
  return Math.max(least, Math.min(most, value));
}
