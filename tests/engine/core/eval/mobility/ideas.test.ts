import { expect } from "chai";
import * as terms from "../../../../../engine/core/eval/mobility/terms";
import { Searcher } from "../../../../support/searcher";

/** The move of a short search, once `change` has had the weights. */
function choice(fen, change = (_evaluator) => {}) {
  const searcher = new Searcher({ Preset: "bare", Evaluator: "mobility" });
  change(searcher.evaluator);
  return searcher.search(fen, { depth: 2 }).move;
}

/** Makes the term weigh one centipawn. */
function token(name) {
  const [cells, sign] = name === "OffenceOnLimiter" ? [2, 1] : [1, -1];
  return (evaluator) => {
    for (let weight = 0; weight < 2 * cells; weight++) evaluator.setWeight(2 * terms[name] + weight, sign);
  };
}

/** `KingZoneReachedBy` has three cells for the knight, then the bishop, then the rook. */
function rookAsKnight(evaluator) {
  const first = 2 * terms.KingZoneReachedBy;
  for (let weight = 0; weight < 6; weight++)
    evaluator.setWeight(first + 12 + weight, terms.TERMS.defaultWeight(first + weight));
}

describe("each idea of the future-mobility heuristic decides a move", () => {
  for (const [name, fen, move] of [
    ["OffenceOnLimiter", "6R1/1p2r3/p7/2p1kp2/P1P4p/1P5P/5P2/5K2 w", "g8d8"],
    ["PawnBlocked", "8/1p3rpk/2bB3p/8/8/P3RPK1/5P2/8 w", "d6b4"],
    ["PawnDoubled", "8/1p3p2/1k4p1/p3P3/5PPP/8/3r4/2R4K w", "h4h5"],
    ["PawnUndefendable", "8/8/4k1p1/7p/2r1pP1P/7K/4R1P1/8 w", "g2g3"],
    ["PawnWeak", "7r/2k2p1p/4p1p1/3p2P1/3Pp2P/2P5/4KP2/5R2 w", "e2e3"],
  ]) {
    it(name, () => {
      expect(choice(fen)).to.equal(move);
      expect(choice(fen, token(name))).not.to.equal(move);
    });
  }

  it("a rook near the king costs more than a knight", () => {
    const fen = "7R/3kr2b/2p4P/1p1p4/p2P4/P4B2/1P1K4/8 w";
    expect(choice(fen)).to.equal("f3h5");
    expect(choice(fen, rookAsKnight)).not.to.equal("f3h5");
  });
});
