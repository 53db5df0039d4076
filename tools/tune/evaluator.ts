import { Board } from "../../engine/board/board";
import { createEvaluator } from "../../engine/eval/evaluators";
import { EvalOption } from "../../engine/eval/options";
import { TermEvaluator } from "../../engine/eval/term-evaluator";
import { makeInts } from "../../engine/platform";
import { optionValues } from "../../engine/settings/option-values";
import { Settings } from "../../engine/settings/table";
import { kindOf, readWeightsFile } from "../../engine/settings/weights-file";

/** The hand-written evaluator that the settings choose, with their options and weights. */
export function evaluatorFor(settings: Settings): TermEvaluator {
  const options = makeInts(EvalOption.Count);
  optionValues(settings, "evaluator").forEach((value, option) => (options[option] = value));
  const evaluator = createEvaluator(kindOf(settings.Evaluator), new Board(), options);
  if (settings.WeightsFile !== "") {
    readWeightsFile(settings.WeightsFile, settings.Evaluator).forEach((value, index) =>
      evaluator.setWeight(index, value),
    );
  }
  return evaluator;
}
