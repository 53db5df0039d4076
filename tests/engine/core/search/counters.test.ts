import { expect } from "chai";
import { Counter } from "../../../../engine/core/search/counters";
import { Searcher } from "../../../support/searcher";

const MIDDLEGAME = "r1b3k1/1p4b1/1qpn1rNp/p2p1p2/3P2PP/P1NBP1Q1/1P4P1/2KR3R w - - 3 21";
const ENDING = "8/8/p1p5/1p5p/1P5p/8/PPP2K1p/5Rrk b - - 1 1";

const NOTHING = { Preset: "bare", Quiescence: false } as const;

function count(chosen, fen = ENDING, depth = 5) {
  const searcher = new Searcher(chosen);
  const { nodes } = searcher.search(fen, { depth });
  return { counters: searcher.deepening["tree"].counters, nodes };
}

/** The counters that moved, other than the cut-offs that any alpha-beta search has. */
function moved(chosen) {
  const { counters } = count({ ...NOTHING, ...chosen });
  return [...Array(Counter.Count).keys()].filter(
    (counter) =>
      counters.read(counter) > 0 && counter !== Counter.Cutoffs && counter !== Counter.FirstMoveCutoffs,
  );
}

describe("the search's counters", () => {
  const CASES: [object, Counter[]][] = [
    [{}, []],
    [{ Hash: 1 }, [Counter.HashProbes, Counter.HashHits, Counter.HashCutoffs]],
    [{ NullMove: true }, [Counter.NullMoves, Counter.NullCutoffs]],
    [
      { NullMove: true, NullVerification: true },
      [Counter.NullMoves, Counter.NullCutoffs, Counter.NullRefutations],
    ],
    [{ IID: true, IterativeDeepening: false }, [Counter.IidSearches]],
    [{ NegaScout: true }, [Counter.Researches]],
    [{ CheckExtension: true }, [Counter.Extensions]],
    [{ PvExtension: true }, [Counter.Extensions]],
    [{ FractionalReductions: true }, [Counter.Reductions]],
    [{ LateMoveReductions: true }, [Counter.Reductions]],
    [{ Quiescence: true }, [Counter.QuiescenceNodes]],
  ];
  for (const [chosen, counters] of CASES) {
    it(`show ${Object.keys(chosen).join(" with ") || "no rule"} at work, and no other`, () => {
      expect(moved(chosen)).to.deep.equal(counters);
    });
  }

  it("count each part below its whole, until they are cleared", () => {
    const { counters, nodes } = count({ Preset: "classic" }, MIDDLEGAME, 4);
    const read = (counter) => counters.read(counter);
    expect(read(Counter.HashHits)).to.be.within(read(Counter.HashCutoffs) + 1, read(Counter.HashProbes) - 1);
    expect(read(Counter.NullCutoffs) + read(Counter.NullRefutations)).to.be.within(
      1,
      read(Counter.NullMoves) - 1,
    );
    expect(read(Counter.FirstMoveCutoffs)).to.be.within(read(Counter.Cutoffs) / 2, read(Counter.Cutoffs) - 1);
    expect(read(Counter.QuiescenceNodes)).to.be.within(1, nodes - 1);
    counters.clear();
    expect([...Array(Counter.Count).keys()].map(read)).to.deep.equal(Array(Counter.Count).fill(0));
  });
});
