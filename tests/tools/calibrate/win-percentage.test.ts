import { expect } from "chai";
import { expectedPercentage } from "../../../tools/calibrate/win-percentage";

describe("the win-percentage table", () => {
  it("makes 60.9% and 46.8 centipawns the same", () => {
    expect(expectedPercentage(46.8)).to.be.closeTo(60.9, 0.05);
  });

  it("passes through its rows, and mirrors them below 50%", () => {
    expect([0, 107, 241, -22, -189].map(expectedPercentage)).to.deep.equal([50, 75, 95, 45, 10]);
  });

  it("approaches 100% beyond the last row without a kink", () => {
    expect(expectedPercentage(242) - 95).to.be.closeTo(95 - expectedPercentage(240), 0.002);
    expect(expectedPercentage(900)).to.be.above(99.99).and.below(100);
  });

  it("rises with every centipawn, also beyond its last row", () => {
    for (let centipawns = -700; centipawns <= 700; centipawns += 7) {
      expect(expectedPercentage(centipawns + 1))
        .to.be.above(expectedPercentage(centipawns))
        .and.below(100);
    }
  });
});
