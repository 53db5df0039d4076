/**
 * The files here were written by release f6aa8c4, and the figures and `settings.json` are what it answered. Never
 * make them again: they stand for what users have stored. `snail.ini` is its own with every line in use, and
 * `local-storage.json` is for `tests/browser/released.browser.ts`.
 */
import { expect } from "chai";
import { execFileSync } from "node:child_process";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { fenOf } from "../../../engine/chess/fen";
import { Board } from "../../../engine/core/board/board";
import { host } from "../../../engine/host/node";
import { loadIni } from "../../../engine/settings/ini";
import { OutputFile } from "../../../tools/shared/outputs";
import { openShard, readRecords } from "../../../tools/shared/shards/shard";
import { readCheckpoint } from "../../../tools/train/checkpoint";
import { Training } from "../../../tools/train/training";
import { useScratchFolder } from "../../support/scratch-folder";
import { scoresWith } from "../scores";

const SNAIL = join(__dirname, "../../../dist/snail.js");
const NET_SCORES = [62, 16, -13];

const released = (name) => join(__dirname, name);
const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));

describe("a file of the second release", () => {
  const scratch = useScratchFolder();

  /** Runs the program on copies of these files. */
  function snail(files, ...words) {
    for (const name of files) cpSync(released(name), join(scratch.path, name), { recursive: true });
    const args = [SNAIL, ...words, "--hash", "1", "--set", "Log=off"];
    return execFileSync(process.execPath, args, { cwd: scratch.path, encoding: "utf8", stdio: "pipe" });
  }

  it("a net with king buckets gives the same scores", () => {
    expect(scoresWith({ NetFile: released("small.nnue") })).to.deep.equal(NET_SCORES);
  });

  it("tuned weights give the same scores", () => {
    const scores = scoresWith({ Evaluator: "snail", WeightsFile: released("snail.weights") });
    expect(scores).to.deep.equal([87, 251, 257]);
  });

  it("an ini file keeps the value of every setting", () => {
    const { layer, problems } = loadIni(host.files, released("snail.ini"));
    const expected = readJson(released("settings.json"));
    for (const key of ["LogDir", "WeightsFile", "NetFile"]) expected[key] = released(expected[key]);
    expect(problems).to.deep.equal([]);
    expect(layer).to.deep.equal(expected);
  });

  it("a shard holds the same positions, scores and games", () => {
    const shard = openShard(released("000000.shard"));
    expect(shard).to.include({ teacher: "Snail 1.0.0", count: 400 });
    expect(shard.settings).to.include({ multiPv: 4, stride: 5, keepCaptures: false });
    const records = readRecords(shard);
    const scores = Array.from({ length: records.count }, (_, index) => records.score(index));
    expect(scores.reduce((sum, score) => sum + score)).to.equal(14037);
    const board = new Board();
    records.load(399, board);
    expect(fenOf(board)).to.equal("2rq1rk1/ppn2pp1/3p1p2/7p/2PNP1bP/PP6/3Q1PP1/1BR1K2R w - - 1 1");
    expect([records.score(399), records.game(399)]).to.deep.equal([111, 5]);
  });

  it("a checkpoint from the middle of a run ends in the net that the release made of it", async () => {
    const bytes = gunzipSync(readFileSync(released("small.nnue.checkpoint.gz")));
    const checkpoint = readCheckpoint(scratch.write("stopped.checkpoint", bytes));
    expect(checkpoint.cursor.samples).to.equal(71_905);
    checkpoint.plan.shards[0].path = released("000000.shard");
    const NetFile = join(scratch.path, "resumed.nnue");
    const files = { net: new OutputFile(NetFile), checkpoint: new OutputFile(`${NetFile}.checkpoint`) };
    const summary = await new Training(checkpoint, files, 1).run(new AbortController().signal);
    expect(summary.samples).to.equal(109_500);
    expect(summary.heldOutLoss).to.be.closeTo(0.04684728, 1e-8);
    expect(scoresWith({ NetFile })).to.deep.equal(NET_SCORES);
  });

  it("a tuning run that was stopped goes on from its values", () => {
    const command = "spsa --parameters parameters.txt --games 14 --nodes 3000".split(" ");
    expect(snail(["spsa", "parameters.txt"], ...command)).to.contain("After 14 of 14 games");
    const [before, after] = [__dirname, scratch.path].map(
      (folder) => readJson(join(folder, "spsa", "state.json")).state,
    );
    expect([before.pairsDone, after.pairsDone]).to.deep.equal([2, 7]);
    expect(after.path.slice(0, 3)).to.deep.equal(before.path);
  });

  it("a tuning run keeps the numbers that it began with, though one's rule is gone", () => {
    const command = "spsa --games 14 --nodes 3000 --out retired-spsa".split(" ");
    expect(snail(["retired-spsa"], ...command)).to.match(
      /NullReduction[^]*DeeperMargin[^]*After 14 of 14 games/,
    );
    const [before, after] = [__dirname, scratch.path].map(
      (folder) => readJson(join(folder, "retired-spsa", "state.json")).state.path,
    );
    expect(before).to.have.length.within(2, 7);
    expect(after.slice(0, before.length)).to.deep.equal(before);
  });

  it("a match is not resumed with another opponent or limit", () => {
    const resume = (opponent, nodes) => () =>
      snail(["match.pgn"], "match", "snail", opponent, "--nodes", nodes, "--pgn", "match.pgn", "--resume");
    expect(resume("snail --set Level=2", "300")).to.throw("cannot resume");
    expect(resume("snail --set Level=1", "400")).to.throw("cannot resume");
  });

  it("a match's three games are counted and kept, and only the fourth is played", () => {
    const flags = "--games 4 --nodes 300 --pgn match.pgn --resume".split(" ");
    const report = snail(["match.pgn"], "match", "snail", "snail --set Level=1", ...flags);
    expect(report).to.match(/Games +4: \+[34] /);
    const [before, after] = [__dirname, scratch.path].map((at) =>
      readFileSync(join(at, "match.pgn"), "utf8"),
    );
    expect(after.slice(0, before.length)).to.equal(before);
    expect(after.slice(before.length).match(/\[Round .*/g)).to.deep.equal(['[Round "4"]']);
  });
});
