import { expect } from "chai";
import { mock } from "node:test";
import { boardFromFen, parseFen, START_FEN } from "../../../engine/chess/fen";
import { Game } from "../../../engine/chess/game";
import { misjudgement } from "../../../engine/core/search/misjudgement";
import { handicapOf } from "../../../engine/runtime/levels";
import { FITTED_RUNGS } from "../../../engine/runtime/levels-fitted";
import { resolveSettings } from "../../../engine/settings/presets";
import { SettingsStack } from "../../../engine/settings/stack";
import { FULL_STRENGTH, MAX_ELO, MIN_ELO } from "../../../engine/settings/table";
import { identity } from "../../../protocol/uci/replies";
import { withEngine } from "../../support/engines";

const handicap = (chosen) => handicapOf(resolveSettings(chosen));

describe("the levels", () => {
  beforeEach(() => {
    let calls = 0;
    mock.method(Math, "random", () => (++calls * 0.618034) % 1);
  });
  afterEach(() => mock.restoreAll());

  it("each see more and misjudge less than the one below, up to no handicap at all", () => {
    for (let Level = 2; Level < FULL_STRENGTH; Level++) {
      const [below, here] = [handicap({ Level: Level - 1 }), handicap({ Level })];
      expect(here.nodes).to.be.above(below.nodes);
      expect(here.misjudgement).to.be.below(below.misjudgement);
    }
    expect(handicap({})).to.equal(undefined);
  });

  it("leave the other evaluators and nets the handicap that they were released with", () => {
    for (const chosen of [{ Preset: "classic" }, { Evaluator: "tapered" }, { NetFile: "my.nnue" }])
      expect(handicap({ ...chosen, Level: 1 })).to.deep.equal({ elo: 300, nodes: 100, misjudgement: 850 });
    expect(handicap({ Level: 1 })).to.deep.equal(FITTED_RUNGS[0]);
  });

  it("give way to Elo while LimitStrength is on, and only then", () => {
    expect(handicap({ Elo: MIN_ELO })).to.equal(undefined);
    expect(handicap({ Level: 7, LimitStrength: true, Elo: MIN_ELO })).to.deep.equal(handicap({ Level: 1 }));
    expect(handicap({ LimitStrength: true, Elo: MAX_ELO })).to.deep.equal(handicap({ Level: 19 }));
  });

  it("are offered and set by UCI's own names", () => {
    const stack = new SettingsStack();
    expect(identity(stack)).to.include.members([
      "option name UCI_LimitStrength type check default false",
      `option name UCI_Elo type spin default 1500 min ${MIN_ELO} max ${MAX_ELO}`,
    ]);
    stack.setFromGui("UCI_LimitStrength", "true");
    stack.setFromGui("UCI_Elo", "1234");
    expect(handicapOf(stack.settings).elo).to.equal(1234);
  });

  it("misjudge a position alike within a game, within the bound, and never against a bare king", () => {
    const board = boardFromFen(START_FEN);
    const errors = Array.from({ length: 500 }, (_, seed) => misjudgement(board, 100, seed));
    expect(Math.min(...errors)).to.be.within(-100, -70);
    expect(Math.max(...errors)).to.be.within(70, 100);
    expect(misjudgement(board, 100, 7)).to.equal(errors[7]);
    expect(misjudgement(boardFromFen("8/8/8/3k4/8/8/8/Q6K w"), 100, 7)).to.equal(0);
  });

  it("answer within their nodes on one thread, and vary from game to game", () =>
    withEngine({ Level: 1, Threads: 2 }, async (engine) => {
      const moves = new Set();
      for (let game = 0; game < 10; game++) {
        engine.newGame();
        const { move, line } = await engine.search({ setup: parseFen(START_FEN), limits: {} }).result;
        expect(line.nodes).to.equal(handicap({ Level: 1 }).nodes);
        moves.add(move);
      }
      expect(moves.size).to.be.above(2);
    }));

  for (const fen of ["8/8/8/3k4/3n4/8/8/K6Q b", "8/8/8/4k3/3b4/8/8/1K5Q b"]) {
    it(`win with a queen against a minor piece at Elo 1800, from ${fen}`, () =>
      withEngine({ LimitStrength: true, Elo: 1800 }, async (engine) => {
        const game = new Game(parseFen(fen));
        while (!game.outcome()) {
          const defends = game.moves.length % 2 === 0;
          const request = defends
            ? { limits: { nodes: 3000 }, settings: { LimitStrength: false } }
            : { limits: {} };
          game.play((await engine.search({ setup: game.start, moves: game.moves, ...request }).result).move);
        }
        expect(game.outcome().result).to.equal("1-0");
      }));
  }

  it("finish a game with a queen against a bare king, even the weakest", () =>
    withEngine({ Level: 1 }, async (engine) => {
      const game = new Game(parseFen("8/8/8/3k4/8/8/8/Q6K b"));
      while (!game.outcome())
        game.play((await engine.search({ setup: game.start, moves: game.moves, limits: {} }).result).move);
      expect(game.outcome().result).to.equal("1-0");
    }));
});
