/** Choosing which labelled positions to fit, and which to hold out. */
import { Random } from "../shared/random";
import { Records } from "../shared/shards/record";
import { positionsIn, readRecords, Shard } from "../shared/shards/shard";

export interface Split {
  /** Indexes into the records. The first are shuffled, since neighbours may come from one game. */
  training: Int32Array;
  heldOut: Int32Array;
}

/** The first `limit` records of the shards. */
export function readPositions(shards: readonly Shard[], limit: number): Records {
  const total = positionsIn(shards);
  const records = Records.allocate(Math.min(limit, total));
  let filled = 0;
  for (const shard of shards) {
    if (filled < records.count) filled += readRecords(shard, 0, records.slice(filled, records.count)).count;
  }
  return records;
}

/**
 * Holds out whole games, since the positions of one game are too alike to test each other. Of two games
 * or more, each part gets at least one.
 */
export function splitByGame(records: Records, heldOutShare: number, random: Random): Split {
  const all = Int32Array.from({ length: records.count }, (_, index) => index);
  const numbers = new Set<number>();
  for (const index of all) numbers.add(records.game(index));
  const games = random.shuffle([...numbers]);
  const count = Math.min(Math.ceil(games.length * heldOutShare), games.length - 1);
  const held = new Set(games.slice(0, count));
  return {
    training: random.shuffle(all.filter((index) => !held.has(records.game(index)))),
    heldOut: all.filter((index) => held.has(records.game(index))),
  };
}
