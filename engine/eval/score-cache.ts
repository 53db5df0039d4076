import { State } from "../board/state";
import { clearInts, Ints, makeInts } from "../platform";

/** Small enough to stay in the processor's own cache. */
const ENTRIES: i32 = 1 << 15;

/** Outside the range of any evaluation. */
export const NOT_CACHED: i32 = -0x8000;

/**
 * The scores of recent positions, since a search evaluates many of them more than once and the 10-byte
 * hash record has no room for them. An entry is two words: the key's high half, and the top of its low
 * half above a 16-bit score.
 */
export class ScoreCache {
  private readonly words: Ints = makeInts(2 * ENTRIES);

  clear(): void {
    clearInts(this.words, 2 * ENTRIES);
  }

  find(state: State): i32 {
    const at = 2 * (state.keyLow & (ENTRIES - 1));
    const second = this.words[at + 1];
    const differences = (this.words[at] ^ state.keyHigh) | ((second ^ state.keyLow) >> 16);
    return differences === 0 ? (second << 16) >> 16 : NOT_CACHED;
  }

  keep(state: State, score: i32): void {
    const at = 2 * (state.keyLow & (ENTRIES - 1));
    this.words[at] = state.keyHigh;
    this.words[at + 1] = (state.keyLow & ~0xffff) | (score & 0xffff);
  }
}
