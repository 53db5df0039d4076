import { expect } from "chai";
import { makeSanLine } from "../../../../engine/chess/san";
import { movesToMate } from "../../../../engine/core/search/scores";
import { Searcher } from "../../../support/searcher";

const MORPHY = "kbK5/pp6/1P6/8/8/8/8/R7 w - -";

/** Each key's line, as in "Ra6 bxa6 b7#". */
function solve(fen, mate, chosen = {}, moves = []) {
  const searcher = new Searcher({ Evaluator: "snail", MultiPV: 256, Hash: 1, ...chosen });
  searcher.search(fen, { mate }, moves);
  const { root, solver } = searcher.deepening as any; // eslint-disable-line @typescript-eslint/no-explicit-any
  return Array.from({ length: solver.keys }, (_, index) => {
    const { pv, score } = root.at(index);
    expect(pv.length).to.equal(2 * movesToMate(score) - 1);
    return makeSanLine(
      searcher.board,
      Array.from({ length: pv.length }, (_, ply) => pv.at(ply)),
    ).join(" ");
  });
}

const keysOf = (lines) => lines.map((line) => line.split(" ")[0]);

describe("the mate solver", () => {
  for (const Preset of ["bare", "classic", "modern"] as const) {
    it(`finds a quiet key that leaves a zugzwang, in ${Preset}`, () => {
      const { move, mate, nodes } = new Searcher({ Preset }).search(MORPHY, { mate: 2 });
      expect({ move, mate }).to.deep.equal({ move: "a1a6", mate: 2 });
      expect(nodes).to.be.below(1373);
    });
  }

  it("lists every key, the shortest first, and no stalemate", () => {
    const fen = "7k/8/5K2/8/8/8/8/6R1 w - -";
    expect(solve(fen, 1)).to.deep.equal([]);
    expect(solve(fen, 2)).to.deep.equal(["Kf7 Kh7 Rh1#"]);
    expect(keysOf(solve(fen, 3)))
      .to.have.length.above(1)
      .and.not.include("Rg7");
    expect(solve(fen, 3)[0]).to.equal("Kf7 Kh7 Rh1#");
  });

  it("finds an underpromotion, with or without a hash table", () => {
    for (const Hash of [0, 1])
      expect(keysOf(solve("8/5P1k/5K2/8/8/8/8/8 w - -", 2, { Hash }))).to.deep.equal(["f8=R"]);
  });

  it("finds no mate that the fifty-move rule or a third repetition prevents", () => {
    const at = (clock) => `7k/8/5K2/8/8/8/8/6R1 w - - ${clock} 90`;
    expect([97, 98].map((clock) => solve(at(clock), 2).length)).to.deep.equal([1, 0]);
    const twice = ["Rg2", "Kh8", "Rg1", "Kh7", "Kf6", "Kh8"];
    expect(solve("8/5K1k/8/8/8/8/8/6R1 w - -", 2, {}, twice)).to.deep.equal([]);
  });

  it("ends where there is no mate, with a searched move", () => {
    const { move, mate, depth } = new Searcher({ Evaluator: "snail" }).search(
      "4k3/8/8/3q4/4P3/8/8/4K3 w - -",
      { mate: 2 },
    );
    expect({ move, mate }).to.deep.equal({ move: "e4d5", mate: undefined });
    expect(depth).to.be.at.least(4);
  });
});
