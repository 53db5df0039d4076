import { Board } from "../board/board";
import { checksDirectly } from "../board/legality";
import { Move } from "../board/move";
import { MoveList } from "../board/move-list";
import { clamp, max, min } from "../platform";

const HIGHEST_RANK: i32 = 0x7fff;

/**
 * Moves handed out best first. Most nodes use only one or two, so nothing is sorted ahead. A score
 * sits in the 16 bits above its move: one comparison orders both, and ties do not depend on the order
 * in which the moves were generated.
 */
export class MoveQueue extends MoveList {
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

  keepChecks(board: Board): void {
    const count = this.count;
    this.clear();
    for (let index = 0; index < count; index++)
      this.addIf(checksDirectly(board, this.moveAt(index)), this.moves[index]);
  }

  /** Carries the best so far down the list and leaves the lesser behind, which needs no branch. */
  takeBest(): Move {
    const moves = this.moves;
    const last = --this.count;
    let best = moves[last];
    for (let index = 0; index < last; index++) {
      const other = moves[index];
      moves[index] = min(best, other);
      best = max(best, other);
    }
    return best & 0xffff;
  }
}
