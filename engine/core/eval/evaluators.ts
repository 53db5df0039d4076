import { Board } from "../board/board";
import { Ints } from "../platform";
import { MobilityEvaluator } from "./mobility/mobility-evaluator";
import { NagaskakiEvaluator } from "./nagaskaki/nagaskaki-evaluator";
import { SnailEvaluator } from "./snail/snail-evaluator";
import { TaperedEvaluator } from "./tapered/tapered-evaluator";
import { TermEvaluator } from "./term-evaluator";

/** In the order of the `Evaluator` setting's choices. */
export const enum EvaluatorKind {
  Snail,
  Nagaskaki,
  Tapered,
  Mobility,
  Neural,
}

/** Makes one of the hand-written evaluators. `options` is indexed by `EvalOption`, and read at each use. */
export function createEvaluator(kind: EvaluatorKind, board: Board, options: Ints): TermEvaluator {
  switch (kind) {
    case EvaluatorKind.Mobility:
      return new MobilityEvaluator(board, options);
    case EvaluatorKind.Nagaskaki:
      return new NagaskakiEvaluator(board, options);
    case EvaluatorKind.Tapered:
      return new TaperedEvaluator(board);
    default:
      return new SnailEvaluator(board);
  }
}
