// Written by "npm run refit".
import { Curve } from "./wdl-curve";

export const FITTED_CURVES: readonly Curve[] = [
  { material: 8, evenOddsLead: 125, spread: 20, knee: 68 },
  { material: 24, evenOddsLead: 100, spread: 43, knee: 158 },
  { material: 48, evenOddsLead: 90, spread: 70, knee: 377 },
  { material: 78, evenOddsLead: 67, spread: 84, knee: 245 },
];
