import { expect } from "chai";
import { execFileSync } from "node:child_process";
import { PRESETS } from "../../../engine/settings/presets";
import counts from "../../bench-counts.json";
import { SNAIL } from "../../protocol/support/program";
import { scratchFiles } from "../../support/scratch-files";

describe("snail bench", () => {
  const write = scratchFiles();

  for (const preset of Object.keys(PRESETS)) {
    it(`searches the recorded number of nodes with ${preset}`, () => {
      const args = [SNAIL, "bench", "--ini", write(`Preset = ${preset}`)];
      const printed = execFileSync(process.execPath, args, { encoding: "utf8" });
      const advice = "if the search or the net was meant to change, run `npm run refit -- --only bench`";
      expect(Number(/(\d+) nodes/.exec(printed)[1]), advice).to.equal(counts[preset]);
    });
  }
});
