/**
 * The hash table. A record is exactly 10 bytes:
 *
 *     check  32 bits  the key's high half, XORed with the other two parts
 *     data   32 bits  score 16, move 16
 *     meta   16 bits  age 5, was on the principal variation 1, bound 2, depth 8
 *
 * Two records make a 20-byte bucket, laid out as check, data, check, data, meta, meta. The first prefers
 * deep searches. The second is always replaced, also by a record that gives way in the first. The key's
 * low half picks the bucket.
 *
 * Threads read and write without locks. A record that two of them have torn fails its check, and so is
 * just a miss.
 */
import { Move, NO_MOVE } from "../board/move";
import {
  clearInts,
  divide,
  Ints,
  min,
  prefetchFarInt,
  setShort,
  SharedMemory,
  Shorts,
  spread,
} from "../platform";

export const RECORD_BYTES: i32 = 10;
export const BUCKET_BYTES: i32 = 2 * RECORD_BYTES;

const INTS_PER_BUCKET: i32 = 5;
const FIRST_META_SHORT: i32 = 8;
const BOUND_SHIFT: i32 = 8;
const WAS_PV: i32 = 1 << 10;
const AGE_SHIFT: i32 = 11;
const AGE_MASK: i32 = 31;

/** Eight bits hold quarter-plies up to this depth, and whole plies beyond it. */
const FINEST_DEPTH: i32 = 128;

/** A new result for a position replaces its record unless it is shallower by more than this. */
const DEPTH_TOLERANCE: i32 = 12;

const SAMPLED_BUCKETS: i32 = 500;

/** Bit flags: an exact score is both bounds at once. */
export const enum Bound {
  None = 0,
  Upper = 1,
  Lower = 2,
  Exact = 3,
}

/** A record, unpacked. After a miss its bound is `None` and it has no move. */
export class HashEntry {
  move: Move = NO_MOVE;
  score: i32 = 0;
  depth: i32 = 0;
  bound: Bound = Bound.None;
  wasPv: boolean = false;

  isLowerBound(): boolean {
    return (this.bound & Bound.Lower) !== 0;
  }

  isUpperBound(): boolean {
    return (this.bound & Bound.Upper) !== 0;
  }
}

function packDepth(depth: i32): i32 {
  return depth <= FINEST_DEPTH ? depth : min(FINEST_DEPTH + ((depth - FINEST_DEPTH) >> 2), 255);
}

function depthOf(meta: i32): i32 {
  const packed = meta & 0xff;
  return packed <= FINEST_DEPTH ? packed : FINEST_DEPTH + ((packed - FINEST_DEPTH) << 2);
}

function boundOf(meta: i32): Bound {
  return (meta >> BOUND_SHIFT) & 3;
}

function ageOf(meta: i32): i32 {
  return meta >> AGE_SHIFT;
}

function packMeta(age: i32, bound: Bound, depth: i32): i32 {
  return (age << AGE_SHIFT) | (bound << BOUND_SHIFT) | packDepth(depth);
}

function metaIndex(bucket: i32, record: i32): i32 {
  return bucket * 2 + FIRST_META_SHORT + record;
}

export class HashTable {
  private readonly buckets: i32;
  private readonly ints: Ints;
  private readonly shorts: Shorts;
  private age: i32 = 0;
  private salt: i32 = 0;

  /** With no buckets the table is off: it stores nothing and always misses. */
  constructor(memory: SharedMemory, address: i32, buckets: i32) {
    this.buckets = buckets;
    this.ints = memory.ints(address, buckets * INTS_PER_BUCKET);
    this.shorts = memory.shorts(address, buckets * INTS_PER_BUCKET * 2);
  }

  isOn(): boolean {
    return this.buckets !== 0;
  }

  clear(): void {
    clearInts(this.ints, this.buckets * INTS_PER_BUCKET);
  }

  /**
   * Records of earlier searches give way to those of this one, however deep they are. Those that were
   * written with another `salt` are not found.
   */
  startSearch(searchNumber: i32, salt: i32): void {
    this.salt = salt;
    this.age = searchNumber & AGE_MASK;
  }

  /** Starts to fetch the bucket, which may lie across two cache lines. */
  prefetch(keyLow: i32): void {
    const bucket = this.bucketOf(keyLow);
    prefetchFarInt(this.ints, bucket);
    prefetchFarInt(this.ints, bucket + INTS_PER_BUCKET - 1);
  }

  probe(keyLow: i32, keyHigh: i32, entry: HashEntry): void {
    entry.move = NO_MOVE;
    entry.bound = Bound.None;
    entry.wasPv = false;
    if (!this.isOn()) return;
    const bucket = this.bucketOf(keyLow);
    const key = keyHigh ^ this.salt;
    for (let record = 0; record < 2; record++) {
      const data = this.dataOf(bucket, record);
      const meta = this.metaOf(bucket, record);
      if ((this.checkOf(bucket, record) ^ data ^ meta) !== key) continue;
      entry.move = data & 0xffff;
      entry.score = data >> 16;
      entry.depth = depthOf(meta);
      entry.bound = boundOf(meta);
      entry.wasPv = (meta & WAS_PV) !== 0;
      return;
    }
  }

  store(
    keyLow: i32,
    keyHigh: i32,
    move: Move,
    score: i32,
    depth: i32,
    bound: Bound,
    wasPv: boolean = false,
  ): void {
    if (!this.isOn()) return;
    const bucket = this.bucketOf(keyLow);
    const key = keyHigh ^ this.salt;
    const deepData = this.dataOf(bucket, 0);
    const deepMeta = this.metaOf(bucket, 0);
    const deepKey = this.checkOf(bucket, 0) ^ deepData ^ deepMeta;
    const isStale = ageOf(deepMeta) !== this.age;
    let record = 0;
    if (deepKey === key) {
      if (!isStale && bound !== Bound.Exact && depth + DEPTH_TOLERANCE < depthOf(deepMeta)) return;
    } else if (isStale || depth >= depthOf(deepMeta)) {
      if (boundOf(deepMeta) !== Bound.None) this.write(bucket, 1, deepKey, deepData, deepMeta);
    } else record = 1;
    this.write(
      bucket,
      record,
      key,
      (score << 16) | move,
      packMeta(this.age, bound, depth) | (wasPv ? WAS_PV : 0),
    );
  }

  /** The share of records that this search wrote, in thousandths, from a sample. */
  fullness(): i32 {
    const sampled = min(this.buckets, SAMPLED_BUCKETS) * 2;
    let used = 0;
    for (let index = 0; index < sampled; index++) {
      const meta = this.metaOf((index >> 1) * INTS_PER_BUCKET, index & 1);
      if (boundOf(meta) !== Bound.None && ageOf(meta) === this.age) used++;
    }
    return sampled === 0 ? 0 : divide(used * 1000, sampled);
  }

  /** The index of the bucket's first 32-bit word. */
  private bucketOf(keyLow: i32): i32 {
    return spread(keyLow, this.buckets) * INTS_PER_BUCKET;
  }

  private checkOf(bucket: i32, record: i32): i32 {
    return this.ints[bucket + record * 2];
  }

  private dataOf(bucket: i32, record: i32): i32 {
    return this.ints[bucket + record * 2 + 1];
  }

  private metaOf(bucket: i32, record: i32): i32 {
    const signed: i32 = this.shorts[metaIndex(bucket, record)];
    return signed & 0xffff;
  }

  private write(bucket: i32, record: i32, keyHigh: i32, data: i32, meta: i32): void {
    this.ints[bucket + record * 2] = keyHigh ^ data ^ meta;
    this.ints[bucket + record * 2 + 1] = data;
    setShort(this.shorts, metaIndex(bucket, record), meta);
  }
}
