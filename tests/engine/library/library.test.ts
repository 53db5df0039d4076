import { expect } from "chai";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { RatedLine, Snail } from "../../../engine/library/types";
import { termsOf } from "../../../engine/formats/evaluator-recipe";
import { makeNetFile } from "../../../engine/formats/net-file";
import { formatWeights } from "../../../engine/formats/weights-file";
import { host } from "../../../engine/host/node";
import { LibraryEngine } from "../../../engine/library/engine";
import { gameAfter, makeBook } from "../../support/games";
import { randomNet } from "../../support/nets";
import { useScratchFolder } from "../../support/scratch-folder";

const BUILT = join(__dirname, "../../..", "dist", "index.js");
// eslint-disable-next-line @typescript-eslint/no-require-imports -- It exists only after the build.
const { createEngine, describeGame, listSettings, readGames, writePgn } = require(
  BUILT,
) as typeof import("../../../engine/index");

const MATE_IN_ONE = "k7/8/1K6/8/8/8/8/7R w - - 0 1";
const AN_HOUR = 3_600_000;

const failureOf = (promise: Promise<unknown>) => promise.then(undefined, (error) => error);

async function linesOf(analysis: AsyncIterable<RatedLine>, onLine = () => {}) {
  const lines = [];
  for await (const line of analysis) {
    lines.push(line);
    onLine();
  }
  return lines;
}

describe("the library", () => {
  const scratch = useScratchFolder();
  let engine: Snail;
  before(() => (engine = createEngine({ settings: { Hash: 1, MultiPV: 2 } })));
  after(() => engine.close());

  it("gives the best move in both notations, with its score", async () => {
    const best = await engine.bestMove({ fen: MATE_IN_ONE, depth: 3 });
    expect(best).to.include({ move: "h1h8", san: "Rh8#" });
    expect(best?.line?.score).to.deep.equal({ mate: 1 });
  });

  it("tells where a search spent its nodes, move by move and rule by rule", async () => {
    let profile;
    await engine.bestMove({ depth: 7, onProfile: (heard) => (profile = heard) });
    const spent = profile.moves.map(({ nodes }) => nodes);
    expect(profile.moves.map(({ san }) => san))
      .to.have.length(20)
      .and.include("Nf3");
    expect(spent).to.deep.equal(spent.toSorted((a, b) => b - a));
    expect(spent.reduce((sum, nodes) => sum + nodes)).to.be.within(0.98 * profile.nodes, profile.nodes);
    expect(profile.rules.Quiescence).to.be.within(1, profile.nodes);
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
      [MATE_IN_ONE, /takes an object, such as \{ fen: .*not the string/],
      [null, /takes an object/],
      [{ clock: null }, /clock takes an object, such as \{ remaining/],
      [{ clock: { increment: 5 } }, /clock needs remaining/],
      [{ fen: 5 }, /fen must be a string, such as .*, not 5/],
      [{ moveTime: "50" }, /moveTime must be a number .*not the string '50'/],
      [{ moves: [5] }, /a move must be a string/],
      [{ chess960: "false" }, /true or false/],
      [{ signal: new AbortController() }, /AbortSignal/],
      [{ level: 21 }, /from 1 to 20/],
      [{ movetime: 50 }, /a search has no option 'movetime'; the nearest is moveTime/],
      [{ wtime: 5000 }, /'wtime'; write clock: \{ remaining/],
      [{ elo: 299 }, /from 300 to 3000/],
      [{ level: 3, elo: 600 }, /not both/],
      [{ moveNow: true }, /moveNow must be an AbortSignal/],
      [{ fen: null }, /fen must be a string, .* not null/],
      [{ signal: null }, /not null/],
      [{ chess960: 1 }, /true or false/],
      [{ clock: false, depth: 1 }, /clock takes an object/],
    ] as const;
    for (const [search, cause] of causes)
      expect(String(await failureOf(engine.bestMove(search))))
        .to.match(/^InputError/)
        .and.match(cause);
    expect(() => createEngine({ Level: 1 })).to.throw("write settings: { Level: ... }");
    expect(() => createEngine({ settings: { Hahs: 1 } })).to.throw(/nearest is Hash/);
    expect(() => createEngine({ iniFile: join(scratch.path, "none.ini") })).to.throw(/does not exist/);
  });

  it("a wrong type among the engine's options says what to write", () => {
    for (const options of [
      "modern",
      { settings: "Hash=1" },
      { settings: { Hash: {} } },
      { iniFile: 3 },
      { onNotice: true },
    ])
      expect(() => createEngine(options as never))
        .to.throw(/must be|takes/)
        .with.property("name", "InputError");
  });

  it("a setting that has no effect gets a notice", async () => {
    const notices: string[] = [];
    await createEngine({ settings: { Hash: 1, Elo: 1200 }, onNotice: (text) => notices.push(text) }).close();
    expect(notices).to.deep.equal(["Elo=1200 (given to createEngine) has no effect: LimitStrength is off"]);
  });

  it("an onNotice that throws fails the call with its own error, and the engine goes on", async () => {
    const notices: string[] = [];
    const onNotice = (message) => {
      notices.push(message);
      throw new Error("mine");
    };
    const own = createEngine({ settings: { Hash: 1, NetFile: "none.nnue" }, onNotice });
    expect(String(await failureOf(own.bestMove({ moveTime: AN_HOUR })))).to.equal("Error: mine");
    await own.ready();
    expect((await own.bestMove({ fen: MATE_IN_ONE, depth: 2 }))?.san).to.equal("Rh8#");
    await own.close();
    expect(notices.join()).to.match(/^none.nnue: no such net file; using the built-in net$/);
  });

  it("a level or a number of lines holds for one search, and no level weakens an analysis", async () => {
    expect((await engine.bestMove({ level: 1, depth: 30 }))?.line?.nodes).to.be.below(2000);
    const lines = await linesOf(engine.analyse({ level: 1, depth: 6, multiPv: 3 }));
    expect(lines.at(-1)).to.include({ depth: 6, rank: 3 });
    expect((await linesOf(engine.analyse({ depth: 1 }))).at(-1)).to.include({ rank: 2 });
  });

  it("a rating holds for one search, and searches as the level of that rating does", async () => {
    const nodesAt = async (strength) => (await engine.bestMove({ ...strength, nodes: 9000 })).line.nodes;
    expect(await nodesAt({ elo: 900 })).to.equal(await nodesAt({ level: 5 }));
    expect(await nodesAt({ elo: 901 })).to.be.below(2000);
    expect(await nodesAt({})).to.equal(9000);
  });

  for (const sharesMemory of [true, false])
    it(`moveNow gives a searched move whenever it fires, ${sharesMemory ? "with" : "without"} shared memory`, async () => {
      const settings = { Hash: 1, IterativeDeepening: false };
      const own = new LibraryEngine({ ...host, sharesMemory }, { settings });
      const hurry = new AbortController();
      const analysis = linesOf(own.analyse({ moveNow: hurry.signal }), () => hurry.abort());
      const queued = own.bestMove({ fen: MATE_IN_ONE, moveNow: hurry.signal });
      expect(await analysis).not.to.deep.equal([]);
      expect((await queued).line.depth).to.be.at.least(1);
      const search = { moves: ["e4", "e5", "Nf3", "Qh4"], depth: 100 };
      for (const moveNow of [AbortSignal.abort(), AbortSignal.timeout(20)])
        expect((await own.bestMove({ ...search, moveNow })).san).to.equal("Nxh4");
      await own.close();
    });

  it("rejects with the cause when no thread will run, and never gives a move that it did not search", async () => {
    const startWorker = () => {
      throw new Error("no workers here");
    };
    const broken = new LibraryEngine({ ...host, startWorker }, { settings: { Hash: 1 }, onNotice() {} });
    for (const call of [() => broken.ready(), () => broken.bestMove(), () => linesOf(broken.analyse())])
      expect(String(await failureOf(call()))).to.contain("no workers here");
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

describe("the library's files as bytes, and its static scores", () => {
  const engines = [];
  const start = (options) => {
    engines.push(createEngine({ ...options, settings: { Hash: 1, ...options.settings } }));
    return engines.at(-1);
  };
  afterEach(() => Promise.all(engines.splice(0).map((engine) => engine.close())));

  it("a book is played from, though the caller reuses its buffer", async () => {
    const book = Uint8Array.from(makeBook([[gameAfter("").board, "h2h4", 1]]));
    const engine = start({ book: book.buffer });
    book.fill(0);
    expect(await engine.bestMove()).to.deep.equal({ move: "h2h4", san: "h4" });
  });

  it("a net takes the built-in one's place, and a damaged one is named", async () => {
    const position = { moves: ["e4", "d5", "exd5"] };
    const own = start({ net: makeNetFile(host, randomNet(32)) });
    expect((await own.evaluate(position)).score).not.to.equal((await start({}).evaluate(position)).score);
    const notices = [];
    await start({ net: new Uint8Array(99), onNotice: (text) => notices.push(text) }).ready();
    expect(notices.join()).to.match(/^options.net is not .*using the built-in net$/);
  });

  it("weights change the terms of their evaluator", async () => {
    const terms = termsOf("snail");
    const doubled = Array.from({ length: terms.weightCount }, (_, index) => 2 * terms.defaultWeight(index));
    const weights = new TextEncoder().encode(formatWeights("snail", doubled));
    const scoreWith = async (options) =>
      (await start({ ...options, settings: { Evaluator: "snail" } }).evaluate({ fen: MATE_IN_ONE })).score;
    expect(await scoreWith({ weights })).to.be.above(1.5 * (await scoreWith({})));
  });

  it("bytes must be bytes, and cannot stand beside the setting that they replace", () => {
    expect(() => start({ book: "book.bin" })).to.throw(/book must be a Uint8Array/);
    expect(() => start({ net: new Uint8Array(), settings: { NetFile: "a" } })).to.throw(/not both/);
  });

  it("every evaluator's terms add up to its score, which is for White whoever is to move", async () => {
    const all = await start({}).evaluateAll({ moves: ["e4", "d5", "Nc3", "Qd6", "a3", "Qg3", "hxg3"] });
    expect(all.map(({ evaluator }) => evaluator)).to.include.members(["snail", "tapered", "neural"]);
    for (const { score, terms, scaling } of all) {
      expect(terms.reduce((sum, { white, black }) => sum + white - black, scaling)).to.equal(score);
      expect(score).to.be.above(300);
    }
  });
});

describe("what the library gives a board", () => {
  it("a game's state has its moves in both notations, and its outcome", () => {
    const mated = describeGame({ moves: ["f3", "e7e5", "g4", "Qh4"] });
    expect(mated).to.deep.include({ turn: "white", inCheck: true, legalMoves: [] });
    expect(mated.history.at(-1)).to.deep.equal({ move: "d8h4", san: "Qh4#" });
    expect(mated.outcome).to.deep.equal({ result: "0-1", reason: "Black mates", isClaim: false });
    expect(describeGame().legalMoves).to.have.length(20).and.deep.include({ move: "g1f3", san: "Nf3" });
    expect(describeGame({ moves: ["e4", "c5"] }).opening).to.match(/^Sicilian/);
    expect(() => describeGame(MATE_IN_ONE as never)).to.throw(/describeGame takes an object/);
  });

  it("a game that is written reads back the same, from text with any line ending or from bytes", () => {
    const tags = { White: 'Zoë "Z" \\', Result: "*" };
    const game = { fen: "4k3/8/8/8/8/8/8/1R2K3 b B - 0 7", moves: ["Kd7", "O-O-O+"], tags };
    const text = writePgn(game);
    for (const source of [text, text.replaceAll("\n", "\r"), Buffer.from(text, "latin1")]) {
      const [read] = readGames(source);
      expect(read).to.deep.include({ moves: game.moves, chess960: true });
      expect(read.tags).to.include(tags);
      expect(writePgn(read)).to.equal(text);
    }
  });

  it("a mate gives the result, and a tag cannot break the PGN", () => {
    expect(writePgn({ fen: MATE_IN_ONE, moves: ["h1h8"] })).to.contain("1. Rh8# 1-0");
    expect(() => writePgn({ tags: { "A] [B": "" } })).to.throw(/name of a PGN tag/);
    expect(() => writePgn({ tags: { Result: "won" } })).to.throw(/Result tag/);
  });

  it("a bad game fails the reading with its place, unless the caller hears of it", () => {
    const text = "1. e4 e5 *\n\n1. d4 d4 *\n\n1. c4 *";
    expect(() => [...readGames(text)]).to.throw(/^game 2, line 3: move 1\.\.\. "d4"/);
    const skipped = [];
    const games = [...readGames(text, { onSkip: (message) => skipped.push(message) })];
    expect(games.map(({ moves }) => moves[0])).to.deep.equal(["e4", "c4"]);
    expect(skipped).to.have.length(1);
  });

  it("a setting comes with its range, its value and the preset's", () => {
    const list = listSettings({ Preset: "classic", NullReduction: 4 });
    const row = list.find(({ key }) => key === "NullReduction");
    expect(row).to.include({ section: "Pruning", kind: "number", min: 1, value: 4, presetValue: 1 });
    expect(() => listSettings({ Hahs: 1 })).to.throw(/nearest is Hash/);
  });
});
