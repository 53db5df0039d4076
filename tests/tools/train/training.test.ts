import { expect } from "chai";
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Board } from "../../../engine/core/board/board";
import { BIAS_ROW, outputRow, kingBucketRow } from "../../../engine/core/eval/neural/net";
import { makeNetFile, parseNetFile, readNetFile } from "../../../engine/formats/net-file";
import { host } from "../../../engine/host/node";
import { addonPath, findAddon } from "../../../engine/host/node/native";
import { OutputFile } from "../../../tools/shared/outputs";
import { Random } from "../../../tools/shared/random";
import { Records } from "../../../tools/shared/shards/record";
import { openShard, writeShard } from "../../../tools/shared/shards/shard";
import { readCheckpoint } from "../../../tools/train/checkpoint";
import { Feed } from "../../../tools/train/feed";
import {
  dequantise,
  quantise,
  randomNet as firstNet,
  roundingError,
  splitKingBuckets,
  widen,
} from "../../../tools/train/float-net";
import { Shape, WEIGHT_LIMIT } from "../../../tools/train/parameters";
import { Training } from "../../../tools/train/training";
import { makeLayout, Workspace } from "../../../tools/train/workspace";
import { evaluatorOn, randomNet } from "../../support/nets";
import { playRandomGames } from "../../support/random-games";
import { useScratchFolder } from "../../support/scratch-folder";

const SNAIL = join(__dirname, "../../../dist/snail.js");
const POSITIONS = 12_000;
const SAMPLES = 2100;
const shape = new Shape(64, 4);

/** Positions of random games, labelled with half their material balance. Each 20 count as one game. */
function makeRecords(): Records {
  const records = Records.allocate(POSITIONS);
  const board = new Board();
  const counter = evaluatorOn(board, randomNet());
  let count = 0;
  playRandomGames(board, 60, 1, () => {
    if (count < POSITIONS) records.write(count, board, counter.material() / 2, Math.floor(count++ / 20));
  });
  return records;
}

describe("training", () => {
  const scratch = useScratchFolder();
  let records: Records;
  before(() => (records = makeRecords()));

  function shardOf(contents = records) {
    const path = join(scratch.path, "0.shard");
    writeShard(path, { teacher: "Material", settings: {} }, contents);
    return openShard(path);
  }

  function planOf(changes = {}) {
    const settings = {
      width: 32,
      kingBuckets: 1,
      layer: 0,
      sparsity: 0,
      epochs: 2,
      batch: 256,
      rate: 0.005,
      sigmoid: 200,
      holdOut: 10,
      pool: 4096,
    };
    return { shards: [shardOf()], ...settings, seed: 1, ...changes };
  }

  /** More positions than one block, for a net of two slices with neurons clipped at both ends. */
  function smallWorkspace(addon?: string): Workspace {
    const workspace = new Workspace(
      makeLayout(
        {
          width: 64,
          kingBuckets: 4,
          layer: 0,
          sparsity: 0,
          sigmoidScale: 200,
          threads: 1,
          capacity: SAMPLES,
        },
        addon,
      ),
    );
    workspace.records.bytes.set(records.slice(0, SAMPLES).bytes);
    workspace.order.set([...Array(SAMPLES).keys()]);
    const random = new Random(1);
    workspace.weights.set(workspace.weights.map(() => (random.below(27) - 12) / 64));
    // Keeps every sum half a step away from 1, where clipping leaves the loss without a slope.
    for (let neuron = 0; neuron < 64; neuron++)
      workspace.weights[shape.weightIndex(BIAS_ROW, neuron)] += 1 / 128;
    return workspace;
  }

  function train(...flags: string[]) {
    return spawnSync(process.execPath, [SNAIL, "train", ...flags], { cwd: scratch.path, encoding: "utf8" });
  }

  it("finds gradients that match finite differences", () => {
    const workspace = smallWorkspace();
    const { weights, gradients } = workspace;
    workspace.addGradients(0, SAMPLES);
    const rows = [
      8,
      64 + 52,
      640 + 3,
      kingBucketRow(1) + 8,
      kingBucketRow(2) + 704 + 59,
      BIAS_ROW,
      outputRow(7),
      outputRow(3) + 1,
    ];
    const indexes = rows.flatMap((row) =>
      [0, 13, 31, 32, 50, 63].map((neuron) => shape.weightIndex(row, neuron)),
    );
    indexes.push(shape.outputBiasIndex(3), shape.outputBiasIndex(7));
    for (const index of indexes) {
      const [weight, step] = [weights[index], 0.001];
      const lossAt = (value: number) => ((weights[index] = value), workspace.measure(0, SAMPLES).loss);
      const slope = (lossAt(weight + step) - lossAt(weight - step)) / (2 * step);
      weights[index] = weight;
      expect(gradients[index], `weight ${index}`).to.be.closeTo(slope, 0.002 + 0.005 * Math.abs(slope));
    }
    expect(indexes.filter((index) => Math.abs(gradients[index]) > 0.02)).to.have.length.above(
      indexes.length / 2,
    );
  });

  if (existsSync(addonPath("trainer"))) {
    it("learns the very same weights in native code", () => {
      const [wasm, native] = [undefined, findAddon(host, "trainer")].map((addon) => {
        const workspace = smallWorkspace(addon);
        const losses = [1, 2, 3].map((step) => {
          const loss = workspace.addGradients(0, SAMPLES);
          workspace.descend(SAMPLES, step, 0.01);
          return loss;
        });
        return { losses, weights: workspace.weights };
      });
      expect(native).to.deep.equal(wasm);
    });
  }

  it("rounds the float net into one that the engine scores alike, and notices if it does not", () => {
    const workspace = smallWorkspace();
    expect(
      roundingError(workspace, quantise({ shape, floats: workspace.weights }), 0, SAMPLES).mean,
    ).to.be.below(2);
    expect(roundingError(workspace, randomNet(64), 0, SAMPLES).mean).to.be.above(50);
  });

  const scoresOf = (net) => {
    const board = new Board();
    const evaluator = evaluatorOn(board, quantise(net));
    return Array.from({ length: 1000 }, (_, index) => (records.load(index, board), evaluator.netScore()));
  };

  it("widens a net without changing a score", () => {
    const net = dequantise(randomNet(32, 1, 3));
    expect(scoresOf(widen(net, 96, new Random(1)))).to.deep.equal(scoresOf(net));
  });

  it("splits king buckets without changing a score", () => {
    for (const kingBuckets of [1, 2, 3]) {
      const net = dequantise(randomNet(32, 1, kingBuckets));
      expect(scoresOf(splitKingBuckets(net, 4))).to.deep.equal(scoresOf(net));
    }
  });

  it("clips weights so that even the widest net with the largest of them cannot overflow", () => {
    const workspace = smallWorkspace();
    workspace.gradients.fill(-1);
    workspace.descend(1, 1, 10);
    expect(new Set(workspace.weights)).to.deep.equal(new Set([WEIGHT_LIMIT]));
    const widest = new Shape(2048, 1);
    const largest = quantise({
      shape: widest,
      floats: new Float32Array(widest.parameters).fill(WEIGHT_LIMIT),
    });
    expect(parseNetFile(host, makeNetFile(host, largest), "largest")).to.have.length(largest.length);
  });

  it("says what to lower if a wide net's gradients leave no room for the pool", () => {
    expect(() =>
      makeLayout({
        width: 2048,
        kingBuckets: 4,
        layer: 0,
        sparsity: 0,
        sigmoidScale: 200,
        threads: 16,
        capacity: 100_000_000,
      }),
    ).to.throw(/lower --threads or --pool/);
  });

  it("feeds each position once an epoch, shuffled, and none of a held-out game", () => {
    const feed = new Feed(planOf());
    const [memory, order] = [Records.allocate(feed.capacity), new Int32Array(feed.capacity)];
    const gamesIn = (start: number, end: number) =>
      [...order.subarray(start, end)].map((at) => memory.game(at));
    const heldOut = gamesIn(feed.poolCapacity, feed.loadHeldOut(memory, order));
    const epochs = [0, 3].map((first) =>
      [0, 1, 2].flatMap((pool) => gamesIn(0, feed.loadPool(first + pool, memory, order))),
    );
    const all = Array.from({ length: POSITIONS }, (_, index) => records.game(index));
    for (const games of epochs) expect([...games, ...heldOut].sort((a, b) => a - b)).to.deep.equal(all);
    expect(heldOut.length / POSITIONS).to.be.closeTo(0.1, 0.01);
    expect(epochs[0].filter((game) => heldOut.includes(game))).to.deep.equal([]);
    expect(new Set(epochs[0].slice(0, 20)).size).to.be.above(15);
    expect(epochs[0]).not.to.deep.equal(epochs[1]);
  });

  it("learns to count material on two threads, and a later run can start from what it learnt", () => {
    shardOf();
    const flags = [".", "--batch", "256", "--hold-out", "10", "--threads", "2", "--json"];
    const first = JSON.parse(
      train(...flags, "--out", "a", "--width", "32", "--epochs", "12", "--rate", "0.01").stdout,
    );
    expect(first).to.deep.include({ finished: true, net: "a", teachers: ["Material"] });
    expect(first.heldOutLoss).to.be.below(0.002);
    expect(first.roundingError.mean).to.be.below(4);
    const board = new Board();
    const learnt = evaluatorOn(board, readNetFile(host, join(scratch.path, "a")));
    let [error, size] = [0, 0];
    playRandomGames(board, 4, 2, () => {
      error += Math.abs(learnt.netScore() - learnt.material() / 2);
      size += Math.abs(learnt.material() / 2);
    });
    expect(error / size, "in games that it has not seen").to.be.below(0.5);

    for (const from of ["a.checkpoint", "a"]) {
      const second = JSON.parse(
        train(...flags, "--out", `after ${from}.nnue`, "--from", from, "--epochs", "0.1").stdout,
      );
      expect(second.heldOutLoss, from).to.be.below(0.002);
    }

    const wider = train(...flags, "--out", "wider", "--from", "a", "--width", "64", "--epochs", "0.1");
    expect(JSON.parse(wider.stdout).heldOutLoss).to.be.below(0.002);
    const [unrounded] = readCheckpoint(join(scratch.path, "wider.checkpoint")).state;
    const says = [32, 48, 63].map((neuron) => unrounded[new Shape(64, 1).weightIndex(outputRow(7), neuron)]);
    expect(new Set([0, ...says]).size, "the new neurons learn, each in its own way").to.equal(4);
    expect(train(".", "--out", "cut", "--from", "wider", "--width", "32").stderr).to.contain("cannot be cut");
  });

  it("ends with the very same net if it is stopped in the middle of a pool and resumed", async () => {
    const plan = planOf({ pool: 1e6, epochs: 1, shards: [...Array(30)].fill(shardOf()) });
    const cursor = { pool: 0, batch: 0, steps: 0, samples: 0 };
    const start = { plan, cursor, state: [firstNet(32, new Random(1)).floats] };
    const out = join(scratch.path, "stopped");
    let looks = 0;
    const afterOneRound = {
      get aborted() {
        return ++looks > 2;
      },
    } as AbortSignal;
    const files = { net: new OutputFile(out), checkpoint: new OutputFile(`${out}.checkpoint`) };
    expect((await new Training(start, files, 1).run(afterOneRound)).finished).to.equal(false);
    expect(existsSync(out)).to.equal(false);
    expect(readCheckpoint(`${out}.checkpoint`).cursor.batch).to.be.above(0);
    expect(train("--resume", "--out", "stopped", "--threads", "1").stdout).to.contain("Wrote stopped");

    const flags = "--width 32 --epochs 1 --batch 256 --rate 0.005 --hold-out 10 --threads 1 --out whole";
    train(...Array(30).fill("0.shard"), ...flags.split(" "));
    expect(readFileSync(out).equals(readFileSync(join(scratch.path, "whole")))).to.equal(true);
  });

  it("names a damaged record", () => {
    const damaged = new Records(records.bytes.slice());
    damaged.bytes.fill(0xff, 7000 * 32 + 8, 7000 * 32 + 24);
    shardOf(damaged);
    const result = train(".", "--out", "a", "--width", "32", "--hold-out", "0", "--threads", "2");
    expect(result.stderr).to.match(/record 7000 of .*0\.shard is damaged/);
    expect(result.status).to.equal(1);
  });
});
