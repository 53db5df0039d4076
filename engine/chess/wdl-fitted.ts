// Written by scripts/fit-winning-chances.ts.
import { Curve } from "./wdl-curve";

export const FITTED_CURVES: readonly Curve[] = [
  { material: 8, evenOddsLead: 130, spread: 26, knee: 102 },
  { material: 24, evenOddsLead: 84, spread: 61, knee: 369 },
  { material: 48, evenOddsLead: 71, spread: 80, knee: 2000 },
  { material: 78, evenOddsLead: 55, spread: 97, knee: 394 },
];
