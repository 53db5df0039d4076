import { Move, NO_MOVE } from "../board/move";
import { Doubles, Ints, makeDoubles, makeInts } from "../platform";

/** Each is a setting of the same name, which the settings table explains. */
export const enum Option {
  IterativeDeepening,
  NegaScout,
  Hash,
  Quiescence,
  MaxDepth,
  MaxPly,
  AspirationWindows,
  FailHighReductions,
  MultiPV,

  StagedMoves,
  CaptureRank,
  SeeOrdering,
  History,
  AttackScore,
  Killers,
  EarlyChecks,
  HistoryPenalties,
  StaticHistory,
  FailLowHistory,
  ResearchHistory,
  HashCutoffHistory,
  CaptureHistory,
  ContinuationHistory,
  PawnHistory,
  ThreatHistory,
  IID,
  IIDDepth,

  CheckExtension,
  PvExtension,
  DeepResearch,
  SingularExtensions,
  MultiCut,
  DoubleExtensions,
  NegativeExtensions,
  SingleReplyExtension,
  RecaptureExtension,
  FractionalReductions,
  LateMoveReductions,
  HistoryReductions,
  CutoffCount,
  HindsightReductions,
  AlphaReductions,
  InternalReductions,

  NullMove,
  NullReduction,
  AdaptiveNullMove,
  NullVerification,
  NullVerificationDepth,
  Futility,
  LazyEval,
  Razoring,
  ReverseFutility,
  FailMiddle,
  ProbCut,
  HashProbCut,
  LateMovePruning,
  QuiescenceMoveCount,
  MoveFutility,
  EarlyFutility,
  CaptureFutility,
  HistoryPruning,
  SeePruning,
  MateDistancePruning,
  UpcomingRepetition,
  Improving,
  HashEvaluation,
  CorrectionHistory,
  PawnCorrection,
  NonPawnCorrection,
  MinorCorrection,
  ContinuationCorrection,
  QuiescenceSee,
  DeltaPruning,
  QuiescenceEvasions,

  FlexibleTime,
  InstantOnlyMove,

  SyzygyProbeDepth,
  SyzygyProbeLimit,
  Syzygy50MoveRule,

  /** No setting: whether the search is for a level's move. */
  Weakened,
  Count,
}

/** One thread's switches, and how often the rule behind each has acted. The counts steer nothing. */
export class Options {
  private readonly values: Ints = makeInts(Option.Count);
  private readonly counts: Doubles = makeDoubles(Option.Count);

  set(option: Option, value: i32): void {
    this.values[option] = value;
  }

  value(option: Option): i32 {
    return this.values[option];
  }

  has(option: Option): boolean {
    return this.value(option) !== 0;
  }

  /** As `has`, for a rule that will act if it is on, and so is counted. */
  use(rule: Option): boolean {
    if (!this.has(rule)) return false;
    this.count(rule);
    return true;
  }

  /**
   * A rule that cuts, skips or reduces ends its test with this call, which counts it and is always true. It names its
   * move, if it has one, and the two numbers that it compared. Only `snail why` reads those: it puts a method of
   * its own in this one's place, on the JavaScript back end, and may then answer false to hold the rule back.
   */
  permit(rule: Option, _move: Move = NO_MOVE, _measure: i32 = 0, _limit: i32 = 0): boolean {
    this.count(rule);
    return true;
  }

  count(rule: Option, times: i32 = 1): void {
    this.counts[rule] += times;
  }

  timesActed(rule: Option): f64 {
    return this.counts[rule];
  }

  clearCounts(): void {
    for (let rule = 0; rule < Option.Count; rule++) this.counts[rule] = 0;
  }
}
