import { expect } from "chai";
import { now } from "../../engine/core/platform";
import { MAX_LINE_LENGTH } from "../../protocol/adapter";
import { Gui, uciGui, withoutInfo, xboardGui } from "./support/scripted";

describe("a conversation", () => {
  it("takes CRLF, blank lines, tabs, a byte-order mark and lines that come in pieces", async () => {
    const gui = new Gui();
    for (const piece of ["\uFEFFxbo", "ard\r", "\n\r\n  \n\tping\t", "7 \r\nping 8"])
      gui.conversation.read(piece);
    expect(await gui.say()).to.deep.equal(["pong 7"]);
    expect(await gui.say("")).to.deep.equal(["pong 8"]);
  });

  it("changes to UCI when uci follows xboard, and tells of problems in UCI's way", async () => {
    const gui = new Gui({}, ["snail.ini line 3: no good"]);
    expect(await gui.say("xboard")).to.deep.equal([]);
    const said = await gui.say("uci", "isready");
    expect(said.slice(-3)).to.deep.equal(["uciok", "info string snail.ini line 3: no good", "readyok"]);
  });

  it("tells xboard of problems after the features, in a form that is no command", async () => {
    const said = await new Gui({}, ["White\nresigns"]).say("xboard", "protover 2");
    expect(said.slice(-2)).to.deep.equal(["feature done=1", "tellusererror White?resigns"]);
  });

  it("knows the protocol without a greeting", async () => {
    expect(await new Gui().say("isready")).to.deep.equal(["readyok"]);
    expect(await new Gui().say("ping 1")).to.deep.equal(["pong 1"]);
    expect((await new Gui().say("go depth 1", "stop")).at(-1)).to.match(/^bestmove /);
    expect((await new Gui().say("go", "?")).at(-1)).to.match(/^move /);
  });

  it("carries out what came before quit, and nothing after", async () => {
    const gui = await xboardGui();
    expect(await gui.say("ping 1", "quit", "ping 2")).to.deep.equal(["pong 1"]);
    expect(gui.hasQuit).to.equal(true);
  });

  it("quits in UCI after unknown words, even in the write that chose the protocol", async () => {
    const gui = new Gui();
    expect(await gui.say("isready", "foo quit", "isready")).to.deep.equal(["readyok"]);
    expect(gui.hasQuit).to.equal(true);
  });

  it("does not take another command's argument for quit", async () => {
    const [uci, xboard] = [await uciGui(), await xboardGui()];
    await uci.say("foo setoption name UCI_Opponent value quit");
    await xboard.say("name quit", "foo quit");
    expect([uci.hasQuit, xboard.hasQuit]).to.deep.equal([false, false]);
  });

  for (const [greet, question, answer, go] of [
    [uciGui, "isready", "readyok", "go movetime 50"],
    [xboardGui, "ping 1", "pong 1", "go"],
  ] as const) {
    it(`holds ${answer} until the set-up is done, and times a waiting ${go} from its reading`, async () => {
      const gui = await greet();
      let finishSetUp!: () => void;
      gui.setUp = new Promise((resolve) => (finishSetUp = resolve));
      const before = now();
      expect(await gui.say(question, go)).to.deep.equal([]);
      const after = now();
      finishSetUp();
      expect(await gui.say()).to.deep.equal([answer]);
      expect(gui.search.limits.startedAt).to.be.within(before, after);
    });
  }

  it("passes on the engine's notices in each protocol's way", async () => {
    const [uci, xboard] = [await uciGui(), await xboardGui()];
    for (const gui of [uci, xboard]) gui.notice("a thread failed");
    expect(await uci.say()).to.deep.equal(["info string a thread failed"]);
    expect(await xboard.say()).to.deep.equal(["tellusererror a thread failed"]);
  });

  describe("an overlong line", () => {
    const filler = "x".repeat(MAX_LINE_LENGTH);

    it("leaves UCI with no position, and not with the one before", async () => {
      const gui = await uciGui();
      expect(await gui.say(`position startpos moves ${filler}`, "go depth 1", "stop")).to.deep.equal([
        "info string illegal position: the line is longer than 1000000 characters",
        "bestmove 0000",
      ]);
      expect(withoutInfo(await gui.say("position startpos", "go", "stop"))[0]).to.match(/^bestmove [a-h]/);
    });

    it("gets a short error from xboard", async () => {
      const said = await (await xboardGui()).say(`name ${filler}`, `setboard ${filler}`, "ping 1");
      expect(said[0]).to.match(/^Error \(the line is longer than 1000000 characters\): name x{35}$/);
      expect(said[1]).to.match(/^tellusererror Illegal position: the line is longer/);
      expect(said[2]).to.equal("pong 1");
    });
  });
});
