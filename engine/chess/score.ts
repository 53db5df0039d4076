/** For the side to move: centipawns, or moves until mate, which are below zero (or zero) when being mated. */
export type Score = { cp: number; mate?: undefined } | { mate: number; cp?: undefined };

/** As people write it: `+0.25`, `0.00`, `#-3`. */
export function formatScore({ cp, mate }: Score): string {
  return mate === undefined ? `${cp > 0 ? "+" : ""}${(cp / 100).toFixed(2)}` : `#${mate}`;
}

/** For the other side. */
export function negated({ cp, mate }: Score): Score {
  return mate === undefined ? { cp: -cp } : { mate: -mate };
}
