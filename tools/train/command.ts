import { Command, InvalidArgumentError, Option } from "commander";
import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { dirname, resolve } from "node:path";
import { MAX_KING_BUCKETS } from "../../engine/core/eval/neural/features";
import { LAYERED_WIDTH_STEP, MAX_WIDTH, WIDTH_STEP } from "../../engine/core/eval/neural/net";
import { InputError } from "../../engine/errors/input-error";
import { isNetWidth, LAYERS, readNetFile } from "../../engine/formats/net-file";
import { host } from "../../engine/host/node";
import { positiveNumber, wholeNumber } from "../shared/command";
import { interruptible } from "../shared/interrupt";
import { makeFolder } from "../shared/output-file";
import { declareOutputs, forceOption, OutputFile } from "../shared/outputs";
import { Random } from "../shared/random";
import { addonFor } from "../shared/settings";
import { findShards, openShard } from "../shared/shards/shard";
import { Checkpoint, readCheckpoint } from "./checkpoint";
import { PIECE_RECORDS } from "./feed";
import { dequantise, FloatNet, narrow, quantise, randomNet, splitKingBuckets, widen } from "./float-net";
import { addLayers } from "./layered-net";
import { Plan, shapeOf } from "./plan";
import { checkpointPath, formatLoss, Training, TrainingSummary } from "./training";

const DEFAULT_WIDTH = 256;
const MOST_THREADS = 64;

/** More than this leaves hardly a product above zero. */
const MOST_SPARSITY = 0.001;

/** At 40 bytes each, these nearly fill the 4 GB that WebAssembly can address. */
const LARGEST_POOL = 100_000_000;

/** A mean difference in centipawns above this means that the engine would not play the net that was trained. */
const TOLERATED_ROUNDING_ERROR = 15;

/** A resumed run takes these from its checkpoint. */
const PLAN_FLAGS = [
  "width",
  "zones",
  "layer",
  "sparsity",
  "epochs",
  "batch",
  "rate",
  "sigmoid",
  "holdOut",
  "pool",
  "seed",
  "from",
];

interface Flags extends Omit<Plan, "shards" | "width" | "kingBuckets" | "layer"> {
  out: string;
  threads: number;
  width?: number;
  zones?: number;
  layer?: number;
  from?: string;
  force?: boolean;
  resume?: boolean;
  json?: boolean;
}

const NOTES = `
A larger --pool is better, since positions of one game are much alike; it takes
36 bytes a position. A larger --sigmoid cares more about lopsided positions. King
buckets learn slowly from scratch: train one, then split it with --from and --zones.
With --layer, each neuron of --from becomes a pair; if --width has no room for all,
the weakest are dropped.

The optimiser is Adam with weight decay. Its rate climbs for 100 steps, then falls
along a cosine to a hundredth. A checkpoint is saved every 30 seconds. At the end
the engine's own evaluator checks the rounded net against the one that was trained.`;

export function define(command: Command): void {
  command
    .description("Train a net for the neural evaluator on positions from snail label.")
    .argument("[shards...]", "shard files, or folders of them")
    .requiredOption("--out <file>", "the net to write; its checkpoint is <file>.checkpoint")
    .option(
      "--width <N>",
      `hidden neurons for each side; --from may have fewer (default: ${DEFAULT_WIDTH})`,
      netWidth,
    )
    .option(
      "--zones <N>",
      "king buckets, each with its own weights; --from may have fewer (default: 1)",
      wholeNumber(1, MAX_KING_BUCKETS),
    )
    .option("--layer <N>", "add hidden layers of 8 or 16 neurons and of 32", layerSize)
    .option(
      "--sparsity <N>",
      "with layers, what a product of 1 adds to the loss; zeros are quicker to play",
      sparsityPenalty,
      0,
    )
    .option("--epochs <N>", "passes over the positions; may be a fraction", positiveNumber, 10)
    .option("--batch <N>", "positions in each step", wholeNumber(1), 8192)
    .option("--rate <N>", "the learning rate at its peak", learningRate, 0.008)
    .option("--sigmoid <cp>", "the scale of the sigmoid that scores go through", wholeNumber(1, 10_000), 200)
    .option("--hold-out <percent>", "share of the games that only measure the loss", wholeNumber(0, 50), 1)
    .option(
      "--pool <N>",
      "positions shuffled together in memory",
      wholeNumber(PIECE_RECORDS, LARGEST_POOL),
      16_000_000,
    )
    .option("--seed <N>", "decides the first weights and the order of the positions", wholeNumber(0), 1)
    .option("--from <file>", "start from the weights of a net, or of a file that ends in .checkpoint")
    .addOption(new Option("--resume", "go on with the run that was writing --out").conflicts(PLAN_FLAGS))
    .addOption(forceOption())
    .option(
      "--threads <N>",
      "threads to train on",
      wholeNumber(1, MOST_THREADS),
      Math.min(availableParallelism(), MOST_THREADS),
    )
    .option("--json", "print the result as JSON")
    .addHelpText("after", NOTES)
    .action(train);
}

function netWidth(text: string): number {
  if (isNetWidth(Number(text))) return Number(text);
  throw new InvalidArgumentError(`Expected a multiple of ${WIDTH_STEP} up to ${MAX_WIDTH}.`);
}

function layerSize(text: string): number {
  if (LAYERS.includes(Number(text))) return Number(text);
  throw new InvalidArgumentError(`Expected ${LAYERS.join(" or ")}.`);
}

function learningRate(text: string): number {
  if (positiveNumber(text) <= 1) return Number(text);
  throw new InvalidArgumentError("Expected a number of at most 1.");
}

function sparsityPenalty(text: string): number {
  if (text.trim() !== "" && Number(text) >= 0 && Number(text) <= MOST_SPARSITY) return Number(text);
  throw new InvalidArgumentError(`Expected a number from 0 to ${MOST_SPARSITY}.`);
}

async function train(paths: string[], flags: Flags, command: Command): Promise<void> {
  const start = flags.resume ? resumedRun(paths, flags.out) : newRun(paths, flags);
  const { out, force, resume } = flags;
  makeFolder(dirname(out));
  declareOutputs(
    [out, checkpointPath(out)],
    start.plan.shards.map((shard) => shard.path),
  );
  const net = new OutputFile(out, force || (resume && isNetOf(start, out)));
  if (!force && !resume && existsSync(checkpointPath(out))) {
    throw new InputError(`${checkpointPath(out)} exists already; give --resume, another --out, or --force`);
  }
  const checkpoint = new OutputFile(checkpointPath(out), force || resume);
  const addon = addonFor(command, "trainer");
  const summary = await interruptible((signal) =>
    new Training(start, { net, checkpoint }, flags.threads, addon).run(signal),
  );
  const teachers = [...new Set(start.plan.shards.map((shard) => shard.teacher))];
  const files = { net: summary.finished ? net.path : null, checkpoint: checkpoint.path };
  const backend = addon ? "native" : "wasm";
  console.log(
    flags.json
      ? JSON.stringify({ ...files, teachers, ...summary, backend })
      : describe(summary, teachers, backend, net.path),
  );
  if (summary.roundingError && !(summary.roundingError.mean <= TOLERATED_ROUNDING_ERROR)) {
    throw new InputError(`${net.path} strays too far from the float net; try a lower --rate`);
  }
}

function newRun(paths: string[], flags: Flags): Checkpoint {
  if (paths.length === 0) throw new InputError("name the shards to train on, or give --resume");
  const random = new Random(flags.seed);
  const { shape, floats } = firstNet(flags, random);
  const { width, kingBuckets, layer } = shape;
  const shards = findShards(paths).map((shard) => ({ ...shard, path: resolve(shard.path) }));
  const { epochs, batch, rate, sigmoid, holdOut, pool, seed, sparsity } = flags;
  if (sparsity > 0 && layer === 0) throw new InputError("--sparsity needs hidden layers; give --layer");
  return {
    plan: { shards, width, kingBuckets, layer, sparsity, epochs, batch, rate, sigmoid, holdOut, pool, seed },
    cursor: { pool: 0, batch: 0, steps: 0, samples: 0 },
    state: [floats],
  };
}

function firstNet({ from, layer, ...flags }: Flags, random: Random): FloatNet {
  const neuronsPerPair = layer ? 2 : 1;
  const given = from === undefined ? undefined : readWeights(from);
  if (given?.shape.layer) {
    const { shape } = given;
    const isSame = [
      [flags.width, shape.width],
      [flags.zones, shape.kingBuckets],
      [layer, shape.layer],
    ].every(([asked, own]) => (asked ?? own) === own);
    if (isSame) return given;
    throw new InputError(`${from} has hidden layers, so its shape cannot be changed`);
  }
  const { width = given ? given.shape.width * neuronsPerPair : DEFAULT_WIDTH } = flags;
  if (layer && (width % LAYERED_WIDTH_STEP !== 0 || width > MAX_WIDTH))
    throw new InputError(
      `hidden layers need a --width that is a multiple of ${LAYERED_WIDTH_STEP}, up to ${MAX_WIDTH}`,
    );
  const first = given ?? randomNet(width / neuronsPerPair, random);
  const { zones: kingBuckets = first.shape.kingBuckets } = flags;
  if (!layer && first.shape.width > width)
    throw new InputError(`${from} has a width of ${first.shape.width}, which cannot be cut to ${width}`);
  if (first.shape.kingBuckets > kingBuckets)
    throw new InputError(`${from} has ${first.shape.kingBuckets} king buckets, which cannot be merged`);
  const neurons = width / neuronsPerPair;
  if (neurons < first.shape.width)
    console.error(`Keeping the strongest ${neurons} of the ${first.shape.width} neurons, each as a pair.`);
  const plain = splitKingBuckets(
    neurons < first.shape.width ? narrow(first, neurons) : widen(first, neurons, random),
    kingBuckets,
  );
  return layer ? addLayers(plain, layer, random) : plain;
}

/** A finished run has written its net, and may write it again. Any other file there is not the run's own. */
function isNetOf({ plan, state }: Checkpoint, path: string): boolean {
  try {
    return (
      Buffer.compare(readNetFile(host, path), quantise({ shape: shapeOf(plan), floats: state[0] })) === 0
    );
  } catch {
    return false;
  }
}

function readWeights(path: string): FloatNet {
  if (!path.endsWith(checkpointPath(""))) return dequantise(readNetFile(host, path));
  const { plan, state } = readCheckpoint(path);
  return { shape: shapeOf(plan), floats: state[0] };
}

function resumedRun(paths: string[], out: string): Checkpoint {
  if (paths.length > 0)
    throw new InputError("--resume takes its shards from the checkpoint; for others, use --from");
  const checkpoint = readCheckpoint(checkpointPath(out));
  for (const { path, count, start } of checkpoint.plan.shards) {
    const now = openShard(path);
    if (now.count !== count || now.start !== start)
      throw new InputError(`${path} has changed since the run began`);
  }
  return checkpoint;
}

function describe(summary: TrainingSummary, teachers: string[], backend: string, out: string): string {
  const error = summary.roundingError;
  return [
    `${summary.samples} samples scored by ${teachers.join(", ")}, ${summary.samplesPerSecond} a second on the ${backend} back end`,
    `Loss ${formatLoss(summary.trainingLoss)}; ${formatLoss(summary.heldOutLoss)} on ${summary.heldOutPositions} held-out positions`,
    ...(summary.liveShare
      ? [`${(100 * summary.liveShare).toFixed(0)}% of the pairs of products are not zero`]
      : []),
    error
      ? `Wrote ${out}, which is ${error.mean.toFixed(1)} cp from the float net on average, and ${error.largest.toFixed(1)} at most`
      : `Stopped. To go on: snail train --resume --out ${out}${existsSync(out) ? " --force" : ""}`,
  ].join("\n");
}
