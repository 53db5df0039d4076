/**
 * A net file is the memory image that `eval/neural/net.ts` describes, sealed, with its weights packed.
 * Version 2 has no hidden layers. Version 1 also has them as they lie in memory, and has one king bucket without saying so.
 */
import { SLOTS } from "../core/board/piece-list";
import { MAX_EVALUATION } from "../core/eval/evaluator";
import { FEATURES, MAX_KING_BUCKETS, OUTPUT_BUCKETS } from "../core/eval/neural/features";
import {
  BIAS_ROW,
  DIVISORS_AT,
  HEADER_BYTES,
  LAYER_AT,
  LAYERED_WIDTH_STEP,
  MAX_LAYER_WEIGHT,
  stackAt,
  MAX_OUTPUT_WEIGHT,
  MAX_WIDTH,
  Net,
  netBytes,
  NEURON_CEILING,
  OUTPUT_BIASES_AT,
  outputRow,
  WIDTH_STEP,
  kingBucketRow,
  KING_BUCKETS_AT,
} from "../core/eval/neural/net";
import { SharedMemory } from "../core/platform";
import { blaming, InputError } from "../errors/input-error";
import { withFile } from "../host/files";
import { Host } from "../host/host";
import { packShorts, unpackShorts } from "./packed-shorts";
import { seal, SealedFormat, unseal, versionOf } from "./sealed-file";

const FORMAT: SealedFormat = { name: "Snail net", magic: "SNAILNET", version: 3 };

/** The sizes that the first hidden layer may have. */
export const LAYERS = [8, 16];

const MAX_FILE_BYTES = 20_000_000;
const MAX_INT16 = 2 ** 15 - 1;
const MAX_INT32 = 2 ** 31 - 1;

/** A bucket's positive output weights may add up to this, and so may its negative ones. */
export const MAX_OUTPUT_WEIGHT_SUM = Math.floor((MAX_INT32 - MAX_EVALUATION) / NEURON_CEILING ** 2);

/** `image` must start its buffer, as those from this file do. */
export function viewNet(image: Uint8Array): Net {
  return new Net(new SharedMemory(image.buffer), 0);
}

/** The image of a net whose numbers are all zero. */
export function blankNet(width: number, kingBuckets = 1, layer = 0): Uint8Array {
  const image = new Uint8Array(netBytes(width, kingBuckets, layer));
  new Int32Array(image.buffer).set([width, kingBuckets, layer]);
  return image;
}

export function makeNetFile(host: Host, image: Uint8Array): Uint8Array {
  const packed = packShorts(new Int16Array(image.buffer, HEADER_BYTES));
  const contents = new Uint8Array(HEADER_BYTES + packed.length);
  contents.set(image.subarray(0, HEADER_BYTES));
  contents.set(packed, HEADER_BYTES);
  return seal(host, FORMAT, contents);
}

/** Returns the net's image. @throws InputError if the file is damaged, or if some position could overflow. */
export function parseNetFile(host: Host, file: Uint8Array, path: string): Uint8Array {
  const contents = unseal(host, FORMAT, file, path);
  return blaming(`${path} cannot be used:`, () => {
    const image = imageIn(contents, versionOf(file));
    const fault = hiddenFault(viewNet(image)) ?? outputFault(viewNet(image));
    if (fault) throw new InputError(fault);
    return image;
  });
}

export function readNetFile(host: Host, path: string): Uint8Array {
  if (!host.files.exists(path)) throw new InputError(`${path}: no such net file`);
  const bytes = blaming(`${path} is not a ${FORMAT.name}:`, () =>
    withFile(host.files, path, ({ size, read }) => {
      if (size > MAX_FILE_BYTES) throw new InputError("it is over 20 MB");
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

function imageIn(contents: Uint8Array, version: number): Uint8Array {
  if (contents.length < HEADER_BYTES) throw new InputError("it holds no weights");
  const header = new Int32Array(contents.buffer, 0, LAYER_AT + 1);
  if (version === 1) header[KING_BUCKETS_AT] = 1;
  if (version <= 2) header[LAYER_AT] = 0;
  const [width, kingBuckets, layer] = header;
  if (!isNetWidth(width))
    throw new InputError(`its width of ${width} is not a multiple of ${WIDTH_STEP} up to ${MAX_WIDTH}`);
  if (kingBuckets < 1 || kingBuckets > MAX_KING_BUCKETS)
    throw new InputError(`it has ${kingBuckets} king buckets, not 1 to ${MAX_KING_BUCKETS}`);
  if (layer !== 0 && !(LAYERS.includes(layer) && width % LAYERED_WIDTH_STEP === 0))
    throw new InputError(`a layer of ${layer} cannot follow a width of ${width}`);
  const image = version === 1 ? contents : blankNet(width, kingBuckets, layer);
  image.set(contents.subarray(0, HEADER_BYTES));
  const fits =
    version === 1
      ? image.length === netBytes(width, kingBuckets, 0)
      : unpackShorts(contents.subarray(HEADER_BYTES), viewNet(image).weights);
  if (!fits) throw new InputError(`its size does not fit its width of ${width}`);
  return image;
}

/** A neuron's sum is its bias and at most 32 weights. */
function hiddenFault({ width, kingBuckets, weights }: Net): string | undefined {
  const biases = weights.subarray(BIAS_ROW * width, (BIAS_ROW + 1) * width);
  const limits = biases.map((bias) => Math.floor((MAX_INT16 - Math.abs(bias)) / SLOTS));
  for (let kingBucket = 0; kingBucket < kingBuckets; kingBucket++) {
    for (let row = kingBucketRow(kingBucket); row < kingBucketRow(kingBucket) + FEATURES; row++) {
      const neuron = firstOver(limits, weights, row * width);
      if (neuron >= 0) return `neuron ${neuron} could overflow`;
    }
  }
  return undefined;
}

function firstOver(limits: Int16Array, weights: Int16Array, row: number): number {
  for (let neuron = 0; neuron < limits.length; neuron++)
    if (Math.abs(weights[row + neuron]) > limits[neuron]) return neuron;
  return -1;
}

function outputFault({ width, kingBuckets, layer, header, weights }: Net): string | undefined {
  if (
    weights
      .subarray(stackAt(width, kingBuckets, layer, 0))
      .some((weight) => Math.abs(weight) > MAX_LAYER_WEIGHT)
  )
    return "its hidden layers could overflow";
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
