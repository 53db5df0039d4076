import { existsSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../../engine/errors/input-error";
import { checkWritable, isTaken, makeFolder } from "../shared/output-file";
import { RECORD_BYTES } from "../shared/shards/layout";
import { Records } from "../shared/shards/record";
import {
  positionsIn,
  readRecords,
  Shard,
  SHARD_EXTENSION,
  ShardOrigin,
  shardsIn,
  writeShard,
} from "../shared/shards/shard";
import { GAMES_PER_BATCH, Plan } from "./plan";

const NAME_DIGITS = 6;

/** What a header that does not name these stands for. */
const UNNAMED_SETTINGS = { stride: 1, keepCaptures: true };

/** The plan of the run in a folder, as far as its first shard records it. */
export function storedPlan(folder: string): Partial<Plan> {
  const [first] = existsSync(`${folder}/.`) ? shardsIn(folder) : [];
  return first ? factsOf(first) : {};
}

function factsOf({ teacher, settings }: ShardOrigin): ShardOrigin["settings"] {
  return { teacher, ...UNNAMED_SETTINGS, ...settings };
}

/** A run's folder: numbered shards, of which only the last may be short. A full one is scattered. */
export class ShardStore {
  /** Records in all, those not yet saved included. */
  count = 0;
  /** The batch that a run must start with. */
  readonly firstBatch: number = 0;
  /** How much of that batch is here already. */
  private bytesToSkip = 0;
  private fullShards: number;
  private readonly open: Records;
  private filled = 0;
  private savedCount = 0;

  /** @throws InputError if the folder holds shards of another run. */
  constructor(
    private readonly folder: string,
    private readonly origin: ShardOrigin,
    shardSize: number,
  ) {
    makeFolder(folder);
    checkWritable(this.pathOf(0));
    const shards = shardsIn(folder);
    shards.forEach((shard, index) => this.check(shard, index));
    this.savedCount = this.count = positionsIn(shards);
    this.open = Records.allocate(shardSize);
    this.fullShards = shards.length;
    const last = shards.at(-1);
    if (!last) return;
    if (last.count < shardSize) {
      this.fullShards--;
      this.filled = readRecords(last, 0, this.open).count;
    }
    const { batch, records } = lastBatchOf(shards);
    this.firstBatch = batch;
    this.bytesToSkip = records * RECORD_BYTES;
  }

  get shards(): number {
    return this.fullShards + Math.sign(this.filled);
  }

  /** Takes the next batch's records, as far as they are needed to make `total`. */
  add(batch: Uint8Array, total: number): void {
    let rest = new Records(batch.subarray(this.bytesToSkip)).slice(0, total - this.count);
    this.bytesToSkip = 0;
    while (rest.count > 0) {
      const part = rest.slice(0, this.open.count - this.filled);
      this.open.bytes.set(part.bytes, this.filled * RECORD_BYTES);
      this.filled += part.count;
      this.count += part.count;
      rest = rest.slice(part.count, rest.count);
      if (this.filled < this.open.count) continue;
      scatter(this.open);
      this.save();
      this.fullShards++;
      this.filled = 0;
    }
  }

  save(): void {
    if (this.count === this.savedCount) return;
    const path = this.pathOf(this.fullShards);
    const isNew = this.savedCount === this.count - this.filled;
    if (isNew && isTaken(path)) throw new InputError(`another run has written ${path}; use another folder`);
    writeShard(path, this.origin, this.open.slice(0, this.filled));
    this.savedCount = this.count;
  }

  private pathOf(index: number): string {
    return join(this.folder, String(index).padStart(NAME_DIGITS, "0") + SHARD_EXTENSION);
  }

  private check(shard: Shard, index: number): void {
    const [theirs, ours] = [factsOf(shard), factsOf(this.origin)];
    const key = Object.keys({ ...ours, ...theirs }).find((name) => ours[name] !== theirs[name]);
    if (key !== undefined) {
      const [was, is] = [theirs, ours].map((side) => JSON.stringify(side[key] ?? null));
      throw new InputError(`${shard.path} was made with ${key} ${was}, not ${is}; use another folder`);
    }
    if (shard.path !== this.pathOf(index)) {
      throw new InputError(`cannot go on with the run in ${this.folder}: ${this.pathOf(index)} is missing`);
    }
  }
}

/**
 * Deals the records into hands, like cards, and stacks the hands. The trainer reads neighbours together, and
 * learns a game by heart if it gets all of it in one pool.
 */
function scatter({ bytes, count }: Records): void {
  const words = new Int32Array(bytes.buffer);
  const before = words.slice();
  const size = RECORD_BYTES / words.BYTES_PER_ELEMENT;
  const hands = Math.ceil(Math.sqrt(count));
  let filled = 0;
  for (let hand = 0; hand < hands; hand++) {
    for (let record = hand; record < count; record += hands) {
      for (let word = 0; word < size; word++) words[filled++] = before[record * size + word];
    }
  }
}

/** The latest batch in the shards, and how many of its records they hold. */
function lastBatchOf(shards: readonly Shard[]): { batch: number; records: number } {
  let last: number | undefined;
  let records = 0;
  for (const shard of shards.toReversed()) {
    const stored = readRecords(shard);
    const batches = Uint32Array.from({ length: stored.count }, (_, at) => stored.game(at) / GAMES_PER_BATCH);
    last ??= batches.reduce((latest, batch) => Math.max(latest, batch), 0);
    const own = batches.filter((batch) => batch === last).length;
    records += own;
    if (own < stored.count) break;
  }
  return { batch: last ?? 0, records };
}
