// Written by "npm run refit".
import { Curve } from "./wdl-curve";

export const FITTED_CURVES: readonly Curve[] = [
  { material: 8, evenOddsLead: 137, spread: 28, knee: 164 },
  { material: 24, evenOddsLead: 87, spread: 38, knee: 114 },
  { material: 48, evenOddsLead: 82, spread: 67, knee: 588 },
  { material: 78, evenOddsLead: 71, spread: 88, knee: 668 },
];
