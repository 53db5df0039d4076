import { Settings } from "../settings/table";
import { optionValue } from "../settings/option-values";
import { Notify } from "./launch";
import { EvaluatorChoice } from "./messages";

export async function chooseEvaluator(
  settings: Settings,
  _notify: Notify,
): Promise<Omit<EvaluatorChoice, "options">> {
  return { kind: optionValue(settings, "Evaluator"), weights: [] };
}
