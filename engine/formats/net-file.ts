/** A net file is the memory image that `eval/neural/net.ts` describes, sealed. */
import { SLOTS } from "../core/board/piece-list";
import { MAX_EVALUATION } from "../core/eval/evaluator";
import { FEATURES, OUTPUT_BUCKETS } from "../core/eval/neural/features";
import {
  BIAS_ROW,
  DIVISORS_AT,
  HEADER_BYTES,
  MAX_OUTPUT_WEIGHT,
  MAX_WIDTH,
  Net,
  netBytes,
  NEURON_CEILING,
  OUTPUT_BIASES_AT,
  outputRow,
  WIDTH_STEP,
} from "../core/eval/neural/net";
import { SharedMemory } from "../core/platform";
import { blaming, InputError } from "../errors/input-error";
import { withFile } from "../host/files";
import { Host } from "../host/host";
import { seal, SealedFormat, unseal } from "./sealed-file";

const FORMAT: SealedFormat = { name: "Snail net", magic: "SNAILNET", version: 1 };

const MAX_FILE_BYTES = 2_000_000;
const MAX_INT16 = 2 ** 15 - 1;
const MAX_INT32 = 2 ** 31 - 1;

/** A bucket's positive output weights may add up to this, and so may its negative ones. */
export const MAX_OUTPUT_WEIGHT_SUM = Math.floor((MAX_INT32 - MAX_EVALUATION) / NEURON_CEILING ** 2);

/** `image` must start its buffer, as those from this file do. */
export function viewNet(image: Uint8Array): Net {
  return new Net(new SharedMemory(image.buffer), 0);
}

/** The image of a net whose numbers are all zero. */
export function blankNet(width: number): Uint8Array {
  const image = new Uint8Array(netBytes(width));
  new Int32Array(image.buffer)[0] = width;
  return image;
}

export function makeNetFile(host: Host, image: Uint8Array): Uint8Array {
  return seal(host, FORMAT, image);
}

/** Returns the net's image. @throws InputError if the file is damaged, or if some position could overflow. */
export function parseNetFile(host: Host, file: Uint8Array, path: string): Uint8Array {
  const image = unseal(host, FORMAT, file, path);
  const fault = shapeFault(image) ?? hiddenFault(viewNet(image)) ?? outputFault(viewNet(image));
  if (fault) throw new InputError(`${path} cannot be used: ${fault}`);
  return image;
}

export function readNetFile(host: Host, path: string): Uint8Array {
  if (!host.files.exists(path)) throw new InputError(`${path}: no such net file`);
  const bytes = blaming(`${path} is not a ${FORMAT.name}:`, () =>
    withFile(host.files, path, ({ size, read }) => {
      if (size > MAX_FILE_BYTES) throw new InputError("it is over 2 MB");
      const whole = new Uint8Array(size);
      return whole.subarray(0, read(whole, 0));
    }),
  );
  return parseNetFile(host, bytes, path);
}

export function isNetWidth(width: number): boolean {
  return width > 0 && width <= MAX_WIDTH && width % WIDTH_STEP === 0;
}

/** The larger of the sum of the positive weights and that of the negative ones, without its sign. */
export function oneSidedSum(weights: Iterable<number>): number {
  let positive = 0;
  let negative = 0;
  for (const weight of weights) {
    if (weight > 0) positive += weight;
    else negative -= weight;
  }
  return Math.max(positive, negative);
}

function shapeFault(image: Uint8Array): string | undefined {
  if (image.length < HEADER_BYTES) return "it holds no weights";
  const width = new Int32Array(image.buffer, 0, 1)[0];
  if (!isNetWidth(width))
    return `its width of ${width} is not a multiple of ${WIDTH_STEP} up to ${MAX_WIDTH}`;
  return image.length === netBytes(width) ? undefined : `its size does not fit its width of ${width}`;
}

/** A neuron's sum is its bias and at most 32 weights. */
function hiddenFault({ width, weights }: Net): string | undefined {
  for (let neuron = 0; neuron < width; neuron++) {
    let largest = 0;
    for (let at = neuron; at < FEATURES * width; at += width)
      largest = Math.max(largest, Math.abs(weights[at]));
    if (Math.abs(weights[BIAS_ROW * width + neuron]) + SLOTS * largest > MAX_INT16) {
      return `neuron ${neuron} could overflow`;
    }
  }
  return undefined;
}

function outputFault({ width, header, weights }: Net): string | undefined {
  for (let bucket = 0; bucket < OUTPUT_BUCKETS; bucket++) {
    if (header[DIVISORS_AT + bucket] <= 0) return `the divisor of output ${bucket} is not above zero`;
    const own = weights.subarray(outputRow(bucket) * width, outputRow(bucket + 1) * width);
    if (
      own.some((weight) => Math.abs(weight) > MAX_OUTPUT_WEIGHT) ||
      oneSidedSum(own) > MAX_OUTPUT_WEIGHT_SUM ||
      Math.abs(header[OUTPUT_BIASES_AT + bucket]) > MAX_EVALUATION
    ) {
      return `output ${bucket} could overflow`;
    }
  }
  return undefined;
}
