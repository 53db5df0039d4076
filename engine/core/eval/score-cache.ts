import { State } from "../board/state";
import { clearInts, Ints, makeInts, prefetchFarInt } from "../platform";

/** Outside the range of any evaluation. */
export const NOT_CACHED: i32 = -0x8000;

/**
 * The scores of recent positions, since a search evaluates many of them more than once and the 10-byte
 * hash record has no room for them. An entry is two words: the key's high half, and the top of its low
 * half above a 16-bit score.
 */
export class ScoreCache {
  private readonly entries: i32;
  private readonly words: Ints;

  /** A power of two. A larger cache finds more, but is less often in the processor's own. */
  constructor(entries: i32) {
    this.entries = entries;
    this.words = makeInts(2 * entries);
  }

  clear(): void {
    clearInts(this.words, 2 * this.entries);
  }

  prefetch(keyLow: i32): void {
    prefetchFarInt(this.words, this.indexOf(keyLow));
  }

  probe(state: State): i32 {
    const at = this.indexOf(state.keyLow);
    const second = this.words[at + 1];
    const differences = (this.words[at] ^ state.keyHigh) | ((second ^ state.keyLow) >> 16);
    return differences === 0 ? (second << 16) >> 16 : NOT_CACHED;
  }

  store(state: State, score: i32): void {
    const at = this.indexOf(state.keyLow);
    this.words[at] = state.keyHigh;
    this.words[at + 1] = (state.keyLow & ~0xffff) | (score & 0xffff);
  }

  private indexOf(keyLow: i32): i32 {
    return 2 * (keyLow & (this.entries - 1));
  }
}
