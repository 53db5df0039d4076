import { expect } from "chai";
import { connectHost } from "../../../../engine/core/platform";
import { isDecisive, TABLE_WIN } from "../../../../engine/core/search/scores";
import { NOT_IN_TABLES } from "../../../../engine/core/search/tablebases";
import { Searcher } from "../../../support/searcher";

/** White can only lose its rook by taking the pawn, which leaves four men, and then three. */
const POISONED = "8/8/4k3/3p4/8/8/3R3P/4K3 w - -";

/** Searches with a stand-in for the tables, which sees the board. Gives each probed position's men and clock too. */
function search(fen, depth, answer, chosen = {}) {
  const searcher = new Searcher({ SyzygyPath: "stand-in", SyzygyProbeLimit: 4, ...chosen });
  const { board } = searcher;
  const probed = [];
  const probeTablebases = () => {
    probed.push({
      men: board.active.toString(2).replaceAll("0", "").length,
      clock: board.state.halfmoveClock,
    });
    return answer(board.sideToMove === 0 ? 1 : -1);
  };
  connectHost(new ArrayBuffer(0), { announceLines() {}, probeTablebases });
  return { ...searcher.search(fen, { depth }), probed, hits: searcher.control.tableHits() };
}

describe("the search with tablebases", () => {
  it("asks only about few enough men, just after a capture or a pawn's move", () => {
    const { probed, hits } = search(POISONED, 7, () => 0);
    expect(hits).to.equal(probed.length).and.be.above(0);
    expect(probed.filter(({ men, clock }) => men > 4 || clock > 0)).to.deep.equal([]);
  });

  it("does not ask while a side may castle", () => {
    expect(search("4k3/8/8/8/8/8/7P/R3K3 w Q -", 2, () => 0).probed).to.deep.equal([]);
  });

  it("believes the tables over the evaluator, and takes the nearest win", () => {
    expect(search(POISONED, 6, (white) => 2 * white)).to.include({ move: "d2d5", score: TABLE_WIN - 1 });
  });

  it("searches as without tables where they have no answer", () => {
    const { nodes, hits } = search(POISONED, 7, () => NOT_IN_TABLES);
    expect([nodes, hits]).to.deep.equal([search(POISONED, 7, () => 0, { SyzygyProbeLimit: 0 }).nodes, 0]);
  });

  it("counts a spoilt win as a win only without the fifty-move rule", () => {
    const scoreWith = (Syzygy50MoveRule) => search(POISONED, 6, (white) => white, { Syzygy50MoveRule }).score;
    expect([true, false].map((rule) => isDecisive(scoreWith(rule)))).to.deep.equal([false, true]);
  });

  it("leaves the largest tables alone near the leaves, as far as SyzygyProbeDepth says", () => {
    const largest = (SyzygyProbeDepth) =>
      search(POISONED, 6, () => NOT_IN_TABLES, { SyzygyProbeDepth }).probed.filter(({ men }) => men === 4)
        .length;
    expect(largest(4)).to.be.within(1, largest(1) - 1);
  });

  it("still finds a mate that starts with a capture into the tables", () => {
    expect(search("n6k/8/6K1/8/8/8/7P/R7 w - -", 6, (white) => 2 * white)).to.include({
      move: "a1a8",
      mate: 1,
    });
  });
});
