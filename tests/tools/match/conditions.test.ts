import { expect } from "chai";
import { conditionsOf } from "../../../tools/shared/games/conditions";
import { Openings } from "../../../tools/shared/games/openings";
import { planFromArguments } from "../../../tools/shared/games/plan";

describe("a match's id", () => {
  it("changes with Snail's flags, but not with the place of Snail or Node", async () => {
    const idOf = async (hash, program?) => {
      const plan = planFromArguments(["snail", `snail --hash ${hash}`, "--nodes", "100"]);
      if (program) for (const { command } of plan.engines) command.splice(0, 2, ...program);
      return conditionsOf(plan, await Openings.load(plan.openings, console.error), []).id;
    };
    expect(await idOf(1, ["/other/node", "/other/snail.js"])).to.equal(await idOf(1));
    expect(await idOf(2)).not.to.equal(await idOf(1));
  });
});
