import { Move, NO_MOVE } from "../board/move";
import { MoveList } from "../board/move-list";
import { HashEntry } from "../hash/table";
import { MovePicker } from "./move-picker";
import { Trace } from "./quiet-history";
import { INFINITE, NO_SCORE } from "./scores";
import { Variation } from "./variation";

/** What the parent expects of a node. The guess steers pruning, and may be wrong. */
export const enum NodeKind {
  /** On the principal variation: its exact score is wanted. */
  Pv,
  /** One move should refute the opponent's last. */
  Cut,
  /** No move should reach alpha. */
  All,
}

/** What is expected of the reply to a node's first move. */
export function replyKind(kind: NodeKind): NodeKind {
  return kind === NodeKind.Pv ? kind : kind === NodeKind.Cut ? NodeKind.All : NodeKind.Cut;
}

/**
 * The working space of one ply, made once and reused. IID, null-move verification and singular
 * searches run on their node's own frame, so they come before its move loop starts.
 */
export class Frame {
  readonly ply: i32;
  readonly picker: MovePicker;
  readonly pv: Variation = new Variation();
  readonly entry: HashEntry = new HashEntry();
  /** The moves searched so far without a cut-off. */
  readonly failedMoves: MoveList = new MoveList();

  /** `NO_SCORE` in check. */
  staticEval: i32 = NO_SCORE;
  /** The static evaluation, or a hashed score where that is known to be nearer the truth. */
  estimate: i32 = NO_SCORE;
  evalOnePlyAgo: i32 = NO_SCORE;
  evalTwoPliesAgo: i32 = NO_SCORE;
  improving: boolean = false;
  /** How much of `staticEval` was learnt from earlier searches, without its sign. */
  correction: i32 = 0;

  /** By how much the move that led here was reduced, until the node has thought better of it. */
  reduction: i32 = 0;
  /** How many of this ply's nodes have cut off since their grandparent began its moves, or else the search began. */
  cutoffs: i32 = 0;

  killer: Move = NO_MOVE;
  /** Set for a singular search, which asks how good the node is without this move. */
  excludedMove: Move = NO_MOVE;
  /** Set for a verification search. */
  forbidsNullMove: boolean = false;
  /** Set for the search for a mate in a position that the tables have decided. */
  hasProbedTables: boolean = false;
  /** Set for the search for something better than a draw that one move would complete. */
  hasDrawInHand: boolean = false;

  /** The previous iteration's move here, while the path so far is its principal variation. */
  pvMove: Move = NO_MOVE;
  /** Whether the path has had its one deeper re-search, and how many double extensions. */
  researched: boolean = false;
  doubleExtensions: i32 = 0;

  /** The hash or PV move, and what it gains in depth for being singular or a recapture. */
  firstMove: Move = NO_MOVE;
  firstExtension: i32 = 0;
  firstMoveCaptures: boolean = false;
  /** Of the moves searched so far. */
  bestScore: i32 = -INFINITE;

  /** The legal move under consideration; the first is number 1. */
  move: Move = NO_MOVE;
  moveNumber: i32 = 0;
  moveIsQuiet: boolean = false;
  moveHistory: i32 = 0;
  /** Where the histories keep that move, once it is made. */
  readonly trace: Trace = new Trace();

  constructor(ply: i32, picker: MovePicker) {
    this.ply = ply;
    this.picker = picker;
  }

  isRoot(): boolean {
    return this.ply === 0;
  }

  /** By how much the move that led here raised its side's static score, or `NO_SCORE`. */
  gainByLastMove(): i32 {
    const isKnown = this.staticEval !== NO_SCORE && this.evalOnePlyAgo !== NO_SCORE;
    return isKnown ? -this.staticEval - this.evalOnePlyAgo : NO_SCORE;
  }

  startMoves(firstMove: Move, firstExtension: i32): void {
    this.firstMove = firstMove;
    this.firstExtension = firstExtension;
    this.bestScore = -INFINITE;
    this.moveNumber = 0;
    this.pv.clear();
    this.failedMoves.clear();
  }

  consider(move: Move, isQuiet: boolean, history: i32): void {
    this.move = move;
    this.moveNumber++;
    this.moveIsQuiet = isQuiet;
    if (this.moveNumber === 1) this.firstMoveCaptures = move === this.firstMove && !isQuiet;
    this.moveHistory = history;
  }
}
