/** The memory that the training threads share, and one thread's way into the kernels of `wasm/trainer.ts`. */
import { InputError } from "../../engine/errors/input-error";
import { Code, loadCode, makeMemory, MOST_PAGES, openKernels, PAGE_BYTES } from "../shared/kernels";
import { RECORD_BYTES } from "../shared/shards/layout";
import { Records } from "../shared/shards/record";
import { FIRST_NEURON_AT, LIVE_BYTES, SECOND_NEURON_AT, Shape } from "./parameters";

const CACHE_LINE = 64;
const FLOAT_BYTES = 4;

/** The module's static data come first. The tables that it makes as it starts lie between these two. */
const HEAP_START = 8 * PAGE_BYTES;
const FIRST_FREE_BYTE = 16 * PAGE_BYTES;

/** The kernels keep the products of up to 2,048 samples, and each gives a bit for either side. */
const SAMPLES_FOR_LIVENESS = 2048;
/** A smaller product is rounded to zero in the engine. */
const LEAST_LIVE_PRODUCT = 1 / 254;

/** The weights, and Adam's two averages of their gradients. */
export const STATE_ARRAYS = 3;

interface Kernels {
  scratchBytes(width: number, kingBuckets: number, layer: number): number;
  liveStart(pair: number): number;
  liveEnd(pair: number): number;
  configure(
    width: number,
    kingBuckets: number,
    layer: number,
    sparsity: number,
    sigmoidScale: number,
    weights: number,
    scratch: number,
  ): void;
  damagedRecord(): number;
  pass(records: number, order: number, count: number, gradients: number, scores: number): number;
  adam(
    weights: number,
    stride: number,
    threads: number,
    from: number,
    to: number,
    samples: number,
    step: number,
    rate: number,
  ): void;
}

export interface Dimensions {
  width: number;
  kingBuckets: number;
  layer: number;
  sparsity: number;
  sigmoidScale: number;
  threads: number;
  /** How many records there is room for. */
  capacity: number;
}

/** Plain data, which can be sent to a worker. All but the dimensions and the stride are byte addresses. */
export interface Layout extends Dimensions {
  code: Code;
  memory: WebAssembly.Memory;
  /** The state's arrays, then each thread's gradients, `stride` bytes apart. */
  arrays: number;
  stride: number;
  scratches: number[];
  scores: number;
  order: number;
  records: number;
}

/** Thrown when the record with this number in `Workspace.records` holds no position. */
export class DamagedRecord extends Error {
  constructor(readonly index: number) {
    super(`Record ${index} holds no position`);
  }
}

/** Every thread makes the same constant tables and nothing more, so one heap serves them all. */
function instantiate(code: Code, memory: WebAssembly.Memory): Kernels {
  return openKernels(code, memory, HEAP_START, FIRST_FREE_BYTE);
}

function wholeLines(bytes: number): number {
  return Math.ceil(bytes / CACHE_LINE) * CACHE_LINE;
}

export function makeLayout(dimensions: Dimensions, addon?: string): Layout {
  const { width, kingBuckets, layer, threads, capacity } = dimensions;
  const code = loadCode("trainer", addon);
  const scratchBytes = instantiate(code, makeMemory(FIRST_FREE_BYTE)).scratchBytes(width, kingBuckets, layer);
  let free = FIRST_FREE_BYTE;
  const reserve = (bytes: number): number => (free += wholeLines(bytes)) - wholeLines(bytes);
  const stride = wholeLines(new Shape(width, kingBuckets, layer).parameters * FLOAT_BYTES);
  const addresses = {
    arrays: reserve((STATE_ARRAYS + threads) * stride),
    scratches: Array.from({ length: threads }, () => reserve(scratchBytes)),
    scores: reserve(capacity * FLOAT_BYTES),
    order: reserve(capacity * Int32Array.BYTES_PER_ELEMENT),
    records: reserve(capacity * RECORD_BYTES),
  };
  if (free > MOST_PAGES * PAGE_BYTES)
    throw new InputError(
      "this run needs more than the 4 GB that the trainer can address; lower --threads or --pool",
    );
  return { ...dimensions, ...addresses, stride, code, memory: makeMemory(free) };
}

/** The main thread uses thread 0's gradients and scratch space, and so only while the workers rest. */
export class Workspace {
  /** The weights first. */
  readonly state: Float32Array[];
  readonly gradients: Float32Array;
  readonly records: Records;
  /** Numbers of records. The methods below take a stretch of this list. */
  readonly order: Int32Array;
  private readonly kernels: Kernels;

  constructor(
    readonly layout: Layout,
    private readonly thread = 0,
  ) {
    const { memory, arrays, stride, width, kingBuckets, layer, capacity } = layout;
    const array = (index: number): Float32Array =>
      new Float32Array(
        memory.buffer,
        arrays + index * stride,
        new Shape(width, kingBuckets, layer).parameters,
      );
    this.state = Array.from({ length: STATE_ARRAYS }, (_, index) => array(index));
    this.gradients = array(STATE_ARRAYS + thread);
    this.records = new Records(new Uint8Array(memory.buffer, layout.records, capacity * RECORD_BYTES));
    this.order = new Int32Array(memory.buffer, layout.order, capacity);
    this.kernels = instantiate(layout.code, memory);
    this.kernels.configure(
      width,
      kingBuckets,
      layer,
      layout.sparsity,
      layout.sigmoidScale,
      arrays,
      layout.scratches[thread],
    );
  }

  get weights(): Float32Array {
    return this.state[0];
  }

  /** The summed loss, and the float net's scores in centipawns, which the next call overwrites. */
  measure(start: number, end: number): { loss: number; scores: Float32Array } {
    const { memory, scores } = this.layout;
    return {
      loss: this.pass(start, end, 0, scores),
      scores: new Float32Array(memory.buffer, scores, end - start),
    };
  }

  /** For each pair of neurons, a bit for each side of some samples of the stretch, set if their product is not zero. */
  liveProducts(start: number, end: number): Int32Array[] {
    const samples = Math.min(end - start, SAMPLES_FOR_LIVENESS);
    this.measure(start, start + samples);
    const memory = new DataView(this.layout.memory.buffer);
    return Array.from({ length: this.layout.width / 2 }, (_, pair) => {
      const bits = new Int32Array(Math.ceil(samples / 16));
      for (let at = this.kernels.liveStart(pair); at < this.kernels.liveEnd(pair); at += LIVE_BYTES) {
        const view = memory.getUint16(at, true);
        const product =
          memory.getFloat32(at + FIRST_NEURON_AT, true) * memory.getFloat32(at + SECOND_NEURON_AT, true);
        bits[view >> 5] |= Number(product >= LEAST_LIVE_PRODUCT) << view;
      }
      return bits;
    });
  }

  /** Returns the summed loss, and adds its gradient to this thread's. */
  addGradients(start: number, end: number): number {
    return this.pass(start, end, this.gradients.byteOffset, 0);
  }

  /** Moves this thread's share of the weights by all threads' gradients, which came from `samples` records. */
  descend(samples: number, step: number, rate: number): void {
    const { arrays, stride, threads } = this.layout;
    const bound = (thread: number): number =>
      Math.floor(((stride / CACHE_LINE) * thread) / threads) * CACHE_LINE;
    this.kernels.adam(
      arrays,
      stride,
      threads,
      bound(this.thread),
      bound(this.thread + 1),
      samples,
      step,
      rate,
    );
  }

  private pass(start: number, end: number, gradients: number, scores: number): number {
    const order = this.layout.order + start * Int32Array.BYTES_PER_ELEMENT;
    const loss = this.kernels.pass(this.layout.records, order, end - start, gradients, scores);
    if (this.kernels.damagedRecord() >= 0) throw new DamagedRecord(this.kernels.damagedRecord());
    return loss;
  }
}
