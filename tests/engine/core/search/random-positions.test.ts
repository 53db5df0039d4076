import { expect } from "chai";
import fc from "fast-check";
import { makeCoordinates } from "../../../../engine/chess/coordinates";
import { boardFromFen } from "../../../../engine/chess/fen";
import { legalMoves } from "../../../../engine/chess/legal-moves";
import { faultOf } from "../../../../engine/errors/input-error";
import { EVALUATOR_NAMES } from "../../../../engine/settings/table";
import { fuzzRuns } from "../../../support/fuzz";
import { withIndexChecks } from "../../../support/index-checks";
import { Searcher } from "../../../support/searcher";

/** Two kings and up to thirty other men, strewn at random, and every castling right claimed. */
const strewn = fc
  .tuple(
    fc.uniqueArray(fc.nat(63), { minLength: 2, maxLength: 32, size: "max" }),
    fc.array(fc.constantFrom(..."PPPNBRQpppnbrq"), { minLength: 30, maxLength: 30 }),
    fc.constantFrom("w", "b"),
    fc.nat(110),
  )
  .map(([squares, men, side, clock]) => {
    const cells = Array(64).fill("1");
    squares.forEach((square, index) => {
      const man = ["K", "k", ...men][index];
      if (!/p/i.test(man) || (square >= 8 && square < 56)) cells[square] = man;
    });
    const ranks = cells.join("").match(/.{8}/g).join("/");
    return `${ranks.replace(/1+/g, (run) => String(run.length))} ${side} KQkq - ${clock} 80`;
  })
  .filter(
    (fen) => faultOf(() => boardFromFen(fen)) === undefined && legalMoves(boardFromFen(fen)).length > 0,
  );

describe("a search of men strewn at random", () => {
  for (const chosen of [
    { Preset: "classic" },
    ...EVALUATOR_NAMES.map((Evaluator) => ({ Preset: "modern", Evaluator })),
  ]) {
    it(`stays inside its arrays and gives a legal move with ${Object.values(chosen).join(" and ")}`, () => {
      const searcher = withIndexChecks(() => new Searcher(chosen));
      const property = fc.property(strewn, (fen) => {
        const legal = legalMoves(boardFromFen(fen)).map((move) => makeCoordinates(move));
        expect(legal).to.include(searcher.search(fen, { nodes: 100 }).move);
      });
      fc.assert(property, fuzzRuns(6));
    });
  }
});
