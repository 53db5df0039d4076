/** A small seeded generator: a Weyl sequence passed through a 32-bit mixing function. Not for secrets. */
export class Random {
  private state: number;

  /** Streams of one seed are unrelated, so parallel workers can each take their own. */
  constructor(seed: number, stream = 0) {
    this.state = mix(mix(mix(seed >>> 0) ^ Math.floor(seed / WORD)) ^ mix(stream + GOLDEN_STEP));
  }

  /** From 0 up to, but not including, 1. */
  fraction(): number {
    this.state = (this.state + GOLDEN_STEP) | 0;
    return mix(this.state) / WORD;
  }

  /** A whole number from 0 to `limit` - 1. */
  below(limit: number): number {
    return Math.floor(this.fraction() * limit);
  }

  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)];
  }

  /** Shuffles an array or typed array in place, and returns it. */
  shuffle<T extends { length: number; [index: number]: unknown }>(items: T): T {
    for (let last = items.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      const held = items[last];
      items[last] = items[other];
      items[other] = held;
    }
    return items;
  }
}

const WORD = 2 ** 32;

/** Odd, so the state visits all 2^32 values before it repeats. */
const GOLDEN_STEP = 0x9e3779b9;

function mix(word: number): number {
  word = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35);
  return (word ^ (word >>> 16)) >>> 0;
}
