import { Board } from "../../engine/core/board/board";
import { TermEvaluator } from "../../engine/core/eval/term-evaluator";
import { InputError } from "../../engine/errors/input-error";
import { buildEvaluator } from "../../engine/formats/evaluator-recipe";
import { host } from "../../engine/host/node";
import { readRecipe } from "../../engine/runtime/evaluators";
import { HAND_WRITTEN, Settings } from "../../engine/settings/table";

/** @throws InputError unless the settings choose an evaluator that has weights, and any file of them is sound. */
export function tunableEvaluator(settings: Settings, board = new Board()): TermEvaluator {
  if (HAND_WRITTEN.includes(settings.Evaluator))
    return buildEvaluator(readRecipe(host, settings), board) as TermEvaluator;
  throw new InputError(
    `only a hand-written evaluator can be tuned, which ${settings.Evaluator} is not: ` +
      `add --set Evaluator=NAME, with one of ${HAND_WRITTEN.join(", ")}`,
  );
}
