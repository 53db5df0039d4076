import { Move } from "../board/move";
import { MoveList } from "../board/move-list";
import { clamp } from "../platform";
import { greatestBelow } from "../platform/ranks";
import { CheckSquares } from "./check-squares";

const HIGHEST_RANK: i32 = 0x7fff;
const ABOVE_ALL: i32 = 0x7fffffff;

/**
 * Moves handed out best first. Most nodes use only one or two, so nothing is sorted ahead. A score
 * sits in the 16 bits above its move: one comparison orders both, and ties do not depend on the order
 * in which the moves were generated. No move may be added twice.
 */
export class MoveQueue extends MoveList {
  private taken: i32 = 0;
  private lastTaken: i32 = ABOVE_ALL;

  restart(): void {
    this.clear();
    this.taken = 0;
    this.lastTaken = ABOVE_ALL;
  }

  hasMore(): boolean {
    return this.taken < this.count;
  }

  /** Call once for each move added. */
  rank(index: i32, score: i32): void {
    this.moves[index] |= score << 16;
  }

  raise(index: i32, bonus: i32): void {
    this.moves[index] =
      (clamp((this.moves[index] >> 16) + bonus, -HIGHEST_RANK, HIGHEST_RANK) << 16) | this.moveAt(index);
  }

  moveAt(index: i32): Move {
    return this.moves[index] & 0xffff;
  }

  keepChecks(checks: CheckSquares): void {
    const count = this.count;
    const lastTaken = this.lastTaken;
    this.restart();
    for (let index = 0; index < count; index++)
      this.addIf(this.moves[index] < lastTaken && checks.isCheck(this.moveAt(index)), this.moves[index]);
  }

  takeBest(): Move {
    this.taken++;
    this.lastTaken = greatestBelow(this.moves, this.count, this.lastTaken);
    return this.lastTaken & 0xffff;
  }
}
