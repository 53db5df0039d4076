import { expect } from "chai";
import { boardFromFen } from "../../../../engine/chess/fen";
import { choosePawnFile } from "../../../../engine/chess/syzygy/indexer";
import { parsePiece } from "../../../../engine/chess/names";
import { constantWdl, indexerOf, openTables } from "../../../support/syzygy-tables";
import { constant, FLAGS, packed, plain, writeTable } from "../../../../scripts/check/syzygy/writer";

const WHITE_TO_MOVE = "7k/8/8/8/8/8/8/KR6 w";
const BLACK_TO_MOVE = "7k/8/8/8/8/8/8/KR6 b";

/** Positions of king and rook against king, with White to move and neither king in check. */
const ROOK_POSITIONS = [1, 2, 3, 4, 5, 6].flatMap((rookFile) =>
  [0, 1, 2, 3, 4, 5, 6, 7].flatMap((kingFile) =>
    [1, 2, 3, 4].map((rank) => {
      const [king, rook] = [`${kingFile}K${7 - kingFile}`, `${rookFile}R${7 - rookFile}`];
      return ["7k", "8", "8", "8", "8", "8"]
        .toSpliced(1 + rank, 0, king)
        .concat(rook)
        .join("/")
        .replaceAll("0", "");
    }),
  ),
);

describe("a Syzygy index", () => {
  // The first five are those of real files. The others are the reader's own, at sizes where python-chess agrees with it.
  const KNOWN: [string, number[], string, number][] = [
    ["KkBB", [0], "7k/8/8/B7/8/8/K6B/8 b", 712923],
    ["knKNB", [2], "8/1k6/8/2n5/8/8/3B4/N1K5 w", 95157933],
    ["PPKk", [2], "1K6/6P1/8/8/3k4/2P5/8/8 b", 663584],
    ["PpkK", [2, 1], "8/8/2P3k1/8/5p2/8/3K4/8 w", 205326],
    ["pRKk", [3], "8/7K/8/8/1pk5/8/6R1/8 w", 573629],
    ["PPPPPKk", [1], "7k/8/2P5/5PP1/1P6/3P4/8/K7 w", 607705959],
    ["ppPPPkK", [3, 1], "7k/5p2/2p5/6P1/1P6/3P4/8/K7 w", 4779276591],
    ["kKNNNbb", [2], "6k1/2b5/8/1N3N2/8/4b3/3N4/1K6 w", 3653735816],
    ["pPPRrKk", [0, 5], "6k1/2r5/5p2/1P6/8/4P3/3R4/1K6 w", 33581842930],
  ];
  for (const [men, places, fen, index] of KNOWN) {
    it(`of ${fen} in the order ${men} is ${index}`, () => {
      const board = boardFromFen(fen);
      const pawnFile = /p/i.test(men) ? choosePawnFile(board, parsePiece(men[0]), 0) : 0;
      expect(indexerOf(men, places, pawnFile).indexOf(board, 0)).to.equal(index);
    });
  }
});

describe("a Syzygy file", () => {
  /** The DTZ of White to move in a rook ending, given its WDL and its stored sub-table. */
  function openDtz(wdl, spec) {
    return openTables({
      "KRvK.rtbw": constantWdl("KRk", wdl),
      "KRvK.rtbz": writeTable("dtz", { men: "KRk", values: plain(() => 1), ...spec }),
    });
  }

  const scattered = (index) => (index % 700 < 400 ? 4095 : (index * index) % 13);
  for (const [what, values] of [
    ["short codes in small blocks", packed(scattered)],
    ["codes of 32 bits", packed(scattered, 25)],
    ["blocks of 1,024 bytes, some across two pages", packed(scattered, 3, 10)],
    ["a span of many blocks", packed(scattered, 3, 5, 13)],
  ]) {
    it(`gives back its values with ${what}`, () => {
      const { dtz, seen } = openDtz(2, { values, flags: FLAGS.winsInPlies });
      const expected = ROOK_POSITIONS.map(
        (fen) => 1 + scattered(indexerOf("KRk").indexOf(boardFromFen(fen), 0)),
      );
      expect(ROOK_POSITIONS.map(dtz)).to.deep.equal(expected);
      expect(new Set(expected).size).to.be.above(5);
      expect(seen.messages).to.deep.equal([]);
    });
  }

  const byResult = (spec) => [2, -2, 1, -1].map((wdl) => openDtz(wdl, spec).dtz(WHITE_TO_MOVE));

  it("counts moves, unless a flag says plies for its wins or its losses", () => {
    const values = plain(() => 5);
    expect(byResult({ values })).to.deep.equal([11, -11, 111, -111]);
    expect(byResult({ values, flags: FLAGS.winsInPlies })).to.deep.equal([6, -11, 111, -111]);
    expect(byResult({ values, flags: FLAGS.lossesInPlies })).to.deep.equal([11, -6, 111, -111]);
  });

  it("has a map for each result, of bytes or of pairs of bytes", () => {
    const maps = [3, 4, 5, 6].map((value) => [0, value]);
    expect(byResult({ flags: FLAGS.mapped, maps })).to.deep.equal([7, -9, 111, -113]);
    const wide = { flags: FLAGS.mapped | FLAGS.wideMap, maps: maps.with(2, [0, 517]) };
    expect(byResult(wide)).to.deep.equal([7, -9, 1135, -113]);
  });

  it("aligns a wide map that follows a narrow one of odd length", () => {
    const spec = (flags, value) => ({ men: "PKk", values: constant(9), flags, maps: [[value], [], [], []] });
    const { dtz } = openTables({
      "KPvK.rtbw": constantWdl("PKk", 2, 0),
      "KPvK.rtbz": writeTable("dtz", spec(FLAGS.mapped, 7), spec(FLAGS.mapped | FLAGS.wideMap, 300)),
    });
    const byFile = ["P7", "1P6", "5P2", "4P3"].map((rank) => dtz(`7k/8/8/8/8/${rank}/8/K7 w`));
    expect(byFile).to.deep.equal([15, 601, 15, 601]);
  });

  it("answers for the side that it does not store from the moves to the side that it does", () => {
    expect([WHITE_TO_MOVE, BLACK_TO_MOVE].map(openDtz(2, {}).dtz)).to.deep.equal([3, -4]);
    expect([WHITE_TO_MOVE, BLACK_TO_MOVE].map(openDtz(2, { flags: FLAGS.storesBlack }).dtz)).to.deep.equal([
      4, -3,
    ]);
  });

  it("serves both colourings, and takes its own from its list of men, not its name", () => {
    const fens = [WHITE_TO_MOVE, BLACK_TO_MOVE, "kr6/8/8/8/8/8/8/7K b", "kr6/8/8/8/8/8/8/7K w"];
    expect(fens.map(openTables({ "KRvK.rtbw": constantWdl("KRk", 2, -1) }).wdl)).to.deep.equal([
      2, -1, 2, -1,
    ]);
    expect(fens.map(openTables({ "KRvK.rtbw": constantWdl("Kkr", -1, 2) }).wdl)).to.deep.equal([
      2, -1, 2, -1,
    ]);
  });

  it("of seven men and hundreds of gigabytes is probed with a few small reads", () => {
    const [men, fen] = ["KQRkrbn", "krb4n/8/8/8/8/8/3RK3/5Q2 w"];
    const index = indexerOf(men).indexOf(boardFromFen(fen), 0);
    const file = writeTable("wdl", { men, values: plain((at) => (at === index ? 3 : 0)) });
    const { wdl, seen } = openTables({ "KRBNvKQR.rtbw": file });
    expect(wdl(fen)).to.equal(1);
    expect(index).to.be.above(2 ** 36);
    expect(file.size).to.be.above(700e9);
    expect(seen.bytesRead).to.be.below(32_000);
  });
});
