import { expect } from "chai";
import { boardFromFen } from "../../../../../engine/chess/fen";
import { parseSquare, squareName } from "../../../../../engine/chess/names";
import { Board } from "../../../../../engine/core/board/board";
import { endStep, firstStep, stepAt } from "../../../../../engine/core/board/deltas";
import { colorOf, isSlider, PAWN, typeOf } from "../../../../../engine/core/board/pieces";
import { isOnBoard } from "../../../../../engine/core/board/squares";
import { setOf } from "../../../../../engine/core/eval/geometry";
import { PathBound, Route } from "../../../../../engine/core/eval/mobility/move-map";
import { MoveMaps } from "../../../../../engine/core/eval/mobility/move-maps";
import { overlaps } from "../../../../../engine/core/platform/square-set";
import { mobilityMap } from "../../../../../tools/eval/mobility-map";
import { mobilityOptions } from "../../../../support/mobility-options";
import { randomPositions } from "../../../../support/random-games";

const SQUARES = [...Array(128).keys()].filter(isOnBoard);

function reach(fen, from, to, options = mobilityOptions()) {
  const found = mobilityMap(boardFromFen(fen), parseSquare(from), options).reached[to];
  return found ? `${found.moves} ${found.path}` : "never";
}

/** The fewest moves to each square, found by walking every path one square at a time. */
function walk(board: Board, origin, isMovable, mayStopOn) {
  const type = typeOf(board.pieceOn(origin));
  const fewest = new Map();
  const moveFrom = (from, spent) => {
    for (let index = firstStep(type); index < endStep(type); index++) {
      for (
        let to = from + stepAt(index), moves = spent + 1;
        isOnBoard(to) && moves <= 3;
        to += stepAt(index)
      ) {
        if (to === origin) break;
        fewest.set(to, Math.min(fewest.get(to) ?? moves, moves));
        if (!board.isEmpty(to) && !isMovable(to)) break;
        if (!board.isEmpty(to)) moves++;
        if (moves < 3 && mayStopOn(to)) moveFrom(to, moves);
        if (!isSlider(type)) break;
      }
    }
  };
  moveFrom(origin, 0);
  return fewest;
}

describe("move maps", () => {
  for (const [name, bound] of [
    ["upper", PathBound.Upper],
    ["lower", PathBound.Lower],
  ]) {
    it(`agree under the ${name} bound with a walk of every path`, () => {
      const maps = new MoveMaps(mobilityOptions(bound));
      for (const fen of randomPositions(3, 5, 11)) {
        const board = boardFromFen(fen);
        maps.build(board);
        for (const origin of SQUARES.filter((square) => typeOf(board.pieceOn(square)) > PAWN)) {
          const us = colorOf(board.pieceOn(origin));
          const fewest = walk(
            board,
            origin,
            (square) => overlaps(maps.terrain.army(us).movable, setOf(square)),
            (square) =>
              bound === PathBound.Upper || !overlaps(maps.terrain.army(1 - us).attacked, setOf(square)),
          );
          const { routes } = maps.ofPiece(board.slotOn(origin));
          const found = [Route.One, Route.TwoFree, Route.ThreeFree].map((route) =>
            SQUARES.filter((square) => overlaps(routes[route], setOf(square))).join(),
          );
          const expected = [1, 2, 3].map((moves) =>
            SQUARES.filter((square) => fewest.get(square) === moves).join(),
          );
          expect(found, `${squareName(origin)} in ${fen}`).to.deep.equal(expected);
        }
      }
    });
  }

  it("spend a move on each friend that is passed", () => {
    const fen = "7k/8/8/8/3N4/8/1N6/B6K w - - 0 1";
    expect(["b2", "c3", "e5"].map((to) => reach(fen, "a1", to))).to.deep.equal([
      "1 free",
      "2 free",
      "3 free",
    ]);
  });

  it("do not pass a friend that cannot move, or an enemy", () => {
    expect(reach("7k/8/8/8/8/1p6/1P6/B6K w - - 0 1", "a1", "c3")).to.equal("never");
    expect(reach("7k/8/8/8/8/8/1n6/B6K w - - 0 1", "a1", "c3")).to.equal("never");
  });

  it("follow a pawn's double step, and stop at a blockade", () => {
    const fen = "7k/8/8/8/8/8/4P3/7K w - - 0 1";
    expect(["d3", "d5", "f6", "f7"].map((to) => reach(fen, "e2", to))).to.deep.equal([
      "1 free",
      "2 free",
      "3 free",
      "never",
    ]);
    expect(reach("7k/8/8/8/8/4p3/4P3/7K w - - 0 1", "e2", "d5")).to.equal("never");
  });

  describe("of a knight on a1 that must stop on b3 to reach a5", () => {
    const byPawn = "7k/8/8/8/2p5/8/P7/N6K w - - 0 1";
    const undefended = "1r5k/8/8/8/8/8/8/N6K w - - 0 1";
    const defended = "1r5k/8/8/8/8/8/P7/N6K w - - 0 1";

    it("are limited if a pawn attacks b3, though b3 is defended", () => {
      expect(reach(byPawn, "a1", "a5")).to.equal("2 limited");
    });

    it("are limited if a rook attacks b3, but only contested if a friend defends it", () => {
      expect(reach(undefended, "a1", "a5")).to.equal("2 limited");
      expect(reach(defended, "a1", "a5")).to.equal("2 contested");
    });

    it("are free under the upper bound, and absent under the lower", () => {
      expect(reach(byPawn, "a1", "a5", mobilityOptions(PathBound.Upper))).to.equal("2 free");
      expect(reach(defended, "a1", "a5", mobilityOptions(PathBound.Lower))).to.equal("never");
    });
  });

  it("let a cheaper piece limit a rook, unless that is switched off", () => {
    const fen = "7k/8/8/8/8/p1n5/P7/R1K5 w - - 0 1";
    expect(reach(fen, "a1", "b8")).to.equal("2 limited");
    expect(reach(fen, "a1", "b8", mobilityOptions(PathBound.Realistic, false))).to.equal("2 contested");
  });
});
