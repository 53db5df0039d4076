/** What the page of release f6aa8c4 left in Chromium's storage, after some use of each tab. */
import { expect } from "chai";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { hostFolder, Site } from "../../scripts/check/browser-rig";
import { DIST } from "../../scripts/shared";
import { savedGame } from "./actions";
import { saved, useBrowser } from "./support";

const STORED = JSON.parse(readFileSync(join(__dirname, "../released/f6aa8c4/local-storage.json"), "utf8"));

describe("the page's storage of the second release", () => {
  const visit = useBrowser();
  let site: Site;
  before(async () => (site = await hostFolder(join(DIST, "web"))));
  after(() => site.close());

  function open(tab: string) {
    const localStorage = Object.entries<string>(STORED).map(([name, value]) => ({ name, value }));
    const origins = [{ origin: new URL(site.url).origin, localStorage }];
    return visit(`${site.url}#${tab}`, { storageState: { cookies: [], origins } });
  }

  it("keeps the game in play, the user's side, the opponent and the theme", async () => {
    const page = await open("play");
    await page.getByRole("button", { name: "Games 3" }).waitFor();
    await page.waitForFunction("!localStorage['snail.review']");
    await page.reload();
    await page.getByRole("button", { name: "Games 3" }).waitFor();
    const { moves, tags } = await savedGame(page);
    expect(moves).to.deep.equal(["e4", "g6", "d4", "Bg7", "Nc3"]);
    expect(tags).to.include({ Date: "2026.12.31", White: "Snail (level 3, own settings)", Black: "You" });
    expect(await page.evaluate("getComputedStyle(document.documentElement).colorScheme")).to.equal("dark");
  });

  for (const tab of ["analyse", "review"])
    it(`keeps the game to ${tab}, with its start and its tags`, async () => {
      const { tags, ...position } = JSON.parse(STORED[`snail.${tab}`]);
      const game = await savedGame(await open(tab));
      expect(game).to.deep.include(position);
      expect(game.tags).to.include(tags);
    });

  it("keeps the user's own settings", async () => {
    const { text } = await saved(await open("inside"), "Download snail.ini");
    expect(text.match(/^\w.*/gm)).to.have.members([
      "Preset = modern",
      "Hash = 8",
      "Evaluator = tapered",
      "NullMove = off",
    ]);
  });
});
