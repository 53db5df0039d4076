/** `game.log` was written by release 849d446, and `second-game.log` by f6aa8c4. Never make them again. */
import { expect } from "chai";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { readGames } from "../../engine";

const gamesOf = (name) =>
  [...readGames(readFileSync(join(__dirname, name)))].map(({ tags, moves }) => [tags, moves.join(" ")]);

describe("a log of an earlier release", () => {
  it("the first's gives its moves, players, date and result", () => {
    expect(gamesOf("game.log")).to.deep.equal([
      [{ Date: "2026.12.26", White: "Opponent", Black: "Snail 1.0.0", Result: "0-1" }, "f3 e6 g4 Qh4#"],
    ]);
  });

  it("so does the second's, past a takeback, details, a summary and its PGN", () => {
    expect(gamesOf("second-game.log")).to.deep.equal([
      [
        { Date: "2026.12.31", White: "Zoë Example", Black: "Snail 1.0.0", Result: "0-1" },
        "d4 d5 Nf3 Bf5 c3 Nd7",
      ],
    ]);
  });
});
