import { expect } from "chai";
import { mock } from "node:test";
import { FITTED_RUNGS } from "../../engine/runtime/levels-fitted";
import { fitLevels } from "../../scripts/fit/refit/levels";

/** Fits to a made-up net, with which a rung is level at `factor` times its nodes, and a doubling is worth 300 Elo. */
async function fitTo(factor: number) {
  let rungs;
  const shop = {
    async match(name: string) {
      const [rating, nodes] = name.match(/\d+/g).map(Number);
      const elo = 300 * Math.log2(nodes / factor / FITTED_RUNGS.find(({ elo }) => elo === rating).nodes);
      return { wins: 0, draws: 0, losses: 0, elo: { elo, low: elo - 60, high: elo + 60 } };
    },
    write: (_, source: string) => (rungs = JSON.parse(/\[.*\]/.exec(source)[0])),
  };
  mock.method(console, "log", () => {});
  await fitLevels(shop as never).finally(() => mock.restoreAll());
  return rungs;
}

describe("refitting the levels", () => {
  it("leaves them alone when they are as strong as they should be", async () => {
    expect(await fitTo(1.05)).to.deep.equal(FITTED_RUNGS);
  });

  for (const factor of [0.7, 1.4]) {
    it(`finds rungs that need ${factor} times the nodes, and keeps the top one free of errors`, async () => {
      const rungs = await fitTo(factor);
      for (const [index, { elo, nodes }] of FITTED_RUNGS.entries()) {
        expect(rungs[index].elo).to.equal(elo);
        expect(rungs[index].nodes / nodes / factor).to.be.within(0.85, 1.15);
      }
      expect(rungs.at(-1).misjudgement).to.equal(0);
    });
  }
});
