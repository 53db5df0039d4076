import { expect } from "chai";
import { Counter } from "../../../../engine/core/search/counters";
import { Option } from "../../../../engine/core/search/options";
import { SETTING_KEYS, SETTINGS } from "../../../../engine/settings/table";
import { Searcher } from "../../../support/searcher";

const MIDDLEGAME = "r1b3k1/1p4b1/1qpn1rNp/p2p1p2/3P2PP/P1NBP1Q1/1P4P1/2KR3R w - - 3 21";
const ENDING = "8/8/p1p5/1p5p/1P5p/8/PPP2K1p/5Rrk b - - 1 1";

const NOTHING = {
  Preset: "bare",
  Quiescence: false,
  IterativeDeepening: false,
  CaptureRank: false,
  History: false,
  AttackScore: false,
} as const;

function search(chosen, fen = ENDING, depth = 5) {
  const searcher = new Searcher(chosen);
  const { nodes } = searcher.search(fen, { depth });
  return { options: searcher.options, counters: searcher.deepening.tree.counters, nodes };
}

const SWITCHES = SETTING_KEYS.filter(
  (key) => SETTINGS[key].kind === "toggle" && SETTINGS[key].search !== undefined,
);

describe("the counts of the rules", () => {
  const acting = (chosen) => {
    const { options } = search({ ...NOTHING, ...chosen });
    return SWITCHES.filter((key) => options.timesActed(SETTINGS[key].search) > 0);
  };

  for (const keys of [
    [],
    ["NullMove"],
    ["NullMove", "NullVerification"],
    ["IID"],
    ["NegaScout"],
    ["CheckExtension"],
    ["FractionalReductions"],
    ["Quiescence"],
    ["StagedMoves"],
    ["CaptureRank"],
    ["AttackScore"],
    ["Futility"],
    ["LazyEval"],
  ]) {
    it(`show ${keys.join(" with ") || "no rule"} at work, and no other`, () => {
      expect(acting(Object.fromEntries(keys.map((key) => [key, true])))).to.have.members(keys);
    });
  }

  it("stay below their wholes", () => {
    const { options, counters, nodes } = search({ Preset: "classic" }, MIDDLEGAME, 4);
    const read = (counter) => counters.read(counter);
    expect(read(Counter.HashHits)).to.be.within(
      options.timesActed(Option.Hash) + 1,
      read(Counter.HashProbes) - 1,
    );
    expect(options.timesActed(Option.NullMove) + options.timesActed(Option.NullVerification)).to.be.within(
      1,
      read(Counter.NullMoves) - 1,
    );
    expect(read(Counter.FirstMoveCutoffs)).to.be.within(read(Counter.Cutoffs) / 2, read(Counter.Cutoffs) - 1);
    expect(options.timesActed(Option.Quiescence)).to.be.within(1, nodes - 1);
  });
});
