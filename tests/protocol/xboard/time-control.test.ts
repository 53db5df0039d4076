import { expect } from "chai";
import { xboardGui } from "../support/scripted";

const clock = (remaining: number, increment = 0, movesToGo?: number) => ({
  clock: { remaining, increment, ...(movesToGo && { movesToGo }) },
});

describe("xboard's time controls", () => {
  for (const [commands, limits] of [
    ["random", clock(300_000, 0, 40)],
    ["level 40 5 0", clock(300_000, 0, 40)],
    ["level 0 0:03 0.333", clock(3000, 333)],
    ["level 40 25+5 0", clock(1_500_000, 0, 40)],
    ["level 0 0 0.1, otim 519, time 509", clock(5090, 100)],
    ["level 0 1 0, time -3", clock(-30)],
    ["level 0 1 9, time 0", clock(0, 9000)],
    ["level 2 0:05 0, e2e4, e7e5, g1f3", clock(5000, 0, 1)],
    ["level 2 0:05 0, e2e4, e7e5, g1f3, b8c6", clock(5000, 0, 2)],
    ["e2e4, e7e5, g1f3, level 5 0:02 0", clock(2000, 0, 5)],
    ["level 0 1 0, time 700, e2e4, e7e5, remove", clock(7000)],
    ["st 0.1", { moveTime: 100 }],
    ["st 2, time 200", { moveTime: 2000 }],
    ["st 0, time 25", { moveTime: 250 }],
    ["st 10.0, level 0 1 0", clock(60_000)],
    ["level 0 1 0, st 3", { moveTime: 3000 }],
    ["sd 2", { depth: 2 }],
    ["sd 2, time 86400", { depth: 2, ...clock(864_000) }],
    ["nps 1, st 500", { nodesPerSecond: 1, moveTime: 500_000 }],
    ["nps 5, nps 0, st 1", { moveTime: 1000 }],
    ["level 0 1 0, time 5, sd 2, nps 9, new", clock(60_000)],
  ] as const) {
    it(`${commands} gives ${JSON.stringify(limits)}`, async () => {
      const gui = await xboardGui();
      expect(await gui.say("force", ...commands.split(", "), "go")).to.deep.equal([]);
      expect(gui.search.bounds).to.deep.equal(limits);
    });
  }

  it("without time commands the engine runs its own clock, through the end of a period", async () => {
    const gui = await xboardGui();
    await gui.say("level 2 0:10 1", "nps 1000", "e2e4");
    await gui.finish("e5", { nodes: 3000 });
    await gui.say("g1f3");
    expect(gui.search.limits.clock).to.deep.equal({ remaining: 8000, increment: 1000, movesToGo: 1 });
    await gui.finish("Nc6", { nodes: 5000 });
    await gui.say("d2d4");
    expect(gui.search.limits.clock).to.deep.equal({ remaining: 14_000, increment: 1000, movesToGo: 2 });
  });

  it("a clock that is refilled a move early starts a new period", async () => {
    const gui = await xboardGui();
    await gui.say("level 2 0:10 0", "time 100", "e2e4");
    await gui.finish("e5");
    await gui.say("time 1090", "g1f3");
    expect(gui.search.limits.clock!.movesToGo).to.equal(2);
  });
});
