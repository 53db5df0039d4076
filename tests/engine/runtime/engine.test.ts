import { expect } from "chai";
import { existsSync } from "node:fs";
import { makeCoordinates } from "../../../engine/chess/coordinates";
import { boardFromFen, parseFen, START_FEN } from "../../../engine/chess/fen";
import { Game } from "../../../engine/chess/game";
import { legalMoves } from "../../../engine/chess/legal-moves";
import { MEGABYTE } from "../../../engine/core/addresses";
import { NO_MOVE } from "../../../engine/core/board/move";
import { addonPath } from "../../../engine/host/node/native";
import { failedReply } from "../../../engine/runtime/messages";
import { resolveSettings } from "../../../engine/settings/presets";
import { SETTINGS } from "../../../engine/settings/table";
import { BENCH_POSITIONS } from "../../../tools/bench/positions";
import { withEngine } from "../../support/engines";
import { Searcher, searchOnce } from "../../support/searcher";

const setup = parseFen(START_FEN);
const nodesOf = async (engine, depth = 6) =>
  (await engine.search({ setup, limits: { depth } }).result).line.nodes;
const killWorker = (engine, thread) => {
  const victim = engine.running.pool.threads[thread];
  victim.onLines = undefined;
  victim.worker.end();
};

/** With an addon in `dist/`, these tests are of the native back end. */
const COMPILED = existsSync(addonPath("core")) ? "native" : "wasm";

describe(`the js and ${COMPILED} back ends`, () => {
  const pairs = [
    ["bare", "snail"],
    ["classic", "snail"],
    ...SETTINGS.Evaluator.choices.map((evaluator) => ["modern", evaluator]),
  ];
  const fens = [
    BENCH_POSITIONS[4],
    BENCH_POSITIONS[12],
    "bqnb1rkr/pp3ppp/3ppn2/2p5/5P2/P2P4/NPP1P1PP/BQ1BNRKR w HFhf -",
  ];

  for (const [Preset, Evaluator] of pairs) {
    it(`search the same nodes with ${Preset} and ${Evaluator}`, () =>
      withEngine({ Preset, Evaluator }, async (engine, notices) => {
        const fromSource = new Searcher({ Preset, Evaluator, Hash: 4 });
        const limits = { depth: { bare: 3, classic: 4, modern: 7 }[Preset] };
        for (const fen of fens) {
          const { line } = await engine.search({ setup: parseFen(fen), limits }).result;
          expect(fromSource.search(fen, limits)).to.deep.include({
            nodes: line.nodes,
            score: line.score.cp,
            pv: line.pv.map((move) => makeCoordinates(move)),
          });
        }
        expect([engine.resources.backend, notices]).to.deep.equal([COMPILED, []]);
      }));
  }
});

/** How a game ends when the engine plays both sides. */
async function outcomeOf(engine, fen, nodes) {
  const game = new Game(parseFen(fen));
  while (!game.outcome()) {
    game.play((await engine.search({ setup: game.start, moves: game.moves, limits: { nodes } }).result).move);
  }
  return game.outcome().reason;
}

describe("every evaluator", () => {
  for (const Evaluator of SETTINGS.Evaluator.choices) {
    it(`${Evaluator} mates a bare king with a queen, and with a rook`, () =>
      withEngine({ Preset: "classic", Evaluator }, async (engine) => {
        for (const piece of "QR") {
          expect(await outcomeOf(engine, `8/8/8/3k4/8/8/8/${piece}6K b`, 15_000)).to.equal("White mates");
        }
      }));
  }
});

describe("the default preset", () => {
  it("mates a bare king with two bishops, with bishop and knight, and with a pawn and the opposition", () =>
    withEngine({}, async (engine) => {
      for (const fen of ["8/8/8/3k4/8/8/8/BB5K b", "8/8/8/3k4/8/8/8/BN5K b", "8/8/4k3/8/4K3/8/4P3/8 w"]) {
        expect(await outcomeOf(engine, fen, 40_000), fen).to.equal("White mates");
      }
    }));
});

describe("the engine", () => {
  it("repeats its search exactly after a new game, unless it keeps its hash table", () =>
    withEngine({ Preset: "classic", KeepHash: false }, async (engine) => {
      const first = await nodesOf(engine);
      engine.newGame();
      expect(await nodesOf(engine)).to.equal(first);
      engine.configure(resolveSettings({ Preset: "classic", Hash: 4 }));
      engine.newGame();
      expect(await nodesOf(engine)).to.be.below(first * 0.75);
      engine.newGame();
      engine.clearHash();
      expect(await nodesOf(engine)).to.equal(first);
    }));

  it("allocates ten bytes a record for any size, 0 and 700 MB among them", () =>
    withEngine({}, async (engine) => {
      for (const [Hash, hashRecords] of [
        [0, 0],
        [700, 73_400_320],
        [3, 314_572],
      ]) {
        engine.configure(resolveSettings({ Hash }));
        expect(await nodesOf(engine, 4)).to.be.above(0);
        expect(engine.resources).to.include({ hashRecords, hashBytes: hashRecords * 10 });
      }
    }));

  it("answers each of many searches stopped at once, and lets no stop reach the next", () =>
    withEngine({ Preset: "classic" }, async (engine) => {
      const stopped = Array.from({ length: 30 }, () => engine.search({ setup, limits: {} }));
      stopped.forEach((search) => search.stop());
      const last = engine.search({ setup, limits: { depth: 5 }, onLine: () => stopped[0].stop() });
      for (const search of stopped)
        expect(legalMoves(boardFromFen(START_FEN))).to.include((await search.result).move);
      expect((await last.result).line.depth).to.equal(5);
    }));

  it("applies a setting changed during a search only after it", () =>
    withEngine({ Preset: "bare" }, async (engine) => {
      const before = nodesOf(engine, 4);
      engine.configure(resolveSettings({ Preset: "bare", Hash: 4, NegaScout: true }));
      const after = nodesOf(engine, 4);
      expect(await before).to.equal(searchOnce({ Preset: "bare", Hash: 4 }, START_FEN, { depth: 4 }).nodes);
      expect(await after).to.not.equal(await before);
    }));

  it("ends an unlimited search when it is given limits", () =>
    withEngine({}, async (engine) => {
      const search = engine.search({
        setup,
        limits: {},
        onLine: ({ depth }) => depth === 3 && search.setLimits({ nodes: 5000 }),
      });
      expect((await search.result).line.nodes).to.be.at.least(5000);
    }));

  it("tries only the moves that it is given, and has none when mated", () =>
    withEngine({}, async (engine) => {
      const searchMoves = legalMoves(boardFromFen(START_FEN)).slice(0, 1);
      expect((await engine.search({ setup, searchMoves, limits: { depth: 4 } }).result).move).to.equal(
        searchMoves[0],
      );
      const mated = await engine.search({ setup: parseFen("3R2k1/5ppp/8/8/8/8/8/6K1 b"), limits: {} }).result;
      expect([mated.move, mated.line.score]).to.deep.equal([NO_MOVE, { mate: 0 }]);
    }));

  for (const [worker, thread] of [
    ["the leading worker", 0],
    ["a helper", 1],
  ] as const) {
    it(`says so and still moves when ${worker} dies in mid-search`, () =>
      withEngine({ Threads: 2 }, async (engine, notices) => {
        let killed = false;
        const onLine = () => {
          if (notices.length > 0) search.stop();
          else if (!killed) killWorker(engine, thread);
          killed = true;
        };
        const search = engine.search({ setup, limits: {}, onLine });
        expect(legalMoves(boardFromFen(START_FEN))).to.include((await search.result).move);
        expect(notices.join()).to.include("a search thread failed");
        expect(engine.resources.backend).to.equal("js");
        engine.newGame();
        await engine.ready();
        expect(engine.resources.backend).to.equal(COMPILED);
      }));
  }

  it("fails when the new worker dies too", () =>
    withEngine({}, async (engine, notices) => {
      const search = engine.search({ setup, limits: {}, onLine: () => killWorker(engine, 0) });
      expect(await search.result.catch(String)).to.match(/^Error: a search thread failed \(it exited/);
      expect(notices).to.have.length(1);
    }));

  const throwMine = () => {
    throw new Error("mine");
  };
  for (const [place, fault] of Object.entries({
    "in the worker": { setup: null },
    "while a line is reported": { onLine: throwMine },
    "while the task is sent": { moves: [throwMine] },
  }))
    it(`fails only that search, and keeps its back end, at an exception ${place}`, () =>
      withEngine({}, async (engine, notices) => {
        const search = engine.search({ setup, limits: { depth: 3 }, ...fault });
        expect(await search.result.catch(String)).to.match(/^Error: the search failed \(/);
        expect(await nodesOf(engine)).to.be.above(100);
        expect([engine.resources.backend, ...notices]).to.deep.equal([COMPILED]);
      }));

  it("takes a trap in the compiled code for a dead thread, and no other exception", () => {
    const errors = [new WebAssembly.RuntimeError("unreachable"), { code: "TRAP" }, new TypeError(), null];
    expect(errors.map((error) => failedReply(error).isTrap)).to.deep.equal([true, true, false, false]);
  });

  it("gives only legal lines while two threads fight over a table of ten buckets", () =>
    withEngine({ Preset: "modern", Threads: 2, Hash: 200 / MEGABYTE }, async (engine, notices) => {
      for (const fen of BENCH_POSITIONS.slice(0, 8)) {
        const lines = [];
        await engine.search({
          setup: parseFen(fen),
          limits: { nodes: 200_000 },
          onLine: ({ pv }) => lines.push(pv),
        }).result;
        expect(lines).to.have.length.above(0);
        for (const pv of lines) {
          const board = boardFromFen(fen);
          for (const move of pv) {
            expect(legalMoves(board)).to.include(move);
            board.makeMove(move);
          }
        }
      }
      expect(engine.resources).to.include({ backend: COMPILED, threads: 2, hashBytes: 200 });
      expect(notices).to.deep.equal([]);
    }));
});
