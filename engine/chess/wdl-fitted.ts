// Written by scripts/fit-winning-chances.ts.
import { Curve } from "./wdl-curve";

export const FITTED_CURVES: readonly Curve[] = [
  { material: 8, evenOddsLead: 175, spread: 41, knee: 370 },
  { material: 24, evenOddsLead: 110, spread: 57, knee: 554 },
  { material: 48, evenOddsLead: 97, spread: 76, knee: 733 },
  { material: 78, evenOddsLead: 75, spread: 98, knee: 307 },
];
