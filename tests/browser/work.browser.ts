/** Nothing that the user did on the page is lost, or saved as something else. */
import { expect } from "chai";
import {
  choose,
  currentMove,
  drop,
  gamesOn,
  go,
  heading,
  load,
  movesOn,
  movetext,
  noticeOn,
  openList,
  pick,
  piecesAfter,
  piecesOn,
  reload,
  savedGame,
  savedPgn,
  SCHOLARS_MATE,
  type,
  usePage,
  variationsOn,
} from "./actions";
import { press, saved } from "./support";

const NOTED = `[White "Érable"]\n[Black "Świerk"]\n[Annotator "Coach"]\n\n{Board 3} 1. e4 {[%clk 0:10:00]} e5 2. Bc4!? {Hopeful [%clk 0:09:40]}
(2. Nf3 Nc6 {Sound}) Nc6 3. Qh5 Nf6 4. Qxf7# 1-0`;
const gameOf = (name: string, moves = "1. e4 e5 2. Nf3 Nc6") =>
  `[White "${name}"]\n[Date "2026.03.14"]\n\n${moves} *\n\n`;

describe("the page keeps the user's work", () => {
  const open = usePage();

  it("a reviewed game is saved with its clocks, comments, glyphs and variations, and the marks", async () => {
    const page = await open("review");
    await load(page, NOTED);
    await page.locator(".graph").waitFor();
    const { name, text } = await saved(page, "Save PGN");
    expect(name).to.equal("Érable-Świerk.pgn");
    for (const part of [
      "{Board 3}",
      "[%clk 0:10:00]",
      "Bc4 $5 {Hopeful [%clk 0:09:40]",
      "(2. Nf3 Nc6 {Sound})",
      "Nf6 $4",
      "Snail: blunder",
    ])
      expect(movetext(text)).to.contain(part);
    expect(await page.locator(".moves").innerText())
      .to.contain("Hopeful")
      .and.not.contain("%clk");
  });

  it("side lines and comments stay, through a reload and in the file", async () => {
    const page = await open("analyse");
    await load(page, "1. e4 e5 2. Nf3 *");
    await pick(page, "e4");
    await type(page, "c5", "Nc3");
    await page.getByLabel("Comment").pressSequentially("A closed one");
    await pick(page, "Nf3");
    await pick(page, "c5");
    await type(page, "d4");
    await reload(page);
    expect(await piecesOn(page)).to.equal(piecesAfter(["e4", "c5", "d4"]));
    expect(movetext(await savedPgn(page))).to.equal(
      "1. e4 e5 (1... c5 2. Nc3 {A closed one} (2. d4)) 2. Nf3 *",
    );
  });

  it("moves are promoted and deleted, and a deletion is undone", async () => {
    const page = await open("analyse");
    await type(page, "e4", "e5", "Qh5");
    await press(page, "Back");
    await type(page, "Nf3");
    await press(page, "Promote");
    await pick(page, "Qh5");
    await press(page, "Delete");
    expect([await movesOn(page), await variationsOn(page)]).to.deep.equal([["e4", "e5", "Nf3"], ""]);
    await press(page, "Undo");
    expect(await variationsOn(page)).to.equal("2. Qh5");
  });

  it("moves tried after a resignation are a variation, and no part of the players' game", async () => {
    const page = await open("analyse");
    await load(page, "1. f3 e5 0-1");
    await type(page, "g4", "Qh4");
    expect(movetext(await savedPgn(page))).to.equal("1. f3 e5 (1... e5 2. g4 Qh4#) 0-1");
  });

  it("a game's accuracy is not saved with other moves than those that were reviewed", async () => {
    const page = await open("review");
    await load(page, "1. e4 e5 (1... f6) 1-0");
    await page.locator(".graph").waitFor();
    await press(page, "Analyse");
    await pick(page, "f6");
    expect(await savedPgn(page)).to.contain("BlackAccuracy");
    await press(page, "Promote");
    expect(await savedPgn(page)).not.to.contain("Accuracy");
  });

  it("a mate on the board gives the result, and takes it away when it is deleted", async () => {
    const page = await open("analyse");
    await type(page, "f3", "e5", "g4", "Qh4");
    expect((await savedGame(page)).tags.Result).to.equal("0-1");
    await press(page, "Delete");
    expect((await savedGame(page)).tags.Result).to.equal("*");
  });

  it("what is pasted joins the list, and replaces nothing", async () => {
    const page = await open("analyse");
    await load(page, SCHOLARS_MATE);
    await pick(page, "Bc4");
    await load(page, "d4");
    await reload(page);
    await choose(page, "Zoë");
    expect(await piecesOn(page)).to.equal(piecesAfter(["e4", "e5", "Bc4"]));
    await load(page, SCHOLARS_MATE);
    expect(await gamesOn(page)).to.have.length(2);
  });

  it("New game, even pressed twice, keeps the game that it interrupts, to be played on", async () => {
    const page = await open("play");
    await type(page, "a3");
    await page.locator(".moves .black").waitFor();
    await page.getByRole("button", { name: "New game" }).dblclick();
    expect(await piecesOn(page)).to.equal(piecesAfter([]));
    await reload(page);
    expect(await gamesOn(page)).to.have.length(1);
    await choose(page, "unfinished");
    await type(page, "h3");
    expect(await movesOn(page)).to.include.members(["a3", "h3"]);
  });

  it("a game keeps its level and colour, and can be resigned", async () => {
    const page = await open("play");
    await page.getByLabel("Level").selectOption("1");
    await type(page, "a3");
    await page.getByLabel("Level").selectOption("20");
    await page.getByLabel("Colour").selectOption("black");
    await press(page, "Resign");
    await reload(page);
    await heading(page, "Snail wins");
    expect(await page.locator(".seat .player").allInnerTexts()).to.deep.equal(["Snail (level 1)", "You"]);
    expect((await savedGame(page)).tags).to.include({
      White: "You",
      Black: "Snail (level 1)",
      Result: "0-1",
    });
  });

  it("taking back a move keeps the notes that were made on it", async () => {
    const page = await open("play");
    for (const move of ["a3", "h3"]) {
      await type(page, move);
      await heading(page, "Your move");
    }
    await press(page, "Analyse");
    await page.getByLabel("Comment").fill("Mine");
    await go(page, "Play");
    await press(page, "Take back");
    expect(await movesOn(page)).to.have.length(2);
    expect(movetext(await savedPgn(page))).to.match(/\(1\.\.\. \S+ 2\. h3 \S+ {Mine}\) \*$/);
  });

  it("a second tab of the browser follows the first, and stepping in it overwrites nothing", async () => {
    const older = await open("analyse");
    await type(older, "e4", "e5");
    const newer = await open("analyse", {}, older.context());
    await type(newer, "Nf3");
    await older.locator(".moves button", { hasText: "Nf3" }).waitFor();
    await load(newer, "1. d4 d5 *");
    await press(older, "Back");
    await go(older, "Play");
    await go(older, "Analyse");
    for (const page of [older, newer]) await reload(page);
    expect([await movesOn(older), await movesOn(newer)]).to.deep.equal([
      ["e4", "e5", "Nf3"],
      ["d4", "d5"],
    ]);
  });

  it("when two tabs change one game without hearing of each other, both versions stay", async () => {
    const first = await open("analyse");
    await type(first, "e4");
    const second = await open("analyse", {}, first.context());
    for (const page of [first, second])
      await page.evaluate("void (BroadcastChannel.prototype.postMessage = () => {})");
    await type(first, "e5");
    await type(second, "c5");
    await reload(second);
    await reload(first);
    const titles = (await gamesOn(first)).map((text) => text.split("\n")[0].replace(/\s/g, " ").trim());
    expect(titles).to.have.members(["1. e4 e5", "1. e4 c5"]);
  });

  it("all the games of all the files outlast a reload, with the review and the place", async () => {
    const page = await open("review");
    await drop(page, gameOf("Ann") + gameOf("Bo"), gameOf("Cy", "1. e4 -- 2. d4"), gameOf("Di", ""));
    expect(await noticeOn(page)).to.contain("4 games");
    await choose(page, "Bo");
    await page.locator(".graph").waitFor();
    await page.keyboard.press("ArrowRight");
    await page.keyboard.press("ArrowRight");
    await page.addInitScript(
      "Worker = class { constructor() { throw new Error('nothing is left to search') } }",
    );
    await reload(page);
    expect([await page.locator(".graph").isVisible(), await currentMove(page)]).to.deep.equal([true, "e5"]);
    const games = await gamesOn(page);
    expect(games.map((text) => text.slice(0, 2))).to.deep.equal(["An", "Bo", "Cy", "Di"]);
    expect(games[1]).to.contain("2026.03.14").and.contain("reviewed");
    await openList(page);
    expect((await saved(page, "Save all")).text).to.contain("1. e4 -- 2. d4");
  });

  it("a game that is deleted from the list can be brought back", async () => {
    const page = await open("analyse");
    await load(page, gameOf("Ann"));
    await openList(page);
    await press(page, "Delete Ann – ?");
    expect(await movesOn(page)).to.deep.equal([]);
    await press(page, "Undo");
    await reload(page);
    expect(await gamesOn(page)).to.have.length(1);
  });

  it("the better line is a variation, in Analyse and in the file", async () => {
    const page = await open("review");
    await load(page, SCHOLARS_MATE);
    await page.locator(".graph").waitFor();
    await pick(page, "Nf6??");
    await press(page, "Better line");
    const [pieces, move] = [await piecesOn(page), await currentMove(page)];
    expect(pieces).to.equal(piecesAfter(["e4", "e5", "Bc4", "Nc6", "Qh5", move.slice(3)]));
    await press(page, "Analyse");
    expect(await piecesOn(page)).to.equal(pieces);
    expect((await savedGame(page)).moves.slice(-2)).to.deep.equal(["Nf6", "Qxf7#"]);
    expect(await savedPgn(page)).to.contain(`(3... ${move.slice(3)}`);
  });

  it("a position of Chess960 keeps its castling", async () => {
    const page = await open("analyse");
    await load(page, "nbbrknrq/pppppppp/8/8/8/8/PPPPPPPP/NBBRKNRQ w KQkq - 0 1");
    expect(await noticeOn(page)).to.contain("Chess960");
    await type(page, "Ng3", "Ng6", "O-O");
    expect(await piecesOn(page)).to.match(/NBBR1RKQ$/);
  });

  it("when the browser refuses to store, the page says so, and stores it all once it can", async () => {
    const page = await open("analyse");
    await page.evaluate(`globalThis.put = IDBObjectStore.prototype.put;
      void (IDBObjectStore.prototype.put = () => { throw new DOMException("the disk is full", "QuotaExceededError") })`);
    await type(page, "e4");
    expect(await noticeOn(page)).to.match(/refuses to store.*disk is full/);
    expect(movetext((await saved(page, "Save them as PGN")).text)).to.equal("1. e4 *");
    await page.evaluate("void (IDBObjectStore.prototype.put = put)");
    await load(page, "d4");
    await page.locator(".notice").waitFor({ state: "detached" });
    await reload(page);
    expect(await gamesOn(page)).to.have.length(2);
  });

  it("with no storage at all the page works, and says so", async () => {
    const page = await open("analyse");
    await page.addInitScript(`for (const name of ["localStorage", "sessionStorage", "indexedDB"])
      Object.defineProperty(window, name, { get() { throw new DOMException("denied", "SecurityError") } })`);
    await reload(page);
    await type(page, "e4");
    expect(await noticeOn(page, "games")).to.contain("refuses to store");
    expect(await piecesOn(page)).to.equal(piecesAfter(["e4"]));
  });
});
