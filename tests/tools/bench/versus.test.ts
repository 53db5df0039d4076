import { expect } from "chai";
import { execFileSync } from "node:child_process";
import { BENCH_POSITIONS } from "../../../tools/bench/positions";
import { SNAIL } from "../../protocol/support/program";
import { scratchFiles } from "../../support/scratch-files";

const bench = (...args: string[]) =>
  execFileSync(process.execPath, [SNAIL, "bench", "4", "--hash", "1", ...args], { encoding: "utf8" });

describe("snail bench --versus", () => {
  const write = scratchFiles();

  it("sets the two benches' own nodes side by side, and lists each position whose move changed", () => {
    const [before, after] = [bench(), bench("--set", "Quiescence=off")].map((text) =>
      text
        .trim()
        .split("\n")
        .map((line) => line.trim().split(/ +/)),
    );
    const report = bench("--versus", "Quiescence=off").replace(/(?<=\d),(?=\d)/g, "");
    expect(report).to.match(new RegExp(`^Nodes +${before.at(-1)[0]} +${after.at(-1)[0]} `, "m"));
    const changed = before
      .slice(0, BENCH_POSITIONS.length)
      .flatMap(([, move], index) => (move === after[index][1] ? [] : `${move} became ${after[index][1]}`));
    expect(changed).to.have.length.above(0);
    expect(report.match(/\w+ became \w+/g)).to.deep.equal(changed);
  });

  it("searches a FEN, or an EPD file's positions, in place of its own", () => {
    const fen = "7k/8/5K2/8/8/8/8/6R1 w - -";
    const totalOf = (positions) => /^Nodes +(\S+)/m.exec(bench(positions, "--versus", "NullMove=off"))[1];
    const [one, twice] = [fen, write(`${fen} bm Kf7;\n${fen} id "again";\n`)].map(totalOf);
    expect(bench(fen)).to.match(new RegExp(`^ +${one} +f6f7 +${fen}`));
    expect(Number(twice.replace(",", ""))).to.equal(2 * Number(one));
  });

  it("says why a switch did nothing", () => {
    expect(bench("--versus", "Futility=on")).to.match(
      /changed in 0 of .*\nFutility has no effect here: MoveFutility is on/,
    );
  });
});
