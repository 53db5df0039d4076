import { Doubles, makeDoubles } from "../platform";

/** The totals beside which the rules' own counts, in `Options`, can be judged. None of it steers the search. */
export const enum Counter {
  /** In quiescence too. A hit is a record for the position. */
  HashProbes,
  HashHits,
  /** Those tried, whether or not they cut off. */
  NullMoves,
  /** NegaScout's: moves that beat the null window, and were searched again with the whole one. */
  Researches,

  /** Full-width nodes where a move reached beta, and those where it was the first one tried. */
  Cutoffs,
  FirstMoveCutoffs,
  Count,
}

/** One thread's counts. They always run, since asking whether to count would cost as much. */
export class Counters {
  private readonly counts: Doubles = makeDoubles(Counter.Count);

  clear(): void {
    for (let counter = 0; counter < Counter.Count; counter++) this.counts[counter] = 0;
  }

  add(counter: Counter): void {
    this.counts[counter] += 1;
  }

  read(counter: Counter): f64 {
    return this.counts[counter];
  }
}
