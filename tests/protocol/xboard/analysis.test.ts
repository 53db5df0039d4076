import { expect } from "chai";
import { makeCoordinates } from "../../../engine/chess/coordinates";
import { START_FEN } from "../../../engine/chess/fen";
import { Gui, xboardGui } from "../support/scripted";

describe("analysis under xboard", () => {
  let gui: Gui;
  beforeEach(async () => {
    gui = await xboardGui();
    await gui.say("sd 2", "st 1", "force", "analyze");
  });

  const searchMoves = () => gui.search.request.searchMoves?.map((move) => makeCoordinates(move));

  it("has no limits, shows its lines, answers at once, and never moves", async () => {
    expect(gui.search.bounds).to.deep.equal({});
    expect(await gui.finish("e4")).to.deep.equal(["5 25 123 12345 e4"]);
    expect(await gui.say("?", "ping 1", "hint", "exit", "ping 2")).to.eql(["pong 1", "Hint: e2e4", "pong 2"]);
  });

  it("exit ends the search and not the program, and leaves force mode on", async () => {
    expect(await gui.say("exit", "e2e4", ".", "ping 1")).to.deep.equal(["pong 1"]);
    expect(gui.searches.map(({ isOver }) => isOver)).to.deep.equal([true]);
  });

  it("a dot gets the status", async () => {
    expect((await gui.say(".", "ping 1")).join()).to.match(/^stat01: 250 999 6 16 20 [a-h1-8]{4},pong 1$/);
  });

  it("a dot just before exit gets none", async () => {
    expect(await gui.say(".", "exit", "ping 1")).to.deep.equal(["pong 1"]);
  });

  for (const [commands, fen] of [
    ["e2e4", "4P3/8/PPPP1PPP/RNBQKBNR b"],
    ["e2e4, undo", START_FEN],
    ["e2e4, new", START_FEN],
    ["@@@@", "RNBQKBNR b"],
    ["setboard 7k/8/8/8/8/8/8/KR6 b - - 0 1", "KR6 b"],
    ["edit, #, Ka1, Qb1, c, Kh8, .", "KQ6 w"],
    ["option MultiPV=2", START_FEN],
  ]) {
    it(`starts again after ${commands}, with no line from the old search`, async () => {
      expect(await gui.say(...commands.split(", "))).to.deep.equal([]);
      expect(gui.search.game.fen()).to.contain(fen);
      expect(gui.searches.filter(({ isOver }) => !isOver)).to.deep.equal([gui.search]);
      expect(gui.searches[0].isOver).to.equal(true);
    });
  }

  it("exclude and include choose the moves, until the position changes", async () => {
    await gui.say("exclude d2d4");
    expect(searchMoves()).to.have.length(19).and.not.include("d2d4");
    await gui.say("include all");
    expect(searchMoves()).to.equal(undefined);
    await gui.say("exclude e2e4", "g1f3", "g8f6");
    expect(searchMoves()).to.equal(undefined);
  });

  it("exclusions may come before analyze", async () => {
    await gui.say("exit", "exclude all", "include e2e4", "include d2d4", "analyze");
    expect(searchMoves()).to.have.members(["e2e4", "d2d4"]);
  });

  it("waits while every move is excluded, or the position is illegal", async () => {
    expect(await gui.say("exclude all", ".", "post")).to.deep.equal(["stat01: 0 0 0 0 0"]);
    await gui.say("setboard 8/8/8/8/8/8/8/8 w - -");
    expect(gui.searches).to.have.length(1);
    await gui.say("new");
    expect(gui.searches).to.have.length(2);
  });

  it("a huge score stays below those that Cute Chess reads as mates", async () => {
    gui.search.report("e4", { score: { cp: -10_950 } });
    expect(await gui.say()).to.deep.equal(["5 -9900 123 12345 e4"]);
  });

  it("a mate ends with a line deep enough for any client that waits for a depth", async () => {
    const said = await gui.finish("e4", { score: { mate: 1 } });
    expect(said).to.deep.equal(["5 100001 123 12345 e4", "128 100001 123 12345 e4"]);
  });
});
