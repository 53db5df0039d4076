import { expect } from "chai";
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { Board } from "../../../engine/core/board/board";
import { BIAS_ROW, LAYER_AT, NEURON_CEILING } from "../../../engine/core/eval/neural/net";
import { makeNetFile, parseNetFile, readNetFile, viewNet } from "../../../engine/formats/net-file";
import { host } from "../../../engine/host/node";
import { addonPath, findAddon } from "../../../engine/host/node/native";
import { Random } from "../../../tools/shared/random";
import { Records } from "../../../tools/shared/shards/record";
import { writeShard } from "../../../tools/shared/shards/shard";
import { dequantise, quantise, randomNet as firstNet, roundingError } from "../../../tools/train/float-net";
import { addLayers, orderPairs } from "../../../tools/train/layered-net";
import { makeLayout, Workspace } from "../../../tools/train/workspace";
import { SNAIL } from "../../protocol/support/program";
import { evaluatorOn, randomNet } from "../../support/nets";
import { playRandomGames } from "../../support/random-games";
import { useScratchFolder } from "../../support/scratch-folder";

const SAMPLES = 600;

describe("a net with hidden layers", () => {
  const scratch = useScratchFolder();
  const records = Records.allocate(SAMPLES);
  before(() => {
    const board = new Board();
    const counter = evaluatorOn(board, randomNet());
    let count = 0;
    playRandomGames(board, 6, 1, () => {
      if (count < SAMPLES) records.write(count, board, counter.material() / 2, Math.floor(count++ / 20));
    });
  });

  function workspaceOf({ shape, floats }, { addon = undefined, sparsity = 0 } = {}) {
    const workspace = new Workspace(
      makeLayout({ ...shape, sparsity, sigmoidScale: 200, threads: 1, capacity: SAMPLES }, addon),
    );
    workspace.records.bytes.set(records.bytes);
    workspace.order.set([...Array(SAMPLES).keys()]);
    workspace.weights.set(floats);
    return workspace;
  }

  /** Every weight after the accumulators has a say. */
  function livelyNet(layer) {
    const random = new Random(1);
    const net = addLayers(firstNet(64, random), layer, random);
    for (let index = net.shape.lastLayerIndex(0); index < net.shape.parameters; index++)
      net.floats[index] += (random.fraction() - 0.6) / 2;
    return net;
  }

  const scoresOf = (workspace) => [...workspace.measure(0, SAMPLES).scores];
  const meanGap = (a, b) =>
    a.reduce((total, score, index) => total + Math.abs(score - b[index]), 0) / a.length;

  for (const layer of [8, 16]) {
    it(`has gradients that match finite differences, with a layer of ${layer}`, () => {
      const net = livelyNet(layer);
      const { shape } = net;
      const workspace = workspaceOf(net);
      const { weights, gradients } = workspace;
      workspace.addGradients(0, SAMPLES);
      const last = shape.lastLayerIndex(7);
      const indexes = [
        ...[8, BIAS_ROW, shape.layerRow(7), shape.layerRow(7) + layer - 1].flatMap((row) =>
          [0, 17, 127].map((neuron) => shape.weightIndex(row, neuron)),
        ),
        ...[1, layer + 2, 2 * layer, 2 * layer + 1, 2 * layer + 2].flatMap((row) =>
          [1, 3, 18].map((column) => last + 32 * row + column),
        ),
      ];
      for (const index of indexes) {
        // The first weights are seen rounded, so a step must be a whole one of theirs.
        const [weight, step] = [weights[index], indexes.indexOf(index) < 6 ? 1 / NEURON_CEILING : 0.001];
        const lossAt = (value) => ((weights[index] = value), workspace.measure(0, SAMPLES).loss);
        const slope = (lossAt(weight + step) - lossAt(weight - step)) / (2 * step);
        weights[index] = weight;
        expect(gradients[index], `weight ${index}`).to.be.closeTo(slope, 0.003 + 0.02 * Math.abs(slope));
      }
      expect(indexes.filter((index) => Math.abs(gradients[index]) > 0.02)).to.have.length.above(
        indexes.length / 2,
      );
    });

    it(`is scored alike by the engine, and read back from its file as it was, with a layer of ${layer}`, () => {
      const net = livelyNet(layer);
      const image = parseNetFile(host, makeNetFile(host, quantise(net)), "net");
      expect(roundingError(workspaceOf(net), image, 0, SAMPLES).mean).to.be.below(4);
      expect(Buffer.compare(quantise(dequantise(image)), image)).to.equal(0);
    });
  }

  if (existsSync(addonPath("trainer"))) {
    it("learns the very same weights in native code", () => {
      const [wasm, native] = [undefined, findAddon(host, "trainer")].map((addon) => {
        const workspace = workspaceOf(livelyNet(16), { addon, sparsity: 1e-4 });
        for (const step of [1, 2, 3]) {
          workspace.addGradients(0, SAMPLES);
          workspace.descend(SAMPLES, step, 0.01);
        }
        return Buffer.from(workspace.weights.slice().buffer);
      });
      expect(Buffer.compare(wasm, native)).to.equal(0);
    });
  }

  it("starts with nearly the scores of the net that it is made from", () => {
    const plain = firstNet(64, new Random(2));
    const before = scoresOf(workspaceOf(plain));
    const after = scoresOf(workspaceOf(addLayers(plain, 16, new Random(3))));
    expect(meanGap(before, after)).to.be.below(
      meanGap(
        before,
        before.map(() => 0),
      ) / 10,
    );
  });

  it("keeps its scores when its pairs are put in order, and then has fewer to weigh", () => {
    const net = livelyNet(16);
    const workspace = workspaceOf(net);
    const liveNeighbours = () => {
      const live = workspace.liveProducts(0, SAMPLES);
      const either = live.flatMap((bits, pair) =>
        pair % 2 ? [] : [...bits].map((word, at) => word | live[pair + 1][at]),
      );
      return either.reduce((total, word) => total + (word >>> 0).toString(2).replaceAll("0", "").length, 0);
    };
    const [scores, live] = [scoresOf(workspace), liveNeighbours()];
    orderPairs(net.shape, workspace.state, workspace.liveProducts(0, SAMPLES));
    expect(meanGap(scoresOf(workspace), scores)).to.be.below(0.01);
    expect(liveNeighbours()).to.be.below(0.95 * live);
  });

  it("is refused if its layer has no kernel, or could overflow", () => {
    const parsing = (edit) => () => {
      const image = randomNet(128, 1, 1, 8);
      edit(viewNet(image));
      parseNetFile(host, makeNetFile(host, image), "net");
    };
    expect(parsing(({ header }) => (header[LAYER_AT] = 12))).to.throw(
      /a layer of 12 cannot follow a width of 128/,
    );
    expect(parsing(({ weights }) => (weights[weights.length - 1] = 3000))).to.throw(
      /hidden layers could overflow/,
    );
  });

  it("is trained by snail train from a wider net without them, more sparsely if asked, and then keeps its shape", () => {
    writeShard(join(scratch.path, "0.shard"), { teacher: "Material", settings: {} }, records);
    scratch.write("plain.nnue", makeNetFile(host, quantise(firstNet(96, new Random(1)))));
    const train = (flags) =>
      spawnSync(
        process.execPath,
        [SNAIL, "train", "0.shard", "--batch", "64", "--threads", "1", "--json", ...flags.split(" ")],
        { cwd: scratch.path, encoding: "utf8" },
      );
    const [dense, sparse] = ["--out dense.nnue", "--out sparse.nnue --sparsity 0.001"].map((flags) =>
      JSON.parse(train(`--from plain.nnue --width 128 --layer 8 --epochs 20 ${flags}`).stdout),
    );
    expect(viewNet(readNetFile(host, join(scratch.path, "dense.nnue")))).to.include({ width: 128, layer: 8 });
    expect(dense.trainingLoss).to.be.below(0.002);
    expect(sparse.liveShare).to.be.below(0.8 * dense.liveShare);
    expect(train("--from dense.nnue --layer 16 --out next.nnue").stderr).to.match(
      /its shape cannot be changed/,
    );
    expect(train("--sparsity 0.001 --out next.nnue").stderr).to.match(/--sparsity needs hidden layers/);
  });
});
