import { expect } from "chai";
import fc from "fast-check";
import { boardFromFen, makeFen, parseFen, START_FEN } from "../../../engine/chess/fen";
import { legalMoves } from "../../../engine/chess/legal-moves";
import { InputError } from "../../../engine/errors/input-error";
import { fuzzRuns } from "../../support/fuzz";
import { randomPositions } from "../../support/random-games";

const tidy = (fen: string, chess960 = false) => makeFen(parseFen(fen, chess960));

describe("FEN", () => {
  it("is written as it was read", () => {
    for (const fen of [START_FEN, ...randomPositions(3)]) expect(tidy(fen)).to.equal(fen);
  });

  it("may be short or carry stray blanks", () => {
    expect(tidy("  4k3/8/8/8/8/8/8/4K3\t b \r")).to.equal("4k3/8/8/8/8/8/8/4K3 b - - 0 1");
  });

  it("loses castling rights and an en-passant square that the position contradicts", () => {
    expect(tidy("r4k1r/8/8/3P4/8/8/8/R3K3 w KQkq c6 0 9")).to.equal("r4k1r/8/8/3P4/8/8/8/R3K3 w Q - 0 9");
  });

  it("takes KQkq for the outermost rooks only in Chess960", () => {
    const fen = "rk2r1r1/8/8/8/8/8/8/RK2R1R1 w KQkq -";
    expect([tidy(fen), tidy(fen, true)].map((text) => text.split(" ")[2])).to.deep.equal(["-", "GAga"]);
  });

  it("is Chess960 by itself when the rights are file letters", () => {
    expect(tidy("rk2r1r1/8/8/8/8/8/8/RK2R1R1 w Ea -").split(" ")[2]).to.equal("Ea");
  });

  for (const [fen, cause] of [
    ["", "8 ranks"],
    ["4k3/8/8/8/8/8/8/4K4 w", "rank 1 has 9 squares"],
    ["4k3/8/8/8/8/8/8/4X3 w", '"X" on rank 1'],
    ["4k3/8/8/8/8/8/8/8 w", "White has no king"],
    ["3kk3/8/8/8/8/8/8/4K3 w", "Black has 2 kings"],
    ["4k3/8/8/8/8/N7/PPPPPPPP/RNBQKBNR w", "17 men"],
    ["P3k3/8/8/8/8/8/8/4K3 w", "a8"],
    ["4k3/8/8/8/8/8/8/K3R3 w", "Black is in check"],
    ["8/8/8/8/8/8/8/Kk6 w", "in check"],
    ["4k3/8/8/8/8/8/8/4K3 x", "side to move"],
    ["4k3/8/8/8/8/8/8/4K3 w - - x 1", "halfmove clock"],
  ]) {
    it(`is refused with the cause: ${cause}`, () => {
      expect(() => parseFen(fen)).to.throw(InputError, cause);
    });
  }

  it("when damaged, is either refused or playable", () => {
    const damage = fc.tuple(fc.nat(70), fc.nat(2), fc.stringMatching(/^[1-9kqrbnpKQRBNPa-h /-]{0,2}$/));
    const property = fc.property(
      fc.constantFrom(...randomPositions(2)),
      fc.array(damage, { maxLength: 3 }),
      (fen, edits) => {
        const text = edits.reduce(
          (text, [at, cut, added]) => text.slice(0, at) + added + text.slice(at + cut),
          fen,
        );
        let board;
        try {
          board = boardFromFen(text);
        } catch (error) {
          return error instanceof InputError;
        }
        return legalMoves(board).every((move) => board.victimOf(move) >> 1 !== 6);
      },
    );
    fc.assert(property, fuzzRuns(1000));
  });
});
