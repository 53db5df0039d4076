import { expect } from "chai";
import { SettingsStack } from "../../../engine/settings/stack";

describe("the settings stack", () => {
  it("the GUI outranks the command line, which outranks the ini, which outranks the preset", () => {
    const ini = { Preset: "bare", Hash: 1, MaxDepth: 1, Threads: 1 } as const;
    const stack = new SettingsStack(ini, { MaxDepth: 2, Threads: 2 });
    stack.setFromGui("threads", "3");
    expect(stack.settings).to.include({ MaxPly: 50, Hash: 1, MaxDepth: 2, Threads: 3 });
  });

  it("a preset chosen in the GUI leaves the ini's own choices in force", () => {
    const stack = new SettingsStack({ Preset: "bare", IID: false });
    stack.setFromGui("Preset", "classic");
    expect(stack.settings).to.include({ NullMove: true, IID: false });
  });

  it("the value preset withdraws the GUI's choice and no other", () => {
    const stack = new SettingsStack({ Preset: "classic", IID: false });
    for (const name of ["IID", "Null Move"]) {
      stack.setFromGui(name, name === "IID" ? "on" : "off");
      stack.setFromGui(name, "preset");
    }
    expect(stack.settings).to.include({ IID: false, NullMove: true });
    expect([stack.chosen("IID"), stack.chosen("NullMove")]).to.deep.equal([false, undefined]);
  });

  it("a refused value leaves the earlier one", () => {
    const stack = new SettingsStack();
    stack.setFromGui("Hash", "8");
    expect(() => stack.setFromGui("Hash", "lots")).to.throw(/Hash takes/);
    expect(stack.settings.Hash).to.equal(8);
  });

  it("xboard's memory and cores are taken, within range, when the user has chosen nothing", () => {
    const stack = new SettingsStack({ Preset: "classic" });
    stack.offer("Hash", 68);
    stack.offer("Threads", 0);
    expect(stack.settings).to.include({ Hash: 68, Threads: 1 });
    expect(stack.overruledOffers()).to.deep.equal([]);
  });

  it("the ini and the command line outrank memory and cores, and the log can say so", () => {
    const stack = new SettingsStack({ Hash: 700 }, { Threads: 2 }, "my.ini");
    stack.offer("Hash", 68);
    stack.offer("Threads", 1);
    expect(stack.settings).to.include({ Hash: 700, Threads: 2 });
    const [memory, cores] = stack.overruledOffers();
    expect(memory).to.match(/^Hash 700 from my.ini .* 68 .* memory/);
    expect(cores).to.match(/^Threads 2 from the command line .* 1 .* cores/);
  });

  it("bare's hash table stays off under memory, until another preset is chosen", () => {
    const stack = new SettingsStack({ Preset: "bare" });
    stack.offer("Hash", 68);
    expect(stack.settings.Hash).to.equal(0);
    expect(stack.overruledOffers().join()).to.include("bare preset");
    stack.setFromGui("Preset", "classic");
    expect(stack.settings.Hash).to.equal(68);
  });
});
