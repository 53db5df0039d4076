import { Board } from "../../engine/board/board";
import { createEvaluator, EvaluatorKind } from "../../engine/eval/evaluators";
import { NeuralEvaluator } from "../../engine/eval/neural/neural-evaluator";
import { TermEvaluator } from "../../engine/eval/term-evaluator";
import { Ints, SharedMemory } from "../../engine/platform";
import { optionValues } from "../../engine/settings/option-values";
import { Settings, SETTINGS } from "../../engine/settings/table";
import { kindOf, readWeightsFile } from "../../engine/settings/weights-file";
import { chooseNet } from "../../engine/threads/net-choice";

/** The choices of the `Evaluator` setting that are sums of terms. */
export function handWrittenNames(): string[] {
  const row = SETTINGS.Evaluator;
  return row.kind === "choice" ? row.choices.slice(0, EvaluatorKind.Mobility + 1) : [];
}

/** A missing built-in net is no reason to withhold the other evaluators, but one that was asked for is. */
export function allEvaluatorNames(settings: Settings): string[] {
  const isAskedFor = settings.Evaluator === "neural" || settings.NetFile !== "";
  const hasNet = isAskedFor || chooseNet("", () => {}) !== undefined;
  return [...handWrittenNames(), ...(hasNet ? ["neural"] : [])];
}

/** The weights file belongs to the evaluator that the settings choose; the others keep their own weights. */
export function settingsWith(name: string, settings: Settings): Settings {
  return name === settings.Evaluator
    ? settings
    : ({ ...settings, Evaluator: name, WeightsFile: "" } as Settings);
}

export function neuralEvaluatorOn(board: Board, image: Uint8Array): NeuralEvaluator {
  return new NeuralEvaluator(board, new SharedMemory(image.buffer), 0);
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
