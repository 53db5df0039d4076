/** The built page in Chromium. `.ci/checks/browser.sh` runs this. */
import { expect } from "chai";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { Page } from "playwright-core";
import { hostFolder, Site } from "../../scripts/check/browser-rig";
import { useScratchFolder } from "../support/scratch-folder";
import { DIST } from "../../scripts/shared";
import { inNode, nodesInNode, press, saved, useBrowser } from "./support";

const PHONE = { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true };
const MARKUP = "<img src=x onerror=alert(1)>";
const SCHOLARS_MATE = `[White "${MARKUP}"]\n[Black "Zoë"]\n\n1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0`;
const LOG = `Snail 1.0.0
Position  rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1

1. f3
1... e5
2. g4
2... Qh4#
Result    0-1 {Black mates}
`;

const fenOn = (page: Page) => page.locator(".board-frame").getAttribute("data-fen");
const movesOn = (page: Page) => page.locator(".moves > button").allTextContents();
const heading = (page: Page, name: string | RegExp) => page.getByRole("heading", { name }).waitFor();
const square = (page: Page, name: string) => page.locator(`.square[data-square=${name}]`);

async function type(page: Page, move: string) {
  await page.getByPlaceholder("Type a move").fill(move);
  await page.keyboard.press("Enter");
}

async function load(page: Page, text: string) {
  await page.locator("textarea").fill(text);
  await page.locator(".stack button").first().click();
}

async function drop(page: Page, bytes: Uint8Array) {
  const dataTransfer = await page.evaluateHandle(
    (content) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(content)], "game"));
      return transfer;
    },
    [...bytes],
  );
  await page.dispatchEvent("body", "drop", { dataTransfer });
}

describe("the page, from a sub-path of a host that does not isolate it", () => {
  const visit = useBrowser();
  const scratch = useScratchFolder();
  let site: Site;
  const open = (tab: string, options?) => visit(`${site.url}web/#${tab}`, options);
  before(async () => (site = await hostFolder(DIST)));
  after(() => site.close());

  it("a game is played to mate, saved, and kept through a reload", async () => {
    const page = await open("play");
    const engine = inNode.createEngine();
    await page.getByRole("slider").fill("1");
    await page.getByLabel("You play").selectOption("black");
    for (;;) {
      await heading(page, /Your move|win|draw/);
      const best = await engine.bestMove({ moves: await movesOn(page), nodes: 50_000 });
      if (!best) break;
      await type(page, best.san);
    }
    await engine.close();
    await page.reload();
    await heading(page, "You win");
    const [game] = inNode.readGames((await saved(page, "Save PGN")).text);
    expect(game.tags).to.include({ White: "Snail (level 1)", Black: "You", Result: "0-1" });
    expect(game.moves).to.deep.equal(await movesOn(page));
    expect(inNode.describeGame(game).outcome?.reason).to.equal("Black mates");
  });

  it("moves are dragged or made by keys, hinted and taken back, and a new game can be undone", async () => {
    const page = await open("play");
    await square(page, "g1").dragTo(square(page, "g3"));
    await square(page, "g1").dragTo(square(page, "f3"));
    await page.locator(".moves .black").waitFor();
    await press(page, "Hint");
    await page.locator(".arrow.best").waitFor({ state: "attached" });
    await press(page, "New game");
    expect(await movesOn(page)).to.deep.equal([]);
    await press(page, "Back to the last one");
    expect(await movesOn(page))
      .to.have.length(2)
      .and.include("Nf3");
    await press(page, "Take back");
    await page.getByRole("application").focus();
    for (const key of ["ArrowLeft", "Enter", "ArrowUp", "ArrowUp", "Enter"]) await page.keyboard.press(key);
    expect((await movesOn(page))[0]).to.equal("d4");
  });

  it("when no worker starts it makes no move, says so, and can try again", async () => {
    const page = await open("play");
    await page.addInitScript(`globalThis.isBroken = true;
      Worker = new Proxy(Worker, {
        construct(Real, args) {
          if (isBroken) throw new Error("no workers here");
          return new Real(...args);
        },
      });`);
    await page.reload();
    await type(page, "a3");
    await heading(page, "Snail could not move");
    expect(await page.locator(".notice").innerText()).to.contain("no workers here");
    expect(await movesOn(page)).to.deep.equal(["a3"]);
    await page.evaluate("isBroken = false");
    await press(page, "Try again");
    await heading(page, "Your move");
  });

  it("the board's squares follow the system's theme, or the other one if the user asks", async () => {
    const [light, dark] = ["rgb(236, 235, 217)", "rgb(197, 201, 184)"];
    for (const [colorScheme, expected] of Object.entries({ light: [light, dark], dark: [dark, light] })) {
      const page = await open("play", { colorScheme });
      const colour = () => square(page, "h1").evaluate((each) => getComputedStyle(each).fill);
      const first = await colour();
      await press(page, "Light or dark");
      expect([first, await colour()]).to.deep.equal(expected);
    }
  });

  it("on a phone no tab is wider than the screen, and taps castle and promote", async () => {
    const page = await open("analyse", PHONE);
    await load(page, "6k1/1P6/8/8/8/8/8/4K2R b K - 0 1");
    for (const name of ["g8", "g7", "e1", "g1", "g7", "g6", "b7", "b8"]) await square(page, name).tap();
    await page.getByRole("button", { name: "knight" }).tap();
    expect(await movesOn(page)).to.deep.equal(["Kg7", "O-O", "Kg6", "b8=N"]);
    for (const name of ["Play", "Analyse", "Review", "Look inside"]) {
      await page.getByRole("link", { name }).tap();
      await page.locator("nav [aria-current]", { hasText: name }).waitFor();
      expect(await page.evaluate("document.documentElement.scrollWidth")).to.equal(PHONE.viewport.width);
    }
  });

  it("an analysis gives three lines, an arrow and the score, and a move that is tried leaves the game whole", async () => {
    const page = await open("analyse");
    await load(page, SCHOLARS_MATE);
    await page.getByText(MARKUP).waitFor();
    await press(page, "Back");
    await page.locator(".line:enabled").nth(2).waitFor();
    expect(await page.locator(".line").first().innerText()).to.match(/^#1\s+4\.\sQxf7#$/);
    expect(await page.locator(".arrow.best").getAttribute("data-arrow")).to.equal("h5f7");
    expect(await page.locator(".score-bar").getAttribute("aria-label")).to.equal("Score: #1");
    await page.keyboard.press("ArrowLeft");
    await type(page, "g6");
    expect(await page.locator(".detour").innerText()).to.match(/^3…\sg6$/);
    expect(await movesOn(page)).to.have.length(7);
  });

  it("a bad FEN, PGN or move says why, and loses neither the text nor the game", async () => {
    const page = await open("analyse");
    await type(page, "e4");
    const before = await fenOn(page);
    const causes = { "8/8/8/8/8/8/8/K7 w - - 0 1": /no king/, "1. e4 e5\n2. Ke3": /line 2: move 2\. "Ke3"/ };
    for (const [text, cause] of Object.entries(causes)) {
      await load(page, text);
      expect(await page.locator(".stack .problem").innerText()).to.match(cause);
      expect(await page.locator("textarea").inputValue()).to.equal(text);
    }
    await type(page, "Qh4");
    expect(await page.locator(".table .problem").innerText()).to.match(/^Cannot play 'Qh4'/);
    expect(await fenOn(page)).to.equal(before);
  });

  it("a dropped PGN is reviewed: the graph leads to the blunder, and the better line comes on the board", async () => {
    const page = await open("play");
    await drop(page, Buffer.from(SCHOLARS_MATE, "latin1"));
    await page.locator(".graph circle.blunder").last().click({ force: true });
    expect(await page.locator(".player").allTextContents()).to.deep.equal([MARKUP, "Zoë"]);
    expect(await page.locator(".judgement").innerText()).to.match(/Nf6\?\? is a blunder .* Better was/);
    expect(await page.locator(".opening").innerText()).to.match(/^Bishop's Opening/);
    const played = await fenOn(page);
    await press(page, "Better line");
    expect(await fenOn(page)).not.to.equal(played);
    expect(await page.locator(".detour [aria-current]").innerText()).to.match(/^3…/);
    expect((await saved(page, "Save PGN")).text).to.contain("%eval");
  });

  it("a dropped log is reviewed", async () => {
    const page = await open("review");
    await drop(page, Buffer.from(LOG));
    await page.locator(".graph").waitFor();
    expect(await movesOn(page)).to.include.members(["g4??", "Qh4#"]);
  });

  it("a switch changes the nodes as it does in Node, and the downloaded snail.ini does the same", async () => {
    const page = await open("inside");
    await page.getByRole("combobox", { name: "Depth", exact: true }).selectOption("9");
    await page.getByRole("switch", { name: "NullMove", exact: true }).uncheck();
    await page.getByText("Yours searches").waitFor();
    const shown = await page.locator(".experiment td:nth-of-type(4)").allTextContents();
    const search = { depth: 9 };
    const nodes = [await nodesInNode({}, search), await nodesInNode({ NullMove: false }, search)];
    expect(shown).to.deep.equal(nodes.map((count) => count.toLocaleString("en")));
    expect(await page.locator("#help-NullReduction").innerText()).to.contain("No effect: NullMove is off");
    expect(await page.locator(".terms dl").count()).to.be.at.least(5);

    const { name, text } = await saved(page, "Download snail.ini");
    const engine = inNode.createEngine({ iniFile: scratch.write(name, text) });
    expect([name, (await engine.bestMove(search))?.line?.nodes]).to.deep.equal(["snail.ini", nodes[1]]);
    await engine.close();
  });

  it("snail web, from a copy of dist, serves it isolated", async () => {
    cpSync(DIST, scratch.path, { recursive: true });
    const server = spawn(process.execPath, [join(scratch.path, "snail.js"), "web", "--port", "0"]);
    try {
      const [url] = /http:\S+/.exec(String(await once(server.stdout, "data")))!;
      const page = await visit(`${url}#analyse`);
      await page.locator(".line:enabled").nth(2).waitFor();
      expect(await page.evaluate("crossOriginIsolated")).to.equal(true);
    } finally {
      server.kill();
    }
  });
});
