import { Board } from "../board/board";
import { Ints, SharedMemory, unhandled } from "../platform";
import { Evaluator } from "./evaluator";
import { EvaluatorKind } from "./kinds";
import { MobilityEvaluator } from "./mobility/mobility-evaluator";
import { NagaskakiEvaluator } from "./nagaskaki/nagaskaki-evaluator";
import { NeuralEvaluator } from "./neural/neural-evaluator";
import { SnailEvaluator } from "./snail/snail-evaluator";
import { TaperedEvaluator } from "./tapered/tapered-evaluator";

/** `options` is indexed by `EvalOption`, and read at each use. Only `neural` looks at `netAddress` in `memory`. */
export function createEvaluator(
  kind: EvaluatorKind,
  board: Board,
  options: Ints,
  memory: SharedMemory,
  netAddress: i32,
): Evaluator {
  switch (kind) {
    case EvaluatorKind.Snail:
      return new SnailEvaluator(board);
    case EvaluatorKind.Nagaskaki:
      return new NagaskakiEvaluator(board, options);
    case EvaluatorKind.Tapered:
      return new TaperedEvaluator(board);
    case EvaluatorKind.Mobility:
      return new MobilityEvaluator(board, options);
    case EvaluatorKind.Neural:
      return new NeuralEvaluator(board, memory, netAddress);
    default:
      return unhandled<Evaluator>(kind);
  }
}
