/**
 * What the portable code needs from its back end: arrays, integer arithmetic, a clock and a line to
 * the host. This is the JavaScript version; the build swaps in `wasm/index.ts`, which exports the
 * same names.
 */

export type Bytes = Uint8Array;
export type Shorts = Int16Array;
export type Ints = Int32Array;
export type Doubles = Float64Array;
export type List<T> = T[];

type NumberArray = Bytes | Shorts | Ints | Doubles;

let guard = <T extends NumberArray>(array: T): T => array;

/** Passes every array made from now on through `wrap`, with which tests trap a bad index. */
export function guardArrays(wrap: typeof guard): void {
  guard = wrap;
}

export function makeBytes(length: i32): Bytes {
  return guard(new Uint8Array(length));
}

export function makeShorts(length: i32): Shorts {
  return guard(new Int16Array(length));
}

export function makeInts(length: i32): Ints {
  return guard(new Int32Array(length));
}

export function makeDoubles(length: i32): Doubles {
  return guard(new Float64Array(length));
}

/** A list of objects, each of which must be set before it is read. */
export function makeList<T>(length: i32): List<T> {
  return new Array<T>(length);
}

export function setByte(array: Bytes, index: i32, value: i32): void {
  array[index] = value;
}

export function setShort(array: Shorts, index: i32, value: i32): void {
  array[index] = value;
}

export function clearInts(array: Ints, length: i32): void {
  array.fill(0, 0, length);
}

export function clearShorts(array: Shorts, length: i32): void {
  array.fill(0, 0, length);
}

/** A hint that the element will soon be read. Several asked for together come from memory together. */
export function prefetchShort(_array: Shorts, _index: i32): void {}

/** Likewise, for one that may be slow to come. It does nothing unless `CAN_PREFETCH_FAR`. */
export function prefetchFarInt(_array: Ints, _index: i32): void {}

/** Whether a prefetch never waits, as in native code. WebAssembly has only loads, so few of them pay there. */
export const CAN_PREFETCH_FAR: boolean = false;

/** A worker can be ended anywhere in JavaScript, but in native code and the program's WebAssembly only here. */
export function allowTermination(): void {}

/** The memory that all search threads see. Its arrays are made from byte addresses. */
export class SharedMemory {
  constructor(private readonly buffer: ArrayBufferLike) {}

  shorts(address: i32, length: i32): Shorts {
    return guard(new Int16Array(this.buffer, address, length));
  }

  ints(address: i32, length: i32): Ints {
    return guard(new Int32Array(this.buffer, address, length));
  }

  doubles(address: i32, length: i32): Doubles {
    return guard(new Float64Array(this.buffer, address, length));
  }
}

export function min(a: i32, b: i32): i32 {
  return a < b ? a : b;
}

export function max(a: i32, b: i32): i32 {
  return a > b ? a : b;
}

export function abs(a: i32): i32 {
  return a < 0 ? -a : a;
}

/** Unlike `-score`, this never gives JavaScript's minus zero. */
export function negate(score: i32): i32 {
  return 0 - score;
}

export function clamp(value: i32, low: i32, high: i32): i32 {
  return min(max(value, low), high);
}

/** Integer division, rounding toward zero. */
export function divide(a: i32, b: i32): i32 {
  return (a / b) | 0;
}

/** A product that wraps at 32 bits. */
export function multiply(a: i32, b: i32): i32 {
  return Math.imul(a, b);
}

export function ratio(a: f64, b: f64): f64 {
  return a / b;
}

export function truncate(value: f64): i32 {
  return value | 0;
}

/** The back ends may differ in the last bit, so round the result well above that. */
export function logarithm(value: f64): f64 {
  return Math.log(value);
}

/** Maps a key evenly onto 0 to `size` - 1: the high half of their 64-bit product. */
export function spread(key: i32, size: i32): i32 {
  return (((key >>> 16) * size + Math.floor(((key & 0xffff) * size) / 0x10000)) / 0x10000) >>> 0;
}

/** The number of the lowest set bit; `bits` must not be zero. */
export function lowestBit(bits: i32): i32 {
  return 31 - Math.clz32(bits & -bits);
}

/** The number of the highest set bit; `bits` must not be zero. */
export function highestBit(bits: i32): i32 {
  return 31 - Math.clz32(bits);
}

export function countBits(bits: i32): i32 {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** Milliseconds on a clock that all threads share and that never steps back. */
export function now(): f64 {
  return performance.timeOrigin + performance.now();
}

/** Ends a `switch`, so that the type checker refuses one that misses a case. */
export function unhandled<T>(value: never): T {
  throw new Error(`no case for ${value}`);
}

/** A number that games can tune. The build puts its value in place of the call, unless it is a tuning build. */
export function tunable(_name: string, value: i32, _least: i32, _most: i32): i32 {
  return value;
}

/** False in WebAssembly, so that the compiler drops the evaluators' tracing. */
export const CAN_TRACE: boolean = true;

/** What a core asks of its host, besides the time. */
export interface HostCalls {
  announceLines: typeof announceLines;
  probeTablebases: typeof probeTablebases;
}

let host: (HostCalls & { memory: SharedMemory }) | undefined;

/** Gives this thread what a WebAssembly instance gets as its imports. */
export function connectHost(buffer: ArrayBufferLike, calls: HostCalls): void {
  host = { memory: new SharedMemory(buffer), ...calls };
}

export function hostMemory(): SharedMemory {
  if (!host) throw new Error("The JavaScript back end has no host: call connectHost first.");
  return host.memory;
}

/** Tells the host that the search has this many new lines to show. */
export function announceLines(count: i32): void {
  host?.announceLines(count);
}

/** Only the host has files. `search/tablebases.ts` packs a position into the three words, and reads the answer. */
export function probeTablebases(first: i32, second: i32, third: i32): i32 {
  return host!.probeTablebases(first, second, third);
}
