/** The built page in Chromium. `.ci/checks/browser.sh` runs this. */
import { expect } from "chai";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { useScratchFolder } from "../support/scratch-folder";
import { DIST } from "../../scripts/shared";
import {
  currentMove,
  drop,
  go,
  heading,
  load,
  MARKUP,
  movesOn,
  noticeOn,
  PHONE,
  piecesAfter,
  piecesOn,
  reload,
  SCHOLARS_MATE,
  seen,
  square,
  type,
  usePage,
  variationsOn,
} from "./actions";
import { inNode, nodesInNode, press, saved, useBrowser } from "./support";

const LOG = `Snail 1.0.0
Position  rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1

1. f3
1... e5
2. g4
2... Qh4#
Result    0-1 {Black mates}
`;

describe("the page", () => {
  const open = usePage();
  const scratch = useScratchFolder();

  it("a game is played to mate, saved, and kept through a reload", async () => {
    const page = await open("play");
    const engine = inNode.createEngine();
    await page.getByLabel("Level").selectOption("1");
    await page.getByLabel("Colour").selectOption("black");
    for (;;) {
      await heading(page, /Your move|win|draw/);
      const best = await engine.bestMove({ moves: await movesOn(page), nodes: 50_000 });
      if (!best) break;
      await type(page, best.san);
    }
    await engine.close();
    await reload(page);
    await heading(page, "You win");
    const [game] = inNode.readGames((await saved(page, "Save PGN")).text);
    expect(game.tags).to.include({ White: "Snail (level 1)", Black: "You", Result: "0-1" });
    expect(game.moves).to.deep.equal(await movesOn(page));
    expect(inNode.describeGame(game).outcome?.reason).to.equal("Black mates");
  });

  it("moves are dragged or made by keys, hinted and taken back", async () => {
    const page = await open("play");
    await square(page, "g1").dragTo(square(page, "g3"));
    await square(page, "g1").dragTo(square(page, "f3"));
    await page.locator(".moves .black").waitFor();
    await press(page, "Hint");
    await page.locator(".arrow.best").waitFor({ state: "attached" });
    expect(await movesOn(page))
      .to.have.length(2)
      .and.include("Nf3");
    await press(page, "Take back");
    await page.getByRole("application").focus();
    for (const key of ["Enter", "ArrowLeft", "ArrowUp", "Enter"]) await page.keyboard.press(key);
    expect(await seen(page.locator(".table .problem"))).to.contain("the pawn on e2 cannot go to d3");
    for (const key of ["ArrowDown", "Enter", "ArrowUp", "ArrowUp", "Enter"]) await page.keyboard.press(key);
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
    await reload(page);
    await type(page, "a3");
    await heading(page, "Snail could not move");
    expect(await noticeOn(page)).to.contain("no workers here");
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

  it("on a phone, taps castle and promote", async () => {
    const page = await open("analyse", PHONE);
    await load(page, "6k1/1P6/8/8/8/8/8/4K2R b K - 0 1");
    for (const name of ["g8", "g7", "e1", "g1", "g7", "g6", "b7", "b8"]) await square(page, name).tap();
    await page.getByRole("button", { name: "knight" }).tap();
    expect(await movesOn(page)).to.deep.equal(["Kg7", "O-O", "Kg6", "b8=N"]);
    expect(await piecesOn(page)).to.equal("1N6/8/6k1/8/8/8/8/5RK1");
  });

  it("at 320 pixels every control has room for a finger, and no tab scrolls sideways, even with large text", async () => {
    const page = await open("review", PHONE);
    await load(page, SCHOLARS_MATE);
    await page.locator(".graph").waitFor();
    await press(page, "Analyse");
    const shown = { Play: "h2", Analyse: ".line b", Review: ".graph", "Look inside": ".spent" };
    const smallControls = () =>
      [...document.querySelectorAll("a, button, select, input, textarea, summary")]
        .filter((each) => each.checkVisibility())
        .filter(
          (each) => Math.min(each.getBoundingClientRect().width, each.getBoundingClientRect().height) < 43.9,
        )
        .map((each) => each.outerHTML);
    for (const [name, selector] of Object.entries(shown)) {
      await go(page, name);
      await page.locator(selector).first().waitFor();
      expect(await page.evaluate(smallControls), name).to.deep.equal([]);
      expect(await page.locator("[type=range], [type=number]").count()).to.equal(0);
      for (const size of ["200%", ""]) {
        await page.evaluate((size) => (document.documentElement.style.fontSize = size), size);
        expect(await page.evaluate("document.documentElement.scrollWidth"), name + size).to.equal(320);
      }
    }
  });

  it("an analysis gives three lines, an arrow and the score, and a move that is tried leaves the game whole", async () => {
    const page = await open("analyse");
    await load(page, SCHOLARS_MATE);
    await page.locator(".seat").getByText(MARKUP).waitFor();
    await press(page, "Back");
    await page.locator(".line:not(.empty)").nth(2).waitFor();
    expect(await page.locator(".line").first().innerText()).to.match(/^#1\s+4\.\sQxf7#$/);
    expect(await page.locator(".arrow.best").getAttribute("data-arrow")).to.equal("h5f7");
    expect(await page.locator(".score-bar").getAttribute("aria-label")).to.equal("Score: #1");
    await page.keyboard.press("ArrowLeft");
    await type(page, "g6");
    expect(await variationsOn(page)).to.equal("3… g6");
    expect(await movesOn(page)).to.have.length(7);
  });

  it("what cannot be opened says its true cause, and loses neither the text nor the game", async () => {
    const page = await open("analyse");
    await type(page, "e4");
    const causes = {
      "8/8/8/8/8/8/8/K7 w - - 0 1": /no king/,
      "rnbqkbnr/pppppppp/8/8": /8 ranks, but this has 4/,
      "https://example.org/abcd1234": /is a link/,
      "Dear Ann (and Bo,\nsee you at 8.": /not a PGN, a FEN or a Snail log/,
      "1. e4 (1. d4": /never closed/,
    };
    for (const [text, cause] of Object.entries(causes)) {
      await load(page, text);
      expect(await seen(page.locator(".input .problem"))).to.match(cause);
      expect(await page.locator(".input textarea").inputValue()).to.equal(text);
    }
    await drop(page, Buffer.from("\x89PNG\r\n(", "latin1"), "PK\x03\x04{");
    expect(await noticeOn(page)).to.match(/file1 was not opened. It is a picture.*file2 .*zip/);
    expect(await piecesOn(page)).to.equal(piecesAfter(["e4"]));
  });

  it("a FEN opens however it was copied", async () => {
    const page = await open("analyse");
    const fen = "r1bqk2r/pppp1ppp/2n2n2/2b1p3/2B1P3/3P1N2/PPP2PPP/RNBQK2R b KQkq - 0 5";
    const wrapped = [7, 9, 27, 54, 56, 57, 58, 61, 63].map(
      (at) => `${fen.slice(0, at)}\n${fen.slice(at).trim()}`,
    );
    for (const text of [`"${fen}"`, `FEN: ${fen}`, `“${fen}”.`, `position fen ${fen}`, ...wrapped]) {
      await press(page, "New");
      await load(page, text);
      expect(await page.getByLabel("FEN", { exact: true }).inputValue(), text).to.equal(fen);
    }
  });

  it("a FEN that is cut short, or has rights that are out of date, opens with a word on it", async () => {
    const page = await open("analyse");
    const remarks = {
      "4k3/8/8/8/8/8/8/4K2R": /ends early/,
      "r3k2r/8/8/8/8/8/8/R4K1R w KQkq - 0 1": /was dropped/,
    };
    for (const [text, remark] of Object.entries(remarks)) {
      await load(page, text);
      expect(await noticeOn(page)).to.match(remark);
      expect(await piecesOn(page)).to.equal(text.split(" ")[0]);
    }
  });

  it("a bad move says why inside a laptop's window, and the next is typed in its place", async () => {
    const page = await open("analyse", { viewport: { width: 1280, height: 800 } });
    await page.getByPlaceholder("Type a move").pressSequentially("Nf4\n");
    expect(await seen(page.locator(".table .problem"))).to.match(/no white knight can go to f4/);
    await page.keyboard.type("Nf3\n");
    expect(await piecesOn(page)).to.equal(piecesAfter(["Nf3"]));
    expect(await page.locator(".table .problem").isVisible()).to.equal(false);
  });

  it("the pieces keep up with a key that is held", async () => {
    const page = await open("analyse", { reducedMotion: "no-preference" });
    const moves = [..."abcdefgh"].flatMap((file) => [`${file}3`, `${file}6`, `${file}4`, `${file}5`]);
    await load(page, moves.join(" "));
    await page.keyboard.press("Home");
    for (let ply = 1; ply <= moves.length; ply++) {
      await page.keyboard.down("ArrowRight");
      if (ply % 8 === 0) expect(await piecesOn(page)).to.equal(piecesAfter(moves.slice(0, ply)));
    }
  });

  for (const reducedMotion of ["reduce", "no-preference"])
    it(`a move by hand is drawn whole, with motion set to ${reducedMotion}`, async () => {
      const page = await open("analyse", { reducedMotion });
      const fen = "r3k2r/1P6/8/3pP3/8/8/8/R3K2R w KQkq d6 0 1";
      const settled = async () => {
        await page.locator(".line:not(.empty)").first().waitFor();
        return piecesOn(page);
      };
      await load(page, fen);
      for (const name of ["e5", "d6"]) await square(page, name).click();
      expect(await settled()).to.equal(piecesAfter(["exd6"], fen));
      await square(page, "e8").dragTo(square(page, "g8"));
      expect(await settled()).to.equal(piecesAfter(["exd6", "O-O"], fen));
      for (const name of ["b7", "a8"]) await square(page, name).click();
      await page.getByRole("button", { name: "queen" }).waitFor();
      await page.keyboard.press("Escape");
      expect(await settled()).to.equal(piecesAfter(["exd6", "O-O"], fen));
      expect(await page.locator(".squares [data-piece][visibility=hidden]").count()).to.equal(0);
    });

  it("the arrow keys choose among the promotions, and leave the game where it is", async () => {
    const page = await open("analyse");
    await load(page, '[FEN "7k/1P6/8/8/8/8/8/4K3 b - - 0 1"]\n\n1... Kh7 *');
    await square(page, "b7").dragTo(square(page, "b8"));
    await page.getByRole("button", { name: "queen" }).waitFor();
    for (const key of ["ArrowLeft", "ArrowRight", "Enter"]) await page.keyboard.press(key);
    expect(await movesOn(page)).to.deep.equal(["Kh7", "b8=R"]);
  });

  it("a line unfolds to its end, and is played as far as the move that is pressed", async () => {
    const page = await open("analyse");
    const line = page.locator(".line").first();
    await line.locator("div button").nth(9).waitFor({ state: "attached" });
    await press(page, "Stop");
    await line.getByRole("button", { name: "Show the whole line" }).click();
    const moves = (await line.locator("div button").allInnerTexts()).map((text) => text.split(/\s/).at(-1));
    expect(await line.locator("div").evaluate((each) => each.scrollHeight - each.clientHeight)).to.equal(0);
    await line.locator("div button").last().click();
    expect(await piecesOn(page)).to.equal(piecesAfter(moves));
  });

  it("a position is set up by hand, or by its number in Chess960", async () => {
    const page = await open("analyse");
    await press(page, "Set up…");
    await press(page, "Empty");
    expect(await seen(page.locator(".editor .problem"))).to.equal("White has no king.");
    for (const [man, at] of Object.entries({ "white king": "e1", "white rook": "h2", "black king": "e8" })) {
      await press(page, man);
      await press(page, `${at}, empty`);
    }
    await page.getByLabel("h2, white rook").dragTo(page.getByLabel("h1, empty"));
    await page.getByLabel("White O-O", { exact: true }).check();
    await press(page, "Analyse this position");
    await reload(page);
    expect(await page.getByLabel("FEN", { exact: true }).inputValue()).to.equal(
      "4k3/8/8/8/8/8/8/4K2R w K - 0 1",
    );
    for (const [number, rank] of Object.entries({ 0: "BBQNNRKR", 518: "RNBQKBNR", 959: "RKRNNQBB" })) {
      await press(page, "Set up…");
      await page.getByLabel("Chess960 number").fill(number);
      await press(page, "Analyse this position");
      expect((await piecesOn(page)).slice(-8)).to.equal(rank);
    }
  });

  it("a game with an illegal move is reviewed up to it, and says so", async () => {
    const page = await open("review");
    await load(page, "1. f3 e5 2. g4 Ke6 3. a3 *");
    expect(await noticeOn(page)).to.match(/stops at move 2, since “Ke6” cannot be played/);
    await page.locator(".moves .blunder", { hasText: "g4??" }).waitFor();
    await load(page, SCHOLARS_MATE);
    expect(await page.locator(".notice").count()).to.equal(0);
    expect(await page.locator(".score-bar").getAttribute("aria-label")).to.equal("Score: none yet");
  });

  it("a worker that dies as it starts ends a review with a message, and a retry", async () => {
    const page = await open("review");
    await page.evaluate(`globalThis.Real = Worker;
      void (Worker = class extends Real {
        constructor() {
          super(URL.createObjectURL(new Blob([""])));
          setTimeout(() => this.dispatchEvent(new Event("error")));
        }
      })`);
    await load(page, SCHOLARS_MATE);
    await heading(page, "Snail could not review the game");
    await page.evaluate("void (Worker = Real)");
    await page.locator(".notice").getByRole("button", { name: "Try again" }).click();
    await page.locator(".graph").waitFor();
  });

  it("a dropped PGN is reviewed: the graph leads to the blunder, and the better line comes on the board", async () => {
    const page = await open("play");
    await drop(page, Buffer.from(SCHOLARS_MATE, "latin1"));
    await page.locator(".graph circle.blunder").last().click({ force: true });
    expect(await page.locator(".summary .player").allTextContents()).to.deep.equal([MARKUP, "Zoë"]);
    expect(await page.locator(".judgement").innerText()).to.match(/Nf6\?\? is a blunder .* Better was/);
    expect(await page.locator(".opening").innerText()).to.match(/ \(C2\d\)$/);
    const played = await piecesOn(page);
    await press(page, "Better line");
    expect(await piecesOn(page)).not.to.equal(played);
    expect(await currentMove(page)).to.match(/^3…/);
    expect((await saved(page, "Save PGN")).text).to.contain("%eval");
  });

  it("a dropped log is reviewed", async () => {
    const page = await open("review");
    await drop(page, Buffer.from(LOG));
    await page.locator(".graph").waitFor();
    expect(await movesOn(page)).to.include.members(["g4??", "Qh4#"]);
  });

  it("the terms are explained and add up to the score, and an extra knight leads the net's", async () => {
    const page = await open("inside");
    await page.getByLabel("FEN").fill("r1bqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1");
    await page.keyboard.press("Enter");
    await page.locator(".terms tbody tr:first-child", { hasText: "Knights" }).waitFor();
    expect(await page.locator(".evaluators button").count()).to.equal(5);
    for (const choice of await page.locator(".evaluators button").all()) {
      await choice.click();
      const cells = await page.locator(".terms td:last-child").allInnerTexts();
      const [score, ...rows] = cells
        .map((text) => Math.round(100 * Number(text.replace("−", "-"))))
        .reverse();
      expect(rows.reduce((sum, each) => sum + each)).to.equal(score);
      expect(await page.locator(".terms .quiet").first().innerText()).to.match(/^\w.+\.$/);
    }
  });

  it("a line that is played in Look inside gets why's answer, and it stays with its position and depth", async () => {
    const page = await open("inside");
    const fen = inNode.describeGame({ moves: ["e4", "e5", "Nf3", "Nc6"] }).fen;
    await page.getByRole("combobox", { name: "Depth", exact: true }).selectOption("5");
    await page.getByLabel("FEN").fill(fen);
    await page.keyboard.press("Enter");
    await type(page, "Nxe5");
    await go(page, "Play");
    await go(page, "Look inside");
    await reload(page);
    const engine = inNode.createEngine();
    const { verdict } = await engine.why({ fen, line: ["Nxe5"], depth: 5 });
    await engine.close();
    expect(await seen(page.locator(".cause"))).to.equal(verdict);
    expect(await piecesOn(page)).to.equal(piecesAfter(["Nxe5"], fen));
  });

  it("the settings start with the common ones, and a refinement stands under its rule, which links to the wiki", async () => {
    const page = await open("inside");
    expect(await page.locator(".setting label").allTextContents()).to.have.members(
      inNode.listSettings().map(({ key }) => key),
    );
    expect(await page.locator(".setting label").first().innerText()).to.equal("Preset");
    await page.locator(".family:has(> * > #setting-NullMove) > .family #setting-NullReduction").waitFor();
    expect(await page.getByLabel("NullMove in the wiki", { exact: true }).getAttribute("href")).to.contain(
      "Null_Move",
    );
    await page.locator("#setting-Hash").fill("0");
    await page.keyboard.press("Enter");
    await page.getByText(/Yours searches/).waitFor();
    expect(await page.locator(".notice").count()).to.equal(0);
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
    const bars = await page.locator(".spent dl").first().locator("dd").allInnerTexts();
    for (const [trial, whole] of nodes.entries()) {
      const spent = bars.reduce((sum, bar) => sum + Number(bar.split("\n")[trial].replaceAll(",", "")), 0);
      expect(spent).to.be.within(0.98 * whole, whole);
    }

    const { name, text } = await saved(page, "Download snail.ini");
    const engine = inNode.createEngine({ iniFile: scratch.write(name, text) });
    expect([name, (await engine.bestMove(search))?.line?.nodes]).to.deep.equal(["snail.ini", nodes[1]]);
    await engine.close();
  });
});

describe("snail web", () => {
  const visit = useBrowser();
  const scratch = useScratchFolder();

  it("from a copy of dist, serves the page isolated", async () => {
    cpSync(DIST, scratch.path, { recursive: true });
    const server = spawn(process.execPath, [join(scratch.path, "snail.js"), "web", "--port", "0"]);
    try {
      const [url] = /http:\S+/.exec(String(await once(server.stdout, "data")))!;
      const page = await visit(`${url}#analyse`);
      await page.locator(".line:not(.empty)").nth(2).waitFor();
      expect(await page.evaluate("crossOriginIsolated")).to.equal(true);
    } finally {
      server.kill();
    }
  });
});
