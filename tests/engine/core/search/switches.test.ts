import { expect } from "chai";
import { Option } from "../../../../engine/core/search/options";
import { Searcher, searchOnce } from "../../../support/searcher";

const MIDDLEGAME = "r1b3k1/1p4b1/1qpn1rNp/p2p1p2/3P2PP/P1NBP1Q1/1P4P1/2KR3R w - - 3 21";

describe("a history that is switched off in mid-game", () => {
  it("no longer steers the search", () => {
    const chosen = { Preset: "bare", Evaluator: "snail" } as const;
    const searcher = new Searcher(chosen);
    searcher.search(MIDDLEGAME, { depth: 3 });
    searcher.options.set(Option.History, 0);
    expect(searcher.search(MIDDLEGAME, { depth: 3 })).to.deep.equal(
      searchOnce({ ...chosen, History: false }, MIDDLEGAME, { depth: 3 }),
    );
  });
});

describe("singular extensions", () => {
  const runsTest = (fen) => {
    const searcher = new Searcher({ Preset: "modern", Evaluator: "snail" });
    const shallow = searcher.deepening.tree["shallow"];
    let hasRun = false;
    shallow.singularSearch = () => Number((hasRun = true));
    searcher.search(fen, { depth: 9 });
    return hasRun;
  };

  it("run no test while a bare king is hunted", () => {
    const [bare, helped] = ["8/8/8/8/2K1k2N/7B/8/8 w", "8/p7/8/8/2K1k2N/7B/8/8 w"];
    expect([bare, helped].map(runsTest)).to.deep.equal([false, true]);
  });
});

describe("the time manager, with time counted in nodes", () => {
  const onTheClock = { clock: { remaining: 10_000, increment: 0 }, nodesPerSecond: 100_000 };
  const modern = { Preset: "modern", Evaluator: "snail" } as const;

  it("plays an only move after one iteration, unless that is switched off", () => {
    const fen = "6k1/8/8/8/8/8/1P4PP/r5K1 w";
    expect(searchOnce(modern, fen, onTheClock).depth).to.equal(1);
    expect(searchOnce({ ...modern, InstantOnlyMove: false }, fen, onTheClock).depth).to.be.above(4);
  });

  it("spends less on an obvious capture than a fixed share would", () => {
    const fen = "rnb1kbnr/ppp2ppp/8/8/3q4/5N2/PPP2PPP/RNB1KB1R w KQkq -";
    const nodesOver = (FlexibleTime) =>
      [3000, 4000, 5000, 6000, 7000, 8000, 9000, 12000]
        .map((remaining) => ({ ...onTheClock, clock: { remaining, increment: 0 } }))
        .reduce((nodes, limits) => nodes + searchOnce({ ...modern, FlexibleTime }, fen, limits).nodes, 0);
    expect(nodesOver(true)).to.be.below(nodesOver(false));
  });
});

describe("MultiPV", () => {
  it("gives that many different moves their own scores, best first", () => {
    const searcher = new Searcher({ Preset: "classic", MultiPV: 3 });
    searcher.search("4k3/8/8/1q3r2/3N4/1p6/8/7K w", { depth: 3 });
    const lines = [0, 1, 2].map((index) => searcher.deepening.root.at(index));
    expect(new Set(lines.map((line) => line.move())).size).to.equal(3);
    expect(lines.map((line) => line.depth)).to.deep.equal([3, 3, 3]);
    expect(lines[0].score).to.be.above(lines[1].score);
    expect(lines[1].score).to.be.at.least(lines[2].score);
  });
});
