import { expect } from "chai";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { boardFromFen, fenOf, START_FEN } from "../../../../engine/chess/fen";
import { Board } from "../../../../engine/core/board/board";
import { Records } from "../../../../tools/shared/shards/record";
import { findShards, openShard, readRecords, writeShard } from "../../../../tools/shared/shards/shard";

const FENS = [
  START_FEN,
  "r3k2r/8/8/8/3pP3/8/8/R3K2R b Kq e3 0 1",
  "4k3/8/8/pP6/8/8/8/4K2R w K a6 0 1",
  "7k/8/8/8/8/8/8/KQ6 b - - 99 1",
];
const ORIGIN = { teacher: "Maître 1.0", settings: { depth: 1 } };

function sampleRecords() {
  const records = Records.allocate(FENS.length);
  FENS.forEach((fen, index) => records.write(index, boardFromFen(fen), 100 - 70 * index, 4e9 + index));
  return records;
}

describe("a record", () => {
  it("gives back the position, score and game that were written", () => {
    const records = sampleRecords();
    const board = new Board();
    FENS.forEach((fen, index) => {
      records.load(index, board);
      expect(fenOf(board)).to.equal(fen);
      expect([records.score(index), records.game(index)]).to.deep.equal([100 - 70 * index, 4e9 + index]);
    });
  });

  it("has the bytes that version 1 lays down", () => {
    expect(Buffer.from(sampleRecords().slice(3, 4).bytes).toString("hex")).to.equal(
      "0300000000000080" + "ac0d".padEnd(32, "0") + "92ff" + "e3" + "00" + "03286bee",
    );
  });

  it("lists its men from a1 to h8", () => {
    const [pieces, squares] = [new Uint8Array(32), new Uint8Array(32)];
    expect(sampleRecords().readMen(3, pieces, squares)).to.equal(3);
    expect([...pieces.subarray(0, 3), ...squares.subarray(0, 3)]).to.deep.equal([12, 10, 13, 0, 1, 63]);
  });

  it("clamps a score and a clock that do not fit", () => {
    const records = sampleRecords();
    records.write(0, boardFromFen("7k/8/8/8/8/8/8/KQ6 w - - 200 1"), -50_000, 0);
    expect([records.score(0), records.halfmoveClock(0), records.sideToMove(0)]).to.deep.equal([
      -32767, 127, 0,
    ]);
  });
});

describe("a shard", () => {
  let folder, path;
  beforeEach(() => {
    folder = mkdtempSync(join(tmpdir(), "snail-shard-"));
    path = join(folder, "a.shard");
    writeShard(path, ORIGIN, sampleRecords());
  });
  afterEach(() => rmSync(folder, { recursive: true }));

  it("names its teacher and settings, and holds its records", () => {
    const [shard] = findShards([folder]);
    expect(shard).to.deep.include({ ...ORIGIN, count: 4 });
    expect(readRecords(shard).bytes).to.deep.equal(sampleRecords().bytes);
  });

  it("can be read in pieces", () => {
    const into = Records.allocate(3);
    expect(readRecords(openShard(path), 0, into).count).to.equal(3);
    expect(readRecords(openShard(path), 3, into).bytes).to.deep.equal(sampleRecords().slice(3, 4).bytes);
  });

  it("is refused when cut short, of another version, or something else", () => {
    const bytes = readFileSync(path);
    writeFileSync(path, bytes.subarray(0, -1));
    expect(() => openShard(path)).to.throw("is damaged");
    writeFileSync(path, bytes.fill(2, 8, 9));
    expect(() => openShard(path)).to.throw("version 2");
    writeFileSync(path, START_FEN);
    expect(() => openShard(path)).to.throw("is not a shard");
    rmSync(path);
    expect(() => findShards([folder])).to.throw("holds no shards");
  });
});
