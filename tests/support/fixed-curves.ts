import { Curve } from "../../engine/chess/wdl-curve";
import { FITTED_CURVES } from "../../engine/chess/wdl-fitted";

const FIXED: Curve[] = [
  { material: 8, evenOddsLead: 163, spread: 38, knee: 2000 },
  { material: 24, evenOddsLead: 93, spread: 46, knee: 133 },
  { material: 48, evenOddsLead: 90, spread: 86, knee: 2000 },
  { material: 78, evenOddsLead: 72, spread: 105, knee: 2000 },
];

/** Call inside a `describe` whose tests make up scores, so that those mean the same after a refit. */
export function useFixedCurves() {
  const fitted = [...FITTED_CURVES];
  const put = (curves: Curve[]) => () => void (FITTED_CURVES as Curve[]).splice(0, Infinity, ...curves);
  before(put(FIXED));
  after(put(fitted));
}
