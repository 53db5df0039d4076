import { Board } from "../../engine/board/board";
import { Evaluator } from "../../engine/eval/evaluator";
import { Settings } from "../../engine/settings/table";
import { chooseNet } from "../../engine/threads/net-choice";
import { evaluatorFor, handWrittenNames, neuralEvaluatorFor } from "../eval/load";

/** The evaluator that the settings choose, or all of them. A weights file goes to the chosen one alone. */
export function evaluatorsFor(settings: Settings, all: boolean): Map<string, Evaluator> {
  const evaluators = new Map<string, Evaluator>();
  for (const name of handWrittenNames()) {
    if (name === settings.Evaluator) evaluators.set(name, evaluatorFor(settings));
    else if (all)
      evaluators.set(name, evaluatorFor({ ...settings, Evaluator: name, WeightsFile: "" } as Settings));
  }
  // A build without a net can still compare the others.
  const isNetNeeded = settings.Evaluator === "neural" || (all && settings.NetFile !== "");
  if (isNetNeeded || (all && chooseNet("", () => {}))) {
    evaluators.set("neural", neuralEvaluatorFor(settings, new Board()));
  }
  return evaluators;
}
