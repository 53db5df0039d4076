import { expect } from "chai";
import fc from "fast-check";
import { budgetFor } from "../../../engine/runtime/budget";
import { fuzzRuns } from "../../support/fuzz";

const OVERHEAD = 10;

describe("the time for a move", () => {
  it("follows a tuning build's numbers", () => {
    const clock = { remaining: 60_080, increment: 0 };
    const numbers = { TimeHorizonWithoutIncrement: 50, TimeSoft: 50, TimeHard: 200 };
    expect(budgetFor({ clock }, 0, numbers)).to.include({ softTime: 600, hardTime: 2400 });
  });

  it("stays inside the clock whatever the increment, since that is not yet earned", () => {
    const clocks = fc.record({
      remaining: fc.integer({ min: -1000, max: 10_000_000 }),
      increment: fc.nat(600_000),
      movesToGo: fc.option(fc.nat(200), { nil: undefined }),
    });
    const property = fc.property(clocks, (clock) => {
      const { softTime, hardTime } = budgetFor({ clock }, OVERHEAD);
      return softTime >= 0 && softTime <= hardTime && hardTime <= Math.max(clock.remaining - OVERHEAD, 0);
    });
    fc.assert(property, fuzzRuns(2000));
  });

  it("lasts 200 moves of sudden death when each takes twice its soft limit", () => {
    let remaining = 3000;
    for (let move = 0; move < 200; move++) {
      remaining -= 2 * budgetFor({ clock: { remaining, increment: 0 } }, OVERHEAD).softTime + 0.3;
    }
    expect(remaining).to.be.above(0);
  });

  it("leaves several times the overhead on the clock of a long game that lives on its increment", () => {
    let remaining = 500;
    for (let move = 0; move < 500; move++) {
      remaining += 5 - (1.5 * budgetFor({ clock: { remaining, increment: 5 } }, OVERHEAD).softTime + 3);
    }
    expect(remaining).to.be.above(5 * OVERHEAD);
  });

  it("is larger with fewer moves to go", () => {
    const [last, early] = [1, 20].map((movesToGo) =>
      budgetFor({ clock: { remaining: 5000, increment: 0, movesToGo } }, OVERHEAD),
    );
    expect(last.softTime).to.be.above(5 * early.softTime);
  });

  it("is a fixed time less the overhead, with no early stop", () => {
    expect(budgetFor({ moveTime: 500 }, OVERHEAD)).to.include({ hardTime: 490, softTime: Infinity });
  });

  it("becomes a node limit when time is counted in nodes", () => {
    expect(budgetFor({ moveTime: 500_000, nodesPerSecond: 1 }, OVERHEAD).nodes).to.equal(500);
  });
});
