import { Move } from "../board/move";
import { MAX_MOVES } from "../board/move-list";
import { Bound } from "../hash/table";
import { List, makeList } from "../platform";
import { Control } from "./control";
import { Monitor } from "./monitor";
import { MovePicker } from "./move-picker";
import { Variation } from "./variation";

/** A move at the root, with the last line in which it was best. */
export class RootMove {
  readonly pv: Variation = new Variation();
  score: i32 = 0;
  bound: Bound = Bound.Exact;
  /** In plies. */
  depth: i32 = 0;
  /** Spent on it in all iterations so far. */
  nodes: f64 = 0;

  move(): Move {
    return this.pv.at(0);
  }
}

/** The root's moves, best first. The order lasts from one iteration to the next. */
export class Root {
  count: i32 = 0;
  /** With `MultiPV`, the moves before this one already have their lines, and are left out. */
  first: i32 = 0;
  /** Whether the host kept some legal moves out of the list. */
  isRestricted: boolean = false;
  /** How often another move has taken the lead, since the time manager last looked. */
  changes: i32 = 0;
  /** The iteration's depth, in plies. */
  depth: i32 = 0;

  private readonly list: List<RootMove> = makeList<RootMove>(MAX_MOVES);
  private current: i32 = 0;
  private nodesBeforeCurrent: f64 = 0;

  constructor(private readonly monitor: Monitor) {
    for (let index = 0; index < MAX_MOVES; index++) this.list[index] = new RootMove();
  }

  at(index: i32): RootMove {
    return this.list[index];
  }

  add(move: Move, score: i32): void {
    const added = this.list[this.count++];
    added.pv.setSingle(move);
    added.score = score;
    added.bound = Bound.Exact;
    added.depth = 0;
    added.nodes = 0;
  }

  leavesMovesOut(): boolean {
    return this.isRestricted || this.first > 0;
  }

  offerMoves(picker: MovePicker): void {
    picker.startList();
    for (let index = this.first; index < this.count; index++) picker.append(this.list[index].move());
    this.current = this.first;
  }

  /** The search takes the moves in the order offered, and brackets each with this and `endMove`. */
  beginMove(move: Move): void {
    this.nodesBeforeCurrent = this.monitor.nodes();
    this.monitor.publish(Control.RootMove, move);
    this.monitor.publish(Control.RootMovesDone, this.current);
  }

  /** A move that beat alpha takes the lead at once, so that an unfinished iteration is not wasted. */
  endMove(pv: Variation, score: i32, beatsAlpha: boolean): void {
    const searched = this.list[this.current];
    searched.nodes += this.monitor.nodes() - this.nodesBeforeCurrent;
    if (beatsAlpha) {
      searched.pv.copy(pv);
      searched.score = score;
      searched.bound = Bound.Lower;
      searched.depth = this.depth;
      if (this.first === 0 && this.current > 0) this.changes++;
      this.bringForward(this.current, this.first);
    }
    this.current++;
  }

  /** No move has reached alpha, so the best move's score, from an earlier search, is too high. */
  failLow(): void {
    this.list[this.first].bound = Bound.Upper;
  }

  /** Until all its rivals are searched, the best move's score is only a lower bound on the position's. */
  endLine(depth: i32): void {
    this.list[this.first].bound = Bound.Exact;
    this.list[this.first].depth = depth;
  }

  /** Brings a move forward, and keeps the order of the others. */
  bringForward(from: i32, to: i32): void {
    const moved = this.list[from];
    for (let index = from; index > to; index--) this.list[index] = this.list[index - 1];
    this.list[to] = moved;
  }

  /** Sorts the first `count` moves by score; equal ones keep their order. */
  sort(count: i32): void {
    for (let index = 1; index < count; index++) {
      let place = index;
      while (place > 0 && this.list[place - 1].score < this.list[index].score) place--;
      this.bringForward(index, place);
    }
  }
}
