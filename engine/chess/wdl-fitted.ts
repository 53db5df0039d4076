// Written by scripts/fit-winning-chances.ts.
import { Curve } from "./wdl-curve";

export const FITTED_CURVES: readonly Curve[] = [
  { material: 8, evenOddsLead: 169, spread: 30, knee: 90 },
  { material: 24, evenOddsLead: 120, spread: 59, knee: 194 },
  { material: 48, evenOddsLead: 86, spread: 99, knee: 2000 },
  { material: 78, evenOddsLead: 80, spread: 124, knee: 2000 },
];
