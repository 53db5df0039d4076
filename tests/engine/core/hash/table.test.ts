import { expect } from "chai";
import { Bound, BUCKET_BYTES, HashEntry, HashTable, RECORD_BYTES } from "../../../../engine/core/hash/table";
import { SharedMemory } from "../../../../engine/core/platform";
import { withIndexChecks } from "../../../support/index-checks";

function tableOf(buckets: number) {
  const bytes = new Uint8Array(buckets * BUCKET_BYTES);
  const table = withIndexChecks(() => new HashTable(new SharedMemory(bytes.buffer), 0, buckets));
  const probe = (key: number, low = 0) => {
    const entry = new HashEntry();
    table.probe(low, key, entry);
    return entry.bound === Bound.None ? undefined : { ...entry };
  };
  return { table, bytes, probe };
}

describe("the hash table", () => {
  it("holds two whole records in twenty bytes", () => {
    const { table, bytes, probe } = tableOf(1);
    table.store(0, -111, 0xffff, -30999, 37, Bound.Upper, true);
    table.store(0, 222, 0x1234, 30999, 3, Bound.Exact);
    expect([RECORD_BYTES, bytes.length]).to.deep.equal([10, 20]);
    expect(probe(-111)).to.deep.equal({
      move: 0xffff,
      score: -30999,
      depth: 37,
      bound: Bound.Upper,
      wasPv: true,
    });
    expect(probe(222)).to.deep.equal({
      move: 0x1234,
      score: 30999,
      depth: 3,
      bound: Bound.Exact,
      wasPv: false,
    });
  });

  it("holds depths to 126 plies, and never claims more than was searched", () => {
    const { table, probe } = tableOf(1);
    for (let depth = 0; depth <= 126 * 4; depth++) {
      table.store(0, 1, 1, 0, depth, Bound.Exact);
      expect(probe(1).depth).to.equal(depth <= 128 ? depth : depth & ~3);
    }
  });

  it("keeps a deep record while shallow ones come and go, but not into the next search", () => {
    const { table, probe } = tableOf(1);
    table.store(0, 1, 1, 0, 40, Bound.Lower);
    for (const key of [2, 3]) table.store(0, key, 1, 0, 4, Bound.Lower);
    expect([1, 2, 3].filter((key) => probe(key))).to.deep.equal([1, 3]);
    table.startSearch(1, 0);
    for (const key of [4, 5]) table.store(0, key, 1, 0, 4, Bound.Lower);
    expect([1, 4, 5].filter((key) => probe(key))).to.deep.equal([4, 5]);
  });

  it("misses a record of which any byte was torn", () => {
    for (const torn of [0, 1, 2, 3, 4, 5, 6, 7, 16, 17]) {
      const { table, bytes, probe } = tableOf(1);
      table.store(0, 99, 0x1234, 50, 8, Bound.Exact);
      bytes[torn] ^= 0x10;
      expect(probe(99)).to.equal(undefined);
    }
  });

  it("uses all of a size that is no power of two", () => {
    const { table, probe } = tableOf(3);
    const lows = [0, 0x7fffffff, -1];
    for (const low of lows) for (const key of [1, 2]) table.store(low, key, 1, 0, 4, Bound.Lower);
    expect(table.fullness()).to.equal(1000);
    table.clear();
    expect([table.fullness(), probe(1)]).to.deep.equal([0, undefined]);
  });

  it("is off with no buckets", () => {
    const { table, probe } = tableOf(0);
    table.store(0, 1, 1, 0, 4, Bound.Exact);
    expect([probe(1), table.fullness()]).to.deep.equal([undefined, 0]);
  });
});
