/** The WebAssembly twin of `../index.ts`, which documents each name. Only AssemblyScript compiles it. */

export * from "./hints";

export type Bytes = StaticArray<u8>;
export type Shorts = StaticArray<i16>;
export type Ints = StaticArray<i32>;
export type Doubles = StaticArray<f64>;
export type List<T> = StaticArray<T>;

export function makeBytes(length: i32): Bytes {
  return new StaticArray<u8>(length);
}

export function makeShorts(length: i32): Shorts {
  return new StaticArray<i16>(length);
}

export function makeInts(length: i32): Ints {
  return new StaticArray<i32>(length);
}

export function makeDoubles(length: i32): Doubles {
  return new StaticArray<f64>(length);
}

export function makeList<T>(length: i32): List<T> {
  return new StaticArray<T>(length);
}

export function setByte(array: Bytes, index: i32, value: i32): void {
  array[index] = <u8>value;
}

export function setShort(array: Shorts, index: i32, value: i32): void {
  array[index] = <i16>value;
}

/** Any call to the host will do: it does not come back to a worker that is being ended. */
export function allowTermination(): void {
  now();
}

/** A thread cannot be ended in the middle of a fill, and a large hash table takes seconds. */
const INTS_PER_FILL: i32 = 1 << 20;

export function clearInts(array: Ints, length: i32): void {
  for (let done = 0; done < length; done += INTS_PER_FILL) {
    const count = min(length - done, INTS_PER_FILL);
    memory.fill(changetype<usize>(array) + ((<usize>done) << 2), 0, (<usize>count) << 2);
    allowTermination();
  }
}

export function clearShorts(array: Shorts, length: i32): void {
  memory.fill(changetype<usize>(array), 0, (<usize>length) << 1);
}

/** An array here is a bare address: it has no header, so its `length` must never be read. */
export class SharedMemory {
  shorts(address: i32, _length: i32): Shorts {
    return changetype<Shorts>(address);
  }

  ints(address: i32, _length: i32): Ints {
    return changetype<Ints>(address);
  }

  doubles(address: i32, _length: i32): Doubles {
    return changetype<Doubles>(address);
  }
}

export function min(a: i32, b: i32): i32 {
  return select<i32>(a, b, a < b);
}

export function max(a: i32, b: i32): i32 {
  return select<i32>(a, b, a > b);
}

export function abs(a: i32): i32 {
  const sign = a >> 31;
  return (a ^ sign) - sign;
}

export function negate(score: i32): i32 {
  return -score;
}

export function clamp(value: i32, low: i32, high: i32): i32 {
  return min(max(value, low), high);
}

export function divide(a: i32, b: i32): i32 {
  return a / b;
}

export function multiply(a: i32, b: i32): i32 {
  return a * b;
}

export function ratio(a: f64, b: f64): f64 {
  return a / b;
}

export function truncate(value: f64): i32 {
  return <i32>value;
}

export function logarithm(value: f64): f64 {
  return Math.log(value);
}

export function spread(key: i32, size: i32): i32 {
  return <i32>((<u64>(<u32>key) * <u64>size) >> 32);
}

export function lowestBit(bits: i32): i32 {
  return ctz<i32>(bits);
}

export function highestBit(bits: i32): i32 {
  return 31 - clz<i32>(bits);
}

export function countBits(bits: i32): i32 {
  return popcnt<i32>(bits);
}

export function unhandled<T>(_value: i32): T {
  return unreachable();
}

/** Only a tuning build calls this, with where the host has put the number. */
export function tunable(address: usize): i32 {
  return load<i32>(address);
}

export const CAN_TRACE: boolean = false;

export function hostMemory(): SharedMemory {
  return new SharedMemory();
}

export declare function now(): f64;

export declare function announceLines(count: i32): void;

export declare function probeTablebases(first: i32, second: i32, third: i32): i32;
