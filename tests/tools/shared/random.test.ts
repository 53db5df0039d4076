import { expect } from "chai";
import { Random } from "../../../tools/shared/random";

const draws = (random: Random) => Array.from({ length: 8 }, () => random.below(1000));

describe("the seeded generator", () => {
  it("repeats for a seed, and differs between seeds and between streams", () => {
    expect(draws(new Random(7))).to.deep.equal(draws(new Random(7)));
    const others = [new Random(7), new Random(8), new Random(7, 1), new Random(7 + 2 ** 32)];
    expect(new Set(others.map((random) => draws(random).join())).size).to.equal(4);
  });

  it("shuffles into every order equally often", () => {
    const random = new Random(1);
    const counts = new Map();
    for (let round = 0; round < 12000; round++) {
      const order = random.shuffle([1, 2, 3]).join("");
      counts.set(order, (counts.get(order) ?? 0) + 1);
    }
    expect(counts.size).to.equal(6);
    for (const count of counts.values()) expect(count).to.be.closeTo(2000, 150);
  });
});
