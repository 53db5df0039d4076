import { expect } from "chai";
import { Game } from "../../engine/chess/game";
import { gameAfter, makeBook } from "../support/games";
import { useScratchFolder } from "../support/scratch-folder";
import { uciGui, withoutInfo, xboardGui } from "./support/scripted";

describe("the book in a conversation", () => {
  const scratch = useScratchFolder();
  const withBook = () => {
    const afterE4 = gameAfter("e4").board;
    const book = makeBook([
      [new Game().board, "e2e4", 1],
      [afterE4, "c7c5", 3],
      [afterE4, "e7e5", 1],
    ]);
    return { OwnBook: true, BookFile: scratch.write("book.bin", book) };
  };

  it("gives a move without a search, after an info line with a score", async () => {
    const gui = await uciGui(withBook());
    expect((await gui.say("go wtime 100")).join()).to.match(/^info .* score cp 0 .* pv e2e4,bestmove e2e4$/);
    expect(gui.searches).to.have.length(0);
  });

  it("has its move held while pondering", async () => {
    const gui = await uciGui(withBook());
    expect(await gui.say("go ponder wtime 100")).to.deep.equal([]);
    expect(withoutInfo(await gui.say("ponderhit"))).to.deep.equal(["bestmove e2e4"]);
  });

  it("is not used for analysis, for a mate search or against searchmoves", async () => {
    const [uci, xboard] = [await uciGui(withBook()), await xboardGui(withBook())];
    await uci.say("go infinite", "stop", "go mate 2", "stop", "go depth 1 searchmoves d2d4");
    await xboard.say("analyze");
    expect([uci.searches.length, xboard.searches.length]).to.deep.equal([3, 1]);
  });

  it("is not used in UCI_AnalyseMode, where a search with a limit still answers by itself", async () => {
    const gui = await uciGui(withBook());
    await gui.say("setoption name UCI_AnalyseMode value true", "go depth 1");
    expect(withoutInfo(await gui.finish("d4"))).to.deep.equal(["bestmove d2d4"]);
  });

  it("is played from under xboard, and listed by bk", async () => {
    const gui = await xboardGui(withBook());
    expect(await gui.say("go", "ping 1")).to.deep.equal(["move e2e4", "pong 1"]);
    expect(await gui.say("bk")).to.deep.equal([" c5 75%", " e5 25%", ""]);
    expect(await gui.say("force", "a7a6", "bk")).to.deep.equal([" No book moves", ""]);
  });

  it("gets one message if it is missing, and play goes on", async () => {
    const gui = await uciGui({ OwnBook: true, BookFile: `${scratch.path}/none.bin` });
    expect((await gui.say("isready", "go depth 1")).join()).to.match(/^info string .*none.bin.*,readyok$/);
    expect(withoutInfo(await gui.finish("d4"))).to.deep.equal(["bestmove d2d4"]);
  });
});
