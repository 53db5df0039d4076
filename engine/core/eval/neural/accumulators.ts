import { Board } from "../../board/board";
import { kingTarget, rookTarget } from "../../board/castling";
import {
  fromSquare,
  isCastling,
  isEnPassant,
  isPromotion,
  NO_MOVE,
  NULL_MOVE,
  promotionType,
  toSquare,
} from "../../board/move";
import { SLOTS } from "../../board/piece-list";
import { Color, colorOf, EMPTY, KING, makePiece, Piece, ROOK } from "../../board/pieces";
import { forward, index64, Square } from "../../board/squares";
import { State } from "../../board/state";
import { Ints, lowestBit, makeInts, makeShorts, Shorts } from "../../platform";
import { moveAndMultiply, multiplyPairs } from "../../platform/dense";
import {
  addRow,
  addSubtract,
  copyRow,
  moveAndWeigh,
  subtractRow,
  weighSquaredNeurons,
} from "../../platform/vectors";
import { featureOf, MAX_KING_BUCKETS, orientationOf, kingBucketOf } from "./features";
import { BIAS_ROW, Net, NEURON_CEILING, kingBucketRow } from "./net";

const RING_PLIES: i32 = 64;
const RING_ENTRIES: i32 = 2 * RING_PLIES;

/** One for each side, with its king in each king bucket on either half of the board. */
const SPARE_ENTRIES: i32 = 4 * MAX_KING_BUCKETS;

/** Replaying more moves than this costs more than a refresh. */
const LONGEST_REPLAY: i32 = 8;

const NO_ROW: i32 = -1;

function entryOf(gamePly: i32, side: Color): i32 {
  return ((gamePly & (RING_PLIES - 1)) << 1) | side;
}

/** How a side sees the board from its king's square: an orientation, with the king bucket above its six bits. */
type View = i32;

function viewOf(kingBuckets: i32, side: Color, king: Square): View {
  const orientation = orientationOf(side, index64(king));
  return (kingBucketOf(kingBuckets, index64(king) ^ orientation) << 6) | orientation;
}

/**
 * The first neurons, before clipping: for each side, the biases plus a row of weights for every man. A move
 * changes only two or three rows, so the sums are kept for each ply, and worked out from an earlier ply's when
 * they are asked for. An entry holds for whichever position has its key, so nobody needs to report moves.
 */
export class Accumulators {
  /** What hidden layers take in. */
  readonly products: Shorts;
  /** The ring's entries, then the spares, each as wide as the net. */
  private readonly sums: Shorts;
  private readonly board: Board;
  private readonly weights: Shorts;
  private readonly width: i32;
  private readonly kingBuckets: i32;
  private readonly hasLayers: boolean;
  /** Both halves of the key of each entry in the ring. */
  private readonly keys: Ints = makeInts(2 * RING_ENTRIES);
  /** For each spare and each record of the piece list, the row that the spare includes. */
  private readonly spareRows: Ints = makeInts(SPARE_ENTRIES * SLOTS);
  /** For each spare, the records that have a row there. */
  private readonly spareSlots: Ints = makeInts(SPARE_ENTRIES);

  constructor(board: Board, net: Net) {
    const width = net.width;
    const sums = makeShorts((RING_ENTRIES + SPARE_ENTRIES) * width);
    this.sums = sums;
    this.products = makeShorts(width);
    this.hasLayers = net.layer !== 0;
    this.board = board;
    this.weights = net.weights;
    this.width = width;
    this.kingBuckets = net.kingBuckets;
    for (let spare = 0; spare < SPARE_ENTRIES; spare++) {
      copyRow(sums, (RING_ENTRIES + spare) * width, net.weights, BIAS_ROW * width, width);
    }
    for (let index = 0; index < SPARE_ENTRIES * SLOTS; index++) this.spareRows[index] = NO_ROW;
  }

  /**
   * Brings one side's sums up to date with the board, and in the same pass takes them a step on. A plain net weighs its
   * neurons by the weights from `first` on, and gives the total. One with hidden layers fills `products` from `first` on.
   */
  feed(side: Color, first: i32): i32 {
    const board = this.board;
    const now = board.gamePly;
    const view = viewOf(this.kingBuckets, side, board.kingSquare(side));
    let known = now;
    let state = board.state;
    while (!this.holds(entryOf(known, side), state)) {
      if (state.move === NO_MOVE || now - known === LONGEST_REPLAY || this.enters(view, state, side)) {
        this.refresh(side, view);
        return this.feedEntry(entryOf(now, side), first);
      }
      state = board.stateAt(--known);
    }
    if (known === now) return this.feedEntry(entryOf(now, side), first);
    while (++known < now) this.replay(known, side, view, NO_ROW);
    return this.replay(now, side, view, first);
  }

  private feedEntry(entry: i32, first: i32): i32 {
    if (first === NO_ROW) return 0;
    const width = this.width;
    if (!this.hasLayers)
      return weighSquaredNeurons(this.sums, entry * width, this.weights, first, NEURON_CEILING, width);
    multiplyPairs(this.products, first, this.sums, entry * width, width);
    return 0;
  }

  /** Whether the move that led to `state` brought the king of `side` here from another view. */
  private enters(view: View, state: State, side: Color): boolean {
    return (
      state.moved === makePiece(side, KING) && viewOf(this.kingBuckets, side, fromSquare(state.move)) !== view
    );
  }

  private holds(entry: i32, state: State): boolean {
    return this.keys[2 * entry] === state.keyLow && this.keys[2 * entry + 1] === state.keyHigh;
  }

  private label(entry: i32, state: State): void {
    this.keys[2 * entry] = state.keyLow;
    this.keys[2 * entry + 1] = state.keyHigh;
  }

  private rowOf(side: Color, view: View, piece: Piece, square: Square): i32 {
    return (kingBucketRow(view >> 6) + featureOf(side, view & 63, piece, index64(square))) * this.width;
  }

  /** Works out the entry of a ply from the one before it, and feeds it on unless `first` is `NO_ROW`. */
  private replay(gamePly: i32, side: Color, view: View, first: i32): i32 {
    const state = this.board.stateAt(gamePly);
    const sums = this.sums;
    const weights = this.weights;
    const width = this.width;
    let before = entryOf(gamePly - 1, side) * width;
    const after = entryOf(gamePly, side) * width;
    this.label(entryOf(gamePly, side), state);
    const move = state.move;
    if (move === NULL_MOVE) {
      copyRow(sums, after, sums, before, width);
      return this.feedEntry(entryOf(gamePly, side), first);
    }
    const mover = colorOf(state.moved);
    const from = fromSquare(move);
    const to = toSquare(move);
    const arriving = isPromotion(move) ? makePiece(mover, promotionType(move)) : state.moved;
    const added = this.rowOf(side, view, arriving, isCastling(move) ? kingTarget(from, to) : to);
    const removed = this.rowOf(side, view, state.moved, from);
    let victim = NO_ROW;
    if (state.captured !== EMPTY) {
      victim = this.rowOf(side, view, state.captured, isEnPassant(move) ? to - forward(mover) : to);
    } else if (isCastling(move)) {
      const rook = makePiece(mover, ROOK);
      const rookAdded = this.rowOf(side, view, rook, rookTarget(from, to));
      addSubtract(sums, after, before, weights, rookAdded, this.rowOf(side, view, rook, to), width);
      before = after;
    }
    if (first === NO_ROW) {
      addSubtract(sums, after, before, weights, added, removed, width);
      if (victim !== NO_ROW) subtractRow(sums, after, weights, victim, width);
    } else if (this.hasLayers)
      moveAndMultiply(sums, after, before, weights, added, removed, victim, this.products, first, width);
    else
      return moveAndWeigh(sums, after, before, weights, added, removed, victim, first, NEURON_CEILING, width);
    return 0;
  }

  /** Starts from the last position refreshed in this view, where most men stood as they do now. */
  private refresh(side: Color, view: View): void {
    const board = this.board;
    const width = this.width;
    const spare = 4 * (view >> 6) + 2 * side + (view & 1);
    const at = (RING_ENTRIES + spare) * width;
    const slots = board.active | this.spareSlots[spare];
    this.spareSlots[spare] = board.active;
    for (let set = slots; set !== 0; set &= set - 1) {
      const slot = lowestBit(set);
      const isActive = ((board.active >> slot) & 1) !== 0;
      const row = isActive ? this.rowOf(side, view, board.pieceIn(slot), board.squareOf(slot)) : NO_ROW;
      const oldRow = this.spareRows[spare * SLOTS + slot];
      if (row === oldRow) continue;
      this.spareRows[spare * SLOTS + slot] = row;
      if (oldRow === NO_ROW) addRow(this.sums, at, this.weights, row, width);
      else if (row === NO_ROW) subtractRow(this.sums, at, this.weights, oldRow, width);
      else addSubtract(this.sums, at, at, this.weights, row, oldRow, width);
    }
    const entry = entryOf(board.gamePly, side);
    copyRow(this.sums, entry * width, this.sums, at, width);
    this.label(entry, board.state);
  }
}
