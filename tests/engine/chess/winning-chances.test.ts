import { expect } from "chai";
import { boardFromFen, START_FEN } from "../../../engine/chess/fen";
import { expectedScore, materialOf, wdl, wdlInThousandths } from "../../../engine/chess/winning-chances";

describe("winning chances", () => {
  const board = boardFromFen(START_FEN);

  it("grow with the score, and what one side gains the other loses", () => {
    for (let cp = -800; cp < 800; cp += 50) {
      expect(expectedScore({ cp: cp + 50 }, board)).to.be.above(expectedScore({ cp }, board));
      expect(expectedScore({ cp }, board) + expectedScore({ cp: -cp }, board)).to.be.closeTo(1, 1e-9);
      expect(wdl({ cp }, board).draw).to.be.within(0, 1);
    }
  });

  it("are certain with a mate, or with too little to mate with", () => {
    expect([3, -3, 0].map((mate) => expectedScore({ mate }, board))).to.deep.equal([1, 0, 0]);
    expect(wdl({ cp: 300 }, boardFromFen("4k3/8/8/8/8/8/8/4KB2 w")).draw).to.equal(1);
  });

  const ENDINGS = [
    "4k3/8/8/8/8/8/4P3/4K3 w",
    "r3k3/pp6/8/8/8/8/PP6/R3K3 w",
    "rn1qk3/pppp4/8/8/8/8/PPPP4/RN1QK3 w",
  ];
  const NINE_QUEENS = "rnbqkbnr/qqqqqqqq/8/8/8/8/QQQQQQQQ/RNBQKBNR w";

  it("in thousandths add up to 1000, mirror each other and never fall as the score rises, at any material", () => {
    const scores = [-30000, ...Array.from({ length: 601 }, (_, index) => 5 * index - 1500), 30000];
    for (const fen of [START_FEN, NINE_QUEENS, ...ENDINGS]) {
      const position = boardFromFen(fen);
      const rows = scores.map((cp) => wdlInThousandths({ cp }, position));
      const wins = rows.map(({ win }) => win);
      expect(
        rows.filter(({ win, draw, loss }) => draw < 0 || win + draw + loss !== 1000),
        fen,
      ).to.deep.equal([]);
      expect(wins, fen).to.deep.equal(wins.toSorted((a, b) => a - b));
      expect(wins, fen).to.deep.equal(rows.map(({ loss }) => loss).reverse());
      expect([wins[0], wins.at(-1)], fen).to.deep.equal([0, 1000]);
    }
    expect(wdlInThousandths({ mate: 12 }, board)).to.deep.equal({ win: 1000, draw: 0, loss: 0 });
    expect(wdlInThousandths({ mate: -12 }, board)).to.deep.equal({ win: 0, draw: 0, loss: 1000 });
  });

  it("make a draw of a level position likelier as the material goes", () => {
    const boards = [...ENDINGS, START_FEN].map((fen) => boardFromFen(fen));
    expect(boards.map(materialOf)).to.deep.equal([1, 14, 42, 78]);
    const draws = boards.map((position) => wdl({ cp: 0 }, position).draw);
    expect(draws).to.deep.equal(draws.toSorted((a, b) => b - a));
    expect(draws[0] - draws[3]).to.be.above(0.3);
  });
});
