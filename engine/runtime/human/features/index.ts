/** What the model sees: the position, the scores of each move, and what people notice about it. */
import { Board } from "../../../core/board/board";
import { checksDirectly } from "../../../core/board/legality";
import { fromSquare, Move, toSquare } from "../../../core/board/move";
import { colorOf, opponent, typeOf } from "../../../core/board/pieces";
import { distance, relativeRank } from "../../../core/board/squares";
import { materialOf } from "../../../core/board/static-exchange";
import { countBits } from "../../../core/platform";
import { Finding } from "../../../core/search/move-scorer";
import { isMateScore, NO_SCORE } from "../../../core/search/scores";
import { squaresOf } from "../../../review/reasons/men";
import { Findings } from "../findings";
import { seeEarlierMoves } from "./earlier-moves";
import { viewOf } from "./glances";
import * as group from "./groups";
import { kindOf, RANKINGS, SCORES, See, signedSize, size, SIZES, TYPES } from "./groups";
import { MoveObserver } from "./move";

/** The features of the position, and then those of each move in `findings`. Each list starts with its length. */
export function featuresOf(board: Board, findings: Findings): Uint16Array {
  return new Observer(board, findings).observe();
}

class Observer {
  private readonly seen: number[] = [];
  private readonly see: See = (feature) => void this.seen.push(feature);
  private readonly moves: MoveObserver;
  /** By `SCORES`: those of all the moves, best first. */
  private readonly ranked: Int16Array[];

  constructor(
    private readonly board: Board,
    private readonly findings: Findings,
  ) {
    this.moves = new MoveObserver(board, this.see);
    this.ranked = SCORES.map((finding) => {
      const scores = new Int16Array(findings.length / Finding.Count);
      for (let move = 0; move < scores.length; move++)
        scores[move] = findings[move * Finding.Count + finding];
      return scores.sort().reverse();
    });
  }

  observe(): Uint16Array {
    const { seen, findings } = this;
    for (let at = -Finding.Count; at < findings.length; at += Finding.Count) {
      const first = seen.push(0);
      if (at < 0) this.position();
      else this.move(at);
      seen[first - 1] = seen.length - first;
    }
    return new Uint16Array(seen);
  }

  private position(): void {
    const { board, see } = this;
    const us = board.sideToMove;
    for (const square of squaresOf(board, board.active)) {
      const piece = board.pieceOn(square);
      see(group.MAN + ((colorOf(piece) ^ us) * TYPES + kindOf(piece)) * 64 + viewOf(us, square));
    }
    see(group.MEN + ((countBits(board.active) - 1) >> 1));
    see(group.MATERIAL + signedSize(materialOf(board, us) - materialOf(board, opponent(us))));
    see(group.BEST_SCORE + signedSize(this.ranked[2][0]));
    if (board.inCheck()) see(group.IN_CHECK);
    if (((board.state.castling >> (2 * us)) & 3) !== 0) see(group.MAY_CASTLE);
    const [last, own] = [board.state, board.stateBefore(1)];
    if (last.moved) see(group.LAST_MAN + kindOf(last.moved) * 2 + (last.captured ? 1 : 0));
    if (own.moved)
      see(group.OWN_LAST_MAN + kindOf(own.moved) * 4 + (own.captured ? 2 : 0) + (own.checkers ? 1 : 0));
    this.moves.hangingBefore.forEach((pawns, side) => see(group.HANGING + side * 10 + pawns));
  }

  private move(at: number): void {
    const { board, findings } = this;
    const move = findings[at + Finding.Move] & 0xffff;
    const piece = board.pieceOn(fromSquare(move));
    this.scores(at);
    this.moves.before(move, piece);
    seeEarlierMoves(board, move, piece, this.see);
    board.makeMove(move);
    this.moves.after(move, piece);
    if (findings[at + Finding.Reply] !== NO_SCORE && !isMateScore(Math.max(findings[at + Finding.Depth1], 0)))
      this.reply(move, findings[at + Finding.Reply] & 0xffff);
    board.unmakeMove();
  }

  private scores(at: number): void {
    const { findings, ranked, see } = this;
    let deepest = 0;
    for (let depth = 0; depth < SCORES.length; depth++) {
      const score = findings[at + SCORES[depth]];
      see(group.LOSS + depth * (SIZES + 1) + (score === NO_SCORE ? SIZES : size(ranked[depth][0] - score)));
      if (score === NO_SCORE) continue;
      deepest = score;
      const ranking = ranked[depth].indexOf(score);
      if (ranking < RANKINGS) see(group.RANKING + depth * RANKINGS + ranking);
      if (depth > 0 && isMateScore(score)) see(group.MATE + (depth - 1) * 2 + (score > 0 ? 1 : 0));
    }
    const [first, threat] = [findings[at + Finding.Depth1], findings[at + Finding.Threat]];
    see(group.SCORE + signedSize(deepest));
    see(group.HIDDEN_GAIN + signedSize(deepest - first));
    if (threat !== NO_SCORE) see(group.THREAT + size(threat - first));
  }

  /** People overlook a long or backward reply more often than the capture of the man that they have just moved. */
  private reply(move: Move, reply: Move): void {
    const { board, see } = this;
    const [from, to] = [fromSquare(reply), toSquare(reply)];
    const piece = board.pieceOn(from);
    if (from === to || typeOf(piece) === 0) return;
    const way = to === toSquare(move) ? 3 : checksDirectly(board, reply) ? 2 : board.isQuiet(reply) ? 0 : 1;
    const isBackward = relativeRank(board.sideToMove, to) < relativeRank(board.sideToMove, from);
    see(group.REPLY + (kindOf(piece) * 4 + way) * 2 + (toSquare(board.stateBefore(1).move) === from ? 1 : 0));
    see(group.REPLY_LENGTH + (distance(from, to) - 1) * 2 + (isBackward ? 1 : 0));
  }
}
