import { expect } from "chai";
import { Game } from "../../engine/chess/game";
import { gameAfter, makeBook } from "../support/games";
import { useScratchFolder } from "../support/scratch-folder";
import { withoutInfo } from "./support/scripted";
import { SteppedGui } from "./support/stepped";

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

  const E4 = /^info depth 0 .* score cp 0 .* pv e2e4,bestmove e2e4$/;

  it("gives a move without a search, after an info line with a score", async () => {
    expect((await new SteppedGui(withBook()).say("go wtime 100")).join()).to.match(E4);
  });

  it("is the built-in one when OwnBook is on with no BookFile", async () => {
    const said = await new SteppedGui({ OwnBook: true }).say(
      "position startpos moves e2e4 e7e6 d2d4",
      "go wtime 100",
    );
    expect(said.join()).to.match(/^info depth 0 .*,bestmove d7d5$/);
  });

  it("has its move held while pondering", async () => {
    const gui = new SteppedGui(withBook());
    expect(withoutInfo(await gui.say("go ponder wtime 100"))).to.deep.equal([]);
    expect(await gui.say("ponderhit")).to.deep.equal(["bestmove e2e4"]);
  });

  it("answers in its turn, after a search that was asked for before it", async () => {
    const said = await new SteppedGui(withBook()).say("go depth 1 searchmoves a2a3", "go depth 1");
    expect(withoutInfo(said)).to.deep.equal(["bestmove a2a3", "bestmove e2e4"]);
  });

  it("is not used for analysis, for a mate search or against searchmoves", async () => {
    for (const lines of [
      ["go infinite"],
      ["go mate 2"],
      ["go depth 2 searchmoves d2d4"],
      ["new", "analyze"],
      ["setoption name UCI_AnalyseMode value true", "go depth 2"],
    ]) {
      expect((await new SteppedGui(withBook()).say(...lines)).join("\n"), lines.join()).to.match(
        /^(info depth )?2 /m,
      );
    }
  });

  it("is played from under xboard, and listed by bk", async () => {
    const gui = new SteppedGui(withBook());
    expect(await gui.say("new", "go", "ping 1")).to.deep.equal(["move e2e4", "pong 1"]);
    expect(await gui.say("bk")).to.deep.equal([" c5 75%", " e5 25%", ""]);
    expect(await gui.say("force", "a7a6", "bk")).to.deep.equal([" No book moves", ""]);
  });

  it("leaves a move that would repeat a position to the search", async () => {
    const book = makeBook([[gameAfter("Nf3 Nf6 Ng1").board, "f6g8", 1]]);
    const gui = new SteppedGui({ OwnBook: true, BookFile: scratch.write("book.bin", book) });
    const said = await gui.say("position startpos moves g1f3 g8f6 f3g1", "go depth 2");
    expect(said.join("\n")).to.match(/^info depth 2 /m);
  });

  it("finds a position whose FEN gives an en-passant square that only a pinned pawn attacks", async () => {
    const book = Buffer.from("200429d3a5ab9df10828000100000000b9f7d51405c743760ce3000100000000", "hex");
    const gui = new SteppedGui({ OwnBook: true, BookFile: scratch.write("book.bin", book) });
    const fen = "4k3/8/8/K2pP2r/8/8/8/8 w - d6 0 2";
    expect((await gui.say(`position fen ${fen}`, "go depth 2")).join()).to.match(
      /^info depth 0 .*bestmove a5a6$/,
    );
    expect(await gui.say("xboard", "new", "force", `setboard ${fen}`, "bk")).to.include(" Ka6 100%");
  });

  it("gets one message if it is missing, and play goes on", async () => {
    const gui = new SteppedGui({ OwnBook: true, BookFile: `${scratch.path}/none.bin` });
    expect((await gui.say("isready")).join()).to.match(/^info string .*none.bin.*,readyok$/);
    expect(withoutInfo(await gui.say("go depth 1 searchmoves d2d4"))).to.deep.equal(["bestmove d2d4"]);
  });
});
