import { expect } from "chai";
import { mock } from "node:test";
import { boardFromFen, parseFen } from "../../../engine/chess/fen";
import { Game } from "../../../engine/chess/game";
import { parseMove } from "../../../engine/chess/parse-move";
import { makeSan } from "../../../engine/chess/san";
import { programHost } from "../../../engine/host/node/program";
import { drawsAllowed, nodesAllowed, ratingOf } from "../../../engine/runtime/levels";
import { resolveSettings } from "../../../engine/settings/presets";
import { SettingsStack } from "../../../engine/settings/stack";
import { MAX_ELO, MIN_ELO } from "../../../engine/settings/table";
import { identity } from "../../../protocol/uci/replies";
import { withEngine } from "../../support/engines";

const rating = (chosen) => ratingOf(resolveSettings(chosen));
const atElo = (Elo) => ({ LimitStrength: true, Elo });
const ask = (engine, game, request = {}) =>
  engine.search({ setup: game.start, moves: game.moves, limits: {}, ...request }).result;

describe("the levels", () => {
  let calls;
  beforeEach(() => {
    calls = 0;
    mock.method(Math, "random", () => (++calls * 0.618034) % 1);
  });
  afterEach(() => mock.restoreAll());

  async function drawn(engine, game, times, request = {}) {
    const sans = [];
    while (sans.length < times) sans.push(makeSan(game.board, (await ask(engine, game, request)).move));
    return sans;
  }

  it("are 150 Elo apart, and give way to Elo while LimitStrength is on", () => {
    expect([1, 2, 19, 20].map((Level) => rating({ Level }))).to.deep.equal([300, 450, 3000, undefined]);
    expect(rating({ Elo: MIN_ELO })).to.equal(undefined);
    expect(rating({ Level: 7, ...atElo(MIN_ELO) })).to.equal(MIN_ELO);
  });

  it("are offered and set by UCI's own names", () => {
    const stack = new SettingsStack();
    expect(identity(stack)).to.include.members([
      "option name UCI_LimitStrength type check default false",
      `option name UCI_Elo type spin default 1500 min ${MIN_ELO} max ${MAX_ELO}`,
    ]);
    stack.setFromGui("UCI_LimitStrength", "true");
    stack.setFromGui("UCI_Elo", "1234");
    expect(ratingOf(stack.settings)).to.equal(1234);
  });

  it("leave more and more to the search above Elo 2000", () => {
    const board = boardFromFen("r1bq1rk1/pppp1ppp/2n2n2/2b1p3/2B1P3/2NP1N2/PPP2PPP/R1BQ1RK1 w - - 0 1");
    expect(drawsAllowed(2000, board)).to.equal(1);
    for (let elo = 2100; elo <= MAX_ELO; elo += 100) {
      expect(drawsAllowed(elo, board)).to.be.above(drawsAllowed(elo - 100, board));
      expect(nodesAllowed(elo, board)).to.be.above(nodesAllowed(elo - 100, board));
    }
  });

  it("open mostly with 1.e4 or 1.d4, but not always alike, on one thread's few nodes", () =>
    withEngine({ ...atElo(1500), Threads: 2 }, async (engine) => {
      const sans = await drawn(engine, new Game(), 40);
      expect(sans.filter((san) => san === "e4" || san === "d4").length).to.be.within(26, 38);
      expect((await ask(engine, new Game())).line.nodes).to.equal(nodesAllowed(1500, new Game().board));
    }));

  it("vary their opening even at the highest rating", () =>
    withEngine(atElo(MAX_ELO), async (engine) => {
      expect(new Set(await drawn(engine, new Game(), 12)).size).to.be.above(1);
    }));

  it("keep to the moves that they are allowed, and show the true score of a blunder", () =>
    withEngine(atElo(1500), async (engine) => {
      const game = new Game(parseFen("rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2"));
      const blunder = parseMove(game.board, "Ba6");
      const { move, ponder, line } = await ask(engine, game, {
        searchMoves: [blunder],
        limits: { clock: { remaining: 1e9, increment: 0 } },
      });
      expect(move).to.equal(blunder);
      expect(line.depth).to.be.above(2);
      expect(line.score.cp).to.be.below(-150);
      game.play(move);
      expect(makeSan(game.board, ponder)).to.match(/xa6$/);
    }));

  it("castle in Chess960", () =>
    withEngine(atElo(1800), async (engine) => {
      const fen = "r1bq1rk1/pppp1ppp/2n2n2/2b1p3/2B1P3/2NP1N2/PPP2PPP/R1BQ1K1R w H - 0 7";
      expect(await drawn(engine, new Game(parseFen(fen, true)), 10)).to.include("O-O");
    }));

  it("play the same game under every preset, evaluator and back end, and without shared memory", async () => {
    const play = (chosen, host = programHost) =>
      withEngine(
        { ...atElo(2500), ...chosen, Hash: 1 },
        async (engine) => {
          calls = 0;
          const game = new Game();
          while (game.moves.length < 8) game.play((await ask(engine, game)).move);
          return game.sanMoves();
        },
        host,
      );
    const usual = await play({});
    for (const chosen of [
      { Preset: "bare" },
      { Preset: "classic" },
      { Evaluator: "tapered" },
      { MultiPV: 20 },
      { Backend: "js" },
    ])
      expect(await play(chosen)).to.deep.equal(usual);
    expect(await play({}, { ...programHost, sharesMemory: false })).to.deep.equal(usual);
  });

  it("leave an analysis to the chosen evaluator", async () => {
    const analyse = (engine) => ask(engine, new Game(), { limits: { depth: 3 }, settings: { Level: 20 } });
    const { line } = await withEngine({ Preset: "classic" }, analyse);
    await withEngine({ Preset: "classic", Level: 5 }, async (engine) => {
      await ask(engine, new Game());
      expect((await analyse(engine)).line).to.deep.include({ score: line.score, nodes: line.nodes });
    });
  });

  it("leave an analysis its hash table while the engine is asked if it is ready", () =>
    withEngine({ Evaluator: "tapered", Level: 5 }, async (engine) => {
      const nodes = [];
      while (nodes.length < 2) {
        await engine.ready();
        nodes.push(
          (await ask(engine, new Game(), { limits: { depth: 8 }, settings: { Level: 20 } })).line.nodes,
        );
      }
      expect(nodes[1]).to.be.below(nodes[0]);
    }));

  for (const [elo, fen] of [
    [300, "8/8/8/3k4/8/8/8/Q6K b"],
    [1200, "8/8/8/3k4/8/8/8/R6K b"],
    [1800, "8/8/8/3k4/3n4/8/8/K6Q b"],
    [1800, "8/8/8/4k3/3b4/8/8/1K5Q b"],
  ] as const) {
    it(`win at Elo ${elo} from ${fen}`, () =>
      withEngine(atElo(elo), async (engine) => {
        const game = new Game(parseFen(fen));
        const defence = { limits: { nodes: 3000 }, settings: { LimitStrength: false } };
        while (!game.outcome())
          game.play((await ask(engine, game, game.moves.length % 2 ? {} : defence)).move);
        expect(game.outcome().result).to.equal("1-0");
      }));
  }
});
