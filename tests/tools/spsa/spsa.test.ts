import { expect } from "chai";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { listTunables, resolveTunables, withValues } from "../../../scripts/build/tunable-calls";
import { Random } from "../../../tools/shared/random";
import { formatParameter, parameterOf, readParameters } from "../../../tools/spsa/parameters";
import { learn, startSpsa, trialFor } from "../../../tools/spsa/spsa";
import { useScratchFolder } from "../../support/scratch-folder";
import { DIST } from "../../../scripts/shared";

describe("SPSA", () => {
  const scratch = useScratchFolder();
  const snail = (...args) =>
    spawnSync(process.execPath, [join(DIST, "snail.js"), ...args], { cwd: scratch.path, encoding: "utf8" });

  it("finds a known optimum through the noise of 40,000 games, and leaves an idle number near its start", () => {
    const best = [30, 65, 80];
    const parameters = [70, 40, 55, 50].map((value, index) =>
      parameterOf({ name: `n${index}`, value, least: 0, most: 100 }),
    );
    // Being 20 from the best value costs 20 Elo, and half of the games are drawn.
    const elo = (values) => best.reduce((sum, aim, index) => sum - (values[index] - aim) ** 2 / 20, 0);
    const [state, random] = [startSpsa(parameters, 20_000, 1), new Random(7)];
    while (state.pairsDone < state.pairs) {
      const trial = trialFor(state, state.pairsDone);
      const expected = 1 / (1 + 10 ** ((elo(trial.sides[1]) - elo(trial.sides[0])) / 400));
      const game = () => (random.below(2) ? 0 : random.fraction() < 2 * expected - 0.5 ? 1 : -1);
      learn(state, trial, game() + game());
    }
    expect(elo(state.path[0].values)).to.be.below(-140);
    expect(elo(state.values)).to.be.above(-5);
    expect(state.values[3]).to.be.closeTo(50, 6);
  });

  it("plays whole numbers within their range, even from its edge", () => {
    const state = startSpsa([parameterOf({ name: "n", value: 4, least: 1, most: 4 })], 50, 1);
    const played = Array.from({ length: 50 }, (_, pair) => trialFor(state, pair).sides).flat(2);
    expect([...new Set(played)].sort()).to.deep.equal([3, 4]);
  });

  it("reads back the search's own numbers, which start within their ranges and have names of their own", () => {
    const own = listTunables().map(parameterOf);
    expect(own).to.have.length.above(20);
    expect(readParameters(scratch.write("own.txt", own.map(formatParameter).join("\r\n")))).to.deep.equal(
      own,
    );
  });

  it("reads its own lines after a spreadsheet has quoted them, blanks and all", () => {
    expect(
      readParameters(scratch.write("quoted.csv", '"A"," int"," 8"," 1"," 32"," 2.5"," 0.002"')),
    ).to.deep.equal(readParameters(scratch.write("plain.txt", "A, int, 8, 1, 32, 2.5, 0.002")));
  });

  it("names the line of a bad parameter", () => {
    const read = (line) => () => readParameters(scratch.write("bad.txt", `# mine\n${line}`));
    expect(read("A, int, 1, 0, 9, 1")).to.throw(/line 2: expected/);
    expect(read("A, int, 10, 0, 9, 1, 0.002")).to.throw(/line 2: the start must lie/);
  });

  it("costs a release build nothing, and has its results written into the source", () => {
    const source = 'const A: i32 = tunable("CheckBonus", -3, -9, 9) + tunable("RazorMargin", 2, 0, 5);';
    expect(resolveTunables(source)).to.equal("const A: i32 = -3 + 2;");
    expect(withValues(source, new Map([["CheckBonus", 7]]))).to.equal(source.replace("-3", "7"));
  });

  it("refuses to build a number that is declared outside the search", () => {
    expect(() => resolveTunables('tunable("Stray", 2, 0, 5)')).to.throw("Stray must be declared in");
  });

  it("moves a depth toward the one that wins, goes on from its folder, and refuses another run's", () => {
    scratch.write("depth.txt", "MaxDepth, int, 5, 1, 9, 4, 0.05");
    const run = (games) =>
      snail("spsa", "--parameters", "depth.txt", "--games", games, "--nodes", "1500", "--hash", "1");
    const values = () => readFileSync(join(scratch.path, "spsa", "values.txt"), "utf8");
    expect(run("4").stdout).to.contain("After 4 of 4 games");
    const first = values();
    expect(Number(first.split(",")[1])).to.be.above(5);
    expect([run("4").status, values()]).to.deep.equal([0, first]);
    const saved = JSON.parse(readFileSync(join(scratch.path, "spsa", "state.json"), "utf8"));
    Object.assign(saved.state, { pairsDone: 1, values: [2] });
    scratch.write(join("spsa", "state.json"), JSON.stringify(saved));
    expect(run("4").stdout).to.contain("After 4 of 4 games");
    expect(Number(values().split(",")[1])).to.be.within(2, 4);
    expect(run("6").stderr).to.contain("holds a run with other");
    expect(readFileSync(join(scratch.path, "spsa", "paths.svg"), "utf8")).to.contain("<polyline");
  });

  it("says that a release build has nothing to tune", () => {
    expect(snail("spsa", "--games", "2", "--nodes", "1").stderr).to.contain("SNAIL_TUNING=1");
  });

  it("gives OpenBench the same openings for the same seed, and others for the next", () => {
    const [first, again, next] = ["9007199254740993", "9007199254740993", "9007199254740994"].map(
      (seed) => snail(`genfens 3 seed ${seed} book None`, "quit").stdout,
    );
    expect(first)
      .to.match(/^(info string genfens (\S+ ){5}\d+\n){3}$/)
      .and.equal(again)
      .and.not.equal(next);
  });

  it("gives OpenBench Chess960 openings from a book that is named for them", () => {
    scratch.write("my DFRC.epd", "bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w HFhf - 0 1\n");
    expect(snail("genfens", "2", "seed", "1", "book", "my DFRC.epd").stdout).to.match(
      /^(info string genfens \S+ w HFhf \S+ \d+ 2\n){2}$/,
    );
  });
});
