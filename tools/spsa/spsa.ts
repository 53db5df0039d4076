/**
 * Simultaneous perturbation stochastic approximation, after James Spall. Two sides stray from the present values in
 * opposite, random directions. They play, and every value moves toward the winner's.
 */
import { clamp } from "../../engine/core/platform";
import { Random } from "../shared/random";
import { Parameter } from "./parameters";

/** Spall's exponents for how the moves and the straying shrink, and the part of a run by which the first is delayed. */
const ALPHA = 0.602;
const GAMMA = 0.101;
const DELAY = 0.1;

/** The values are noted this often in a run. */
const PATH_POINTS = 200;

/** All that a run needs to go on, as plain data. */
export interface SpsaState {
  parameters: Parameter[];
  seed: number;
  pairs: number;
  pairsDone: number;
  values: number[];
  /** The values as they stood after so many pairs. */
  path: { pairs: number; values: number[] }[];
}

export interface Trial {
  /** What the first and the second side play with. */
  sides: [number[], number[]];
  /** How far each value moves for each game that the first side is ahead. */
  moves: number[];
}

export function startSpsa(parameters: Parameter[], pairs: number, seed: number): SpsaState {
  const values = parameters.map(({ value }) => value);
  return { parameters, seed, pairs, pairsDone: 0, values, path: [{ pairs: 0, values }] };
}

/** `pair` counts from 0. Several may be under way at once. */
export function trialFor({ parameters, seed, pairs, values }: SpsaState, pair: number): Trial {
  const random = new Random(seed, -1 - pair);
  const straying = (pairs / (pair + 1)) ** GAMMA;
  const gain = ((DELAY * pairs + pairs) / (DELAY * pairs + pair + 1)) ** ALPHA;
  const trial: Trial = { sides: [[], []], moves: [] };
  parameters.forEach(({ isWhole, least, most, step, rate }, index) => {
    const direction = random.below(2) * 2 - 1;
    // Rounding at random keeps the mean, and with one draw for both sides, their difference too.
    const dither = random.fraction();
    trial.sides.forEach((side, which) => {
      const value = clamp(
        values[index] + (which === 0 ? direction : -direction) * step * straying,
        least,
        most,
      );
      side.push(isWhole ? Math.floor(value + dither) : value);
    });
    trial.moves.push((direction * rate * step * gain) / straying);
  });
  return trial;
}

/** `lead` is the first side's wins less its losses. */
export function learn(state: SpsaState, { moves }: Trial, lead: number): void {
  state.values = state.parameters.map(({ least, most }, index) =>
    clamp(state.values[index] + lead * moves[index], least, most),
  );
  state.pairsDone++;
  if (state.pairsDone % Math.ceil(state.pairs / PATH_POINTS) === 0 || state.pairsDone === state.pairs)
    state.path.push({ pairs: state.pairsDone, values: state.values });
}
