import { expect } from "chai";
import { uciGui, xboardGui } from "./support/scripted";

describe("a search that fails", () => {
  const fail = (gui) => {
    gui.search.fail(new Error("no threads"));
    return gui.say();
  };

  it("under UCI gives its cause and the null move, and the next search is as usual", async () => {
    const gui = await uciGui();
    await gui.say("go depth 5");
    expect(await fail(gui)).to.deep.equal(["info string no threads", "bestmove 0000"]);
    await gui.say("go depth 5");
    expect((await gui.finish("d2d4")).at(-1)).to.equal("bestmove d2d4");
  });

  it("under UCI holds the null move of an analysis until it is stopped", async () => {
    const gui = await uciGui();
    await gui.say("go infinite");
    expect(await fail(gui)).to.deep.equal(["info string no threads"]);
    expect(await gui.say("stop")).to.deep.equal(["bestmove 0000"]);
  });

  it("under xboard gives its cause and no move, and may be asked again", async () => {
    const gui = await xboardGui();
    await gui.say("post", "go", "ping 1");
    expect(await fail(gui)).to.deep.equal(["tellusererror no threads", "pong 1"]);
    await gui.say("go");
    expect((await gui.finish("d2d4")).at(-1)).to.equal("move d2d4");
  });

  for (const command of ["analyze", "hint"])
    it(`under xboard gives no line for ${command}`, async () => {
      const gui = await xboardGui();
      await gui.say("force", command);
      expect(await fail(gui)).to.deep.equal(["tellusererror no threads"]);
    });

  it("after a whole iteration plays that iteration's move, since it was searched", async () => {
    const gui = await xboardGui();
    await gui.say("go");
    gui.search.report("g1f3 d7d5");
    expect(await fail(gui)).to.deep.equal(["tellusererror no threads", "move g1f3"]);
  });
});
