import { expect } from "chai";
import fc from "fast-check";
import { findCoordinates, makeCoordinates } from "../../../engine/chess/coordinates";
import { boardFromFen, START_FEN } from "../../../engine/chess/fen";
import { legalMoves } from "../../../engine/chess/legal-moves";
import { parseMove } from "../../../engine/chess/parse-move";
import { makeSan } from "../../../engine/chess/san";
import { NO_MOVE } from "../../../engine/core/board/move";
import { InputError } from "../../../engine/errors/input-error";
import { fuzzRuns } from "../../support/fuzz";
import { randomPositions } from "../../support/random-games";

const BUSY = "r3k3/1P6/8/3pP3/2n5/1P1B1N2/8/RN2K2R w KQq d6";

describe("reading a move", () => {
  it("undoes writing it, in SAN and in coordinates", () => {
    for (const fen of [BUSY, ...randomPositions(2, 4, 13)]) {
      const board = boardFromFen(fen);
      for (const move of legalMoves(board)) {
        const read = [
          parseMove(board, makeSan(board, move)),
          parseMove(board, makeCoordinates(move)),
          findCoordinates(board, makeCoordinates(move, true)),
        ];
        expect(read, fen).to.deep.equal([move, move, move]);
      }
    }
  });

  for (const [spellings, meant] of [
    ["O-O 0-0 oo o-o+ e1g1 e1h1", "e1g1"],
    ["Nd4 nd4 Nf3-d4 F3D4 ♘d4 Nd4!?", "f3d4"],
    ["bxc4 bc4 b3xc4", "b3c4"],
    ["Bxc4 Bc4 bd3c4", "d3c4"],
    ["Be4 be4", "d3e4"],
    ["exd6 exd6e.p. ed6", "e5d6"],
    ["bxa8=N bxa8n b7a8N bxa8(N)", "b7a8n"],
  ]) {
    it(`takes ${spellings} for ${meant}`, () => {
      const board = boardFromFen(BUSY);
      for (const text of spellings.split(" "))
        expect(makeCoordinates(parseMove(board, text)), text).to.equal(meant);
    });
  }

  for (const [fen, text, reason] of [
    [BUSY, "Nd2", "ambiguous"],
    [BUSY, "b8", "say what the pawn becomes"],
    [BUSY, "O-O-O", "stands in the way"],
    [BUSY, "e2e4", "White has no piece on e2"],
    [BUSY, "Qh5", "no white queen can go to h5"],
    [BUSY, "Ne5", "own pawn stands on e5"],
    [BUSY, "hello", "not a move"],
    [START_FEN, "e2e5", "the pawn on e2 cannot go to e5"],
    ["4r1k1/8/8/8/8/8/4N3/4K3 w", "Nc3", "put the king in check"],
    ["4r1k1/8/8/8/8/8/P7/4K3 w", "a3", "still be in check"],
    ["5rk1/8/8/8/8/8/8/4K2R w K", "e1g1", "through or into check"],
  ]) {
    it(`refuses ${text}: ${reason}`, () => {
      expect(() => parseMove(boardFromFen(fen), text)).to.throw(InputError, reason);
    });
  }

  it("takes a plain king move, not castling, where Chess960 makes them look alike", () => {
    const board = boardFromFen("4k3/8/8/8/8/8/8/5K1R w H -");
    expect(["f1g1", "f1h1"].map((text) => makeSan(board, findCoordinates(board, text)))).to.deep.equal([
      "Kg1",
      "O-O",
    ]);
  });

  it("gives a legal move or a refusal for any text", () => {
    const board = boardFromFen(BUSY);
    const legal = legalMoves(board);
    const property = fc.property(fc.stringMatching(/^[a-hNBRQKO1-8x=+-]{0,6}$/), (text) => {
      expect([NO_MOVE, ...legal]).to.include(findCoordinates(board, text));
      try {
        return legal.includes(parseMove(board, text));
      } catch (error) {
        return error instanceof InputError;
      }
    });
    fc.assert(property, fuzzRuns(2000));
  });
});
