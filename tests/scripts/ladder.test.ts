import { expect } from "chai";
import { spawnSync } from "node:child_process";
import { chmodSync } from "node:fs";
import { delimiter, join } from "node:path";
import { matchBench, scripted, SCRIPTED_ENGINE } from "../tools/match/scripted";

const ROOT = join(__dirname, "..", "..");

(process.platform === "win32" ? describe.skip : describe)("the ladder", () => {
  const bench = matchBench();

  it("plays an opponent found on the PATH, and prints a Markdown table", () => {
    const resigns = `exec "${process.execPath}" "${SCRIPTED_ENGINE}" --speaks xboard --fault "say resign"`;
    chmodSync(bench.file("hoichess", `#!/bin/sh\n${resigns}\n`), 0o755);
    const flags = [
      "--only",
      "hoichess",
      "--games",
      "2",
      "--tc",
      "60",
      "--openings",
      bench.file("one.pgn", "1. e4 *"),
      "--random-plies",
      "4",
      "--engine",
      scripted(),
      "--out",
      bench.path(""),
    ];
    const { stdout } = spawnSync(
      process.execPath,
      ["-r", "ts-node/register", "scripts/measure/ladder.ts", ...flags],
      {
        cwd: ROOT,
        encoding: "utf8",
        env: { ...process.env, PATH: bench.path("") + delimiter + process.env.PATH },
      },
    );
    expect(stdout.split("\n")[2]).to.equal(
      "| Scripted X | 1798 | 2 | +2 =0 -0 | 100.0% | no points lost | none | none |",
    );
    expect(bench.read("hoichess.pgn").match(/resigns/g)).to.have.length(2);
    expect(bench.read("hoichess.pgn").match(/(?<=PlyCount ")\d+/g)).to.deep.equal(["5", "6"]);
  });
});
