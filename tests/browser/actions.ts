/** What a user does on the page, and sees there. */
import { expect } from "chai";
import { Locator, Page } from "playwright-core";
import { hostFolder, Site } from "../../scripts/check/browser-rig";
import { DIST } from "../../scripts/shared";
import { inNode, press, saved, useBrowser } from "./support";

export const PHONE = { viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true };
export const MARKUP = "<img src=x onerror=alert(1)>";
export const SCHOLARS_MATE = `[White "${MARKUP}"]\n[Black "Zoë"]\n\n1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0`;

/** Call inside a `describe`. It opens a tab of the page, from a sub-path of a host that does not isolate it. */
export function usePage() {
  const visit = useBrowser();
  let site: Site;
  before(async () => (site = await hostFolder(DIST)));
  after(() => site.close());
  return async (tab: string, options?, context?) =>
    ready(await visit(`${site.url}web/#${tab}`, options, context));
}

async function ready(page: Page) {
  await page.locator("[data-piece]").first().waitFor();
  return page;
}

export async function reload(page: Page) {
  await page.reload();
  await ready(page);
}

export const movesOn = (page: Page) => page.locator(".moves > button").allTextContents();
export const variationsOn = async (page: Page) =>
  (await page.locator(".variation button").allTextContents()).join(" ").replace(/\s/g, " ");
export const currentMove = async (page: Page) =>
  (await page.locator(".moves [aria-current]").innerText()).replace(/\s/g, " ");
export const heading = (page: Page, name: string | RegExp) => page.getByRole("heading", { name }).waitFor();
export const square = (page: Page, name: string) => page.locator(`.square[data-square=${name}]`);
export const pick = (page: Page, move: string) =>
  page.locator(".moves button", { hasText: move }).first().click();
export const savedPgn = async (page: Page) => (await saved(page, "Save PGN")).text;
export const savedGame = async (page: Page) => [...inNode.readGames(await savedPgn(page))][0];
export const movetext = (pgn: string) => pgn.split("\n\n")[1].replaceAll("\n", " ");

/** The pieces that are drawn, as the first field of a FEN. */
export async function piecesOn(page: Page): Promise<string> {
  const drawn = await page
    .locator(".squares [data-piece]")
    .evaluateAll((all: HTMLElement[]) => all.map(({ dataset }) => [dataset.square, dataset.piece]));
  const at = new Map(
    drawn.map(([name, [colour, kind]]) => [name, colour === "w" ? kind.toUpperCase() : kind]),
  );
  const ranks = [..."87654321"].map((rank) =>
    [..."abcdefgh"].map((file) => at.get(file + rank) ?? ".").join(""),
  );
  return ranks.join("/").replace(/\.+/g, (gap) => String(gap.length));
}

export const piecesAfter = (moves: string[], fen?: string) =>
  inNode.describeGame({ fen, moves }).fen.split(" ")[0];

/** The text of a message, which must be inside the window. */
export async function seen(message: Locator): Promise<string> {
  await message.waitFor();
  const { x, y, width, height } = await message.boundingBox();
  const window = message.page().viewportSize();
  expect([x >= 0, y >= 0, x + width <= window.width, y + height <= window.height + 1]).not.to.include(false);
  return message.innerText();
}

export const noticeOn = (page: Page, hasText: string | RegExp = "") =>
  seen(page.locator(".notice", { hasText }).first());

export async function type(page: Page, ...moves: string[]) {
  for (const move of moves) {
    await page.getByPlaceholder("Type a move").fill(move);
    await page.keyboard.press("Enter");
  }
  await page.getByPlaceholder("Type a move").blur();
}

export async function load(page: Page, text: string) {
  await page.locator(".input textarea").fill(text);
  await page.locator(".input button").first().click();
}

export async function drop(page: Page, ...files: (Uint8Array | string)[]) {
  const dataTransfer = await page.evaluateHandle(
    (contents) => {
      const transfer = new DataTransfer();
      contents.forEach((bytes, index) =>
        transfer.items.add(new File([new Uint8Array(bytes)], `file${index + 1}`)),
      );
      return transfer;
    },
    files.map((file) => [...Buffer.from(file)]),
  );
  await page.dispatchEvent("body", "drop", { dataTransfer });
}

export async function go(page: Page, name: string) {
  await page.getByRole("link", { name, exact: true }).click();
  await page.locator("nav [aria-current]", { hasText: name }).waitFor();
}

export const openList = (page: Page) => page.getByRole("button", { name: /^Games/ }).click();

export async function gamesOn(page: Page): Promise<string[]> {
  await openList(page);
  const games = await page.locator(".games li").allInnerTexts();
  await press(page, "Close");
  return games;
}

export async function choose(page: Page, hasText: string) {
  await openList(page);
  await page.locator(".games button", { hasText }).first().click();
}
