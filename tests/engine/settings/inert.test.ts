import { expect } from "chai";
import { parseFen } from "../../../engine/chess/fen";
import { whyInert } from "../../../engine/settings/inert";
import { resolveSettings } from "../../../engine/settings/presets";
import { SETTING_KEYS, SETTINGS } from "../../../engine/settings/table";
import { BENCH_POSITIONS } from "../../../tools/bench/positions";
import { withEngine } from "../../support/engines";
import { searchOnce } from "../../support/searcher";

const FENS = [BENCH_POSITIONS[4], BENCH_POSITIONS[12]];

/** Between them, these leave every dependence of the search and the evaluators unmet. */
const CONTEXTS = [
  { Preset: "modern" },
  { Preset: "modern", Hash: 0, History: false },
  { Preset: "modern", ContinuationHistory: false },
  { Preset: "classic" },
  { Preset: "bare", Quiescence: false, History: false, IterativeDeepening: false, HistoryPenalties: true },
  { Preset: "classic", Evaluator: "mobility", MobilityBound: "lower" },
];

function otherValue(settings, key) {
  const row = SETTINGS[key];
  if (row.kind === "choice") return row.choices.find((choice) => choice !== settings[key]);
  return row.kind === "number" ? settings[key] + 1 : !settings[key];
}

describe("a switch that is called inert", () => {
  const switches = SETTING_KEYS.filter(
    (key) => (SETTINGS[key].search ?? SETTINGS[key].evaluator) !== undefined,
  );
  const inertIn = (settings) => switches.filter((key) => whyInert(settings, key));

  for (const context of CONTEXTS) {
    it(`leaves the node count alone under ${JSON.stringify(context)}`, () => {
      const settings = resolveSettings(context as never);
      const depth = settings.Preset === "modern" ? 7 : settings.Evaluator === "mobility" ? 2 : 3;
      const nodesOf = (chosen) => FENS.map((fen) => searchOnce(chosen, fen, { depth }).nodes);
      const usual = nodesOf(settings);
      for (const key of inertIn(settings))
        expect(nodesOf({ ...settings, [key]: otherValue(settings, key) }), key).to.deep.equal(usual);
    });
  }

  it("is met in one of those cases, if it has any dependence", () => {
    const met = CONTEXTS.flatMap((context) => inertIn(resolveSettings(context as never)));
    expect(met).to.include.members(switches.filter((key) => SETTINGS[key].only?.length));
  });

  it("depends only on settings that exist", () => {
    const named = SETTING_KEYS.flatMap((key) => SETTINGS[key].only ?? []).flatMap(({ keys }) => keys);
    expect(SETTING_KEYS).to.include.members(named);
  });
});

describe("every other switch of the search", () => {
  /** These act on the clock, the memory or the report, and have tests of their own. */
  const NOT_IN_THE_TREE = ["FlexibleTime", "InstantOnlyMove", "Hash", "MultiPV"];
  const OTHER_NUMBERS = { MaxDepth: 3, MaxPly: 4, IIDDepth: 3, NullVerificationDepth: 4 };
  const MATE = "6k1/8/8/5K2/8/8/8/R7 w - -";
  const ENDING = "8/5pk1/6p1/8/3R3P/r5P1/5PK1/8 w - -";

  for (const [chosen, depths] of [
    [{ Preset: "classic", Hash: 1 }, [4, 8]],
    // At its own depth, modern's IID is idle in short searches.
    [{ Preset: "modern", Hash: 1, IIDDepth: 5 }, [8, 12, 19]],
  ] as const) {
    it(`changes the node count under ${chosen.Preset}`, () =>
      withEngine(chosen, async (engine) => {
        const settings = resolveSettings(chosen);
        const nodesOf = async (fen, depth, changes = {}) => {
          engine.newGame();
          engine.clearHash();
          return (await engine.search({ setup: parseFen(fen), limits: { depth }, settings: changes }).result)
            .line.nodes;
        };
        let unseen = SETTING_KEYS.filter(
          (key) =>
            SETTINGS[key].search !== undefined && !NOT_IN_THE_TREE.includes(key) && !whyInert(settings, key),
        );
        for (const depth of depths) {
          for (const fen of [MATE, ENDING, ...FENS]) {
            if (unseen.length === 0) return;
            const usual = await nodesOf(fen, depth);
            const changed = unseen.map((key) =>
              nodesOf(fen, depth, { [key]: OTHER_NUMBERS[key] ?? otherValue(settings, key) }),
            );
            const counts = await Promise.all(changed);
            unseen = unseen.filter((_, index) => counts[index] === usual);
          }
        }
        expect(unseen).to.deep.equal([]);
      }));
  }
});
