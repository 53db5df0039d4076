import { expect } from "chai";
import { join } from "node:path";
import { useScratchFolder } from "../support/scratch-folder";
import { uciGui, xboardGui } from "./support/scripted";

describe("tablebases and winning chances in the protocols", () => {
  const scratch = useScratchFolder();

  it("UCI declares and takes lichess-bot's stock options, and then sends wdl and tbhits", async () => {
    const gui = await uciGui();
    const stock = { "Move Overhead": 100, Threads: 4, Hash: 512, SyzygyPath: "./syzygy/", UCI_ShowWDL: true };
    const declared = (await gui.say("uci")).map((line) => /^option name (.*?) type/.exec(line)?.[1]);
    expect(declared).to.include.members(Object.keys(stock));
    const lines = Object.entries(stock).map(([name, value]) => `setoption name ${name} value ${value}`);
    expect(await gui.say(...lines, "isready", "go depth 5")).to.deep.equal(["readyok"]);
    const [info] = await gui.finish("e4", { score: { mate: -2 }, tableHits: 31 });
    expect(info).to.match(/ score mate -2 wdl 0 0 1000 nodes .* tbhits 31 time /);
  });

  it("xboard's egtpath sets the folder, unless it is missing or the user chose another", async () => {
    const [gui, chosen] = [await xboardGui(), await xboardGui({ SyzygyPath: "mine" })];
    expect(
      (await gui.say(`egtpath syzygy ${join(scratch.path, "absent")}`, "egtpath gaviota .")).join(),
    ).to.match(/^# /);
    expect(gui.settings.SyzygyPath).to.equal("");
    for (const each of [gui, chosen]) await each.say(`egtpath syzygy ${scratch.path}`);
    expect([gui, chosen].map(({ settings }) => settings.SyzygyPath)).to.deep.equal([scratch.path, "mine"]);
  });

  it("xboard hears of hits before a tab", async () => {
    const gui = await xboardGui();
    await gui.say("post", "go");
    expect((await gui.finish("e4", { tableHits: 31 }))[0]).to.equal("5 25 123 12345 9 10037 31\te4");
  });
});
