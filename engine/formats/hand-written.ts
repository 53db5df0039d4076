/** The hand-written evaluators by name, and their terms. */
import { Board } from "../core/board/board";
import { createEvaluator, EvaluatorKind } from "../core/eval/evaluators";
import { EvalOption } from "../core/eval/options";
import { Declaration, TermTable } from "../core/eval/term-table";
import { makeInts } from "../core/platform";
import { InputError } from "../errors/input-error";
import { quote } from "../errors/printable";
import { EVALUATOR_NAMES } from "../settings/table";

export const HAND_WRITTEN: readonly string[] = EVALUATOR_NAMES.slice(0, EvaluatorKind.Neural);

export function kindOf(evaluatorName: string): EvaluatorKind {
  const kind = HAND_WRITTEN.indexOf(evaluatorName);
  if (kind < 0)
    throw new InputError(
      `${quote(evaluatorName)} is no hand-written evaluator: use ${HAND_WRITTEN.join(", ")}`,
    );
  return kind;
}

export function termsOf(evaluatorName: string): TermTable {
  return createEvaluator(kindOf(evaluatorName), new Board(), makeInts(EvalOption.Count)).terms;
}

export function declarationsOf(terms: TermTable): Declaration[] {
  return Array.from({ length: terms.termCount }, (_, index) => terms.at(index));
}
