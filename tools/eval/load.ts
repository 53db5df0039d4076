/** The evaluators that the settings give, for the tools that look inside them. */
import { Board } from "../../engine/core/board/board";
import { TermEvaluator } from "../../engine/core/eval/term-evaluator";
import { InputError } from "../../engine/errors/input-error";
import { buildEvaluator, EvaluatorRecipe } from "../../engine/formats/evaluator-recipe";
import { host } from "../../engine/host/node";
import { chooseRecipe, readRecipe } from "../../engine/runtime/evaluators";
import { EVALUATOR_NAMES, HAND_WRITTEN, Settings } from "../../engine/settings/table";

/** The chosen evaluator, or all. A missing built-in net withholds only itself, unless it was asked for. */
export function recipesFor(settings: Settings, all: boolean): Map<string, EvaluatorRecipe> {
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

/** @throws InputError unless the settings choose an evaluator that has weights, and any file of them is sound. */
export function tunableEvaluator(settings: Settings, board = new Board()): TermEvaluator {
  if (HAND_WRITTEN.includes(settings.Evaluator))
    return buildEvaluator(readRecipe(host, settings), board) as TermEvaluator;
  throw new InputError(
    `only a hand-written evaluator can be tuned, which ${settings.Evaluator} is not: ` +
      `add --set Evaluator=NAME, with one of ${HAND_WRITTEN.join(", ")}`,
  );
}
