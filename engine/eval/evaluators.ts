import { Board } from "../board/board";
import { Ints } from "../platform";
import { Evaluator } from "./evaluator";

/** In the order of the `Evaluator` setting's choices. */
export const enum EvaluatorKind {
  Snail,
  Nagaskaki,
  Tapered,
  Mobility,
}

/** Makes one of the hand-written evaluators. `options` is indexed by `EvalOption`, and read at each use. */
export function createEvaluator(kind: EvaluatorKind, _board: Board, _options: Ints): Evaluator {
  throw new Error(`No evaluator ${kind}`);
}
