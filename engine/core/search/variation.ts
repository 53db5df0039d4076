import { Move, NO_MOVE } from "../board/move";
import { Ints, makeInts } from "../platform";
import { MAX_PLY } from "./scores";

/** A line of moves. */
export class Variation {
  length: i32 = 0;
  private readonly moves: Ints = makeInts(MAX_PLY);

  clear(): void {
    this.length = 0;
  }

  /** `NO_MOVE` past the end. */
  at(index: i32): Move {
    return index < this.length ? this.moves[index] : NO_MOVE;
  }

  setSingle(move: Move): void {
    this.moves[0] = move;
    this.length = 1;
  }

  append(move: Move): void {
    this.moves[this.length++] = move;
  }

  join(first: Move, rest: Variation): void {
    this.moves[0] = first;
    for (let index = 0; index < rest.length; index++) this.moves[index + 1] = rest.moves[index];
    this.length = rest.length + 1;
  }

  copy(other: Variation): void {
    for (let index = 0; index < other.length; index++) this.moves[index] = other.moves[index];
    this.length = other.length;
  }
}
