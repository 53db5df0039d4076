import { expect } from "chai";
import { spawnSync } from "node:child_process";
import { SNAIL } from "../../protocol/support/program";

const analyse = (...args) =>
  spawnSync(process.execPath, [SNAIL, "analyse", ...args, "--hash", "1"], { encoding: "utf8" });

describe("snail analyse", () => {
  it("prints the best lines after the moves given, numbered, and at full strength", () => {
    const { stdout } = analyse(
      "startpos",
      "1.f3",
      "e5",
      "2.",
      "g4",
      "--depth",
      "3",
      "--lines",
      "2",
      "--set",
      "Level=1",
    );
    expect(stdout).to.match(/^Depth 3, .* Scores are Black's.\n +#1 {2}2... Qh4#\n.* 2... \w+ 3. .*\n$/);
  });

  it("lists a problem's keys, or says that there are none", () => {
    const keys = (moves) =>
      JSON.parse(analyse(..."kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1".split(" "), "--mate", moves, "--json").stdout)
        .keys;
    expect(["1", "2"].map(keys)).to.deep.equal([[], ["Ra6"]]);
    expect(analyse("startpos", "--mate", "2").stdout).to.match(/^White cannot force a mate in 2 /);
  });

  it("shows what the rules did if LogDetail is on", () => {
    expect(analyse("startpos", "--depth", "5", "--set", "LogDetail=on").stdout).to.match(
      /null move +\d+ tried[^]*Razoring \d/,
    );
  });

  it("names a move that cannot be played, and a game that is over", () => {
    expect(analyse("startpos", "e5"))
      .to.include({ status: 1 })
      .and.have.property("stderr")
      .that.matches(/cannot play 'e5'/);
    expect(analyse("k7/2Q5/1K6/8/8/8/8/8 b").stdout).to.contain("Stalemate");
  });
});
