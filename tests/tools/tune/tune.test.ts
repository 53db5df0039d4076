import { expect } from "chai";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { boardFromFen } from "../../../engine/chess/fen";
import { Board } from "../../../engine/core/board/board";
import { SnailEvaluator } from "../../../engine/core/eval/snail/snail-evaluator";
import { declarationsOf, termsOf } from "../../../engine/formats/evaluator-recipe";
import { readWeightsFile } from "../../../engine/formats/weights-file";
import { nodeFiles } from "../../../engine/host/node/files";
import { Random } from "../../../tools/shared/random";
import { Records } from "../../../tools/shared/shards/record";
import { writeShard } from "../../../tools/shared/shards/shard";
import { BatchTracer } from "../../../tools/tune/batch";
import { batchError } from "../../../tools/tune/loss";
import { Rules } from "../../../tools/tune/rules";
import { splitByGame } from "../../../tools/tune/samples";
import { tune } from "../../../tools/tune/tune";
import { playRandomGames } from "../../support/random-games";
import { useScratchFolder } from "../../support/scratch-folder";

const GAMES = 40;
const PLAN = { epochs: 6, rate: 4, pull: 0, holdOut: 10, seed: 1, teacherScale: 1 };
const RUNNING = new AbortController().signal;

const terms = termsOf("snail");
const builtIn = Array.from({ length: terms.weightCount }, (_, index) => terms.defaultWeight(index));
const weightOf = (name) => declarationsOf(terms).find((term) => term.name === name).firstWeight;
const pupil = () => new SnailEvaluator(new Board());

/** Random games, scored by a `snail` with some weights changed, in units of 1 / `factor` centipawn. */
function lessons(changes: [number, number][], factor = 1): Records {
  const teacher = pupil();
  for (const [index, value] of changes) teacher.setWeight(index, value);
  const records = Records.allocate(GAMES * 240);
  let [count, game] = [0, 0];
  playRandomGames(teacher.board, GAMES, 1, () => {
    if (teacher.board.gamePly === 1) game++;
    records.write(count++, teacher.board, factor * teacher.evaluate(), game);
  });
  return records.slice(0, count);
}

describe("tuning", () => {
  const isolated = weightOf("IsolatedPawn") + 1;
  const knight = weightOf("Material") + 1;
  let records;
  before(() => (records = lessons([[isolated, -70]])));

  it("finds the weight that the teacher changed", async () => {
    const tuning = await tune(pupil(), records, { ...PLAN, epochs: 80 }, RUNNING);
    expect(tuning.weights[isolated]).to.be.closeTo(-70, 10);
    expect(tuning.loss).to.be.below(tuning.startLoss / 5);
  });

  it("reports the loss that the evaluator really has with the weights", async () => {
    const tuning = await tune(pupil(), records, PLAN, RUNNING);
    const tuned = pupil();
    tuning.weights.forEach((value, index) => tuned.setWeight(index, value));
    const { startLoss } = await tune(tuned, records, { ...PLAN, epochs: 0 }, RUNNING);
    expect(startLoss).to.be.closeTo(tuning.loss, tuning.loss / 10);
  });

  it("leaves fixed terms alone", async () => {
    const { weights } = await tune(pupil(), lessons([[knight, 500]]), PLAN, RUNNING);
    expect(weights[knight]).to.equal(300);
    expect(weights).not.to.deep.equal(builtIn);
  });

  it("keeps a penalty a penalty, unless it is set free", async () => {
    const upsideDown = lessons([[isolated, 70]]);
    const plan = { ...PLAN, epochs: 20 };
    const ruled = await tune(pupil(), upsideDown, { ...plan, rules: new Rules("snail", terms) }, RUNNING);
    expect(ruled.weights[isolated]).to.equal(-1);
    expect((await tune(pupil(), upsideDown, plan, RUNNING)).weights[isolated]).to.be.above(20);
  });

  it("has left mobility's weights as its description orders them", () => {
    const table = termsOf("mobility");
    const weights = Array.from({ length: table.weightCount }, (_, index) => table.defaultWeight(index));
    const ruled = Float64Array.from(weights);
    new Rules("mobility", table).enforce(ruled);
    expect([...ruled].map((weight) => weight | 0)).to.deep.equal(weights);
    for (const { name, firstWeight, weights: count } of declarationsOf(table)) {
      const isPenalty = /^KingZone|Blocked|^Pawn(Weak|Undefendable|Doubled|Isolated)|Chased/.test(name);
      const row = weights.slice(firstWeight, firstWeight + count);
      expect(isPenalty ? -Math.max(...row) : Math.min(...row), name).to.be.at.least(0);
    }
  });

  it("pools two of mobility's weights that pay more for the longer route", () => {
    const table = termsOf("mobility");
    const { firstWeight } = declarationsOf(table).find(({ name }) => name === "OffenceOnKing");
    const values = new Float64Array(table.weightCount);
    values.set([20, 5, 40, 3], firstWeight);
    new Rules("mobility", table).enforce(values);
    expect([...values.subarray(firstWeight, firstWeight + 6)]).to.deep.equal([30, 5, 30, 3, 1, 1]);
  });

  it("stays near the starting weights under a strong pull", async () => {
    const { weights } = await tune(pupil(), records, { ...PLAN, pull: 20_000 }, RUNNING);
    expect(builtIn[isolated] - weights[isolated]).to.be.within(1, 10);
  });

  it("fits the teacher's scale, and then has nothing to learn from its own scores", async () => {
    const tuning = await tune(pupil(), lessons([], 2), { ...PLAN, teacherScale: undefined }, RUNNING);
    expect(tuning.teacherScale).to.be.closeTo(0.5, 0.001);
    expect(tuning.weights).to.deep.equal(builtIn);
  });

  it("gives the same weights for the same seed, and others for another", async () => {
    const run = async (seed) => (await tune(pupil(), records, { ...PLAN, seed }, RUNNING)).weights;
    const first = await run(1);
    expect(await run(1)).to.deep.equal(first);
    expect(await run(2)).not.to.deep.equal(first);
  });

  it("keeps its best when it is stopped, and has nothing if it had not begun", async () => {
    const stoppedAfter = (looks) =>
      ({
        get aborted() {
          return looks-- <= 0;
        },
      }) as AbortSignal;
    const tuning = await tune(pupil(), records, { ...PLAN, epochs: 1000 }, stoppedAfter(200));
    expect(tuning.epochs).to.be.within(2, 10);
    expect(tuning.loss).to.be.below(tuning.startLoss);
    expect(await tune(pupil(), records, PLAN, stoppedAfter(3))).to.equal(undefined);
  });

  it("holds out whole games", () => {
    const { training, heldOut } = splitByGame(records, 0.1, new Random(1));
    const held = new Set([...heldOut].map((index) => records.game(index)));
    expect(held.size).to.equal(GAMES / 10);
    expect(training.some((index) => held.has(records.game(index)))).to.equal(false);
    expect(training.length + heldOut.length).to.equal(records.count);
  });

  it("skips a position in check or with material to win, but not one with an even trade", () => {
    const fens = ["4k3/8/8/8/8/8/8/r3K3", "4k3/8/8/3n4/4P3/8/8/4K3", "4k3/8/2p5/3p4/4P3/8/8/4K3"];
    const few = Records.allocate(fens.length);
    fens.forEach((fen, index) => few.write(index, boardFromFen(`${fen} w - - 0 1`), index, 0));
    expect([...new BatchTracer(pupil(), few, 3).trace(Int32Array.of(0, 1, 2)).labels]).to.deep.equal([2]);
  });

  it("has a gradient that agrees with finite differences", () => {
    const batch = new BatchTracer(pupil(), records, 200).trace(
      Int32Array.from({ length: 200 }, (_, index) => Math.floor((index * records.count) / 200)),
    );
    const [shifts, gradient] = [new Float64Array(2 * terms.cellCount), new Float64Array(2 * terms.cellCount)];
    const error = batchError(batch, 1, shifts, gradient);
    const step = 1e-4;
    gradient.forEach((slope, place) => {
      shifts.fill(0)[place] = step;
      expect((batchError(batch, 1, shifts) - error) / step).to.be.closeTo(slope, 1e-6);
    });
    expect(gradient.some((slope) => Math.abs(slope) > 1e-3)).to.equal(true);
  });

  describe("from the command line", () => {
    const scratch = useScratchFolder();
    beforeEach(() =>
      writeShard(join(scratch.path, "all.shard"), { teacher: "Teacher", settings: {} }, records),
    );
    const snailTune = (...flags) =>
      spawnSync(
        process.execPath,
        [join(__dirname, "../../../dist/snail.js"), "tune", "all.shard", ...flags],
        { cwd: scratch.path, encoding: "utf8" },
      );

    it("writes a weights file that names its teacher, and a summary as JSON", () => {
      const summary = JSON.parse(
        snailTune(
          "--set",
          "Evaluator=mobility",
          "--epochs",
          "2",
          "--positions",
          "4000",
          "--hold-out",
          "30",
          "--json",
        ).stdout,
      );
      expect(summary).to.include({ evaluator: "mobility", file: "mobility.weights", epochs: 2 });
      expect(summary.loss).to.be.below(summary.startLoss);
      expect(readFileSync(join(scratch.path, summary.file), "utf8")).to.contain("scored by Teacher");
      expect(readWeightsFile(nodeFiles, join(scratch.path, summary.file), "mobility")).to.have.length(
        termsOf("mobility").weightCount,
      );
    });

    it("starts from the WeightsFile setting", () => {
      scratch.write("mine", "Version = 1\nEvaluator = snail\nIsolatedPawn = 1/2");
      snailTune("--set", "Evaluator=snail", "--set", "WeightsFile=mine", "--epochs", "0", "--out", "next");
      expect(readWeightsFile(nodeFiles, join(scratch.path, "next"), "snail")[isolated]).to.equal(2);
    });

    it("refuses a file that it could not write, and a single game", () => {
      const refusal = (...flags) => snailTune("--set", "Evaluator=snail", ...flags).stderr;
      expect(refusal("--out", "nowhere/x")).to.contain("its folder does not exist");
      expect(refusal("--positions", "20")).to.contain("at least two games");
    });
  });
});
