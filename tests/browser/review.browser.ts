/** What the page's review teaches: the reason on the board, practice, and a player's summary. */
import { expect } from "chai";
import { Page } from "playwright-core";
import {
  currentMove,
  drop,
  heading,
  load,
  MARKUP,
  pick,
  piecesAfter,
  piecesOn,
  reload,
  type,
  usePage,
} from "./actions";
import { press, saved } from "./support";

/** Black's only mistake is 3... Nf6, since the game starts there. */
const FEN = "r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 3 3";
const gameOf = (white: string, moves: string, date = "2026.03.14") =>
  `[White "${white}"]\n[Black "${MARKUP}"]\n[Date "${date}"]\n[FEN "${FEN}"]\n\n${moves} 1-0\n\n`;
const MATED = gameOf("Ann", "3... Nf6 {[%clk 0:00:09]} 4. Qxf7#");

const verdict = (page: Page, hasText: string) => page.locator(".feedback p", { hasText }).first().waitFor();

describe("the page's lessons", () => {
  const open = usePage();

  it("a mark's reason is said and drawn, and its refutation comes on the board", async () => {
    const page = await open("review");
    await load(page, MATED);
    await pick(page, "Nf6??");
    expect(await page.locator(".judgement").innerText()).to.contain("lets Qxf7# mate the king on e8.");
    expect(await page.locator(".arrow.threat").getAttribute("data-arrow")).to.equal("h5f7");
    expect(await page.locator("[data-square]:has(> .marker.aim)").getAttribute("data-square")).to.equal("e8");
    expect(await page.locator(".judgement").innerText()).to.match(/About \w+ 1500 players? in \w+ finds?/);
    await press(page, "Refutation");
    expect(await piecesOn(page)).to.equal(piecesAfter(["Nf6", "Qxf7"], FEN));
    expect(await page.locator(".arrow, .marker.aim").count()).to.equal(0);
  });

  it("practice hides the answer, refutes a bad move, takes any good one, and brings back what was failed", async () => {
    const page = await open("review");
    await load(page, MATED);
    await pick(page, "Nf6??");
    const best = /Better was (\S+)/.exec(await page.locator(".judgement").innerText())[1];
    await press(page, "Try again");
    await heading(page, "Try again: 1 of 1");
    expect(await page.locator(".panel").innerText()).not.to.contain(best);
    expect([await piecesOn(page), await page.locator(".arrow").count()]).to.deep.equal([
      piecesAfter([], FEN),
      0,
    ]);
    await type(page, "a6");
    await verdict(page, "Refutation: 4. Qxf7#");
    await press(page, "Try another move");
    await type(page, best === "g6" ? "Qe7" : "g6");
    await verdict(page, "is good enough");
    await press(page, "Next");
    await heading(page, "Try again: 2 of 2");
    await type(page, best);
    await verdict(page, "You solved 0 of 1");

    await reload(page);
    await press(page, "Summary");
    await page.getByRole("combobox", { name: "Player" }).selectOption({ label: MARKUP });
    await page.getByText("starting with 1 that you failed").waitFor();
    await page.getByRole("dialog").getByRole("button", { name: "Try again" }).click();
    await heading(page, "Try again: 1 of 1");
    await type(page, best);
    await press(page, "Finish");
    await press(page, "Summary");
    expect(await page.locator(".player-summary").innerText())
      .to.contain("1 position")
      .and.not.contain("failed");
  });

  it("the summary starts with a player of the open game, unless another has more games", async () => {
    const page = await open("review");
    await load(page, '[White "Ann"]\n[Black "Bo"]\n\n1. e4 e5 1-0');
    await load(page, '[White "Yan"]\n[Black "Zoë"]\n\n1. d4 d5 1-0');
    await page.locator(".summary").getByText("Yan").waitFor();
    await press(page, "Summary");
    expect(await page.locator(".chooser option:checked").textContent()).to.equal("Yan");
  });

  it("a player's summary reviews the list, charts it, and leads to the costliest move", async () => {
    const page = await open("review");
    await drop(page, gameOf("Bo", "3... g6 4. Qf3", "2026.04.01") + MATED);
    await page.locator(".graph").waitFor();
    await press(page, "Summary");
    await press(page, "Review 1 more game");
    await page.getByText("2 games, 2 moves").waitFor();
    expect(await page.locator(".chart title").allTextContents()).to.satisfy(
      ([first, second]) => /Ann, 2026.03.14$/.test(first) && /Bo, 2026.04.01$/.test(second),
    );
    expect(await page.locator(".player-summary").innerText())
      .to.contain("Allowing mate: 1 move")
      .and.contain("Under 30 seconds");
    expect((await saved(page, "Save puzzles")).text).to.contain("Black played Nf6");
    await page.locator(".player-summary li button").first().click();
    await page.locator(".judgement", { hasText: "blunder" }).waitFor();
    expect(await currentMove(page)).to.equal("Nf6??");
  });
});
