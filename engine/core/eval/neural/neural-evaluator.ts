import { Board } from "../../board/board";
import { FIFTY_MOVE_PLIES } from "../../board/draws";
import { opponent } from "../../board/pieces";
import { materialOf } from "../../board/static-exchange";
import { clamp, countBits, divide, min, negate, SharedMemory } from "../../platform";
import { Evaluator, MAX_EVALUATION } from "../evaluator";
import { NOT_CACHED, ScoreCache } from "../score-cache";
import { Accumulators } from "./accumulators";
import { correctEnding, KnownEndings, mayBeKnown, UNKNOWN_ENDING } from "./endings";
import { outputBucketOf } from "./features";
import { Layers } from "./layers";
import { DIVISORS_AT, Net, OUTPUT_BIASES_AT, outputRow } from "./net";

/** The net cannot see the halfmove clock. Its score would fade to a draw if the clock could reach this. */
const FADING_PLIES: i32 = 256;

/** Every evaluation looks here first, so the cache must fit in the processor's own, beside the net. */
const CACHED_SCORES: i32 = 1 << 13;

/** The net's scores swing less than a hand-written evaluator's. */
const MARGIN_PERCENT: i32 = 70;

/** Leaves room for what the endings add. */
const MAX_NET_SCORE: i32 = MAX_EVALUATION >> 1;

/** An efficiently updatable neural network (NNUE), which lies at `address` and must not change while this is in use. */
export class NeuralEvaluator extends Evaluator {
  private readonly net: Net;
  private readonly accumulators: Accumulators;
  private readonly layers: Layers;
  private readonly netScores: ScoreCache = new ScoreCache(CACHED_SCORES);
  private readonly endings: KnownEndings = new KnownEndings();

  constructor(board: Board, memory: SharedMemory, address: i32) {
    super(board);
    const net = new Net(memory, address);
    this.net = net;
    this.accumulators = new Accumulators(board, net);
    this.layers = new Layers(net);
  }

  evaluate(): i32 {
    const board = this.board;
    const us = board.sideToMove;
    if (mayBeKnown(board)) {
      const ours = this.endings.score(board, us);
      if (ours !== UNKNOWN_ENDING) return ours;
      const theirs = this.endings.score(board, opponent(us));
      if (theirs !== UNKNOWN_ENDING) return negate(theirs);
    }

    let raw = this.netScores.probe(board.state);
    if (raw === NOT_CACHED) {
      raw = this.netScore();
      this.netScores.store(board.state, raw);
    }
    const score = raw >= 0 ? correctEnding(board, us, raw) : negate(correctEnding(board, opponent(us), -raw));
    return divide(score * (FADING_PLIES - min(board.state.halfmoveClock, FIFTY_MOVE_PLIES)), FADING_PLIES);
  }

  override prefetch(keyLow: i32): void {
    this.netScores.prefetch(keyLow);
  }

  material(): i32 {
    const board = this.board;
    return materialOf(board, board.sideToMove) - materialOf(board, opponent(board.sideToMove));
  }

  override marginPercent(): i32 {
    return MARGIN_PERCENT;
  }

  /** What the net alone says, for the side to move. */
  netScore(): i32 {
    const board = this.board;
    const net = this.net;
    const accumulators = this.accumulators;
    const bucket = outputBucketOf(countBits(board.active));
    const first = net.layer === 0 ? outputRow(bucket) * net.width : 0;
    const second = net.layer === 0 ? first + net.width : net.width >> 1;
    let output =
      accumulators.feed(board.sideToMove, first) + accumulators.feed(opponent(board.sideToMove), second);
    if (net.layer !== 0) output = this.layers.output(accumulators.products, bucket);
    const score = divide(output, net.header[DIVISORS_AT + bucket]) + net.header[OUTPUT_BIASES_AT + bucket];
    return clamp(score, -MAX_NET_SCORE, MAX_NET_SCORE);
  }
}
