import { Board } from "../../engine/core/board/board";
import { DIVISORS_AT, NEURON_CEILING, OUTPUT_BIASES_AT, outputRow } from "../../engine/core/eval/neural/net";
import { NeuralEvaluator } from "../../engine/core/eval/neural/neural-evaluator";
import { SharedMemory } from "../../engine/core/platform";
import { blankNet, viewNet } from "../../engine/formats/net-file";
import { Random } from "../../tools/shared/random";

/** The image of a net of noise, whose neurons are clipped at both ends and whose outputs use their range. */
export function randomNet(width = 32, seed = 1, kingBuckets = 1, layer = 0): Uint8Array {
  const random = new Random(seed);
  const image = blankNet(width, kingBuckets, layer);
  const { header, weights } = viewNet(image);
  weights.forEach((_, index) => {
    const range = index < outputRow(0) * width || index >= outputRow(8) * width ? 80 : 128;
    weights[index] = random.below(2 * range + 1) - range;
  });
  for (let bucket = 0; bucket < 8; bucket++) {
    header[DIVISORS_AT + bucket] = (layer ? 2048 : NEURON_CEILING ** 2) + bucket;
    header[OUTPUT_BIASES_AT + bucket] = 3 * bucket;
  }
  return image;
}

export function evaluatorOn(board: Board, image: Uint8Array): NeuralEvaluator {
  return new NeuralEvaluator(board, new SharedMemory(image.buffer), 0);
}
