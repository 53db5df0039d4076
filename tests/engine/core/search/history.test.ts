import { expect } from "chai";
import { boardFromFen } from "../../../../engine/chess/fen";
import { parseMove } from "../../../../engine/chess/parse-move";
import { canRepeat } from "../../../../engine/core/board/draws";
import { History } from "../../../../engine/core/search/history";
import { Trace } from "../../../../engine/core/search/quiet-history";
import { Threats } from "../../../../engine/core/search/threats";
import { bitAt } from "../../../../engine/core/platform/square-set";
import { Searcher } from "../../../support/searcher";

function threatenedIn(fen: string) {
  const squares = new Threats(boardFromFen(fen)).squares();
  const names = Array.from({ length: 64 }, (_, index) => "abcdefgh"[index & 7] + (1 + (index >> 3)));
  return names.filter((_, index) => bitAt(squares, index)).sort();
}

describe("the threatened squares", () => {
  it("are those that the opponent's king, pawns and knights attack", () => {
    expect(threatenedIn("k6n/8/8/p7/8/8/8/7K w").join(" ")).to.equal("a7 a8 b4 b7 b8 f7 g6");
  });

  it("end at the first man on a slider's way", () => {
    expect(threatenedIn("7k/8/8/8/8/P1p5/8/Q1n4K b").join(" ")).to.equal("a2 a3 b1 b2 b4 c1 c3 g1 g2 h1 h2");
  });
});

describe("a quiet move's own history", () => {
  it("tells a flight from a threat apart from the same move at leisure", () => {
    const { board, options } = new Searcher({});
    const history = new History(board, options);
    const traceIn = (fen) => {
      const trace = new Trace();
      history.quiets.trace(parseMove(boardFromFen(fen, false, board), "Nf3"), trace);
      return trace;
    };
    const [flight, leisure] = ["k7/8/8/2p5/3N4/8/8/7K w", "k7/8/2p5/8/3N4/8/8/7K w"].map(traceIn);
    history.quiets.creditButterfly(flight, 500);
    expect([flight, leisure].map((trace) => history.quiets.score(trace))).to.deep.equal([500, 0]);
  });
});

describe("a repetition at hand", () => {
  const after = (moves: string) => {
    const board = boardFromFen("4k3/8/8/8/8/8/8/R3K2n w");
    for (const move of moves.split(" ")) board.makeMove(parseMove(board, move));
    return board;
  };

  it("needs the opponent to have gone there and back, inside the search", () => {
    expect(canRepeat(after("Kd1 Kd8 Ke1"), 4)).to.equal(true);
    expect(canRepeat(after("Kd1 Kd8 Ke1"), 3)).to.equal(false);
    expect(canRepeat(after("Kd1 Kd8 Kc1"), 4)).to.equal(false);
  });
});
