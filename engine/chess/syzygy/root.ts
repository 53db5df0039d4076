/** Narrows the root's moves so far that it no longer matters to the result which of them the search prefers. */
import { Board } from "../../core/board/board";
import { FIFTY_MOVE_PLIES, isRepetition } from "../../core/board/draws";
import { Move } from "../../core/board/move";
import { legalMoves } from "../legal-moves";
import { isMated, isZeroing, Prober } from "./prober";
import { CURSED_WIN, DRAW, LOSS, NO_ANSWER, Wdl, WIN } from "./wdl";

export interface RootVerdict {
  /** The best moves, in the order given. There is at least one. */
  readonly moves: Move[];
  /** What they lead to. Without the fifty-move rule it is never cursed or blessed. */
  readonly wdl: Wdl;
  /** If false, the moves keep the result but may make no progress, and `wdl` overlooks the clock. */
  readonly usedDtz: boolean;
}

interface Rating {
  readonly wdl: Wdl;
  /** Decides between moves of the same `wdl`: higher is better. */
  readonly merit: number;
}

/** A DTZ may be one ply too small, so a win is safe only with a ply in hand. */
const SAFE_PLIES = FIFTY_MOVE_PLIES - 1;

const DRAWN: Rating = { wdl: DRAW, merit: 0 };
/** Better than other draws, since the opponent has yet to find it. */
const WON_BUT_FOR_REPETITION: Rating = { wdl: DRAW, merit: 1 };
const MATED_NEXT: Rating = { wdl: LOSS, merit: 0 };

export class RootRanker {
  private readonly clock: number;
  private readonly hasRepeated: boolean;

  constructor(
    private readonly prober: Prober,
    private readonly board: Board,
    private readonly useFiftyMoveRule: boolean,
  ) {
    this.clock = board.state.halfmoveClock;
    this.hasRepeated = hasRepeated(board);
  }

  rank(moves: readonly Move[]): RootVerdict | undefined {
    const byDtz = this.rateAll(moves, (move) => this.rateByDtz(move));
    const ratings = byDtz ?? this.rateAll(moves, (move) => this.rateByWdl(move));
    if (!ratings) return undefined;
    const [best] = ratings.toSorted((a, b) => b.wdl - a.wdl || b.merit - a.merit);
    return {
      moves: moves.filter(
        (_, index) => ratings[index].wdl === best.wdl && ratings[index].merit === best.merit,
      ),
      wdl: this.useFiftyMoveRule ? best.wdl : Math.sign(best.wdl) * WIN,
      usedDtz: byDtz !== undefined,
    };
  }

  private rateAll(moves: readonly Move[], rate: (move: Move) => Rating | undefined): Rating[] | undefined {
    const ratings: Rating[] = [];
    for (const move of moves) {
      const rating = rate(move);
      if (!rating) return undefined;
      ratings.push(this.afterLookingAhead(move, rating));
    }
    return ratings;
  }

  /**
   * Wins that are safely inside the fifty moves are all equal, which lets the search play naturally. After a
   * repetition only the shortest will do: the DTZ then falls at each move, so no position comes a third time.
   */
  private rateByDtz(move: Move): Rating | undefined {
    const dtz = this.prober.dtzThrough(this.board, move);
    if (dtz === NO_ANSWER) return undefined;
    const plies = Math.abs(dtz) + (this.stopsClock(move) ? 0 : this.clock);
    const wdl = Math.sign(dtz) * (plies <= FIFTY_MOVE_PLIES ? WIN : CURSED_WIN);
    const isSafeWin = wdl === WIN && plies <= SAFE_PLIES && !this.hasRepeated;
    return { wdl, merit: isSafeWin ? 0 : -dtz };
  }

  /** The only progress that WDL can vouch for is a winning move that mates or zeroes the clock. */
  private rateByWdl(move: Move): Rating | undefined {
    const wdl = this.prober.wdlAfter(this.board, move);
    if (wdl === NO_ANSWER) return undefined;
    if (wdl === DRAW) return DRAWN;
    const stopsClock = this.stopsClock(move);
    if (wdl < DRAW) return { wdl, merit: 1 };
    return { wdl: !stopsClock && this.clock >= SAFE_PLIES ? CURSED_WIN : wdl, merit: stopsClock ? 1 : 0 };
  }

  /** What the tables cannot know: the draws that the game's history allows, and how soon a loser is mated. */
  private afterLookingAhead(move: Move, rating: Rating): Rating {
    const board = this.board;
    const repeats = (): boolean => isRepetition(board, 0);
    return after(board, move, () => {
      if (repeats()) return DRAWN;
      if (rating.wdl > DRAW) return hasMove(board, repeats) ? WON_BUT_FOR_REPETITION : rating;
      if (this.useFiftyMoveRule && board.state.halfmoveClock >= FIFTY_MOVE_PLIES) return DRAWN;
      return rating.wdl < DRAW && hasMove(board, () => isMated(board)) ? MATED_NEXT : rating;
    });
  }

  private stopsClock(move: Move): boolean {
    return isZeroing(this.board, move) || after(this.board, move, () => isMated(this.board));
  }
}

function after<T>(board: Board, move: Move, look: () => T): T {
  board.makeMove(move);
  const seen = look();
  board.unmakeMove();
  return seen;
}

function hasMove(board: Board, holdsAfter: () => boolean): boolean {
  return legalMoves(board).some((move) => after(board, move, holdsAfter));
}

/** Whether any position has stood twice since the clock was last zero. */
function hasRepeated(board: Board): boolean {
  const furthest = Math.min(board.state.reversiblePlies, FIFTY_MOVE_PLIES);
  for (let later = 0; later <= furthest; later++) {
    for (let earlier = later + 4; earlier <= furthest; earlier += 2) {
      if (board.stateBefore(later).hasSameKey(board.stateBefore(earlier))) return true;
    }
  }
  return false;
}
