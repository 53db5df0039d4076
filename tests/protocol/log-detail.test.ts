import { expect } from "chai";
import { Game } from "../../engine/chess/game";
import { resolveSettings } from "../../engine/settings/presets";
import { detailLines } from "../../protocol/log/detail";
import { withEngine } from "../support/engines";

describe("the log's detail", () => {
  it("has a row for each iteration, and counts that belong to one search and follow the switches", () =>
    withEngine({ Preset: "classic" }, async (engine) => {
      const game = new Game();
      const detailWith = async (settings) => {
        const result = await engine.search({ setup: game.start, limits: { depth: 5 }, settings }).result;
        return detailLines(game.board, result, resolveSettings({ Preset: "classic", ...settings })).join(
          "\n",
        );
      };
      const usual = await detailWith({});
      expect(usual.match(/(?<=^ {2}iteration +\S+ +)\d+/gm)).to.deep.equal(["1", "2", "3", "4", "5"]);
      expect(usual).to.match(/null move +[1-9][\d,]* tried, [1-9]/);
      expect(usual)
        .to.match(/CheckExtension [1-9]/)
        .and.not.match(/ProbCut|Razoring/);
      expect(await detailWith({ ReverseFutility: true })).to.match(/ReverseFutility [1-9][^]*ProbCut \d/);
      expect(await detailWith({ NullMove: false })).to.match(/null move +0 tried, 0 \(0.0%\) cut off/);
    }));
});
