import { EvaluatorKind } from "../../core/eval/kinds";
import { MEANINGS as MOBILITY } from "../../core/eval/mobility/meanings";
import { MEANINGS as NAGASKAKI } from "../../core/eval/nagaskaki/meanings";
import { MEANINGS as SNAIL } from "../../core/eval/snail/meanings";
import { MEANINGS as TAPERED } from "../../core/eval/tapered/meanings";

/** By evaluator, and then by the term's name. */
export const MEANINGS: Record<number, Record<string, string>> = {
  [EvaluatorKind.Snail]: SNAIL,
  [EvaluatorKind.Nagaskaki]: NAGASKAKI,
  [EvaluatorKind.Tapered]: TAPERED,
  [EvaluatorKind.Mobility]: MOBILITY,
};
