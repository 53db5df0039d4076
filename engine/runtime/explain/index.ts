/** Looking inside the evaluators that the settings give. */
import { Board } from "../../core/board/board";
import { TermEvaluator } from "../../core/eval/term-evaluator";
import { buildEvaluator, EvaluatorRecipe } from "../../formats/evaluator-recipe";
import { Host } from "../../host/host";
import { EVALUATOR_NAMES, Settings } from "../../settings/table";
import { chooseRecipe, readRecipe } from "../evaluators";
import { MEANINGS } from "./meanings";
import { explainNet } from "./net";
import { explain, Explanation } from "./terms";

/** The chosen evaluator, or all. A missing built-in net withholds only itself, unless it was asked for. */
export function recipesFor(host: Host, settings: Settings, all: boolean): Map<string, EvaluatorRecipe> {
  const hasNet = (): boolean =>
    settings.Evaluator === "neural" ||
    settings.NetFile !== "" ||
    !!chooseRecipe(host, settingsWith("neural", settings), () => {}).net;
  const names = all ? EVALUATOR_NAMES.filter((name) => name !== "neural" || hasNet()) : [settings.Evaluator];
  return new Map(names.map((name) => [name, readRecipe(host, settingsWith(name, settings))]));
}

/** The weights file belongs to the evaluator that the settings choose; the others keep their own weights. */
export function settingsWith(name: Settings["Evaluator"], settings: Settings): Settings {
  return name === settings.Evaluator ? settings : { ...settings, Evaluator: name, WeightsFile: "" };
}

export function explainWith(recipe: EvaluatorRecipe, board: Board): Explanation {
  if (recipe.net) return explainNet(board, recipe);
  const evaluator = buildEvaluator(recipe, board) as TermEvaluator;
  evaluator.startSearch();
  return explain(evaluator, MEANINGS[recipe.kind]);
}
