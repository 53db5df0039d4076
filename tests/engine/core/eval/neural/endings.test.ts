import { expect } from "chai";
import { boardFromFen } from "../../../../../engine/chess/fen";
import { distance, squareAt } from "../../../../../engine/core/board/squares";
import { KingAndPawn } from "../../../../../engine/core/eval/neural/king-and-pawn";
import { DIVISORS_AT, OUTPUT_BIASES_AT } from "../../../../../engine/core/eval/neural/net";
import { blankNet, viewNet } from "../../../../../engine/formats/net-file";
import { evaluatorOn } from "../../../../support/nets";
import { mirrorFen } from "../../../../support/random-games";

/** This net gives the side to move 320 centipawns in every position. */
const optimist = blankNet(32);
viewNet(optimist).header.fill(1, DIVISORS_AT, OUTPUT_BIASES_AT).fill(320, OUTPUT_BIASES_AT);

function score(fen: string): number {
  const [plain, mirrored] = [fen, mirrorFen(fen)].map((text) =>
    evaluatorOn(boardFromFen(text), optimist).evaluate(),
  );
  expect(mirrored, "with the colours exchanged").to.equal(plain);
  return plain;
}

describe("the neural evaluator's endings", () => {
  it("king and pawn win 124,960 positions with the move and 97,604 without it", () => {
    const table = new KingAndPawn();
    const squares = Array.from({ length: 64 }, (_, index) => squareAt(index & 7, index >> 3));
    const wins = [0, 0];
    for (const pawn of squares.slice(8, 56)) {
      for (const king of squares) {
        for (const defender of squares) {
          if (king === pawn || defender === pawn || distance(king, defender) < 2) continue;
          const isCheck = defender === pawn + 15 || defender === pawn + 17;
          if (!isCheck && table.isWon(pawn, king, defender, true)) wins[0]++;
          if (table.isWon(pawn, king, defender, false)) wins[1]++;
        }
      }
    }
    // The published counts leave out left-right mirror images.
    expect(wins).to.deep.equal([2 * 62_480, 2 * 48_802]);
  });

  it("the opposition decides king and pawn against king", () => {
    expect(score("8/4k3/8/4K3/4P3/8/8/8 w - - 0 1")).to.equal(0);
    expect(score("8/4k3/8/4K3/4P3/8/8/8 b - - 0 1")).to.be.below(-2000);
  });

  it("a won pawn is worth less than the queen or rook that it becomes", () => {
    const pawn = score("8/4P3/4K3/8/8/8/8/k7 w - - 0 1");
    const rook = score("4R3/8/4K3/8/8/8/8/k7 w - - 0 1");
    expect(rook).to.be.within(pawn + 100, score("4Q3/8/4K3/8/8/8/8/k7 w - - 0 1"));
  });

  it("a rook drives the king to the edge, and its own king follows", () => {
    expect(score("4k3/8/4K3/8/8/8/8/R7 w - - 0 1")).to.be.above(score("8/8/8/4k3/8/4K3/8/R7 w - - 0 1"));
    expect(score("4k3/8/4K3/8/8/8/8/R7 w - - 0 1")).to.be.above(score("4k3/8/8/8/8/4K3/8/R7 w - - 0 1"));
  });

  it("a knight that helps a bishop to mate keeps near the king, and one that helps a rook need not", () => {
    const gainWith = (piece) =>
      score(`k7/8/1K6/2N5/8/8/8/3${piece}4 w - - 0 1`) - score(`k7/8/1K6/8/8/8/8/3${piece}3N w - - 0 1`);
    expect(gainWith("B")).to.be.above(0);
    expect(gainWith("R")).to.equal(0);
  });

  it("bishop and knight drive the king to a corner of the bishop's shade", () => {
    expect(score("k7/8/1K6/8/8/8/8/3BN3 w - - 0 1")).to.be.above(
      score("7k/8/6K1/8/8/8/8/3BN3 w - - 0 1") + 300,
    );
  });

  for (const [name, fen] of [
    ["one knight", "4k3/8/8/8/8/8/8/3NK3 w - - 0 1"],
    ["two knights", "4k3/8/8/8/8/8/8/2NNK3 w - - 0 1"],
    ["bishops of one shade", "4k3/8/8/8/8/8/8/1B1BK3 w - - 0 1"],
    ["edge pawns with the wrong bishop", "7k/8/8/7P/7P/8/8/3BK3 w - - 0 1"],
  ]) {
    it(`a bare king draws against ${name}`, () => expect(score(fen)).to.equal(0));
  }

  for (const [name, held, lost] of [
    [
      "the wrong bishop, though the defender has a pawn",
      "7k/8/8/7P/8/p7/8/3BK3 w",
      "8/8/4k3/7P/8/p7/8/3BK3 w",
    ],
    ["a knight and a rook's pawn on the seventh", "7k/7P/5N2/5K2/8/8/8/8 w", "7k/8/5N1P/5K2/8/8/8/8 w"],
    ["a bishop and a blocked knight's pawn", "7k/6p1/6P1/5K2/8/3B4/8/8 w", "7k/8/6p1/4K1P1/8/3B4/8/8 w"],
    ["a queen, by a bishop's pawn", "8/6K1/8/8/3Q4/8/2p5/1k6 w", "8/6K1/8/8/1Q6/8/3pk3/8 w"],
    ["a queen, by a rook that a pawn guards", "6k1/6p1/5r2/3K4/8/8/4Q3/8 w", "6k1/6p1/r7/3K4/8/8/4Q3/8 w"],
    ["rook and pawn, from in front of the pawn", "4k3/R7/1r6/4PK2/8/8/8/8 w", "1k6/R7/1r6/4PK2/8/8/8/8 w"],
  ]) {
    it(`a king holds against ${name}`, () => expect([held, lost].map(score)).to.deep.equal([40, 320]));
  }

  it("a queen drives a king with a knight to the edge, and gains by taking the knight", () => {
    const [centre, edge, taken] = [
      "8/8/8/2nk4/8/4K3/8/Q7 b",
      "2nk4/8/4K3/8/8/8/8/Q7 b",
      "8/8/8/3k4/8/8/8/Q6K b",
    ].map(score);
    expect(edge).to.be.within(taken + 1, centre - 1);
  });

  it("edge pawns with the right bishop are left to the net", () => {
    expect(score("7k/8/8/7P/8/8/8/2B1K3 w - - 0 1")).to.equal(320);
  });

  it("a bishop cannot beat a pawn, a rook seldom beats a bishop, and a queen beats a rook", () => {
    expect(score("4k3/p7/8/8/8/8/8/2B1K3 w - - 0 1")).to.equal(10);
    expect(score("4kb2/8/8/8/8/8/8/R3K3 w - - 0 1")).to.equal(80);
    expect(score("4kr2/8/8/8/8/8/8/Q3K3 w - - 0 1")).to.be.above(320);
  });
});
