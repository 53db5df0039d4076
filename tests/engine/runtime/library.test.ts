import { expect } from "chai";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Line, SnailEngine } from "../../../engine/index";
import { gameAfter, makeBook } from "../../support/games";
import { useScratchFolder } from "../../support/scratch-folder";

const BUILT = join(__dirname, "../../..", "dist", "index.js");
// eslint-disable-next-line @typescript-eslint/no-require-imports -- It exists only after the build.
const { createEngine } = require(BUILT) as typeof import("../../../engine/index");

const MATE_IN_ONE = "k7/8/1K6/8/8/8/8/7R w - - 0 1";
const AN_HOUR = 3_600_000;

const failureOf = (promise: Promise<unknown>) => promise.then(undefined, (error) => error);

async function linesOf(analysis: AsyncIterable<Line>, onLine = () => {}) {
  const lines = [];
  for await (const line of analysis) {
    lines.push(line);
    onLine();
  }
  return lines;
}

describe("the library", () => {
  const scratch = useScratchFolder();
  let engine: SnailEngine;
  before(() => (engine = createEngine({ settings: { Hash: 1, multipv: "2" } })));
  after(() => engine.close());

  it("gives the best move in both notations, with its score", async () => {
    const best = await engine.bestMove({ fen: MATE_IN_ONE, depth: 3 });
    expect(best).to.include({ move: "h1h8", san: "Rh8#" });
    expect(best?.line?.score).to.deep.equal({ mate: 1 });
  });

  it("takes moves in either notation, and has no move or line after mate", async () => {
    const moves = ["f3", "e7e5", "g4", "Qh4#"];
    expect(await engine.bestMove({ moves })).to.equal(undefined);
    expect(await linesOf(engine.analyse({ moves }))).to.deep.equal([]);
  });

  it("keeps to searchMoves, and writes Chess960 castling as the king taking its rook", async () => {
    const search = { fen: "4k3/8/8/8/8/8/8/4K2R w K -", searchMoves: ["O-O"], depth: 1 };
    expect((await engine.bestMove(search))?.move).to.equal("e1g1");
    expect((await engine.bestMove({ ...search, chess960: true }))?.move).to.equal("e1h1");
  });

  it("an analysis yields each rank at each depth, and ends at its limit", async () => {
    const lines = await linesOf(engine.analyse({ depth: 3 }));
    const kinds = new Set(lines.map(({ depth, rank }) => `${depth}.${rank}`));
    expect([...kinds]).to.deep.equal(["1.1", "1.2", "2.1", "2.2", "3.1", "3.2"]);
  });

  it("leaving the loop ends an endless analysis", async () => {
    for await (const line of engine.analyse()) if (line.depth >= 2) break;
    expect((await engine.bestMove({ fen: MATE_IN_ONE, depth: 2 }))?.san).to.equal("Rh8#");
  });

  it("a signal cancels a search that is running, queued or not yet asked for, and only that one", async () => {
    const [running, queued] = [new AbortController(), new AbortController()];
    const first = failureOf(engine.bestMove({ moveTime: AN_HOUR, signal: running.signal }));
    const second = failureOf(engine.bestMove({ moveTime: AN_HOUR, signal: queued.signal }));
    const third = engine.bestMove({ fen: MATE_IN_ONE, depth: 2 });
    queued.abort("second");
    expect(await second).to.equal("second");
    running.abort("first");
    expect(await first).to.equal("first");
    expect((await third)?.san).to.equal("Rh8#");
    expect(await failureOf(engine.bestMove({ signal: AbortSignal.abort("early") }))).to.equal("early");
  });

  it("a signal ends an analysis with its reason", async () => {
    const controller = new AbortController();
    const analysis = linesOf(engine.analyse({ signal: controller.signal }), () => controller.abort("enough"));
    expect(await failureOf(analysis)).to.equal("enough");
  });

  it("bad input fails with its cause", async () => {
    const causes = [
      [{ fen: "8/8/8/8/8/8/8/8 w" }, /no king/],
      [{ moves: ["e4", "e4"] }, /'e4': no black pawn/],
      [{ moves: "e4 e5" as never }, /array/],
      [{ searchMoves: [] }, /empty/],
      [{ depth: NaN }, /depth must be/],
    ] as const;
    for (const [search, cause] of causes)
      expect(String(await failureOf(engine.bestMove(search))))
        .to.match(/^InputError/)
        .and.match(cause);
    expect(() => createEngine({ settings: { Hahs: 1 } })).to.throw(/nearest is Hash/);
    expect(() => createEngine({ iniFile: join(scratch.path, "none.ini") })).to.throw(/does not exist/);
  });

  it("a named ini file's book is used, its bad line reported, and closing fails a search", async () => {
    scratch.write("book.bin", makeBook([[gameAfter("").board, "h2h4", 1]]));
    const iniFile = scratch.write("my.ini", "OwnBook=on\nBookFile=book.bin\nHash=1\nwhat");
    const notices: string[] = [];
    const own = createEngine({ iniFile, onNotice: (message) => notices.push(message) });
    expect(await own.bestMove()).to.deep.equal({ move: "h2h4", san: "h4" });
    expect(notices.join()).to.include("line 4");
    const unfinished = failureOf(own.bestMove({ moves: ["h4"], moveTime: AN_HOUR }));
    await own.close();
    expect(String(await unfinished)).to.include("closed");
    expect(String(await failureOf(own.bestMove()))).to.include("closed");
  });

  it("a module that imports it ends without closing it, and snail.ini is left unread", () => {
    scratch.write("snail.ini", "MaxDepth = 1");
    const program = `import { createEngine } from ${JSON.stringify(pathToFileURL(BUILT))};
      createEngine({ settings: { Hash: 1 } });
      console.log((await createEngine({ settings: { Hash: 1 } }).bestMove({ depth: 3 })).line.depth + "");`;
    const options = { cwd: scratch.path, encoding: "utf8", timeout: 60_000 } as const;
    expect(execFileSync(process.execPath, ["--input-type=module", "-e", program], options)).to.equal("3\n");
  });
});
