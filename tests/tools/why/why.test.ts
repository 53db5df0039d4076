import { expect } from "chai";
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { parseFen, START_FEN } from "../../../engine/chess/fen";
import { Game } from "../../../engine/chess/game";
import { parseMove } from "../../../engine/chess/parse-move";
import { programHost } from "../../../engine/host/node/program";
import { chooseRecipe } from "../../../engine/runtime/evaluators";
import { compareEnds } from "../../../engine/runtime/why/terms";
import { resolveSettings } from "../../../engine/settings/presets";
import { readPositionAndLine } from "../../../tools/shared/position-words";
import { SNAIL } from "../../protocol/support/program";

const MORPHY = "kbK5/pp6/1P6/8/8/8/8/R7 w - -";

/** The built library, whose JavaScript back end starts far sooner than the source's. */
async function ask(settings, question) {
  const { createEngine } = await import(join(SNAIL, "..", "index.js"));
  const engine = createEngine({ settings: { Evaluator: "snail", Hash: 1, ...settings } });
  try {
    const { line, ...search } = question;
    return { ...(await engine.why({ ...search, line })), unwatched: await engine.bestMove(search) };
  } finally {
    await engine.close();
  }
}

describe("why", () => {
  it("blames an unverified null move for a missed zugzwang, in the same nodes as an unwatched search", async () => {
    const why = await ask(
      { Preset: "classic", NullVerification: false },
      { fen: MORPHY, line: ["Ra6", "bxa6", "b7#"], depth: 6 },
    );
    expect(why).to.deep.include({ cause: "NullMove", rules: ["NullMove"], nodes: why.unwatched.line.nodes });
    expect(why.steps.map(({ fate }) => fate)).to.deep.equal(["searched", "cut off", "not reached"]);
    expect(why.steps[1].text).to.match(
      /^1... bxa6 was not tried, .* NullMove: Black still reaches beta after passing/,
    );
  });

  it("gives the numbers of a rule that skips a sacrifice", async () => {
    const fen = "2r1kb1r/pp3ppp/2n1b3/1q1N2B1/1P2Q3/8/P4PPP/3RK1NR w Kk -";
    const why = await ask(
      { Preset: "classic", SeePruning: true },
      { fen, line: ["Nc7+", "Rxc7", "Qxc6+"], depth: 4 },
    );
    expect(why.cause).to.equal("SeePruning");
    expect(why.steps[2]).to.include({ fate: "skipped", rule: "SeePruning" });
    expect(why.steps[2].text).to.match(
      /^2. Qxc6\+ was skipped by SeePruning: it loses \d.\d\d, and \d.\d\d is allowed at 3 plies/,
    );
  });

  it("blames the depth for a mate beyond the horizon, and says how deep it lies", async () => {
    const why = await ask({ Preset: "bare" }, { fen: MORPHY, line: ["Ra6", "bxa6", "b7#"], depth: 2 });
    expect(why).to.include({ cause: "depth", foundAt: 4 });
    expect(why.steps[2].fate).to.equal("beyond the horizon");
  });

  it("blames the evaluation for a move that only loses a piece, and shows the term", async () => {
    const why = await ask({}, { moves: ["e4", "e5"], line: ["Ba6", "Nxa6"], nodes: 2000 });
    expect(why).to.include({ cause: "evaluation", nodes: 2000 }).and.not.have.property("foundAt");
    expect(why.terms[0].expected - why.terms[0].played).to.be.below(-200);
  });

  it("compares the lines' ends once their exchanges are over, whoever is to move there", () => {
    const game = new Game(parseFen(START_FEN));
    for (const san of ["e4", "d5"]) game.play(parseMove(game.board, san));
    const [capture, advance] = ["exd5", "e5"].map((san) => [parseMove(game.board, san)]);
    const recipe = chooseRecipe(programHost, resolveSettings({ Evaluator: "tapered" }), () => {});
    const names = compareEnds(recipe, game, capture, advance).map(({ name }) => name);
    expect(names).to.include("QueenMobility").and.not.include("PieceValue").and.not.include("Tempo");
  });

  it("says that a second mate in one is as good as the first", async () => {
    const question = { fen: "6k1/5ppp/8/8/8/8/8/RR4K1 w - -", depth: 2 };
    const answers = await Promise.all(["Ra8#", "Rb8#"].map((move) => ask({}, { ...question, line: [move] })));
    expect(answers.find(({ cause }) => cause).verdict).to.match(/as good as 1. R[ab]8#: both score #1/);
  });

  it("takes UCI's word before the moves", () => {
    for (const words of [["startpos", "moves", "e2e4"], ["startpos moves e2e4"], [`${START_FEN} moves e4`]])
      expect(readPositionAndLine(words).line).to.have.length(1);
  });

  it("names no cause if Snail plays the move, and refuses a line that cannot be played", () => {
    const why = (...args) =>
      spawnSync(process.execPath, [SNAIL, "why", ...args, "--depth", "2"], { encoding: "utf8" });
    const answer = JSON.parse(why("startpos", "1.", "a3", "--json", "--set", "Evaluator=snail").stdout);
    const played = JSON.parse(
      why("startpos", answer.best.san[0], "--json", "--set", "Evaluator=snail").stdout,
    );
    expect(played).to.include({ nodes: answer.nodes }).and.not.have.property("cause");
    expect(why(MORPHY, "Ra6", "Ka7").stderr).to.match(/cannot play 'Ka7'/);
  });
});
