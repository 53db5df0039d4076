/** Real files of games, through the page and back. `.ci/checks/browser.sh` names the folder and a Python with python-chess. */
import { expect } from "chai";
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { useScratchFolder } from "../support/scratch-folder";
import { openList, reload, usePage } from "./actions";
import { saved } from "./support";

const { PGN_SAMPLES = "", CHESS_PYTHON } = process.env;
const COMPARE = join(__dirname, "../../scripts/check/review-pgn.py");

describe("a sample that is opened on the page and saved", () => {
  const open = usePage();
  const scratch = useScratchFolder();

  it("has the same moves, variations, comments and glyphs by python-chess", async function () {
    if (!existsSync(PGN_SAMPLES)) this.skip();
    const names = readdirSync(PGN_SAMPLES).filter((name) => name.endsWith(".pgn"));
    const page = await open("analyse");
    await page.setInputFiles(
      "[type=file]",
      names.map((name) => join(PGN_SAMPLES, name)),
    );
    await page.locator(".notice").waitFor();
    await reload(page);
    await openList(page);
    for (const name of names) {
      await page.getByLabel("Search").fill(name);
      const copy = scratch.write(name, (await saved(page, /^Save (these|all)/)).text);
      const { status, stdout, stderr } = spawnSync(CHESS_PYTHON, [
        COMPARE,
        join(PGN_SAMPLES, name),
        copy,
        "--copy",
      ]);
      expect(status, `${name}: ${stdout}${stderr}`).to.equal(0);
    }
  });
});
