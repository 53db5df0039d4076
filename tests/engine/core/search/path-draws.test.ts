import { expect } from "chai";
import { boardFromFen } from "../../../../engine/chess/fen";
import { parseMove } from "../../../../engine/chess/parse-move";
import { CertainDraw } from "../../../../engine/core/board/certain-draw";
import { Searcher } from "../../../support/searcher";

/** White is a knight up. After all six moves, Qe4 lets ...Qf4 bring the first position a third time. */
const KNIGHT_UP = "r5k1/1p4p1/p1pp4/8/2PPQq2/6N1/PP4K1/7R w - - 0 31";
const SHUFFLE = ["e4e2", "f4f6", "e2e4", "f6f4", "e4e2", "f4f6"];

/** White mates in five, and Qc3 stalemates. */
const queenUpAt = (clock) => `8/6Q1/8/8/8/8/8/3k1K2 w - - ${clock} 80`;

function searchOnly(searcher, move, fen, limits, moves = []) {
  const board = boardFromFen(fen);
  for (const played of moves) board.makeMove(parseMove(board, played));
  searcher.deepening.restricts = true;
  searcher.deepening.allowedMoves.clear();
  searcher.deepening.allowedMoves.add(parseMove(board, move));
  const result = searcher.search(fen, limits, moves);
  searcher.deepening.restricts = false;
  return result;
}

describe("a move that allows a draw", () => {
  const LIMITS = [{ nodes: 1 }, { depth: 1 }, { depth: 2 }, { depth: 4 }];

  for (const chosen of [
    { Preset: "bare" },
    { Preset: "classic" },
    { Preset: "modern" },
    { Preset: "modern", MateDistancePruning: false, Quiescence: false },
  ] as const) {
    it(`is never scored as winning, with ${JSON.stringify(chosen)}`, () => {
      const searcher = new Searcher(chosen);
      expect(searcher.search(KNIGHT_UP, { nodes: 5000 }, SHUFFLE.slice(0, 2)).score).to.be.above(100);
      for (const limits of LIMITS) {
        expect(searchOnly(searcher, "e2e4", KNIGHT_UP, limits, SHUFFLE).score).to.equal(0);
        expect(searchOnly(searcher, "g7g6", queenUpAt(98), limits).score).to.equal(0);
        expect(searchOnly(searcher, "g7c3", queenUpAt(0), limits).score).to.equal(0);
        expect(searcher.search(KNIGHT_UP, limits, SHUFFLE).move).not.to.equal("e2e4");
      }
    });
  }

  it("is seen when the opponent repeats by another move than taking back its last", () => {
    const detour = ["a1a2", "e8d8", "a2a1", "d8e8", "a1a2", "e8d8", "a2a3", "d8d7"];
    const { score, pv } = searchOnly(
      new Searcher({}),
      "a3a1",
      "4k3/8/8/8/8/8/8/R3K3 w - -",
      { depth: 1 },
      detour,
    );
    expect({ score, pv }).to.deep.equal({ score: 0, pv: ["a3a1", "d7e8"] });
  });

  it("is played by the side that is losing", () => {
    const { move, score } = new Searcher({}).search(KNIGHT_UP, { depth: 1 }, [...SHUFFLE, "e2e4"]);
    expect({ move, score }).to.deep.equal({ move: "f6f4", score: 0 });
  });
});

describe("the hash table", () => {
  for (const Preset of ["classic", "modern"] as const) {
    it(`carries no draw by repetition to a game without it, in ${Preset}`, () => {
      const searcher = new Searcher({ Preset });
      searchOnly(searcher, "e2e4", KNIGHT_UP, { depth: 6 }, SHUFFLE);
      expect(searchOnly(searcher, "e2e4", KNIGHT_UP, { depth: 4 }, SHUFFLE.slice(0, 2)).score).to.be.above(
        100,
      );
    });

    it(`carries neither a fifty-move draw nor a mate to another clock, in ${Preset}`, () => {
      const searcher = new Searcher({ Preset });
      const scoreAt = (clock) => {
        const { mate, score } = searcher.search(`8/1Q6/7k/8/5K2/8/8/8 b - - ${clock} 70`, { depth: 9 });
        return mate ?? score;
      };
      expect([97, 0, 95, 94, 96, 80].map(scoreAt)).to.deep.equal([0, -3, 0, -3, 0, -3]);
    });
  }

  it("hides no win by a queen behind an earlier fifty-move draw", () => {
    const searcher = new Searcher({});
    expect(searcher.search(queenUpAt(97), { depth: 20 }).score).to.equal(0);
    expect(searcher.search(queenUpAt(0), { depth: 10 }).mate).to.equal(5);
  });
});

describe("a certain draw", () => {
  const follows = (fen, move) => {
    const board = boardFromFen(fen);
    return new CertainDraw(board).follows(parseMove(board, move));
  };

  it("follows a stalemate, the fiftieth move, or a forced capture of the last man", () => {
    expect(follows(queenUpAt(0), "Qc3")).to.equal(true);
    expect([99, 98, 95].map((clock) => follows(queenUpAt(clock), "Qg6"))).to.deep.equal([true, true, true]);
    expect(follows("7k/8/5K2/8/8/8/8/6R1 w - -", "Rg8+")).to.equal(true);
  });

  it("does not follow while a mate comes in time, or in a position that is only level", () => {
    expect(follows("7k/8/5K2/8/8/8/8/6R1 w - - 97 80", "Kf7")).to.equal(false);
    expect(follows(KNIGHT_UP, "Qe2")).to.equal(false);
  });
});
