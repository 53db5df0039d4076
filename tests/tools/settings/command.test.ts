import { expect } from "chai";
import { spawnSync } from "node:child_process";
import { SETTING_KEYS } from "../../../engine/settings/table";
import { SNAIL } from "../../protocol/support/program";
import { useScratchFolder } from "../../support/scratch-folder";

describe("snail settings", () => {
  const scratch = useScratchFolder();
  const run = (...flags: string[]) => {
    const ini = scratch.write("my.ini", "Preset = classic\n\nImproving = on");
    return spawnSync(process.execPath, [SNAIL, "settings", "--ini", ini, "--hash", "8", ...flags], {
      encoding: "utf8",
    });
  };

  it("marks the changed settings, with their sources and the reason that one is idle", () => {
    const marked = run()
      .stdout.split("\n")
      .filter((line) => line.startsWith("* "));
    expect(marked.join("\n")).to.match(
      /^. Preset +classic .*my.ini line 1\n. Hash +8 +command line\n. Improving +on .*line 3 +no effect: .*$/,
    );
  });

  it("gives every setting as JSON", () => {
    const entries = JSON.parse(run("--json").stdout);
    expect(entries.map(({ key }) => key)).to.deep.equal(SETTING_KEYS);
    expect(entries).to.deep.include({ key: "NullMove", value: true, source: "preset classic", inert: null });
    expect(entries.find(({ key }) => key === "Elo").inert).to.equal("LimitStrength is off");
  });
});
