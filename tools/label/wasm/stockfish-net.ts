import { Board } from "../../../engine/core/board/board";
import { SLOTS } from "../../../engine/core/board/piece-list";
import {
  BISHOP,
  Color,
  KING,
  KNIGHT,
  opponent,
  QUEEN,
  ROOK,
  typeOf,
} from "../../../engine/core/board/pieces";
import { index64 } from "../../../engine/core/board/squares";
import { outputBucketOf, featureOf, orientationOf } from "../../../engine/core/eval/neural/features";
import { countBits, Ints, makeInts, makeShorts, SharedMemory, Shorts } from "../../../engine/core/platform";
import { addRow, addSubtract, copyRow, subtractRow } from "../../../engine/core/platform/vectors";
import {
  FIRST_OUTPUTS,
  ROWS,
  ROWS_A_KING,
  SECOND_OUTPUTS,
  SECOND_WEIGHTS_AT,
  SQUARE_VALUES_AT,
  STACK_BIASES,
  STACK_BIASES_AT,
  STACK_WEIGHTS,
  STACK_WEIGHTS_AT,
  STACKS,
  THIRD_WEIGHTS_AT,
  WIDTH,
} from "../stockfish-layout";
import { dot, multiplyHalves } from "./layers";

/** Sums are kept for each side and each square of its king. */
const VIEWS: i32 = 2 * 64;
const NO_ROW: i32 = -1;

/** A neuron is clipped here, and a layer's weights are scaled up by this many bits. */
const CEILING: i32 = 127;
const WEIGHT_BITS: i32 = 6;

/** What 1.0 in the first layer's last output is worth in the net's own units. */
const SKIPPING_OUTPUT_WORTH: f64 = 9600;
const UNITS_A_CENTIPAWN: f64 = 16 * 3.61;

/** The engine stretches the net's score as pieces are added. These bring it within a few of its own centipawns. */
const BARE_STRETCH: f64 = 0.97;
const STRETCH_A_PAWNS_WORTH: f64 = 0.0047;

function clip(sum: i32): i16 {
  return <i16>min(max(sum >> WEIGHT_BITS, 0), CEILING);
}

/** Scores the board with the net at an address, laid out as `../stockfish-layout.ts` says. */
export class StockfishNet {
  private readonly rows: Shorts;
  private readonly squareValues: Ints;
  private readonly weights: Shorts;
  private readonly biases: Ints;
  private readonly sums: Shorts = makeShorts(VIEWS * WIDTH);
  /** For each view and each record of the piece list, the row that the sums include. */
  private readonly included: Ints = makeInts(VIEWS * SLOTS);
  private readonly firstInputs: Shorts = makeShorts(WIDTH);
  private readonly secondInputs: Shorts = makeShorts(SECOND_OUTPUTS);
  private readonly thirdInputs: Shorts = makeShorts(SECOND_OUTPUTS);

  constructor(
    private readonly board: Board,
    memory: SharedMemory,
    address: i32,
  ) {
    this.rows = memory.shorts(address, (1 + ROWS) * WIDTH);
    this.squareValues = memory.ints(address + SQUARE_VALUES_AT, ROWS * STACKS);
    this.weights = memory.shorts(address + STACK_WEIGHTS_AT, STACKS * STACK_WEIGHTS);
    this.biases = memory.ints(address + STACK_BIASES_AT, STACKS * STACK_BIASES);
    for (let view = 0; view < VIEWS; view++) copyRow(this.sums, view * WIDTH, this.rows, 0, WIDTH);
    for (let index = 0; index < VIEWS * SLOTS; index++) this.included[index] = NO_ROW;
  }

  /** In centipawns, for the side to move. */
  score(): i32 {
    const board = this.board;
    const stack = outputBucketOf(countBits(board.active));
    const ours = this.look(board.sideToMove, stack, 0);
    const theirs = this.look(opponent(board.sideToMove), stack, WIDTH >> 1);
    const pieces =
      3 * countBits(board.slotsOfType(KNIGHT) | board.slotsOfType(BISHOP)) +
      5 * countBits(board.slotsOfType(ROOK)) +
      9 * countBits(board.slotsOfType(QUEEN));
    const units = <f64>(ours - theirs) / 2 + this.propagate(stack);
    const score = (units / UNITS_A_CENTIPAWN) * (BARE_STRETCH + STRETCH_A_PAWNS_WORTH * <f64>pieces);
    return <i32>Math.floor(score + 0.5);
  }

  /** Fills one side's half of the first layer's inputs, and gives the sum of its piece-square values. */
  private look(side: Color, stack: i32, half: i32): i32 {
    const board = this.board;
    const king = index64(board.kingSquare(side));
    // Unlike Snail's, this net keeps the king on the files e to h, and counts his squares back from h8.
    const orientation = orientationOf(side, king) ^ 7;
    const seen = king ^ orientation ^ 63;
    const firstRow = (((seen >> 3) << 2) | (seen & 3)) * ROWS_A_KING;
    const view = 64 * side + king;
    let values = 0;
    for (let slot = 0; slot < SLOTS; slot++) {
      let row = NO_ROW;
      if (((board.active >> slot) & 1) !== 0) {
        const piece = board.pieceIn(slot);
        const kind = typeOf(piece) === KING ? (piece & ~1) | side : piece;
        row = firstRow + featureOf(side, orientation, kind, index64(board.squareOf(slot)));
        values += this.squareValues[row * STACKS + stack];
      }
      this.include(view, slot, row);
    }
    multiplyHalves(this.firstInputs, half, this.sums, view * WIDTH, CEILING, WIDTH >> 1);
    return values;
  }

  private include(view: i32, slot: i32, row: i32): void {
    const oldRow = this.included[view * SLOTS + slot];
    if (row === oldRow) return;
    this.included[view * SLOTS + slot] = row;
    const at = view * WIDTH;
    if (oldRow === NO_ROW) addRow(this.sums, at, this.rows, (1 + row) * WIDTH, WIDTH);
    else if (row === NO_ROW) subtractRow(this.sums, at, this.rows, (1 + oldRow) * WIDTH, WIDTH);
    else addSubtract(this.sums, at, at, this.rows, (1 + row) * WIDTH, (1 + oldRow) * WIDTH, WIDTH);
  }

  /** The second layer sees each output of the first twice: squared, and as it is. */
  private propagate(stack: i32): f64 {
    const weights = this.weights;
    const first = stack * STACK_WEIGHTS;
    let bias = stack * STACK_BIASES;
    let sum = 0;
    for (let output = 0; output < FIRST_OUTPUTS; output++) {
      sum = this.biases[bias++] + dot(this.firstInputs, weights, first + output * WIDTH, WIDTH);
      if (output === FIRST_OUTPUTS - 1) break;
      this.secondInputs[output] = <i16>min<i64>((<i64>sum * sum) >> (2 * WEIGHT_BITS + 7), CEILING);
      this.secondInputs[FIRST_OUTPUTS - 1 + output] = clip(sum);
    }
    for (let output = 0; output < SECOND_OUTPUTS; output++) {
      const row = first + SECOND_WEIGHTS_AT + output * SECOND_OUTPUTS;
      this.thirdInputs[output] = clip(
        this.biases[bias++] + dot(this.secondInputs, weights, row, SECOND_OUTPUTS),
      );
    }
    const last = this.biases[bias] + dot(this.thirdInputs, weights, first + THIRD_WEIGHTS_AT, SECOND_OUTPUTS);
    return <f64>last + (<f64>sum * SKIPPING_OUTPUT_WORTH) / <f64>(CEILING << WEIGHT_BITS);
  }
}
