// Written by scripts/fit-winning-chances.ts.
import { Curve } from "./wdl-curve";

export const FITTED_CURVES: readonly Curve[] = [
  { material: 8, evenOddsLead: 159, spread: 30, knee: 73 },
  { material: 24, evenOddsLead: 95, spread: 61, knee: 362 },
  { material: 48, evenOddsLead: 95, spread: 99, knee: 2000 },
  { material: 78, evenOddsLead: 56, spread: 88, knee: 193 },
];
