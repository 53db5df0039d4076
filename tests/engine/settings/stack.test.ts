import { expect } from "chai";
import { nodeFiles } from "../../../engine/host/node/files";
import { parseIni } from "../../../engine/settings/ini";
import { SettingsStack } from "../../../engine/settings/stack";
import { stackOf } from "../../support/stacks";

describe("the settings stack", () => {
  it("the GUI outranks the command line, which outranks the ini, which outranks the preset", () => {
    const ini = { Preset: "bare", Hash: 1, MaxDepth: 1, Threads: 1 } as const;
    const stack = stackOf(ini, { MaxDepth: 2, Threads: 2 });
    stack.setFromGui("threads", "3");
    expect(stack.settings).to.include({ MaxPly: 50, Hash: 1, MaxDepth: 2, Threads: 3 });
  });

  it("a preset chosen in the GUI leaves the ini's own choices in force", () => {
    const stack = stackOf({ Preset: "bare", IID: false });
    stack.setFromGui("Preset", "classic");
    expect(stack.settings).to.include({ NullMove: true, IID: false });
  });

  it("the value preset withdraws the GUI's choice and no other", () => {
    const stack = stackOf({ Preset: "classic", IID: false });
    for (const name of ["IID", "Null Move"]) {
      stack.setFromGui(name, name === "IID" ? "on" : "off");
      stack.setFromGui(name, "preset");
    }
    expect(stack.settings).to.include({ IID: false, NullMove: true });
    expect([stack.chosen("IID"), stack.chosen("NullMove")]).to.deep.equal([false, undefined]);
  });

  it("each value names the place that it comes from", () => {
    const stack = stackOf({ Preset: "classic", IID: false }, { Hash: 1 });
    stack.setFromGui("Level", "3");
    stack.offer("Threads", 2);
    const keys = ["Elo", "NullMove", "IID", "Hash", "Level", "Threads"] as const;
    expect(keys.map((key) => stack.sourceOf(key))).to.deep.equal([
      "default",
      "preset classic",
      "snail.ini line 2",
      "command line",
      "GUI option",
      "GUI's cores command",
    ]);
  });

  it("an overruled line and a choice without effect are warned of, and nothing else", () => {
    const text =
      "Preset = classic\nElo = 1500\nHash = 8\nHash = 8\nBookFile =\nFutility = off\nPreset = modern";
    expect(new SettingsStack(parseIni(nodeFiles, text, "a.ini")).warnings()).to.deep.equal([
      "a.ini line 1: Preset=classic has no effect: line 7 overrules it",
      "Elo=1500 (a.ini line 2) has no effect: LimitStrength is off",
    ]);
  });

  it("a refused value leaves the earlier one", () => {
    const stack = stackOf();
    stack.setFromGui("Hash", "8");
    expect(() => stack.setFromGui("Hash", "lots")).to.throw(/Hash takes/);
    expect(stack.settings.Hash).to.equal(8);
  });

  it("xboard's memory and cores are taken, within range, when the user has chosen nothing", () => {
    const stack = stackOf({ Preset: "classic" });
    stack.offer("Hash", 68);
    stack.offer("Threads", 0);
    expect(stack.settings).to.include({ Hash: 68, Threads: 1 });
    expect(stack.overruledOffers()).to.deep.equal([]);
  });

  it("the ini and the command line outrank memory and cores, and the log can say so", () => {
    const stack = stackOf({ Hash: 700 }, { Threads: 2 });
    stack.offer("Hash", 68);
    stack.offer("Threads", 1);
    expect(stack.settings).to.include({ Hash: 700, Threads: 2 });
    const [memory, cores] = stack.overruledOffers();
    expect(memory).to.match(/^Hash 700 \(snail.ini line 1\) .* 68 .* memory/);
    expect(cores).to.match(/^Threads 2 \(command line\) .* 1 .* cores/);
  });

  it("bare's hash table stays off under memory, until another preset is chosen", () => {
    const stack = stackOf({ Preset: "bare" });
    stack.offer("Hash", 68);
    expect(stack.settings.Hash).to.equal(0);
    expect(stack.overruledOffers().join()).to.include("preset bare");
    stack.setFromGui("Preset", "classic");
    expect(stack.settings.Hash).to.equal(68);
  });
});
