import { expect } from "chai";
import { boardFromFen, fenOf } from "../../../../engine/chess/fen";
import { legalMoves } from "../../../../engine/chess/legal-moves";
import { parseMove } from "../../../../engine/chess/parse-move";
import { exchangeReaches, staticExchange } from "../../../../engine/core/board/static-exchange";
import { randomPositions } from "../../../support/random-games";

const CASES: [string, string, string, number][] = [
  ["a knight loses by taking a defended pawn", "3qk3/8/8/3p4/8/2N5/8/4K3 w - -", "c3d5", -220],
  ["a knight gains a little for a defended bishop", "4k3/8/4p3/3b4/8/2N5/8/4K3 w - -", "c3d5", 10],
  ["the first capture cannot be declined", "4k3/8/4p3/3p4/8/8/8/3QK3 w - -", "d1d5", -800],
  ["a queen behind a bishop joins in", "4k3/8/8/8/1p6/2n5/1B6/Q5K1 w - -", "b2c3", 90],
  ["a king may not recapture on a defended square", "8/8/4k3/3p4/8/8/3R4/3RK3 w - -", "d2d5", 100],
  ["a king recaptures on an undefended square", "8/8/4k3/3p4/8/8/3R4/4K3 w - -", "d2d5", -400],
  ["en passant opens the victim's file", "3rk3/8/8/3pP3/8/8/8/3RK3 w - d6", "e5d6", 100],
  ["a promotion adds the new piece less the pawn", "1r2k3/P7/8/8/8/8/8/4K3 w - -", "a7b8q", 1300],
  ["the promoted piece is the one at risk", "r3k3/1P6/8/8/8/8/8/4K3 w - -", "b7b8q", -100],
  ["a pawn that recaptures on the last rank queens", "4k3/8/8/8/8/1R6/p7/1n2K3 w - -", "b3b1", -980],
  ["a losing recapture is declined", "3qk3/8/8/3p4/4P3/2N5/8/4K3 w - -", "c3d5", 100],
  ["a pinned defender still counts", "4k3/4n3/8/3p4/8/1B6/8/4RK2 w - -", "b3d5", -230],
  ["a quiet move can hang a piece", "4k3/8/4p3/8/8/2N5/8/4K3 w - -", "c3d5", -320],
  ["a rook behind a pushed pawn defends it", "4k3/8/5n2/8/3P4/8/8/3RK3 w - -", "d4d5", 0],
];

describe("static exchange evaluation", () => {
  for (const [fact, fen, move, value] of CASES) {
    it(fact, () => {
      const board = boardFromFen(fen);
      expect(staticExchange(board, parseMove(board, move))).to.equal(value);
      expect(fenOf(board)).to.include(fen);
    });
  }

  it("answers threshold questions as the full exchange would", () => {
    for (const fen of [...CASES.map(([, fen]) => fen), ...randomPositions(6)]) {
      const board = boardFromFen(fen);
      for (const move of legalMoves(board)) {
        const value = staticExchange(board, move);
        const answers = [-1, 0, 1].map((offset) => exchangeReaches(board, move, value + offset));
        if (String(answers) !== "true,true,false") expect.fail(`${fen}: move ${move} is worth ${value}`);
      }
    }
  });
});
