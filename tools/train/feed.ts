import { InputError } from "../../engine/errors/input-error";
import { Random } from "../shared/random";
import { RECORD_BYTES } from "../shared/shards/layout";
import { Records } from "../shared/shards/record";
import { positionsIn, readRecords, Shard } from "../shared/shards/shard";
import { Plan } from "./plan";

/** Shards are read in pieces of at most this many records. */
export const PIECE_RECORDS = 2048;

const MOST_HELD_OUT = 200_000;

/** Spreads consecutive game numbers evenly over the 32-bit range. */
const GOLDEN_RATIO = 0x9e3779b9;

interface Piece {
  shard: Shard;
  first: number;
  count: number;
}

/** It depends on no seed, so that a run which continues from another's weights holds out the same games. */
export function isHeldOut(game: number, percentage: number): boolean {
  return Math.imul(game + 1, GOLDEN_RATIO) >>> 0 < (percentage / 100) * 2 ** 32;
}

/**
 * Streams shards that need not fit in memory. Each epoch deals their pieces at random into pools, and each pool
 * is read and shuffled as a whole. Any pool can be made again from its number.
 *
 * Of `records` and `order`, a pool takes the first `poolCapacity` places, and the held-out positions follow.
 */
export class Feed {
  readonly positions: number;
  readonly poolsPerEpoch: number;
  readonly poolCapacity: number;
  readonly capacity: number;
  private readonly pieces: Piece[] = [];
  private pooled: Piece[] = [];

  constructor(private readonly plan: Plan) {
    for (const shard of plan.shards) {
      for (let first = 0; first < shard.count; first += PIECE_RECORDS) {
        this.pieces.push({ shard, first, count: Math.min(PIECE_RECORDS, shard.count - first) });
      }
    }
    this.positions = positionsIn(plan.shards);
    if (this.positions === 0) throw new InputError("the shards hold no positions");
    this.poolsPerEpoch = Math.ceil(this.pieces.length / Math.floor(plan.pool / PIECE_RECORDS));
    this.poolCapacity = Math.ceil(this.pieces.length / this.poolsPerEpoch) * PIECE_RECORDS;
    this.capacity = this.poolCapacity + Math.min(MOST_HELD_OUT, this.positions);
  }

  /** Reads a pool, lists its training positions at the start of `order`, and counts them. */
  loadPool(pool: number, records: Records, order: Int32Array): number {
    const { seed, holdOut } = this.plan;
    const epoch = Math.floor(pool / this.poolsPerEpoch);
    const dealt = new Random(seed, 2 * epoch + 1).shuffle([...this.pieces]);
    this.pooled = dealt.filter((_, index) => index % this.poolsPerEpoch === pool % this.poolsPerEpoch);
    let count = 0;
    this.pooled.forEach((piece, place) => {
      const start = place * PIECE_RECORDS;
      const end = start + piece.count;
      readRecords(piece.shard, piece.first, records.slice(start, end));
      for (let index = start; index < end; index++) {
        if (!isHeldOut(records.game(index), holdOut)) order[count++] = index;
      }
    });
    new Random(seed, 2 * pool + 2).shuffle(order.subarray(0, count));
    return count;
  }

  /** Gathers and lists positions of held-out games from all over the shards, and tells where the list ends. */
  loadHeldOut(records: Records, order: Int32Array): number {
    const buffer = Records.allocate(PIECE_RECORDS);
    let end = this.poolCapacity;
    for (const piece of new Random(0).shuffle([...this.pieces])) {
      if (end === this.capacity || this.plan.holdOut === 0) break;
      const read = readRecords(piece.shard, piece.first, buffer);
      for (let index = 0; index < read.count && end < this.capacity; index++) {
        if (!isHeldOut(read.game(index), this.plan.holdOut)) continue;
        records.bytes.set(read.slice(index, index + 1).bytes, end * RECORD_BYTES);
        order[end] = end++;
      }
    }
    return end;
  }

  /** Says where the record with this number in `records` came from. */
  describeRecord(index: number): string {
    if (index >= this.poolCapacity) return "a record of a held-out game";
    const { shard, first } = this.pooled[Math.floor(index / PIECE_RECORDS)];
    return `record ${first + (index % PIECE_RECORDS)} of ${shard.path}`;
  }
}
