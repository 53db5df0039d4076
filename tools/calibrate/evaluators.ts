import { Board } from "../../engine/core/board/board";
import { Evaluator } from "../../engine/core/eval/evaluator";
import { Settings } from "../../engine/settings/table";
import { allEvaluatorNames, evaluatorFor, netFor, neuralEvaluatorOn, settingsWith } from "../eval/load";

/** The evaluator that the settings choose, or all of them. */
export function evaluatorsFor(settings: Settings, all: boolean): Map<string, Evaluator> {
  const make = (name: string): Evaluator =>
    name === "neural"
      ? neuralEvaluatorOn(new Board(), netFor(settings))
      : evaluatorFor(settingsWith(name, settings));
  return new Map(
    (all ? allEvaluatorNames(settings) : [settings.Evaluator]).map((name) => [name, make(name)]),
  );
}
