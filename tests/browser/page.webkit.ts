/** The built page and library in WebKitGTK. `.ci/checks/webkit.sh` runs this. */
import { expect } from "chai";
import { join } from "node:path";
import { hostFolder, Site } from "../../scripts/check/browser-rig";
import { nodesInNode } from "./support";
import { KEYS, useWebKit } from "./webkit";

const WEB = process.env.SNAIL_WEB ?? join(__dirname, "../../dist/web");
const SEARCH = { moves: ["e4", "c5", "Nf3", "d6"], depth: 10 };
const HANGING_QUEEN = { moves: ["e4", "e5", "Nf3", "Qh4"] };

declare const load: (url: string) => Promise<typeof import("../../engine")>;

/** Runs in the page. */
async function useLibrary(search, hangingQueen) {
  const { createEngine } = await load(new URL("snail.js", location.href).href);
  const notices = [];
  const engine = createEngine({ onNotice: (notice) => notices.push(notice) });
  const { nodes } = (await engine.bestMove(search)).line;
  const { san } = await engine.bestMove({ ...hangingQueen, moveNow: AbortSignal.timeout(200) });
  const { depth } = (await engine.bestMove(search)).line;
  return { nodes, san, depth, notices };
}

for (const isIsolated of [true, false])
  describe(`in WebKitGTK, from a host that ${isIsolated ? "isolates" : "does not isolate"} the page`, () => {
    const open = useWebKit();
    let site: Site;
    before(async () => (site = await hostFolder(WEB, isIsolated)));
    after(() => site.close());

    it("the library searches Node's nodes, and moves when it is told to", async () => {
      const page = await open(site.url);
      expect(await page.evaluate(() => crossOriginIsolated)).to.equal(isIsolated);
      expect(await page.evaluate(useLibrary, SEARCH, HANGING_QUEEN)).to.deep.equal({
        nodes: await nodesInNode({}, SEARCH),
        san: "Nxh4",
        depth: SEARCH.depth,
        notices: [],
      });
    });

    it("Snail finds a mate in a game, with nothing to complain of", async () => {
      const page = await open(`${site.url}LICENSES.txt`);
      const game = {
        tags: { Result: "*" },
        fen: "7k/8/8/8/8/1r6/r7/7K w - - 0 1",
        chess960: false,
        moves: [],
      };
      const stored = { play: { game, side: "white" }, opponent: { level: 20, preset: "modern" } };
      await page.evaluate((stored) => {
        for (const name in stored) localStorage.setItem(`snail.${name}`, JSON.stringify(stored[name]));
      }, stored);
      await page.goto(site.url);
      await page.type(".controls input", `Kg1${KEYS.enter}`);
      expect(await page.texts(".moves > button", 2)).to.deep.equal(["Kg1", "Rb1#"]);
      expect(await page.texts(".notices")).to.deep.equal([""]);
    });

    it("an analysis gives three lines, and a review finds the blunder", async () => {
      const page = await open(`${site.url}#analyse`);
      await page.texts(".line:not(.empty)", 3);
      expect(await page.texts(".notices")).to.deep.equal([""]);
      await page.click('a[href="#review"]');
      await page.type("[data-tab=review] .input textarea", "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7#");
      await page.click(".input button");
      expect(await page.texts(".moves .blunder")).to.include("Nf6??");
    });
  });
