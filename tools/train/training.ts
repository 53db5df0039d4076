import { InputError } from "../../engine/errors/input-error";
import { makeNetFile, parseNetFile } from "../../engine/formats/net-file";
import { host } from "../../engine/host/node";
import { OutputFile } from "../shared/outputs";
import { Progress } from "../shared/progress";
import { Checkpoint, makeCheckpointFile } from "./checkpoint";
import { Feed } from "./feed";
import { quantise, roundingError, RoundingError } from "./float-net";
import { orderPairs } from "./layered-net";
import { Cursor, learningRate, Plan, shapeOf } from "./plan";
import { Batch, Team } from "./team";
import { DamagedRecord, makeLayout, Workspace } from "./workspace";

const SAVE_INTERVAL_MS = 30_000;

/** The workers are given about this many samples at a time. Ctrl-C is noticed in between. */
const SAMPLES_PER_ROUND = 250_000;

const COMPARED_POSITIONS = 5000;

export interface TrainingSummary {
  finished: boolean;
  samples: number;
  samplesPerSecond: number;
  /** Mean losses: of the last samples learnt from, and of held-out games. Null where there were none. */
  trainingLoss: number | null;
  heldOutLoss: number | null;
  heldOutPositions: number;
  /** With hidden layers, the share of neighbouring products that the engine cannot skip. */
  liveShare?: number;
  /** Null if no net was written. */
  roundingError: RoundingError | null;
}

export function checkpointPath(netPath: string): string {
  return `${netPath}.checkpoint`;
}

export function formatLoss(loss: number | null): string {
  return loss?.toFixed(6) ?? "none";
}

/** One run of the trainer, from a checkpoint, which may be of a run not yet begun, to its net. */
export class Training {
  private readonly plan: Plan;
  private readonly cursor: Cursor;
  private readonly feed: Feed;
  private readonly workspace: Workspace;
  private heldOutEnd = 0;
  private trainingLoss: number | null = null;
  private liveShare?: number;
  private savedAt = Date.now();

  constructor(
    start: Checkpoint,
    private readonly files: { net: OutputFile; checkpoint: OutputFile },
    threads: number,
    addon?: string,
  ) {
    this.plan = start.plan;
    this.cursor = { ...start.cursor };
    this.feed = new Feed(start.plan);
    const { width, kingBuckets, layer, sparsity, sigmoid: sigmoidScale } = start.plan;
    this.workspace = new Workspace(
      makeLayout(
        { width, kingBuckets, layer, sparsity, sigmoidScale, threads, capacity: this.feed.capacity },
        addon,
      ),
    );
    start.state.forEach((array, index) => this.workspace.state[index].set(array));
  }

  /** Once `signal` is aborted, it saves a checkpoint and returns without writing the net. */
  async run(signal: AbortSignal): Promise<TrainingSummary> {
    const { plan, cursor, feed, workspace } = this;
    const total = Math.ceil(feed.positions * plan.epochs * (1 - plan.holdOut / 100));
    const samplesBefore = cursor.samples;
    const startedAt = performance.now();
    const progress = new Progress({ unit: "samples", total, done: cursor.samples });
    const team = new Team(workspace.layout);
    try {
      this.heldOutEnd = feed.loadHeldOut(workspace.records, workspace.order);
      // A damaged record among them should be found now, not after the training.
      this.heldOutLoss();
      while (!this.isFinished() && !signal.aborted) await this.learnPool(team, progress, signal);
      const seconds = (performance.now() - startedAt) / 1000;
      const finished = this.isFinished();
      if (finished && cursor.samples === 0) throw new InputError("every game is held out; lower --hold-out");
      const rounding = this.saveResults();
      return {
        finished,
        samples: cursor.samples,
        samplesPerSecond: Math.round((cursor.samples - samplesBefore) / seconds),
        trainingLoss: this.trainingLoss,
        heldOutLoss: this.heldOutLoss(),
        heldOutPositions: this.heldOutEnd - feed.poolCapacity,
        liveShare: this.liveShare,
        roundingError: rounding,
      };
    } catch (error) {
      if (!(error instanceof DamagedRecord)) throw error;
      throw new InputError(`${feed.describeRecord(error.index)} is damaged: it holds no position`);
    } finally {
      progress.stop();
      await team.stop();
    }
  }

  private isFinished(): boolean {
    return this.shareDone(0) >= 1;
  }

  private shareDone(shareOfPool: number): number {
    return (this.cursor.pool + shareOfPool) / (this.feed.poolsPerEpoch * this.plan.epochs);
  }

  private async learnPool(team: Team, progress: Progress, signal: AbortSignal): Promise<void> {
    const { plan, cursor, workspace } = this;
    const count = this.feed.loadPool(cursor.pool, workspace.records, workspace.order);
    const batches = this.batchesLeft(count);
    const batchesPerRound = Math.ceil(SAMPLES_PER_ROUND / plan.batch);
    while (batches.length > 0) {
      if (signal.aborted) return;
      const round = batches.splice(0, batchesPerRound);
      const samples = round[round.length - 1].end - round[0].start;
      this.trainingLoss = (await team.learn(round)) / samples;
      cursor.batch += round.length;
      cursor.steps += round.length;
      cursor.samples += samples;
      progress.update(cursor.samples, `loss ${formatLoss(this.trainingLoss)}`);
      if (Date.now() - this.savedAt < SAVE_INTERVAL_MS) continue;
      this.save();
      const losses = `loss ${formatLoss(this.trainingLoss)}, held out ${formatLoss(this.heldOutLoss())}`;
      progress.log(`Saved after ${cursor.samples} samples: ${losses}`);
    }
    cursor.pool++;
    cursor.batch = 0;
  }

  /** Cuts a pool of `count` positions into equal batches, and returns those from the cursor to the run's end. */
  private batchesLeft(count: number): Batch[] {
    const inPool = Math.ceil(count / this.plan.batch);
    const bound = (batch: number): number => Math.floor((count * batch) / inPool);
    const batches: Batch[] = [];
    for (let batch = this.cursor.batch; batch < inPool && this.shareDone(batch / inPool) < 1; batch++) {
      const step = this.cursor.steps + batches.length + 1;
      const rate = learningRate(this.plan.rate, step, this.shareDone(batch / inPool));
      batches.push({ start: bound(batch), end: bound(batch + 1), step, rate });
    }
    return batches;
  }

  private heldOutLoss(): number | null {
    const start = this.feed.poolCapacity;
    if (this.heldOutEnd === start) return null;
    return this.workspace.measure(start, this.heldOutEnd).loss / (this.heldOutEnd - start);
  }

  private save(): void {
    const { plan, cursor, workspace } = this;
    this.files.checkpoint.write(makeCheckpointFile({ plan, cursor, state: workspace.state }));
    this.savedAt = Date.now();
  }

  /** The net is much smaller than the checkpoint, so it has the first claim on a disk that is filling. */
  private saveResults(): RoundingError | null {
    try {
      return this.isFinished() ? this.writeNet() : null;
    } finally {
      this.save();
    }
  }

  /** The net is checked as it comes back from its file, on held-out positions or else on the first ones. */
  private writeNet(): RoundingError {
    const { feed, workspace } = this;
    const hasHeldOut = this.heldOutEnd > feed.poolCapacity;
    const start = hasHeldOut ? feed.poolCapacity : 0;
    const end = hasHeldOut ? this.heldOutEnd : feed.loadPool(0, workspace.records, workspace.order);
    if (this.plan.layer > 0)
      this.liveShare = orderPairs(shapeOf(this.plan), workspace.state, workspace.liveProducts(start, end));
    const file = makeNetFile(host, quantise({ shape: shapeOf(this.plan), floats: workspace.weights }));
    const image = parseNetFile(host, file, this.files.net.path);
    this.files.net.write(file);
    return roundingError(workspace, image, start, Math.min(end, start + COMPARED_POSITIONS));
  }
}
