import { expect } from "chai";
import { Control } from "../../../../engine/core/search/control";
import { Root } from "../../../../engine/core/search/root";
import { TimeManager } from "../../../../engine/core/search/time-manager";
import { Variation } from "../../../../engine/core/search/variation";
import { Searcher } from "../../../support/searcher";

const STEADY = [0, 0, 0, 0, 0, 0, 0, 0];

/** The first millisecond at which the last iteration ends the search, with a soft limit of a second. */
function timeTaken({ scores = STEADY, lastMoveScore = 0, plies = [12], lateChanges = 0, isNewGame = false }) {
  let elapsed = 0;
  const monitor = {
    read: (field) => (field === Control.SoftTime ? 1000 : 0),
    nodes: () => 100,
    elapsed: () => elapsed,
  };
  const { options } = new Searcher({ Evaluator: "snail", Hash: 0 });
  for (; ; elapsed += 10) {
    const root = new Root(monitor);
    for (const move of [1, 2]) root.add(move, lastMoveScore);
    const manager = new TimeManager(options, monitor, root);
    manager.start(10);
    manager.isTimeToMove();
    if (isNewGame) manager.forget();
    for (const ply of plies) manager.start(ply);
    const verdicts = scores.map((score, index) => {
      root.depth = index + 1;
      root.changes = root.depth === scores.length ? lateChanges : 0;
      root.at(0).score = score;
      return manager.isTimeToMove();
    });
    if (verdicts.at(-1)) return elapsed;
  }
}

describe("the time manager", () => {
  it("thinks longer when the score has fallen since the last move, also after a ponder miss", () => {
    for (const plies of [[12], [12, 12]])
      expect(timeTaken({ lastMoveScore: 40, plies })).to.be.above(timeTaken({}));
  });

  it("takes no account of the other side's score, or the last game's", () => {
    const scores = STEADY.map(() => -40);
    const usual = timeTaken({ scores, lastMoveScore: -40 });
    for (const plies of [[11], [0]]) expect(timeTaken({ scores, lastMoveScore: 40, plies })).to.equal(usual);
    expect(timeTaken({ scores, lastMoveScore: 40, isNewGame: true })).to.equal(usual);
  });

  it("is told of a new best move, but not of a swap among the lesser lines", () => {
    const changes = [0, 1].map((first) => {
      const root = new Root({ nodes: () => 0 });
      for (const move of [1, 2, 3]) root.add(move, 0);
      root.first = first;
      root.offerMoves({ startList() {}, append() {} });
      for (const score of [10, 20]) root.endMove(new Variation(), score, true);
      return root.changes;
    });
    expect(changes).to.deep.equal([1, 0]);
  });

  it("thinks longer when the score has been drifting, even upwards", () => {
    expect(timeTaken({ scores: [-60, -60, -60, -60, -60, -60, 0, 0] })).to.be.above(timeTaken({}));
  });

  it("thinks longer when the best move lost the lead and won it back", () => {
    expect(timeTaken({ lateChanges: 2 })).to.be.above(timeTaken({}));
  });
});
