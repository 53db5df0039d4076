/**
 * The files here were written by release 849d446, or for it, and the figures are what it answered. Never make
 * them again: they stand for what users have stored. The shard's positions were scored by Stockfish 15.1.
 */
import { expect } from "chai";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fenOf } from "../../engine/chess/fen";
import { Board } from "../../engine/core/board/board";
import { host } from "../../engine/host/node";
import { loadIni } from "../../engine/settings/ini";
import { openShard, readRecords } from "../../tools/shared/shards/shard";
import { OutputFile } from "../../tools/shared/outputs";
import { makeCheckpointFile, readCheckpoint } from "../../tools/train/checkpoint";
import { Training } from "../../tools/train/training";
import { SNAIL } from "../protocol/support/program";
import { useScratchFolder } from "../support/scratch-folder";
import { scoresWith } from "./scores";

const NET_SCORES = [-36, 2, 55];

const released = (name) => join(__dirname, name);

describe("a file of the first release", () => {
  const scratch = useScratchFolder();

  it("a net gives the same scores", () => {
    expect(scoresWith({ NetFile: released("small.nnue") })).to.deep.equal(NET_SCORES);
  });

  it("an ini file keeps its settings, and the weights that it names give the same scores", () => {
    const { layer, problems } = loadIni(host.files, released("snail.ini"));
    expect(problems).to.deep.equal([]);
    expect(layer).to.deep.equal({
      Preset: "classic",
      Hash: 2,
      Evaluator: "mobility",
      WeightsFile: released("mobility.weights"),
      MobilityBound: "lower",
      Killers: true,
      NullReduction: 2,
    });
    expect(scoresWith(layer)).to.deep.equal([249, 253, 411]);
  });

  it("a shard holds the same positions, scores and games", () => {
    const shard = openShard(released("000000.shard"));
    expect(shard).to.include({ teacher: "Stockfish 15.1", count: 200 });
    const records = readRecords(shard);
    const scores = Array.from({ length: records.count }, (_, index) => records.score(index));
    expect(scores.reduce((sum, score) => sum + score)).to.equal(5239);
    const board = new Board();
    records.load(100, board);
    expect(fenOf(board)).to.equal("r1b2rk1/ppp2qp1/3p4/7p/4P2B/2P1R2P/PP3Pp1/R2Q2K1 b - - 1 1");
    expect([records.score(100), records.game(100)]).to.deep.equal([92, 2]);
  });

  async function resume(epochs) {
    const checkpoint = readCheckpoint(released("small.nnue.checkpoint"));
    expect(checkpoint.plan).to.include({ width: 32, epochs: 60, batch: 64, rate: 0.03 });
    checkpoint.plan.shards[0].path = released("000000.shard");
    checkpoint.plan.epochs = epochs;
    const NetFile = join(scratch.path, "resumed.nnue");
    const files = { net: new OutputFile(NetFile), checkpoint: new OutputFile(`${NetFile}.checkpoint`) };
    return { NetFile, ...(await new Training(checkpoint, files, 1).run(new AbortController().signal)) };
  }

  it("a finished checkpoint ends in a net with the same scores", async () => {
    const { heldOutLoss, NetFile } = await resume(60);
    expect(heldOutLoss).to.be.closeTo(0.00603, 1e-6);
    expect(scoresWith({ NetFile })).to.deep.equal(NET_SCORES);
  });

  it("a finished run takes the net that it wrote for its own", () => {
    const checkpoint = readCheckpoint(released("small.nnue.checkpoint"));
    checkpoint.plan.shards[0].path = released("000000.shard");
    scratch.write("own.nnue.checkpoint", makeCheckpointFile(checkpoint));
    const out = scratch.write("own.nnue", readFileSync(released("small.nnue")));
    const { stdout } = spawnSync(process.execPath, [SNAIL, "train", "--resume", "--out", out], {
      encoding: "utf8",
    });
    expect(stdout).to.contain(`Wrote ${out}`);
  });

  it("a checkpoint with epochs left learns the same from them", async () => {
    const { samples, trainingLoss, heldOutLoss } = await resume(70);
    expect(samples).to.equal(12_740);
    expect(trainingLoss).to.be.closeTo(0.000011579, 1e-9);
    expect(heldOutLoss).to.be.closeTo(0.00604517, 1e-8);
  });
});
