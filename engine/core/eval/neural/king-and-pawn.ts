import { firstStep, endStep, stepAt } from "../../board/deltas";
import { KING } from "../../board/pieces";
import {
  BOARD_SIZE,
  distance,
  EAST,
  fileOf,
  index64,
  isOnBoard,
  nextSquare,
  NORTH,
  rankOf,
  SEVENTH_RANK,
  Square,
  WEST,
} from "../../board/squares";
import { Bytes, makeBytes, setByte } from "../../platform";

/** The flags of one placement of the three men. */
const WON_WITH_THE_MOVE: i32 = 1;
const WON_WITHOUT_THE_MOVE: i32 = 2;

/** The files a to d on the ranks 2 to 7. The other files mirror them. */
const PAWN_SQUARES: i32 = 24;

function pawnIndex(pawn: Square): i32 {
  return ((rankOf(pawn) - 1) << 2) | fileOf(pawn);
}

function placement(pawn: Square, king: Square, defender: Square): i32 {
  return (pawnIndex(pawn) << 12) | (index64(king) << 6) | index64(defender);
}

function pawnAttacks(pawn: Square, square: Square): boolean {
  return square === pawn + NORTH + WEST || square === pawn + NORTH + EAST;
}

/**
 * Who wins with king and pawn against king, exactly. The pawn is White's. A pawn never steps back, so each of
 * its squares is solved when it is first asked about, from the squares ahead of it, and start-up pays nothing.
 */
export class KingAndPawn {
  private readonly flags: Bytes = makeBytes(PAWN_SQUARES * 64 * 64);
  /** One bit for each of the pawn's squares. */
  private solved: i32 = 0;

  isWon(pawn: Square, king: Square, defender: Square, hasTheMove: boolean): boolean {
    const mirror = fileOf(pawn) > 3 ? 7 : 0;
    this.solve(pawn ^ mirror);
    const flag = hasTheMove ? WON_WITH_THE_MOVE : WON_WITHOUT_THE_MOVE;
    return this.has(flag, pawn ^ mirror, king ^ mirror, defender ^ mirror);
  }

  private has(flag: i32, pawn: Square, king: Square, defender: Square): boolean {
    const flags: i32 = this.flags[placement(pawn, king, defender)];
    return (flags & flag) !== 0;
  }

  /** Marks wins until no more are found. What is left is drawn. */
  private solve(pawn: Square): void {
    if (((this.solved >> pawnIndex(pawn)) & 1) !== 0) return;
    this.solved |= 1 << pawnIndex(pawn);
    if (rankOf(pawn) < SEVENTH_RANK) this.solve(pawn + NORTH);
    let foundWin = true;
    while (foundWin) {
      foundWin = false;
      for (let king = 0; king < BOARD_SIZE; king = nextSquare(king)) {
        for (let defender = 0; defender < BOARD_SIZE; defender = nextSquare(defender)) {
          if (this.markWins(pawn, king, defender)) foundWin = true;
        }
      }
    }
  }

  /** An illegal placement is never marked, so a move into one never wins. */
  private markWins(pawn: Square, king: Square, defender: Square): boolean {
    const index = placement(pawn, king, defender);
    const known: i32 = this.flags[index];
    if (known === (WON_WITH_THE_MOVE | WON_WITHOUT_THE_MOVE)) return false;
    if (king === pawn || defender === pawn || distance(king, defender) <= 1) return false;
    let flags = known;
    if ((known & WON_WITH_THE_MOVE) === 0 && this.someMoveWins(pawn, king, defender)) {
      flags |= WON_WITH_THE_MOVE;
    }
    if ((known & WON_WITHOUT_THE_MOVE) === 0 && this.everyDefenceLoses(pawn, king, defender)) {
      flags |= WON_WITHOUT_THE_MOVE;
    }
    setByte(this.flags, index, flags);
    return flags !== known;
  }

  private someMoveWins(pawn: Square, king: Square, defender: Square): boolean {
    if (this.pushWins(pawn, king, defender)) return true;
    for (let step = firstStep(KING); step < endStep(KING); step++) {
      const to = king + stepAt(step);
      if (isOnBoard(to) && this.has(WON_WITHOUT_THE_MOVE, pawn, to, defender)) return true;
    }
    return false;
  }

  /** A safe promotion wins: where a queen would stalemate, a rook or a king move does instead. */
  private pushWins(pawn: Square, king: Square, defender: Square): boolean {
    const ahead = pawn + NORTH;
    if (ahead === king || ahead === defender) return false;
    if (rankOf(pawn) === SEVENTH_RANK) return distance(defender, ahead) > 1 || distance(king, ahead) === 1;
    if (this.has(WON_WITHOUT_THE_MOVE, ahead, king, defender)) return true;
    return rankOf(pawn) === 1 && this.has(WON_WITHOUT_THE_MOVE, ahead + NORTH, king, defender);
  }

  private everyDefenceLoses(pawn: Square, king: Square, defender: Square): boolean {
    let canMove = false;
    for (let step = firstStep(KING); step < endStep(KING); step++) {
      const to = defender + stepAt(step);
      if (!isOnBoard(to) || distance(to, king) <= 1 || pawnAttacks(pawn, to)) continue;
      if (!this.has(WON_WITH_THE_MOVE, pawn, king, to)) return false;
      canMove = true;
    }
    return canMove;
  }
}
