/** Evaluators in this thread, for all that looks inside one. */
import { Board } from "../core/board/board";
import { Evaluator } from "../core/eval/evaluator";
import { createEvaluator } from "../core/eval/evaluators";
import { EvaluatorKind } from "../core/eval/kinds";
import { EvalOption } from "../core/eval/options";
import { TermEvaluator } from "../core/eval/term-evaluator";
import { Declaration, TermTable } from "../core/eval/term-table";
import { makeInts, SharedMemory } from "../core/platform";
import { InputError } from "../errors/input-error";
import { quote } from "../errors/printable";
import { EVALUATOR_KINDS, HAND_WRITTEN, Settings } from "../settings/table";

/** All that an evaluator is made from, as plain data. */
export interface EvaluatorRecipe {
  kind: EvaluatorKind;
  /** Indexed by `EvalOption`. */
  options?: number[];
  /** In place of a hand-written evaluator's own. */
  weights?: number[];
  /** The image of `neural`'s net, which must start its buffer. */
  net?: Uint8Array;
}

export function buildEvaluator(recipe: EvaluatorRecipe, board = new Board()): Evaluator {
  const { kind, options = [], weights = [], net = new Uint8Array() } = recipe;
  const values = makeInts(EvalOption.Count);
  options.forEach((value, option) => (values[option] = value));
  const evaluator = createEvaluator(kind, board, values, new SharedMemory(net.buffer), 0);
  weights.forEach((value, index) => (evaluator as TermEvaluator).setWeight(index, value));
  return evaluator;
}

export function termsOf(name: string): TermTable {
  if (!HAND_WRITTEN.includes(name))
    throw new InputError(`${quote(name)} is no hand-written evaluator: use ${HAND_WRITTEN.join(", ")}`);
  return (buildEvaluator({ kind: EVALUATOR_KINDS[name as Settings["Evaluator"]] }) as TermEvaluator).terms;
}

export function declarationsOf(terms: TermTable): Declaration[] {
  return Array.from({ length: terms.termCount }, (_, index) => terms.at(index));
}
