/** `.ci/checks/browser.sh` installs the packed library and the bundlers in the folder SNAIL_APP, and runs this. */
import { expect } from "chai";
import { buildSync } from "esbuild";
import { encode } from "iconv-lite";
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { hostFolder, Site } from "../../scripts/check/browser-rig";
import { ISOLATION, LOOPBACK } from "../../tools/web/server";
import { gameAfter, makeBook } from "../support/games";
import { nodesInNode, useBrowser } from "./support";

const APP = process.env.SNAIL_APP!;
const SEARCH = { moves: ["e4", "c5", "Nf3", "d6"], depth: 10 };
const requireInApp = createRequire(join(APP, "main.js"));
const loadVite = () => import(pathToFileURL(requireInApp.resolve("vite")).href);

async function viteServer(headers = {}): Promise<Site> {
  const { createServer } = await loadVite();
  const server = await createServer({ root: APP, logLevel: "error", server: { host: LOOPBACK, headers } });
  await server.listen();
  return { url: server.resolvedUrls.local[0], close: () => server.close() };
}

async function hostBundle(name: string, write: (script: string) => unknown): Promise<Site> {
  const folder = join(APP, "..", name);
  mkdirSync(folder, { recursive: true });
  copyFileSync(join(APP, "index.html"), join(folder, "index.html"));
  await write(join(folder, "main.js"));
  return hostFolder(folder);
}

async function viteBuild(isIsolated: boolean): Promise<Site> {
  const outDir = join(APP, "..", `vite-${isIsolated}`);
  await (await loadVite()).build({ root: APP, logLevel: "error", build: { outDir } });
  return hostFolder(outDir, isIsolated);
}

const WAYS: Record<string, () => Promise<Site>> = {
  "Vite's server": () => viteServer(),
  "Vite's server, isolated": () => viteServer(ISOLATION),
  "Vite's build": () => viteBuild(false),
  "Vite's build, isolated": () => viteBuild(true),
  webpack: () =>
    hostBundle("webpack", async (script) => {
      const config = {
        mode: "production",
        context: APP,
        entry: "./main.js",
        output: { path: join(script, "..") },
      };
      const stats = await promisify(requireInApp("webpack"))(config);
      expect(stats.toJson().errors).to.deep.equal([]);
    }),
  esbuild: () =>
    hostBundle("esbuild", (outfile) =>
      buildSync({ entryPoints: [join(APP, "main.js")], bundle: true, outfile }),
    ),
  "a plain module script": () =>
    hostBundle("plain", (script) => {
      copyFileSync(join(APP, "node_modules/snail-chess/dist/web/snail.js"), join(script, "../snail.js"));
      writeFileSync(script, readFileSync(join(APP, "main.js"), "utf8").replace("snail-chess", "./snail.js"));
    }),
};

/** Runs in the page. */
async function useLibrary({ search, book }) {
  const { createEngine } = globalThis;
  const notices = [];
  const onNotice = (notice) => notices.push(notice);
  const engine = createEngine({ onNotice });
  const controller = new AbortController();
  let cancelled;
  try {
    for await (const line of engine.analyse({ signal: controller.signal }))
      if (line.depth > 4) controller.abort("enough");
  } catch (reason) {
    cancelled = reason;
  }
  engine.newGame();
  const { nodes } = (await engine.bestMove(search)).line;
  const hurried = await engine.bestMove({ moveNow: AbortSignal.timeout(50) });
  const pair = createEngine({ settings: { Threads: 2, Hash: 4 }, book: new Uint8Array(book), onNotice });
  const bookMove = (await pair.bestMove()).san;
  const { depth } = (await pair.bestMove(search)).line;
  return { cancelled, nodes, wasSearched: hurried.line.depth > 0, bookMove, depth, notices };
}

/** Runs in the page. Gives White's name, or the fault, from `readGames` and from a review. */
async function readNames(files) {
  const { createEngine, readGames } = globalThis;
  const read = async (bytes) => [...readGames(bytes)][0].tags.White;
  const review = async (bytes) =>
    (await createEngine().review(bytes, { nodes: 100 }).next()).value.tags.White;
  const names = [];
  for (const file of files)
    for (const use of [read, review])
      names.push(await use(new Uint8Array(file)).catch(({ message }) => message));
  return names;
}

describe("the packed library in Chromium", () => {
  const open = useBrowser();
  let site: Site | undefined;
  let nodes: number;
  before(async () => (nodes = await nodesInNode({}, SEARCH)));
  afterEach(() => site?.close());

  for (const [way, serve] of Object.entries(WAYS))
    it(`through ${way}, it cancels, searches Node's nodes, takes a book, and has threads only if isolated`, async () => {
      site = await serve();
      const page = await open(site.url);
      await page.waitForFunction("globalThis.createEngine");
      const book = [...makeBook([[gameAfter("").board, "h2h4", 1]])];
      expect(await page.evaluate(useLibrary, { search: SEARCH, book })).to.deep.equal({
        cancelled: "enough",
        nodes,
        wasSearched: true,
        bookMove: "h4",
        depth: SEARCH.depth,
        notices: way.endsWith("isolated")
          ? []
          : ["2 threads need a page that is cross-origin isolated and has SharedArrayBuffer; using 1"],
      });
    });

  for (const way of ["Vite's server", "Vite's build", "webpack", "esbuild"])
    it(`through ${way}, it takes bytes in UTF-8, and a review takes them in any encoding`, async () => {
      site = await WAYS[way]();
      const page = await open(site.url);
      await page.waitForFunction("globalThis.createEngine");
      const name = "Dvořák, Jiří";
      const files = ["utf-8", "windows-1250"].map((encoding) => [
        ...encode(`[White "${name}"]\n\n1. e4 *`, encoding),
      ]);
      const refusal = "the bytes are not UTF-8, so in a browser they need decodeText from snail-chess/text";
      expect(await page.evaluate(readNames, files)).to.deep.equal([name, name, refusal, name]);
    });
});
