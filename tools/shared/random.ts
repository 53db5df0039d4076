import { Dice, GOLDEN_STEP, mix } from "./dice";

const WORD = 2 ** 32;

/** Not for secrets. */
export class Random extends Dice {
  /** Streams of one seed are unrelated, so parallel workers can each take their own. */
  constructor(seed: number, stream = 0) {
    super(mix(mix(mix(seed >>> 0) ^ Math.floor(seed / WORD)) ^ mix(stream + GOLDEN_STEP)));
  }

  /** From 0 up to, but not including, 1. */
  fraction(): number {
    return (this.roll() >>> 0) / WORD;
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
