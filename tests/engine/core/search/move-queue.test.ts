import { expect } from "chai";
import { boardFromFen } from "../../../../engine/chess/fen";
import { legalMoves } from "../../../../engine/chess/legal-moves";
import { parseMove } from "../../../../engine/chess/parse-move";
import { checksDirectly } from "../../../../engine/core/board/legality";
import { CheckSquares } from "../../../../engine/core/search/check-squares";
import { MoveQueue } from "../../../../engine/core/search/move-queue";
import { randomPositions } from "../../../support/random-games";

function checksOn(board) {
  const checks = new CheckSquares(board);
  checks.find();
  return checks;
}

describe("the squares of checks", () => {
  it("agree with the test of a single move", () => {
    for (const board of [...randomPositions(4, 3, 5)].map((fen) => boardFromFen(fen))) {
      const [checks, moves] = [checksOn(board), legalMoves(board)];
      expect(moves.filter((move) => checks.isCheck(move))).to.deep.equal(
        moves.filter((move) => checksDirectly(board, move)),
      );
    }
  });
});

describe("a queue of moves", () => {
  const board = boardFromFen("4k3/8/8/8/4N3/8/8/R3K3 w");
  const scores = { Nc3: -20000, Ra8: 500, Nd6: -3, Kd1: 32767, Nf6: 7, Ra2: 0 };
  const named = (...names) => names.map((name) => parseMove(board, name));

  function filled() {
    const queue = new MoveQueue();
    Object.entries(scores).forEach(([name, score], index) => {
      queue.add(parseMove(board, name));
      queue.rank(index, score);
    });
    return queue;
  }

  function rest(queue) {
    const moves = [];
    while (queue.hasMore()) moves.push(queue.takeBest());
    return moves;
  }

  it("hands out each move once, best first", () => {
    expect(rest(filled())).to.deep.equal(named("Kd1", "Ra8", "Nf6", "Ra2", "Nd6", "Nc3"));
  });

  it("keeps only the checks that it has not handed out", () => {
    const queue = filled();
    queue.takeBest();
    queue.takeBest();
    queue.keepChecks(checksOn(board));
    expect(rest(queue)).to.deep.equal(named("Nf6", "Nd6"));
  });
});
