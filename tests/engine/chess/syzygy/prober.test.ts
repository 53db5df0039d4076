import { expect } from "chai";
import { findCoordinates } from "../../../../engine/chess/coordinates";
import { boardFromFen, fenOf } from "../../../../engine/chess/fen";
import { constantWdl, openTables, rookEnding } from "../../../support/syzygy-tables";
import { plain, writeTable } from "../../../../scripts/check/syzygy/writer";

describe("a Syzygy probe", () => {
  it("knows the rook ending: its longest mate, a mate, a stalemate and a hanging rook", () => {
    const { wdl, dtz } = openTables(rookEnding());
    const fens = [
      "7K/8/8/8/8/8/2k5/1R6 w",
      "k7/8/1K6/8/8/8/8/7R w",
      "k6R/8/1K6/8/8/8/8/8 b",
      "k7/1R6/1K6/8/8/8/8/8 b",
      "7K/8/8/8/8/8/2k5/1R6 b",
    ];
    expect(fens.map(wdl)).to.deep.equal([2, 2, -2, 0, 0]);
    expect(fens.map(dtz)).to.deep.equal([31, 1, -1, 0, 0]);
  });

  it("draws bare kings, and has no answer with castling rights, too many men or no table", () => {
    const { wdl, seen } = openTables(rookEnding());
    const fens = [
      "k7/8/8/8/8/8/8/K7 w",
      "k7/8/8/8/8/8/8/4K2R w K",
      "k7/8/8/8/8/8/8/4K1RR w",
      "k7/8/8/8/8/8/8/4K1Q1 w",
    ];
    expect(fens.map(wdl)).to.deep.equal([0, undefined, undefined, undefined]);
    expect(seen).to.deep.include({ messages: [], opened: [] });
  });

  it("prefers a capture to the stored value, and leaves the board as it was", () => {
    const { tables } = openTables({ ...rookEnding(), "KRvKN.rtbw": constantWdl("KRkn", -2) });
    const fen = "7k/8/8/1n6/8/8/8/KR6 w - - 7 30";
    const board = boardFromFen(fen);
    expect([tables.probeWdl(board), tables.probeDtz(board), fenOf(board)]).to.deep.equal([2, 1, fen]);
  });

  it("tries capturing underpromotions, and takes no quiet promotion for a capture", () => {
    const { wdl } = openTables({
      "KNvKP.rtbw": constantWdl("PKkn", -2),
      ...Object.fromEntries(
        [..."QRBN"].map((man) => [`K${man}vK.rtbw`, constantWdl(`K${man}k`, man === "B" ? 1 : 0)]),
      ),
    });
    expect(wdl("n7/1P6/8/8/8/8/8/K6k w")).to.equal(1);
  });

  it("says once that a table which a capture needs is missing", () => {
    const { wdl, seen } = openTables({ "KRvKN.rtbw": constantWdl("KRkn", 0) });
    const fens = ["7k/8/8/1n6/8/8/8/KR6 w", "kr6/8/8/8/1N6/8/8/7K b", "7k/8/8/2n5/8/8/8/KR6 w"];
    expect(fens.map(wdl)).to.deep.equal([undefined, undefined, 0]);
    expect(seen.messages).to.deep.equal([
      "The Syzygy table KRvK.rtbw is needed, but is in none of the folders.",
    ]);
  });

  describe("with en passant", () => {
    /** Every position of a pawn each is `stored`, and every one after a capture is `afterCapture` for the captor. */
    function openPawnEndings(stored, afterCapture) {
      return openTables({
        "KPvKP.rtbw": constantWdl("PpKk", stored, stored),
        "KPvKP.rtbz": writeTable("dtz", { men: "PpKk", values: plain(() => 4) }),
        "KPvK.rtbw": constantWdl("PKk", afterCapture),
      });
    }
    const OFFERED = "7k/8/8/pP6/8/8/8/K7 w - a6";

    it("takes it when it is better than the stored value, and it zeroes the clock even in a loss", () => {
      const results = [2, -1, -2]
        .map((wdl) => openPawnEndings(-2, wdl))
        .map(({ wdl, dtz }) => [wdl(OFFERED), dtz(OFFERED)]);
      expect(results).to.deep.equal([
        [2, 1],
        [-1, -101],
        [-2, -9],
      ]);
    });

    it("must take it when there is no other move, though the table saw a stalemate", () => {
      const { wdl, dtz } = openTables({
        "KRPvKP.rtbw": constantWdl("pPKRk", 0),
        "KRvKP.rtbw": constantWdl("pKRk", 2),
        ...rookEnding(),
      });
      const forced = "8/8/8/8/pP6/k7/8/KR6 b - b3";
      expect([wdl(forced), dtz(forced)]).to.deep.equal([-2, -1]);
    });

    it("sees it as the reply to a double step", () => {
      const { tables } = openTables({
        "KNPvKP.rtbw": constantWdl("pPKNk", 2),
        "KNvKP.rtbw": constantWdl("pKNk", 0),
      });
      const board = boardFromFen("7k/8/8/8/1p6/8/P7/K6N w");
      const doubleStep = findCoordinates(board, "a2a4");
      expect(tables.rankRootMoves(board, [doubleStep], true).wdl).to.equal(0);
    });
  });
});
