import { Ints, makeInts } from "../platform";
import { Move } from "./move";

/** Fifteen queens with 27 moves each and a king with 10 still fit, with one place to spare. */
export const MAX_MOVES: i32 = 416;

export class MoveList {
  count: i32 = 0;
  readonly moves: Ints = makeInts(MAX_MOVES);

  clear(): void {
    this.count = 0;
  }

  add(move: Move): void {
    this.moves[this.count++] = move;
  }

  /** For conditions that the processor could not predict: it writes either way, and needs no branch. */
  addIf(condition: boolean, move: Move): void {
    const count = this.count;
    this.moves[count] = move;
    this.count = count + (condition ? 1 : 0);
  }

  at(index: i32): Move {
    return this.moves[index];
  }

  indexOf(move: Move): i32 {
    for (let index = 0; index < this.count; index++) if (this.moves[index] === move) return index;
    return -1;
  }
}
