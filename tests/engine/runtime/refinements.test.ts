import { expect } from "chai";
import { parseFen } from "../../../engine/chess/fen";
import { Counter } from "../../../engine/core/search/counters";
import { programHost } from "../../../engine/host/node/program";
import { Engine } from "../../../engine/runtime/engine";
import { optionValues } from "../../../engine/settings/option-values";
import { resolveSettings } from "../../../engine/settings/presets";
import { SETTING_KEYS, SETTINGS, wikiAddress } from "../../../engine/settings/table";
import { BENCH_POSITIONS } from "../../../tools/bench/positions";

const RULES = SETTING_KEYS.filter(
  (key) => SETTINGS[key].kind === "toggle" && SETTINGS[key].search !== undefined && !key.startsWith("Syzygy"),
);
const REFINEMENTS = RULES.filter((key) => SETTINGS[key].default === true);

describe("a refinement's switch", () => {
  let engine;
  before(() => (engine = new Engine(programHost, resolveSettings({ Hash: 1 }), expect.fail)));
  after(() => engine.close());

  for (const key of REFINEMENTS) {
    it(`${key} changes the search, which counts its rule only while it is on`, async () => {
      const search = async (fen, isOn) => {
        engine.newGame();
        const request = { setup: parseFen(fen), limits: { depth: 11 }, settings: { [key]: isOn } };
        const { detail } = await engine.search(request).result;
        return { nodes: detail.nodes, acted: detail.counts[Counter.Count + SETTINGS[key].search] };
      };
      // The endings come last, and are the cheapest.
      for (const fen of BENCH_POSITIONS.toReversed()) {
        const on = await search(fen, true);
        const off = on.acted > 0 ? await search(fen, false) : on;
        expect(off.acted).to.equal(0);
        if (on.nodes !== off.nodes) return;
      }
      expect.fail("it changed no position's nodes");
    });
  }

  it("follows its parent's, so that a file which names only the parent still decides both", () => {
    const reaches = (chosen, key) => optionValues(resolveSettings(chosen), "search")[SETTINGS[key].search];
    for (const key of REFINEMENTS.filter((each) => SETTINGS[each].parent)) {
      expect([reaches({}, key), reaches({ [SETTINGS[key].parent]: false }, key)], key).to.deep.equal([1, 0]);
      expect(reaches({ Preset: "classic" }, key), key).to.equal(0);
    }
    expect(reaches({ Preset: "classic", ReverseFutility: true }, "HashProbCut")).to.equal(1);
  });
});

describe("every rule", () => {
  it("has a page in the wiki", () => {
    expect(RULES.filter((key) => !wikiAddress(key))).to.deep.equal([]);
  });
});
