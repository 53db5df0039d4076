export const enum EvaluatorKind {
  Snail,
  Nagaskaki,
  Tapered,
  Mobility,
  Neural,
}
