import { Board } from "../../engine/board/board";
import { createEvaluator, EvaluatorKind } from "../../engine/eval/evaluators";
import { TermEvaluator } from "../../engine/eval/term-evaluator";
import { Ints } from "../../engine/platform";
import { optionValues } from "../../engine/settings/option-values";
import { Settings, SETTINGS } from "../../engine/settings/table";
import { kindOf, readWeightsFile } from "../../engine/settings/weights-file";

/** The choices of the `Evaluator` setting that are sums of terms. */
export function handWrittenNames(): string[] {
  const row = SETTINGS.Evaluator;
  return row.kind === "choice" ? row.choices.slice(0, EvaluatorKind.Mobility + 1) : [];
}

/** Indexed by `EvalOption`. */
export function evalOptions(settings: Settings): Ints {
  return Int32Array.from(optionValues(settings, "evaluator"));
}

/**
 * The hand-written evaluator that the settings choose, with their options and weights.
 *
 * @throws InputError if the weights file is refused.
 */
export function evaluatorFor(settings: Settings, board = new Board()): TermEvaluator {
  const evaluator = createEvaluator(kindOf(settings.Evaluator), board, evalOptions(settings));
  if (settings.WeightsFile !== "") {
    const weights = readWeightsFile(settings.WeightsFile, settings.Evaluator);
    weights.forEach((value, index) => evaluator.setWeight(index, value));
  }
  return evaluator;
}
