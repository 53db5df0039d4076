import { expect } from "chai";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { resolveSettings } from "../../../engine/settings/presets";
import { printReview } from "../../../tools/review/run";
import { scratchFiles } from "../../support/scratch-files";

const REVIEW = [join(__dirname, "../../../dist/snail.js"), "review"];
const GAME = '[White "Ann"]\n\n1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0\n\n';

describe("snail review", () => {
  const file = scratchFiles();
  const review = (...args) => spawnSync(process.execPath, [...REVIEW, ...args], { encoding: "utf8" });

  it("prints a summary, and writes the PGN and the graph", () => {
    const [pgn, svg] = [file(), file()];
    const { stdout } = review(file(GAME), "--nodes", "2000", "--pgn", pgn, "--svg", svg);
    expect(stdout)
      .to.match(/^Game 1: Ann - Black, 1-0$/m)
      .and.match(/^3\.\.\. Nf6\?\? +\S+ +#1 +\d+% +3\.\.\. \w/m);
    expect(readFileSync(pgn, "utf8")).to.contain("3... Nf6 $4");
    expect(readFileSync(svg, "utf8")).to.contain("3... Nf6??");
  });

  it("says why a move was bad, and how it is refuted", () => {
    expect(review(file(GAME), "--nodes", "2000").stdout).to.contain(
      "    3... Nf6 lets Qxf7# mate the king on e8.\n    Refutation: 4. Qxf7#\n",
    );
  });

  it("sums up one player's games, and writes only that player's mistakes as exercises", () => {
    const [games, puzzles] = [file(`${GAME}[Black "Böhm, Jo"]\n${GAME}`), file()];
    const args = [games, "--nodes", "2000", "--player", "jo bohm", "--puzzles", puzzles];
    expect(review(...args).stdout)
      .to.match(/^Böhm, Jo: 1 game, 3 moves/)
      .and.match(/1\. Allowing mate: 1 move, \d+ points\n +Game 2: 3\.\.\. Nf6 lets/);
    expect(readFileSync(puzzles, "utf8")).to.contain("Black played Nf6").and.not.contain("White played");
    expect(review(...args).stderr).to.contain("exists already");
    const { games: reviewed, summary } = JSON.parse(review(...args, "--force", "--json").stdout);
    expect([reviewed.length, summary.costliest[0].name]).to.deep.equal([1, "Allowing mate"]);
    expect(review(games, "--player", "Böhm").stderr).to.contain("the nearest name is 'Böhm, Jo'");
  });

  it("gives the same figures for the same game, whatever the level and the threads", () => {
    const games = (...args) =>
      JSON.parse(review(file(GAME + GAME), "--nodes", "2000", "--json", ...args).stdout).games;
    const [first, second] = games();
    expect(first.moves).to.have.length(7).and.deep.equal(second.moves);
    expect(games("--set", "Level=1", "--set", "Threads=2")[0]).to.deep.equal(first);
  });

  it("leaves its input and an old output alone when it cannot work", () => {
    const [input, old] = [file("Dear all"), file("old")];
    expect(review(input, "--pgn", input).stderr).to.contain("must be different files");
    expect(review(input, "--pgn", old, "--force"))
      .to.include({ status: 1 })
      .and.property("stderr")
      .contains("holds no game");
    expect([input, old].map((path) => readFileSync(path, "utf8"))).to.deep.equal(["Dear all", "old"]);
  });

  it("is offered to other tools, for one finished game", async () => {
    const printed = [];
    const run = { settings: resolveSettings({}), limits: { nodes: 500 } };
    const { black } = await printReview(GAME, run, (text) => printed.push(text));
    expect(black.marks.blunder).to.be.above(0);
    expect(printed.join()).to.contain("3... Nf6??");
  });

  it("keeps the finished games on Ctrl-C", async function () {
    if (process.platform === "win32") return this.skip();
    const pgn = file();
    const mated = '[FEN "R5k1/5ppp/8/8/8/8/8/4K3 b - - 0 1"] 1-0\n';
    const child = spawn(process.execPath, [
      ...REVIEW,
      file(mated + GAME),
      "--time",
      "600",
      "--json",
      "--pgn",
      pgn,
    ]);
    let output = "";
    child.stdout.on("data", (data) => (output += data));
    child.stderr.once("data", () => child.kill("SIGINT"));
    expect((await once(child, "close"))[0]).to.equal(130);
    expect(JSON.parse(output))
      .to.include({ complete: false })
      .and.nested.include({ "games[0].complete": true });
    expect(readFileSync(pgn, "utf8")).to.contain("R5k1");
  });
});
