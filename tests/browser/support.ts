import { expect } from "chai";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Browser, BrowserContext, BrowserContextOptions, Page } from "playwright-core";
import { startChromium } from "../../scripts/check/browser-rig";
import { DIST } from "../../scripts/shared";

// eslint-disable-next-line @typescript-eslint/no-require-imports -- It exists only after the build.
export const inNode = require(join(DIST, "index.js")) as typeof import("../../engine");

export async function nodesInNode(settings, search): Promise<number> {
  const engine = inNode.createEngine({ settings });
  const best = await engine.bestMove(search);
  await engine.close();
  return best.line.nodes;
}

export const press = (page: Page, name: string | RegExp) =>
  page.getByRole("button", { name, exact: true }).click();

export async function saved(page: Page, name: string | RegExp) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), "utf8") };
}

/** Call inside a `describe`. Its tests fail if a page throws, logs an error, or asks anything of another host. */
export function useBrowser() {
  let browser: Browser;
  const faults: string[] = [];
  before(async () => (browser = await startChromium()));
  after(() => browser.close());
  afterEach(async () => {
    for (const context of browser.contexts()) await context.close();
    expect(faults.splice(0)).to.deep.equal([]);
  });

  /** Given another page's `context`, it opens a second tab of that browser. */
  return async (
    url: string,
    options: BrowserContextOptions = {},
    context?: BrowserContext,
  ): Promise<Page> => {
    const page = await (
      context ?? (await browser.newContext({ reducedMotion: "reduce", ...options }))
    ).newPage();
    page.setDefaultTimeout(60_000);
    page.on("pageerror", (error) => faults.push(String(error)));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("request", (request) => {
      if (new URL(request.url()).origin !== new URL(url).origin) faults.push(`asked for ${request.url()}`);
    });
    await page.goto(url);
    return page;
  };
}
