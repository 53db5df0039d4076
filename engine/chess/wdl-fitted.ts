// Written by "npm run refit".
import { Curve } from "./wdl-curve";

export const FITTED_CURVES: readonly Curve[] = [
  { material: 8, evenOddsLead: 163, spread: 38, knee: 2000 },
  { material: 24, evenOddsLead: 93, spread: 46, knee: 133 },
  { material: 48, evenOddsLead: 90, spread: 86, knee: 2000 },
  { material: 78, evenOddsLead: 72, spread: 105, knee: 2000 },
];
