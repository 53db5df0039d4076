import { Board } from "../../engine/core/board/board";
import { createEvaluator } from "../../engine/core/eval/evaluators";
import { NeuralEvaluator } from "../../engine/core/eval/neural/neural-evaluator";
import { TermEvaluator } from "../../engine/core/eval/term-evaluator";
import { Ints, SharedMemory } from "../../engine/core/platform";
import { InputError } from "../../engine/errors/input-error";
import { HAND_WRITTEN, kindOf } from "../../engine/formats/hand-written";
import { readWeightsFile } from "../../engine/formats/weights-file";
import { NET_TAKES_NO_WEIGHTS } from "../../engine/runtime/evaluator-choice";
import { chooseNet, loadNet } from "../../engine/runtime/net-choice";
import { optionValues } from "../../engine/settings/option-values";
import { Settings } from "../../engine/settings/table";

/** A missing built-in net is no reason to withhold the other evaluators, but one that was asked for is. */
export function allEvaluatorNames(settings: Settings): string[] {
  const isAskedFor = settings.Evaluator === "neural" || settings.NetFile !== "";
  const hasNet = isAskedFor || chooseNet("", () => {}) !== undefined;
  return [...HAND_WRITTEN, ...(hasNet ? ["neural"] : [])];
}

/** The weights file belongs to the evaluator that the settings choose; the others keep their own weights. */
export function settingsWith(name: string, settings: Settings): Settings {
  return name === settings.Evaluator
    ? settings
    : ({ ...settings, Evaluator: name, WeightsFile: "" } as Settings);
}

/** @throws InputError if a weights file would be passed over for the net. */
export function checkWeightsApply({ Evaluator, WeightsFile }: Settings): void {
  if (Evaluator === "neural" && WeightsFile !== "") throw new InputError(NET_TAKES_NO_WEIGHTS);
}

/** @throws InputError if the net is refused, or a weights file is named beside it. */
export function netFor(settings: Settings): Uint8Array {
  checkWeightsApply(settings);
  return loadNet(settings.NetFile);
}

/** @throws InputError unless the settings choose an evaluator that has weights. */
export function checkTunable({ Evaluator }: Settings): void {
  if (HAND_WRITTEN.includes(Evaluator)) return;
  throw new InputError(
    `only a hand-written evaluator can be tuned, which ${Evaluator} is not: ` +
      `add --set Evaluator=NAME, with one of ${HAND_WRITTEN.join(", ")}`,
  );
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
