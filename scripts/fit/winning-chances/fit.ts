/** Finds the curves under which the games' results are likeliest. */
import { Curve, curveAt, Wdl, wdlOnCurve } from "../../../engine/chess/wdl-curve";
import { sum } from "../../../engine/formats/figures";
import { Sample } from "./samples";

/** Samples of nearly one score and material, which are fitted as one to save time. */
interface Cell {
  cp: number;
  material: number;
  counts: Wdl;
}

const FIRST_GUESS: Curve[] = [8, 24, 48, 78].map((material) => ({
  material,
  evenOddsLead: 100,
  spread: 60,
  knee: 300,
}));
const FITTED_KEYS = ["evenOddsLead", "spread", "knee"] as const;
/** In centipawns. Games cannot tell apart the values beyond these, so the search would drift. */
const [LEAST, MOST] = [10, 2000];
/** The factors by which one number at a time is tried higher and lower, until that stops helping. */
const STEPS = [1.4, 1.15, 1.05, 1.02];
const CELL_MATERIAL = 3;
/** One result that a curve calls impossible must not outweigh all the others. */
const LEAST_CHANCE = 1e-4;

export function fitCurves(samples: readonly Sample[]): Curve[] {
  const cells = cellsOf(samples);
  let best = { curves: FIRST_GUESS, surprise: surpriseAt(cells, FIRST_GUESS) };
  for (const step of STEPS) {
    for (let before = Infinity; best.surprise < before;) {
      before = best.surprise;
      for (const index of FIRST_GUESS.keys()) {
        for (const key of FITTED_KEYS) {
          for (const factor of [step, 1 / step]) {
            const value = Math.min(Math.max(Math.round(best.curves[index][key] * factor), LEAST), MOST);
            const curves = best.curves.with(index, { ...best.curves[index], [key]: value });
            const surprise = surpriseAt(cells, curves);
            if (surprise < best.surprise) best = { curves, surprise };
          }
        }
      }
    }
  }
  return best.curves;
}

/** The negative log-likelihood. */
function surpriseAt(cells: readonly Cell[], curves: readonly Curve[]): number {
  const log = (chance: number): number => Math.log(chance + LEAST_CHANCE);
  let surprise = 0;
  for (const { cp, material, counts } of cells) {
    const { win, draw, loss } = wdlOnCurve(cp, curveAt(curves, material));
    surprise -= counts.win * log(win) + counts.draw * log(draw) + counts.loss * log(loss);
  }
  return surprise;
}

/** Cells widen with the root of the score, since the curves flatten. */
function cellsOf(samples: readonly Sample[]): Cell[] {
  const groups = new Map<string, Sample[]>();
  for (const sample of samples) {
    const key = `${Math.round(Math.sqrt(sample.cp))} ${Math.round(sample.material / CELL_MATERIAL)}`;
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)!.push(sample);
  }
  return [...groups.values()].map((group) => {
    const mean = (key: "cp" | "material"): number => sum(group.map((sample) => sample[key])) / group.length;
    const counts = { win: 0, draw: 0, loss: 0 };
    for (const { outcome } of group) counts[outcome]++;
    return { cp: mean("cp"), material: mean("material"), counts };
  });
}
