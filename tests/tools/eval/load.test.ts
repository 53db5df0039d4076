import { expect } from "chai";
import { host } from "../../../engine/host/node";
import { chooseRecipe } from "../../../engine/runtime/evaluators";
import { resolveSettings } from "../../../engine/settings/presets";
import { recipesFor } from "../../../engine/runtime/explain";
import { tunableEvaluator } from "../../../tools/eval/load";

describe("the neural evaluator, where a hand-written one was meant", () => {
  const settings = resolveSettings({ Evaluator: "neural", WeightsFile: "mine.weights" });

  it("is not tuned, and the message names the setting to change", () => {
    expect(() => tunableEvaluator(settings)).to.throw("--set Evaluator=NAME, with one of snail,");
    tunableEvaluator({ ...settings, Evaluator: "tapered", WeightsFile: "" });
  });

  it("stops a tool that was given a weights file", () => {
    expect(() => recipesFor(host, settings, false)).to.throw("WeightsFile is for a hand-written evaluator");
  });

  it("plays on, and says that the weights file is not used", () => {
    const notices: string[] = [];
    expect(chooseRecipe(host, settings, (notice) => notices.push(notice))).to.have.property("net");
    expect(notices.join()).to.match(/^WeightsFile is for .*; using the net$/);
  });
});
