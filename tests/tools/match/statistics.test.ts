import { expect } from "chai";
import { estimateElo, sprt } from "../../../tools/shared/games/statistics";
import { Random } from "../../../tools/shared/random";

/** Worked out in Python: the interval with its statistics module, the ratio by searching over distributions. */
const CASES = [
  { pairs: [10, 40, 100, 60, 20], elo0: 0, elo1: 10, elo: 30.2883, low: 8.6063, high: 52.2084, llr: 2.0165 },
  {
    pairs: [141, 1593, 3490, 1620, 156],
    elo0: 0,
    elo1: 5,
    elo: 1.4146,
    low: -1.8121,
    high: 4.6415,
    llr: -2.0009,
  },
  {
    pairs: [30, 50, 60, 25, 5],
    elo0: -5,
    elo1: 5,
    elo: -77.9209,
    low: -106.904,
    high: -49.9688,
    llr: -3.4385,
  },
];

/** A pair of games between engines `elo` apart, from an opening that favours one colour. */
function simulatePair(random: Random, elo: number) {
  const DRAW_RATE = 0.3;
  const OPENING_BIAS = 0.15;
  const expected = 1 / (1 + 10 ** (-elo / 400));
  const halfPoints = (score: number) => {
    const roll = random.fraction();
    return roll < DRAW_RATE ? 1 : roll < score + DRAW_RATE / 2 ? 2 : 0;
  };
  return halfPoints(expected + OPENING_BIAS) + halfPoints(expected - OPENING_BIAS);
}

describe("match statistics", () => {
  for (const { pairs, elo0, elo1, llr, ...expected } of CASES) {
    it(`agree with an independent calculation for the pairs ${pairs.join(" ")}`, () => {
      const estimate = estimateElo(pairs);
      for (const key of ["elo", "low", "high"]) expect(estimate[key]).to.be.closeTo(expected[key], 1e-3);
      expect(sprt(pairs, { elo0, elo1, alpha: 0.05, beta: 0.05 }).llr).to.be.closeTo(llr, 1e-3);
    });
  }

  it("claim nothing from no pairs, or from pairs that all ended alike", () => {
    expect(estimateElo([0, 0, 0, 0, 0])).to.equal(undefined);
    expect(estimateElo([0, 0, 3, 0, 0])).to.deep.equal({ elo: 0, low: -Infinity, high: Infinity });
    expect(estimateElo([0, 0, 0, 0, 3]).elo).to.equal(Infinity);
    expect(sprt([0, 0, 0, 0, 3], { elo0: 0, elo1: 10, alpha: 0.05, beta: 0.05 }).accepted).to.equal(null);
  });

  it("put the true Elo inside the error bars in 95% of simulated matches", () => {
    const random = new Random(1);
    let inside = 0;
    for (let match = 0; match < 2000; match++) {
      const pairs = [0, 0, 0, 0, 0];
      for (let pair = 0; pair < 100; pair++) pairs[simulatePair(random, 50)]++;
      const { low, high } = estimateElo(pairs);
      if (low < 50 && 50 < high) inside++;
    }
    expect(inside / 2000).to.be.closeTo(0.95, 0.015);
  });

  it("keep the SPRT's error rates in simulated matches", () => {
    const bounds = { elo0: 0, elo1: 60, alpha: 0.05, beta: 0.15 };
    const random = new Random(2);
    const shareAccepting = (hypothesis: string, trueElo: number) => {
      let count = 0;
      for (let match = 0; match < 1000; match++) {
        const pairs = [0, 0, 0, 0, 0];
        let accepted = null;
        while (!accepted) {
          pairs[simulatePair(random, trueElo)]++;
          accepted = sprt(pairs, bounds).accepted;
        }
        if (accepted === hypothesis) count++;
      }
      return count / 1000;
    };
    // The last pair overshoots a bound, so the true rates lie a little under the stated ones.
    expect(shareAccepting("H1", bounds.elo0)).to.be.within(0.025, 0.06);
    expect(shareAccepting("H0", bounds.elo1)).to.be.within(0.1, 0.165);
  });
});
