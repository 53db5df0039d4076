import { expect } from "chai";
import { boardFromFen, fenOf, START_FEN } from "../../../../../engine/chess/fen";
import { legalMoves } from "../../../../../engine/chess/legal-moves";
import { Board } from "../../../../../engine/core/board/board";
import { isCastling, isEnPassant, isPromotion } from "../../../../../engine/core/board/move";
import { colorOf, typeOf } from "../../../../../engine/core/board/pieces";
import { fileOf, rankOf } from "../../../../../engine/core/board/squares";
import {
  BIAS_ROW,
  DIVISORS_AT,
  OUTPUT_BIASES_AT,
  outputRow,
} from "../../../../../engine/core/eval/neural/net";
import { viewNet } from "../../../../../engine/formats/net-file";
import { Random } from "../../../../../tools/shared/random";
import { withIndexChecks } from "../../../../support/index-checks";
import { evaluatorOn, randomNet } from "../../../../support/nets";
import { mirrorFen, playRandomGames, randomPositions } from "../../../../support/random-games";

const image = randomNet(32, 1, 4);

/** The net's definition, worked out afresh with none of the evaluator's code. */
function freshScore(board: Board): number {
  const { width, header, weights } = viewNet(image);
  const squares = [...Array(128).keys()].filter((square) => !(square & 8) && !board.isEmpty(square));
  const bucket = Math.floor((squares.length - 1) / 4);
  let output = 0;
  [board.sideToMove, 1 - board.sideToMove].forEach((side, half) => {
    const king = board.kingSquare(side);
    const kingRank = side === 0 ? rankOf(king) : 7 - rankOf(king);
    const kingBucket = Number(["00222200", "11111111", "33333333", "33333333"][kingRank >> 1][fileOf(king)]);
    const first = [0, 785, 785 + 768, 785 + 2 * 768][kingBucket];
    const rows = squares.map((square) => {
      const piece = board.pieceOn(square);
      const file = fileOf(board.kingSquare(side)) > 3 ? 7 - fileOf(square) : fileOf(square);
      const rank = side === 0 ? rankOf(square) : 7 - rankOf(square);
      return first + (2 * (typeOf(piece) - 1) + (colorOf(piece) === side ? 0 : 1)) * 64 + rank * 8 + file;
    });
    for (let neuron = 0; neuron < width; neuron++) {
      const sum = [...rows, BIAS_ROW].reduce((total, row) => total + weights[row * width + neuron], 0);
      output += Math.min(Math.max(sum, 0), 255) ** 2 * weights[(outputRow(bucket) + half) * width + neuron];
    }
  });
  return Math.trunc(output / header[DIVISORS_AT + bucket]) + header[OUTPUT_BIASES_AT + bucket];
}

describe("the neural evaluator", () => {
  const board = new Board();
  const evaluator = evaluatorOn(board, image);
  const scoreOf = (fen: string) => (boardFromFen(fen, false, board), evaluator.evaluate());
  const expectFresh = (tested = evaluator) => {
    if (tested.netScore() !== freshScore(board)) expect.fail(`stale at ${fenOf(board, true)}`);
  };

  const trees = [
    ["castling", "r3k2r/6p1/8/8/8/8/1P6/R3K2R w KQkq - 0 1", isCastling],
    ["Chess960 castling", "rk4r1/8/8/8/8/8/8/4RKR1 w GEga - 0 1", isCastling],
    ["castling in which the king stays", "1rk5/8/8/8/8/8/8/6KR w Hb - 0 1", isCastling],
    ["promotion", "1n2k3/P7/8/8/8/8/6p1/3K3R w - - 0 1", isPromotion],
    ["en passant", "4k3/8/8/3pP3/1p6/8/P7/4K3 w - d6 0 1", isEnPassant],
  ] as const;

  for (const [name, fen, isSpecial] of trees) {
    it(`updates to the fresh score across ${name} and null moves, however many plies it skips`, () => {
      const random = new Random(1);
      let special = 0;
      const walk = (depth: number) => {
        if (random.below(2) === 0) expectFresh();
        if (depth === 0) return;
        for (const move of legalMoves(board)) {
          if (!isSpecial(move) && depth < 4 && random.below(6) > 0) continue;
          if (isSpecial(move)) special++;
          board.makeMove(move);
          walk(depth - 1);
          board.unmakeMove();
        }
        if (board.inCheck()) return;
        board.makeNullMove();
        walk(Math.max(0, depth - 2));
        board.unmakeNullMove();
      };
      boardFromFen(fen, false, board);
      expectFresh();
      walk(4);
      expect(special).to.be.above(1);
    });
  }

  it("stays fresh and within its arrays through whole games, new set-ups and a renumbered piece list", () => {
    const checked = withIndexChecks(() => evaluatorOn(board, image));
    const random = new Random(2);
    playRandomGames(board, 3, 1, () => {
      if (random.below(20) === 0) board.renumberPieces();
      if (random.below(4) === 0) expectFresh(checked);
    });
  });

  it("scores a position the same with the colours exchanged", () => {
    for (const fen of randomPositions(3)) expect(scoreOf(mirrorFen(fen)), fen).to.equal(scoreOf(fen));
  });

  it("fades toward a draw as the halfmove clock rises", () => {
    const share = scoreOf(START_FEN.replace(" 0 1", " 90 60")) / scoreOf(START_FEN);
    expect(share).to.be.within(0.6, 0.7);
  });

  it("counts material for the side to move", () => {
    boardFromFen("4k3/p7/8/8/8/8/8/R3K3 b - - 0 1", false, board);
    expect(evaluator.material()).to.equal(-400);
  });
});
