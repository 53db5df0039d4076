import { Ints, makeInts } from "../platform";

/** Each is a setting of the same name, which the settings table explains. */
export const enum Option {
  IterativeDeepening,
  NegaScout,
  Quiescence,
  MaxDepth,
  MaxPly,
  AspirationWindows,
  MultiPV,

  StagedMoves,
  CaptureRank,
  SeeOrdering,
  History,
  AttackScore,
  Killers,
  EarlyChecks,
  HistoryPenalties,
  CaptureHistory,
  ContinuationHistory,
  IID,
  IIDDepth,

  CheckExtension,
  PvExtension,
  DeepResearch,
  SingularExtensions,
  FractionalReductions,
  LateMoveReductions,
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
  LateMovePruning,
  MoveFutility,
  HistoryPruning,
  SeePruning,
  MateDistancePruning,
  Improving,
  CorrectionHistory,
  QuiescenceSee,
  QuiescenceEvasions,

  FlexibleTime,
  InstantOnlyMove,

  SyzygyProbeDepth,
  SyzygyProbeLimit,
  Syzygy50MoveRule,

  /** No settings: these two follow from the level. */
  Misjudgement,
  MisjudgementSeed,
  Count,
}

export class Options {
  private readonly values: Ints = makeInts(Option.Count);

  set(option: Option, value: i32): void {
    this.values[option] = value;
  }

  value(option: Option): i32 {
    return this.values[option];
  }

  has(option: Option): boolean {
    return this.values[option] !== 0;
  }
}
