import { divide, tunable } from "../platform";

const REVERSE_FUTILITY_PER_PLY: i32 = tunable("ReverseFutilityPerPly", 54, 10, 200);
const RAZOR_MARGIN: i32 = tunable("RazorMargin", 119, 60, 500);
const RAZOR_PER_PLY: i32 = tunable("RazorPerPly", 175, 60, 500);
const PROBCUT_MARGIN: i32 = tunable("ProbCutMargin", 135, 60, 400);
const CAPTURE_FUTILITY_BASE: i32 = tunable("CaptureFutilityBase", 163, 30, 400);
const LOSING_CAPTURE_PER_PLY: i32 = tunable("LosingCapturePerPly", 100, 30, 250);
const NULL_LEAD_PER_PLY: i32 = tunable("NullLeadPerPly", 88, 40, 300);
const MOVE_FUTILITY_BASE: i32 = tunable("MoveFutilityBase", 17, -50, 190);
const MOVE_FUTILITY_PER_PLY: i32 = tunable("MoveFutilityPerPly", 58, 20, 180);
const EARLY_FUTILITY_BASE: i32 = tunable("EarlyFutilityBase", 100, 20, 250);
const EVEN_EXCHANGE_MARGIN: i32 = tunable("EvenExchangeMargin", 56, 10, 250);

/**
 * How far, in centipawns, a search may be expected to stray from a static score. An evaluator takes its own
 * `percent` of the numbers: a hand-written one takes them whole.
 */
export class Margins {
  readonly reverseFutilityPerPly: i32;
  readonly razoring: i32;
  readonly razoringPerPly: i32;
  readonly probCut: i32;
  readonly captureFutilityBase: i32;
  readonly losingCapturePerPly: i32;
  /** The null move's search loses a ply for each such lead over beta. */
  readonly nullLeadPerPly: i32;
  readonly moveFutilityBase: i32;
  readonly moveFutilityPerPly: i32;
  readonly earlyFutilityBase: i32;
  /** Further below alpha than this, an even exchange is not worth playing out. */
  readonly evenExchange: i32;

  constructor(percent: i32) {
    this.reverseFutilityPerPly = divide(REVERSE_FUTILITY_PER_PLY * percent, 100);
    this.razoring = divide(RAZOR_MARGIN * percent, 100);
    this.razoringPerPly = divide(RAZOR_PER_PLY * percent, 100);
    this.probCut = divide(PROBCUT_MARGIN * percent, 100);
    this.captureFutilityBase = divide(CAPTURE_FUTILITY_BASE * percent, 100);
    this.losingCapturePerPly = divide(LOSING_CAPTURE_PER_PLY * percent, 100);
    this.nullLeadPerPly = divide(NULL_LEAD_PER_PLY * percent, 100);
    this.moveFutilityBase = divide(MOVE_FUTILITY_BASE * percent, 100);
    this.moveFutilityPerPly = divide(MOVE_FUTILITY_PER_PLY * percent, 100);
    this.earlyFutilityBase = divide(EARLY_FUTILITY_BASE * percent, 100);
    this.evenExchange = divide(EVEN_EXCHANGE_MARGIN * percent, 100);
  }
}
