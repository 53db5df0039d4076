/** The built page and library in WebKitGTK and Firefox. `.ci/checks/other-browsers.sh` runs this. */
import { expect } from "chai";
import { join } from "node:path";
import { hostFolder, Site } from "../../scripts/check/browser-rig";
import { nodesInNode } from "./support";
import { KEYS } from "./driven";
import { useFirefox } from "./firefox";
import { useWebKit } from "./webkit";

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

const RUNS = [
  ["WebKitGTK", useWebKit, true],
  ["WebKitGTK", useWebKit, false],
  ["Firefox", useFirefox, true],
] as const;

for (const [browser, useBrowser, isIsolated] of RUNS)
  describe(`in ${browser}, from a host that ${isIsolated ? "isolates" : "does not isolate"} the page`, () => {
    const open = useBrowser();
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

    it("a game is played, resigned, analysed and reviewed, and all of that outlasts a reload", async () => {
      const page = await open(site.url);
      const press = async (name: string) => {
        await page.evaluate((name) => {
          document.querySelector("#pressed")?.removeAttribute("id");
          [...document.querySelectorAll("button")].find((each) => each.innerText === name).id = "pressed";
        }, name);
        await page.click("#pressed");
      };
      const play = (move: string) => page.type(".controls input", move + KEYS.enter);
      // Bad moves that are legal whatever Snail answers.
      for (const [index, move] of ["g4", "h4"].entries()) {
        await play(move);
        await page.texts(".moves > button", 2 * index + 2);
      }
      await press("Resign");
      await press("Analyse");
      await page.click('[aria-label="To the start"]');
      await play("d4");
      await page.texts(".line:not(.empty)", 3);
      await page.texts("[data-piece=wp][data-square=d4]");
      await press("Review");
      await page.texts(".moves :is(.inaccuracy, .mistake, .blunder)");
      const moves = await page.texts(".moves button");
      expect(await page.texts(".notices")).to.deep.equal([""]);
      await page.goto(`${site.url}?again#review`);
      expect(await page.texts(".moves button"))
        .to.deep.equal(moves)
        .and.include("1.\u00a0d4");
      expect(await page.texts(".result")).to.deep.equal(["0-1"]);
    });
  });
