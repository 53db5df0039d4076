/** Indexes into the `Ints` of option values that evaluators are made with. Switches are 0 or 1. */
export const enum EvalOption {
  /** `nagaskaki` borrows its move count from the previous ply. */
  PreviousPlyMobility,
  /** `mobility` scores by 0 the upper bound, 1 the realistic one, 2 the lower one. */
  MobilityBound,
  /** `mobility` discounts paths through squares that any cheaper piece attacks, not only a pawn. */
  MobilityCheaperAttackers,
  Count,
}
