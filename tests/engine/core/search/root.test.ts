import { expect } from "chai";
import { Bound } from "../../../../engine/core/hash/table";
import { BENCH_POSITIONS } from "../../../../tools/bench/positions";
import { Searcher } from "../../../support/searcher";

function boundAfter(limits) {
  const searcher = new Searcher({ Evaluator: "snail", Hash: 1 });
  searcher.search(BENCH_POSITIONS[4], limits);
  return searcher.deepening.root.at(0).bound;
}

describe("the root's best move", () => {
  it("has an upper bound while it is failing low, and an exact score when the iteration ends", () => {
    const stops = Array.from({ length: 20 }, (_, step) => 200 * (step + 1));
    expect(stops.map((nodes) => boundAfter({ nodes }))).to.include(Bound.Upper);
    for (const depth of [4, 5, 6, 7]) expect(boundAfter({ depth })).to.equal(Bound.Exact);
  });
});
