import { expect } from "chai";
import { SteppedGui } from "./support/stepped";

describe("a level in a conversation", () => {
  const nodesOf = async (Level: number, lines: string[]) => {
    const said = await new SteppedGui({ Level, MaxDepth: 4 }).say(...lines);
    return said.map((line) => /nodes (\d+)|^\d+ \S+ \d+ (\d+)/.exec(line)?.slice(1).join("")).filter(Boolean);
  };

  for (const lines of [
    ["go infinite"],
    ["go mate 2"],
    ["setoption name UCI_AnalyseMode value true", "go depth 4"],
    ["new", "analyze"],
  ]) {
    it(`leaves ${lines.join(", ")} at full strength`, async () => {
      expect(await nodesOf(1, lines))
        .to.have.length(4)
        .and.deep.equal(await nodesOf(20, lines));
    });
  }

  it("weakens a move, and what that search learnt does not touch the next analysis", async () => {
    const [weak, full] = [await nodesOf(1, ["go depth 4"]), await nodesOf(20, ["go depth 4"])];
    expect(Number(weak.at(-1))).to.be.below(Number(full.at(-1)));
    const after = await nodesOf(1, ["go depth 4", "go infinite"]);
    expect(after.slice(-4)).to.deep.equal(await nodesOf(20, ["go infinite"]));
  });
});
