/** A small seeded generator: a Weyl sequence passed through a 32-bit mixing function. Both compilers read this file. */
import { multiply, spread } from "../../engine/core/platform";

/** Odd, so the state visits all 2^32 values before it repeats. */
export const GOLDEN_STEP: i32 = -0x61c88647;

export function mix(word: i32): i32 {
  word = multiply(word ^ (word >>> 16), -0x7a143595);
  word = multiply(word ^ (word >>> 13), -0x3d4d51cb);
  return word ^ (word >>> 16);
}

export class Dice {
  constructor(public state: i32) {}

  /** 32 random bits. */
  roll(): i32 {
    this.state = (this.state + GOLDEN_STEP) | 0;
    return mix(this.state);
  }

  /** A whole number from 0 to `limit` - 1. */
  below(limit: i32): i32 {
    return spread(this.roll(), limit);
  }
}
