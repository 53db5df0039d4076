import { expect } from "chai";
import { chooseEvaluator } from "../../../engine/runtime/evaluator-choice";
import { resolveSettings } from "../../../engine/settings/presets";
import { checkTunable, netFor } from "../../../tools/eval/load";

describe("the neural evaluator, where a hand-written one was meant", () => {
  const settings = resolveSettings({ Evaluator: "neural", WeightsFile: "mine.weights" });

  it("is not tuned, and the message names the setting to change", () => {
    expect(() => checkTunable(settings)).to.throw("--set Evaluator=NAME, with one of snail,");
    checkTunable({ ...settings, Evaluator: "tapered" });
  });

  it("stops a tool that was given a weights file", () => {
    expect(() => netFor(settings)).to.throw("WeightsFile is for a hand-written evaluator");
  });

  it("plays on, and says that the weights file is not used", () => {
    const notices: string[] = [];
    expect(chooseEvaluator(settings, (notice) => notices.push(notice))).to.have.property("net");
    expect(notices.join()).to.match(/^WeightsFile is for .*; using the net$/);
  });
});
