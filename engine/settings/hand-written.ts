/** The hand-written evaluators by name, and their terms. */
import { Board } from "../board/board";
import { createEvaluator, EvaluatorKind } from "../eval/evaluators";
import { EvalOption } from "../eval/options";
import { Declaration, TermTable } from "../eval/term-table";
import { InputError } from "../notation/input-error";
import { quote } from "../notation/printable";
import { makeInts } from "../platform";
import { EVALUATOR_NAMES } from "./table";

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
