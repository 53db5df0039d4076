import { expect } from "chai";
import { Chess } from "chess.js";
import { makePgn } from "../../../engine/chess/pgn";
import { gameAfter } from "../../support/games";

describe("writing PGN", () => {
  it("a long game from a FEN is wrapped, and another program reads it back", () => {
    const game = gameAfter(`Kd7 O-O ${"Ke7 Kh1 Kd7 Kg1 ".repeat(10)}`, "4k3/p7/8/8/8/8/8/4K2R b K - 3 17");
    const pgn = makePgn({ tags: game.startTags(), moves: game.sanMoves().map((san) => ({ san })) });
    expect(pgn).to.include("\n\n17... Kd7 18. O-O Ke7 19. Kh1");
    expect(Math.max(...pgn.split("\n").map((line) => line.length))).to.be.within(70, 79);
    const reader = new Chess();
    reader.loadPgn(pgn);
    expect(reader.fen()).to.equal(game.fen());
  });

  it("the seven usual tags come first, and text stays inside its tag or comment", () => {
    const pgn = makePgn({
      tags: { Annotator: "Snail", Result: "1-0", White: 'a "b" \\\n[Black "c"]' },
      moves: [{ san: "e4", comment: "x} 0-1\n{y" }, { san: "e5" }],
      closingComment: "Black resigns",
    });
    expect(pgn.split("\n").slice(4)).to.deep.equal([
      String.raw`[White "a \"b\" \\ [Black \"c\"]"]`,
      '[Black "?"]',
      '[Result "1-0"]',
      '[Annotator "Snail"]',
      "",
      "1. e4 {x) 0-1",
      "{y} 1... e5 {Black resigns} 1-0",
      "",
      "",
    ]);
  });
});
