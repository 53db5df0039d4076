import { Doubles, makeDoubles } from "../platform";

/** What the rules did. None of it steers the search. */
export const enum Counter {
  /** In quiescence too. A hit is a record for the position, and a cut-off one that ends the node. */
  HashProbes,
  HashHits,
  HashCutoffs,

  /** A null move fails low, cuts off, or reaches beta and is refuted by the verification search. */
  NullMoves,
  NullCutoffs,
  NullRefutations,

  IidSearches,
  /** NegaScout's: moves that beat the null window, and were searched again with the whole one. */
  Researches,
  /** Moves that were searched deeper, or shallower, than their node's depth gives. */
  Extensions,
  Reductions,
  /** Those of the search's nodes that a move in quiescence reached. */
  QuiescenceNodes,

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
