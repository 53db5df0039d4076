import { expect } from "chai";
import fc from "fast-check";
import { boardFromFen } from "../../../../engine/chess/fen";
import { legalMoves } from "../../../../engine/chess/legal-moves";
import { fuzzRuns } from "../../../support/fuzz";
import { constantWdl, openTables, rookEnding } from "../../../support/syzygy-tables";
import { bytesOf, FLAGS, packed, part, plain, writeTable } from "../../../../scripts/check/syzygy/writer";

const ROOK = "7K/8/8/8/8/8/2k5/1R6 w";
const SMALLEST = { pageBytes: 1, headerBytes: 1, openFiles: 2 };

describe("the set of Syzygy files", () => {
  const byMan = Object.fromEntries(
    [..."QRBN"].map((man, number) => [
      `K${man}vK.rtbw`,
      writeTable("wdl", { men: `K${man}k`, values: plain((index) => (index + number) % 5) }),
    ]),
  );
  const fens = ["7K/8/8/8/8", "8/8/8/3K4/8", "8/8/K7/8/8"].flatMap((top) =>
    [..."QRBN"].map((man) => `${top}/8/7k/${man}7 b`),
  );

  it("opens a file when it is first needed, and reads nothing twice", () => {
    const { wdl, seen, tables } = openTables(byMan);
    expect(seen.opened).to.deep.equal([]);
    wdl(ROOK);
    const { bytesRead } = seen;
    wdl(ROOK);
    expect(seen).to.deep.include({ opened: ["KRvK.rtbw"], bytesRead });
    tables.close();
    expect(seen.openNow).to.equal(0);
  });

  it("gives the same answers from the smallest cache, with few files open", () => {
    const [roomy, cramped] = [openTables(byMan), openTables(byMan, SMALLEST)];
    expect(fens.map(cramped.wdl)).to.deep.equal(fens.map(roomy.wdl)).and.not.include(undefined);
    expect(cramped.seen.mostOpen).to.equal(2);
    expect(cramped.seen.bytesRead).to.be.above(roomy.seen.bytesRead);
  });

  const sound = bytesOf(writeTable("wdl", { men: "KRk", values: packed((index) => index % 5) }));
  const failing = {
    size: sound.length,
    byteAt() {
      throw Object.assign(new Error("input/output error"), { code: "EIO" });
    },
  };
  const FAULTS = {
    "an empty file": [part([]), "no table is 0 bytes long"],
    "a cut file": [part(sound.subarray(0, 1000)), "no table is 1000 bytes long"],
    "a file cut to a likely length": [part(sound.subarray(0, -64)), "cut short"],
    "a file of zeros": [part(new Uint8Array(sound.length)), "not a Syzygy WDL table"],
    "another ending's file": [constantWdl("KQk", 2), "not those of KRvK"],
    "a value that is no result": [constantWdl("KRk", 3), "no result"],
    "a failing disk": [failing, "EIO"],
  };
  for (const [what, [file, cause]] of Object.entries(FAULTS)) {
    it(`names the file and the cause once for ${what}, and goes on with the others`, () => {
      const { wdl, dtz, seen } = openTables({ "KRvK.rtbw": file, "KQvK.rtbw": constantWdl("KQk", 2) });
      expect([wdl(ROOK), wdl(ROOK), dtz(ROOK)]).to.deep.equal([undefined, undefined, undefined]);
      expect(seen).to.deep.include({ opened: ["KRvK.rtbw"], openNow: 0 });
      expect(seen.messages).to.have.length(1);
      expect(seen.messages[0]).to.contain("KRvK.rtbw").and.contain(cause);
      expect(wdl("7k/8/8/8/8/8/8/KQ6 w")).to.equal(2);
    });
  }

  it("notices a file that is cut while it is open", () => {
    const contents = { ...byMan };
    const { wdl, seen } = openTables(contents);
    wdl(ROOK);
    contents["KRvK.rtbw"] = part([]);
    expect(wdl("8/8/8/3K4/8/8/7k/R7 b")).to.equal(undefined);
    expect(seen.messages.join()).to.contain("cut short while in use");
  });

  it("refuses a DTZ file that sends each side to the other", () => {
    const file = writeTable("dtz", { men: "PpKk", values: plain(() => 1), flags: FLAGS.storesBlack });
    const { dtz, seen } = openTables({ "KPvKP.rtbw": constantWdl("PpKk", -2), "KPvKP.rtbz": file });
    expect(dtz("7k/p7/8/8/8/8/P7/7K w")).to.equal(undefined);
    expect(seen.messages.join()).to.contain("neither side");
  });

  it("meets any damage with an answer or with one message of its own for each file", () => {
    const pawns = { men: "PpKk", values: packed((index) => (index >> 12) % 5, 3, 6, 15) };
    const files = { ...rookEnding(), "KPvKP.rtbw": writeTable("wdl", pawns) };
    const clean = Object.entries(files).map(([name, file]) => [name, bytesOf(file)] as const);
    const boards = [ROOK, "8/8/8/3K4/8/8/7k/R7 b", "7k/p7/8/8/8/8/3P4/7K w"].map((fen) => boardFromFen(fen));
    const place = fc.oneof(fc.nat(40), fc.nat(1500), fc.nat(40_000));
    const damage = fc.array(
      fc.tuple(fc.nat(clean.length - 1), place, fc.nat(255), fc.constantFrom(1, 1, 200)),
      { minLength: 1, maxLength: 4 },
    );
    const property = fc.property(damage, (changes) => {
      const copies = clean.map(([, bytes]) => bytes.slice());
      for (const [file, at, byte, length] of changes) {
        copies[file].fill(byte, at % copies[file].length, (at % copies[file].length) + length);
      }
      const contents = Object.fromEntries(clean.map(([name], file) => [name, part(copies[file])]));
      const { tables, seen } = openTables(contents, {
        ...SMALLEST,
        pageBytes: 1 << 17,
        headerBytes: 1 << 20,
      });
      for (const board of boards) {
        expect(tables.probeWdl(board)).to.be.oneOf(
          seen.messages.length > 0 ? [-2, -1, 0, 1, 2, undefined] : [-2, -1, 0, 1, 2],
        );
        expect(tables.probeDtz(board) ?? 0).to.satisfy(Number.isInteger);
      }
      tables.rankRootMoves(boards[1], legalMoves(boards[1]), true);
      for (const message of seen.messages) expect(message).to.match(/left out: it is |is needed/);
      expect(new Set(seen.messages.map((message) => message.split(" ")[3])).size).to.equal(
        seen.messages.length,
      );
    });
    fc.assert(property, fuzzRuns(150));
  });
});
