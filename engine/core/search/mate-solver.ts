import { Board } from "../board/board";
import { FIFTY_MOVE_PLIES } from "../board/draws";
import { Move, NO_MOVE } from "../board/move";
import { generateLegalMoves } from "../board/move-generation";
import { MoveList } from "../board/move-list";
import { Bound, HashEntry, HashTable } from "../hash/table";
import { Ints, makeInts, min, multiply } from "../platform";
import { Monitor } from "./monitor";
import { Root, RootMove } from "./root";
import { MATE, MAX_PLY } from "./scores";
import { SearchStack } from "./search-stack";

export const LONGEST_PROBLEM: i32 = (MAX_PLY >> 1) - 1;

/** An odd number whose multiples keep the solver's hash records apart from the search's, and from each other. */
const PROBLEM_SCRAMBLER: i32 = 0x3c6ef373;

/**
 * Solves "mate in N" as a problemist would: some move must leave every defence facing a mate in one move fewer.
 * It evaluates nothing and prunes nothing, so that it disproves as surely as it proves.
 */
export class MateSolver {
  /** The root's first so many moves are keys, with their lines. */
  keys: i32 = 0;
  /** The length, in moves, for which the root's moves are being tried. */
  private length: i32 = 0;
  /** The node count at which it gives way. */
  private lastNode: f64 = 0;

  /** For each ply, the move that last succeeded there, which is tried first. */
  private readonly killers: Ints = makeInts(MAX_PLY);
  private readonly entry: HashEntry = new HashEntry();

  constructor(
    private readonly board: Board,
    private readonly stack: SearchStack,
    private readonly table: HashTable,
    private readonly monitor: Monitor,
    private readonly root: Root,
  ) {}

  start(): void {
    this.keys = 0;
    this.length = 1;
    for (let ply = 0; ply < MAX_PLY; ply++) this.killers[ply] = NO_MOVE;
  }

  /**
   * Looks for up to `wanted` keys, shortest first, and says whether it got to the end in about `nodes`.
   * If not, it may be called again.
   */
  solve(moves: i32, wanted: i32, nodes: f64): boolean {
    const root = this.root;
    this.lastNode = this.monitor.nodes() + nodes;
    for (; this.length <= min(moves, LONGEST_PROBLEM); this.length++) {
      for (let index = this.keys; index < root.count && this.keys < wanted; index++) {
        const isKey = this.matesAfter(root.at(index).move(), 0, this.length);
        if (this.isInterrupted()) return false;
        if (isKey) this.addKey(index);
      }
    }
    return true;
  }

  private isInterrupted(): boolean {
    return this.monitor.stopped || this.monitor.nodes() >= this.lastNode;
  }

  private addKey(index: i32): void {
    const key = this.root.at(index);
    key.depth = 2 * this.length - 1;
    key.score = MATE - key.depth;
    key.bound = Bound.Exact;
    this.lastNode = Infinity;
    this.traceLine(key);
    this.root.bringForward(index, this.keys++);
  }

  /** Whether the attacker's `move` is the first of a mate in at most `moves`. */
  private matesAfter(move: Move, ply: i32, moves: i32): boolean {
    this.stack.play(this.stack.at(ply), move);
    const mates = (moves > 1 || this.board.inCheck()) && this.hasNoDefence(ply + 1, moves - 1);
    this.board.unmakeMove();
    return mates;
  }

  private hasNoDefence(ply: i32, moves: i32): boolean {
    const defences = this.movesAt(ply);
    if (defences.count === 0) return this.board.inCheck();
    if (moves === 0 || this.stack.draws.isClaimable()) return false;
    for (let index = 0; index < defences.count; index++) {
      if (this.failsToDefend(defences.at(index), ply, moves)) continue;
      this.killers[ply] = defences.at(index);
      return false;
    }
    return true;
  }

  private failsToDefend(defence: Move, ply: i32, moves: i32): boolean {
    this.stack.play(this.stack.at(ply), defence);
    const fails = !this.stack.draws.isClaimable() && this.canMate(ply + 1, moves);
    this.board.unmakeMove();
    return fails;
  }

  /** A mate in one is quicker to look for than to look up. */
  private canMate(ply: i32, moves: i32): boolean {
    if (moves === 1) return this.findKey(ply, moves) !== NO_MOVE;
    const state = this.board.state;
    const clock = state.halfmoveClock + 2 * moves > FIFTY_MOVE_PLIES ? state.halfmoveClock : 0;
    const problem = multiply(clock * MAX_PLY + moves, PROBLEM_SCRAMBLER);
    const keyHigh = state.keyHigh ^ problem ^ this.stack.draws.historyKey(ply);
    this.table.probe(state.keyLow ^ problem, keyHigh, this.entry);
    if (this.entry.bound !== Bound.None) return this.entry.move !== NO_MOVE;
    const key = this.findKey(ply, moves);
    if (!this.isInterrupted()) this.table.store(state.keyLow ^ problem, keyHigh, key, 0, moves, Bound.Exact);
    return key !== NO_MOVE;
  }

  /** Checks leave the fewest defences, so they come first. */
  private findKey(ply: i32, moves: i32): Move {
    const attacks = this.movesAt(ply);
    for (let round = 0; round < min(moves, 2) && !this.isInterrupted(); round++) {
      for (let index = 0; index < attacks.count; index++) {
        const move = attacks.at(index);
        if (moves > 1 && this.givesCheck(move) !== (round === 0)) continue;
        if (!this.matesAfter(move, ply, moves)) continue;
        this.killers[ply] = move;
        return move;
      }
    }
    return NO_MOVE;
  }

  private givesCheck(move: Move): boolean {
    this.board.makeMove(move);
    const checks = this.board.inCheck();
    this.board.unmakeMove();
    return checks;
  }

  /** The legal moves, with the killer first. */
  private movesAt(ply: i32): MoveList {
    const list = this.stack.at(ply).failedMoves;
    generateLegalMoves(this.board, list);
    const place = list.indexOf(this.killers[ply]);
    if (place > 0) {
      list.moves[place] = list.at(0);
      list.moves[0] = this.killers[ply];
    }
    return list;
  }

  /** Each defence in the line puts the mate off for as long as it can be. */
  private traceLine(key: RootMove): void {
    const line = key.pv;
    line.setSingle(key.move());
    this.board.makeMove(key.move());
    for (let moves = this.length - 1; moves > 0 && !this.monitor.stopped; moves--) {
      const defences = this.movesAt(line.length);
      let index = 0;
      while (
        moves > 1 &&
        index < defences.count - 1 &&
        this.failsToDefend(defences.at(index), line.length, moves - 1)
      )
        index++;
      this.board.makeMove(defences.at(index));
      const attack = this.findKey(line.length + 1, moves);
      if (attack === NO_MOVE) this.board.unmakeMove();
      else {
        line.append(defences.at(index));
        line.append(attack);
        this.board.makeMove(attack);
      }
    }
    for (let ply = 0; ply < line.length; ply++) this.board.unmakeMove();
  }
}
