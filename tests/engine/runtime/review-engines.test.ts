import { expect } from "chai";
import { host } from "../../../engine/host/node";
import { MODEL_FILE } from "../../../engine/runtime/human";
import { ReviewEngines } from "../../../engine/runtime/review-engines";
import { resolveSettings } from "../../../engine/settings/presets";

describe("a review's engines", () => {
  it("refuse a damaged model of people's moves at once, so that no search is wasted", () => {
    const readAsset = (name) => host.readAsset(name).subarray(0, name === MODEL_FILE ? -1 : undefined);
    const start = () =>
      new ReviewEngines({ ...host, readAsset }, resolveSettings({}), { nodes: 1000 }, 1, expect.fail);
    expect(start).to.throw(`${MODEL_FILE} is damaged`);
  });
});
