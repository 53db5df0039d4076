import { expect } from "chai";
import { boardFromFen } from "../../../engine/chess/fen";
import { parseSquare } from "../../../engine/chess/names";
import { PathBound } from "../../../engine/core/eval/mobility/move-map";
import { InputError } from "../../../engine/errors/input-error";
import { drawMobilityMap, mobilityMap } from "../../../tools/eval/mobility-map";
import { mobilityOptions } from "../../support/mobility-options";

const AFTER_NF3 = "rnbqkbnr/pppppppp/8/8/8/5N2/PPPPPPPP/RNBQKB1R b KQkq - 1 1";

const mapOf = (fen, square, options = mobilityOptions()) =>
  mobilityMap(boardFromFen(fen), parseSquare(square), options);

describe("a piece's mobility map", () => {
  it("has seven black pawns of type III after 1.Nf3, and four pieces of type IV", () => {
    const { types, reached } = mapOf(AFTER_NF3, "f3");
    expect(types).to.deep.equal({
      I: [],
      II: [],
      III: ["a7", "c7", "d7", "e7", "f7", "g7", "h7"],
      IV: ["b8", "d8", "f8", "h8"],
    });
    expect(types.III.map((square) => reached[square].moves)).to.deep.equal([3, 3, 2, 3, 2, 3, 2]);
  });

  it("gives the same types under every bound", () => {
    for (const bound of [PathBound.Upper, PathBound.Lower]) {
      expect(mapOf(AFTER_NF3, "f3", mobilityOptions(bound)).types).to.deep.equal(
        mapOf(AFTER_NF3, "f3").types,
      );
    }
  });

  it("makes captured men type I, though not a promoted pawn, and capturable men type II", () => {
    const { types } = mapOf("r1bqkbnr/2pp1ppp/1q6/4p3/8/5N2/PPPPPPPP/RNBQKB1R w KQkq - 0 9", "f3");
    expect(types).to.deep.include({ I: ["pawn", "knight"], II: ["e5"] });
  });

  it("is drawn with each square's moves and the mark of its path", () => {
    const drawing = drawMobilityMap(boardFromFen(AFTER_NF3), parseSquare("f3"), mobilityOptions());
    expect(drawing).to.include("8  r n3? b q3? k b3? n r3?").and.to.include("[N]");
    expect(drawing).to.match(/Type IV.*b8 d8 f8 h8$/);
  });

  it("is refused for an empty square", () => {
    expect(() => mapOf(AFTER_NF3, "e4")).to.throw(InputError, "no piece on e4");
  });
});
