import { expect } from "chai";
import { findCoordinates, makeCoordinates } from "../../../../engine/chess/coordinates";
import { parseFen } from "../../../../engine/chess/fen";
import { Game } from "../../../../engine/chess/game";
import { legalMoves } from "../../../../engine/chess/legal-moves";
import { Random } from "../../../../tools/shared/random";
import { constantWdl, openTables, rookEnding } from "../../../support/syzygy-tables";
import { plain, writeTable } from "../../../../scripts/check/syzygy/writer";

const LONGEST = "7K/8/8/8/8/8/2k5/1R6 w - -";

function rank(contents, fen, played = "", useFiftyMoveRule = true) {
  const game = new Game(parseFen(fen));
  for (const move of played.match(/\w+/g) ?? []) game.play(findCoordinates(game.board, move));
  const { tables, seen } = openTables(contents);
  const verdict = tables.rankRootMoves(game.board, legalMoves(game.board), useFiftyMoveRule);
  return {
    ...verdict,
    moves: verdict?.moves.map((move) => makeCoordinates(move)).sort(),
    messages: seen.messages,
  };
}

describe("the root's moves by the tablebases", () => {
  function playOut(fen, choose) {
    const { tables } = openTables(rookEnding());
    const game = new Game(parseFen(fen));
    while (!game.outcome())
      game.play(choose(tables.rankRootMoves(game.board, legalMoves(game.board), true).moves));
    return game;
  }

  it("win a won ending whichever of them are played, at any clock that leaves time", () => {
    const random = new Random(1);
    for (const clock of [0, 69]) {
      for (const choose of [(moves) => moves[0], (moves) => moves.at(-1), (moves) => random.pick(moves)]) {
        const game = playOut(`${LONGEST} ${clock}`, choose);
        expect(game.outcome().kind).to.equal("mate");
        expect(game.moves.length).to.be.at.least(31);
      }
    }
  });

  it("hold the draw for a loser whom the clock can save", () => {
    expect(playOut(`${LONGEST} 70`, (moves) => moves[0]).outcome().kind).to.equal("fifty moves");
  });

  it("call a win cursed when the clock will run out, unless the fifty-move rule is off", () => {
    expect(rank(rookEnding(), `${LONGEST} 69`)).to.include({ wdl: 2, usedDtz: true });
    expect(rank(rookEnding(), `${LONGEST} 70`).wdl).to.equal(1);
    expect(rank(rookEnding(), `${LONGEST} 70`, "", false).wdl).to.equal(2);
    expect(rank(rookEnding(), `${LONGEST} 70`, "b1b8").wdl).to.equal(-1);
  });

  it("mate on the hundredth ply", () => {
    expect(rank(rookEnding(), "k7/8/1K6/8/8/8/8/7R w - - 99")).to.deep.include({ wdl: 2, moves: ["h1h8"] });
  });

  it("are all the wins at first, and only the shortest after a repetition", () => {
    const fen = "k7/8/1K6/8/8/8/8/7R w";
    expect(rank(rookEnding(), fen).moves).to.have.length.above(10);
    expect(rank(rookEnding(), fen, "h1h2 a8b8 h2h1 b8a8").moves).to.deep.equal(["h1h8"]);
  });

  it("let a loser repeat a third time, and keep a winner from allowing it", () => {
    const [fen, played] = ["k7/8/1K6/8/8/8/8/7R w", "h1h2 a8b8 h2h1 b8a8 h1h2 a8b8 h2h1"];
    expect(rank(rookEnding(), fen, played)).to.deep.include({ wdl: 0, moves: ["b8a8"] });
    const allEqual = { "KRvK.rtbw": constantWdl("KRk", 2) };
    expect(rank(allEqual, "7k/8/8/8/8/8/8/KR6 w", "b1b2 h8h7 b2b1 h7h8 b1b2 h8h7").moves)
      .to.include("b2b3")
      .and.not.include("b2b1");
  });

  it("drag out a loss", () => {
    expect(rank(rookEnding(), "1k6/8/1K6/8/8/8/8/3R4 b")).to.deep.include({ wdl: -2, moves: ["b8c8"] });
  });

  it("keep a cursed win, which is a win without the fifty-move rule", () => {
    const cursed = {
      "KRvK.rtbw": constantWdl("KRk", 1),
      "KRvK.rtbz": writeTable("dtz", { men: "KRk", values: plain(() => 255) }),
    };
    expect(rank(cursed, LONGEST)).to.include({ wdl: 1, usedDtz: true });
    expect(rank(cursed, LONGEST).moves).to.include("b1b8").and.not.include("b1b2");
    expect(rank(cursed, LONGEST, "", false).wdl).to.equal(2);
  });

  it("go by WDL alone when the DTZ file is missing, and say so", () => {
    const wdlOnly = { "KRvK.rtbw": rookEnding()["KRvK.rtbw"] };
    const { moves, wdl, usedDtz, messages } = rank(wdlOnly, LONGEST);
    expect([wdl, usedDtz]).to.deep.equal([2, false]);
    expect(moves).to.include("b1b8").and.not.include("h8g8");
    expect(messages).to.deep.equal(["The Syzygy table KRvK.rtbz is needed, but is in none of the folders."]);
    expect(rank(wdlOnly, "k7/8/1K6/8/8/8/8/7R w").moves).to.deep.equal(["h1h8"]);
  });

  it("are not ranked without the position's table", () => {
    expect(rank(rookEnding(), "7k/8/8/8/8/8/8/KQ6 w").moves).to.equal(undefined);
  });
});
