import { divide } from "../platform";

/**
 * How far, in centipawns, a search may be expected to stray from a static score. The numbers suit the
 * hand-written evaluators, and another takes its own `percent` of them.
 */
export class Margins {
  readonly reverseFutilityPerPly: i32;
  readonly razoring: i32;
  /** The null move's search loses a ply for each such lead over beta. */
  readonly nullLeadPerPly: i32;
  readonly moveFutilityBase: i32;
  readonly moveFutilityPerPly: i32;
  /** Further below alpha than this, an even exchange is not worth playing out. */
  readonly evenExchange: i32;

  constructor(percent: i32) {
    this.reverseFutilityPerPly = divide(48 * percent, 100);
    this.razoring = divide(180 * percent, 100);
    this.nullLeadPerPly = divide(110 * percent, 100);
    this.moveFutilityBase = divide(65 * percent, 100);
    this.moveFutilityPerPly = divide(55 * percent, 100);
    this.evenExchange = divide(70 * percent, 100);
  }
}
