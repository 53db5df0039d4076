/** Measures the built library and page in Chromium, with and without isolation. Fails if a limit is missed. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { Browser, Page } from "playwright-core";
import { START_FEN } from "../../engine/chess/fen";
import { sum } from "../../engine/formats/figures";
import { BENCH_POSITIONS } from "../../tools/bench/positions";
import { table } from "../../tools/shared/figures";
import { hostFolder, startChromium } from "../check/browser-rig";
import { DIST, median, runScript } from "../shared";

type Library = typeof import("../../engine");

const ROUNDS = Number(process.argv[2] ?? 5);
const DEPTH = 13;
const LIMITS = { megabytes: 2.5, speed: 0.8, stopMs: 50, firstMoveMs: 1000, freezeMs: 100 };
/** A file of the page's origin in which nothing runs. */
const BLANK = "web/package.json";

// These three run in the page as well, so they use nothing from outside themselves.

async function bench({ createEngine }: Library, fens: string[], depth: number): Promise<Effort> {
  const engine = createEngine();
  const total = { nodes: 0, time: 0 };
  for (const fen of fens) {
    engine.newGame();
    const { nodes, time } = (await engine.bestMove({ fen, depth }))!.line!;
    total.nodes += nodes;
    total.time += time;
  }
  await engine.close();
  return total;
}

/** From the stop of a search to its failing, and to the answer of a tiny one after it. */
async function stop({ createEngine }: Library): Promise<{ failed: number; free: number }> {
  const engine = createEngine();
  await engine.ready();
  const controller = new AbortController();
  const search = engine.bestMove({ moveTime: 60_000, signal: controller.signal }).catch(() => {});
  await new Promise((resolve) => setTimeout(resolve, 300));
  const start = performance.now();
  controller.abort();
  await search;
  const failed = performance.now() - start;
  await engine.bestMove({ depth: 1 });
  const free = performance.now() - start;
  await engine.close();
  return { failed, free };
}

/** Since the page began to load. */
async function firstMove({ createEngine }: Library): Promise<number> {
  await createEngine().bestMove({ depth: 8 });
  return performance.now();
}

interface Effort {
  nodes: number;
  time: number;
}

/** Each page is the first of a new visitor, with nothing in any cache. */
async function visit<T>(browser: Browser, url: string, use: (page: Page) => Promise<T>): Promise<T> {
  const page = await browser.newPage();
  await page.goto(url, { waitUntil: "commit" });
  return use(page).finally(() => page.close());
}

function inPage<Rest extends unknown[], T>(
  page: Page,
  run: (library: Library, ...rest: Rest) => Promise<T>,
  ...rest: Rest
): Promise<T> {
  return page.evaluate(
    `import("./snail.js").then((library) => (${run})(library, ...${JSON.stringify(rest)}))`,
  );
}

/** Runs before the page does. The stored game is out of the book and at Snail's turn, so a search starts at once. */
function watchFirstAnswer(fen: string): void {
  const game = { tags: { Result: "*" }, fen, moves: ["Na3", "Nh6", "Nh3"] };
  localStorage.setItem("snail.play", JSON.stringify({ side: "white", game }));
  new MutationObserver(() => {
    if (document.querySelectorAll(".moves button").length > game.moves.length) performance.mark("answer");
  }).observe(document, { subtree: true, childList: true });
}

async function firstAnswer(browser: Browser, url: string): Promise<number> {
  const page = await browser.newPage();
  await page.addInitScript(watchFirstAnswer, START_FEN);
  await page.goto(url);
  const time = await page.waitForFunction(() => performance.getEntriesByName("answer")[0]?.startTime);
  return time.jsonValue().finally(() => page.close());
}

/** The longest that the page's own thread is held up, through an analysis that each move restarts. */
async function longestFreeze(page: Page): Promise<number> {
  await page.getByText("Depth").waitFor();
  const watch = await page.evaluateHandle(() => {
    const seen = { last: performance.now(), longest: 0 };
    setInterval(() => {
      seen.longest = Math.max(seen.longest, performance.now() - seen.last);
      seen.last = performance.now();
    }, 4);
    return seen;
  });
  for (const move of ["e4", "e5", "Nf3", "Nc6"]) {
    await page.getByPlaceholder("Type a move").fill(move);
    await page.keyboard.press("Enter");
    await page.waitForTimeout(600);
  }
  return watch.evaluate(({ longest }) => longest);
}

/** Beside the clock's figure, it tells a slow browser from a busy machine. */
async function rendererSeconds(browser: Browser): Promise<number> {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  return Math.max(...processInfo.filter(({ type }) => type === "renderer").map(({ cpuTime }) => cpuTime));
}

async function round(browser: Browser, site: string): Promise<Record<string, number>> {
  const fens = [...BENCH_POSITIONS];
  const before = process.cpuUsage();
  const node = await bench(await import(join(DIST, "index.js")), fens, DEPTH);
  const nodeSeconds = sum(Object.values(process.cpuUsage(before))) / 1e6;
  const { own, seconds } = await visit(browser, site + BLANK, async (page) => ({
    own: await inPage(page, bench, fens, DEPTH),
    seconds: await rendererSeconds(browser),
  }));
  if (own.nodes !== node.nodes)
    throw new Error(`Chromium searched ${own.nodes} nodes, and Node ${node.nodes}.`);
  const { failed, free } = await visit(browser, site + BLANK, (page) => inPage(page, stop));
  return {
    speed: node.time / own.time,
    cpuSpeed: nodeSeconds / seconds,
    failed,
    free,
    firstMove: await visit(browser, site + BLANK, (page) => inPage(page, firstMove)),
    firstAnswer: await firstAnswer(browser, `${site}web/`),
    freeze: await visit(browser, `${site}web/#analyse`, longestFreeze),
  };
}

const ROWS: { key: string; name: string; least?: number; most?: number }[] = [
  { key: "speed", name: "Speed against Node", least: LIMITS.speed },
  { key: "cpuSpeed", name: "  by CPU time, with start-up" },
  { key: "failed", name: "Stop answered (ms)", most: LIMITS.stopMs },
  { key: "free", name: "  and the next search too (ms)" },
  { key: "firstMove", name: "Library's first move (ms)", most: LIMITS.firstMoveMs },
  { key: "firstAnswer", name: "Page's first answer (ms)", most: LIMITS.firstMoveMs },
  { key: "freeze", name: "Page's longest pause (ms)", most: LIMITS.freezeMs },
];

runScript(async () => {
  const megabytes = gzipSync(readFileSync(join(DIST, "web", "snail.js"))).length / 1e6;
  const browser = await startChromium();
  const sites = [await hostFolder(DIST), await hostFolder(DIST, true)];
  const rounds: Record<string, number>[][] = [[], []];
  try {
    for (let count = 0; count < ROUNDS; count++)
      for (const [index, { url }] of sites.entries()) rounds[index].push(await round(browser, url));
  } finally {
    await browser.close();
    for (const site of sites) site.close();
  }
  const missed = megabytes > LIMITS.megabytes ? ["The download"] : [];
  const rows = ROWS.map(({ key, name, least = 0, most = Infinity }) => {
    const medians = rounds.map((each) => median(each.map((one) => one[key])));
    if (medians.some((value) => value < least || value > most)) missed.push(name);
    return [name, ...medians.map((value) => value.toFixed(name.endsWith("(ms)") ? 0 : 2))];
  });
  console.log(`Chromium ${browser.version()}, Node ${process.versions.node}. Medians of ${ROUNDS} rounds.`);
  console.log(table([["", "Plain", "Isolated"], ...rows]).join("\n"));
  console.log(`The library is ${megabytes.toFixed(2)} MB gzipped.`);
  if (missed.length > 0) throw new Error(`Missed: ${missed.join("; ")}`);
});
