import { expect } from "chai";
import { boardFromFen, START_FEN } from "../../../../engine/chess/fen";
import { legalMoves } from "../../../../engine/chess/legal-moves";
import { parseMove } from "../../../../engine/chess/parse-move";
import { Bound } from "../../../../engine/core/hash/table";
import { Counters } from "../../../../engine/core/search/counters";
import { History } from "../../../../engine/core/search/history";
import { Margins } from "../../../../engine/core/search/margins";
import { Quiescence } from "../../../../engine/core/search/quiescence";
import { DRAW, INFINITE, matedIn, ONE_PLY } from "../../../../engine/core/search/scores";
import { SearchStack } from "../../../../engine/core/search/search-stack";
import { StaticEvaluation } from "../../../../engine/core/search/static-evaluation";
import { Transpositions } from "../../../../engine/core/search/transpositions";
import { budgetFor } from "../../../../engine/runtime/budget";
import { withIndexChecks } from "../../../support/index-checks";
import { Searcher, searchOnce } from "../../../support/searcher";

const PLAYING_PRESETS = ["classic", "modern"] as const;

/** Every move to a fixed depth, with no window, and the engine's own quiescence at the leaves. */
function minimax(fen: string, depth: number) {
  const { board, evaluator, options, monitor, table, control } = new Searcher({ Preset: "bare" });
  const stack = new SearchStack(evaluator, options, new History(board, options), monitor);
  const quiescence = new Quiescence(
    options,
    monitor,
    stack,
    new Transpositions(board, table, options, stack.draws, new Counters()),
    new StaticEvaluation(evaluator, options),
    new Margins(evaluator.marginPercent()),
  );
  const value = (frame) => {
    if (frame.ply === depth) return quiescence.search(frame, -INFINITE, INFINITE, true);
    if (frame.ply > 0 && stack.draws.isDrawn(frame.ply)) return DRAW;
    const scores = legalMoves(board).map((move) => {
      const score = 0 - value(stack.play(frame, move));
      board.unmakeMove();
      return score;
    });
    return scores.length > 0 ? Math.max(...scores) : board.inCheck() ? matedIn(frame.ply) : DRAW;
  };
  boardFromFen(fen, false, board);
  control.prepare(budgetFor({}, 0));
  monitor.start();
  return value(stack.at(0));
}

describe("the bare search", () => {
  for (const [fen, depth] of [
    ["r1bqkbnr/pppp1ppp/2n5/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R w KQkq -", 2],
    ["2r3k1/6b1/2n3p1/1N2p2p/5n2/8/P4P1P/1RR4K w - -", 3],
    ["8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -", 4],
    ["8/2q1P1k1/8/8/8/8/6PP/7K w - -", 3],
    ["7k/8/5K2/8/8/8/8/6R1 w - -", 4],
  ] as const) {
    it(`scores ${fen} as minimax does, with and without NegaScout`, () => {
      const scores = [false, true].map(
        (NegaScout) => searchOnce({ Preset: "bare", NegaScout }, fen, { depth }).score,
      );
      const expected = minimax(fen, depth);
      expect(scores).to.deep.equal([expected, expected]);
    });
  }
});

describe("the null move", () => {
  /** Morphy's mate in two. */
  const ZUGZWANG = "kbK5/pp6/1P6/8/8/8/8/R7 w - -";

  it("misses a zugzwang that its verification finds", () => {
    const plain = searchOnce({ Preset: "classic", NullVerification: false }, ZUGZWANG, { depth: 7 });
    const verified = searchOnce({ Preset: "classic" }, ZUGZWANG, { depth: 7 });
    expect(plain.mate).to.equal(undefined);
    expect([verified.move, verified.mate]).to.deep.equal(["a1a6", 2]);
  });
});

for (const Preset of PLAYING_PRESETS) {
  const chosen = { Preset, Evaluator: "snail" } as const;

  describe(`the ${Preset} search`, () => {
    it("counts a mate down move by move through one hash table, with a whole line each time", () => {
      const searcher = new Searcher(chosen);
      const fen = "8/8/4k3/R7/1R6/8/8/K7 w - - 0 1";
      const first = searcher.search(fen, { nodes: 30_000 });
      expect(first.mate).to.equal(4);
      for (let played = 0; played < first.pv.length; played++) {
        const { mate, pv } = searcher.search(fen, { depth: 12, nodes: 8000 }, first.pv.slice(0, played));
        const pliesLeft = first.pv.length - played;
        expect(mate).to.equal(played % 2 === 0 ? (pliesLeft + 1) / 2 : -pliesLeft / 2);
        expect(pv).to.have.length(pliesLeft);
      }
    });

    it("solves Fine's no. 70, which takes the hash table", () => {
      const { move, score } = searchOnce(chosen, "8/k7/3p4/p2P1p2/P2P1P2/8/8/K7 w - -", {
        depth: 28,
        nodes: 1_500_000,
      });
      expect(move).to.equal("a1b1");
      expect(score).to.be.above(200);
    });

    it("mates on the hundredth ply, and sees the draw on it otherwise", () => {
      expect(searchOnce(chosen, "6k1/8/6K1/8/8/8/8/1R6 w - - 99 110", { depth: 4 }).mate).to.equal(1);
      expect(searchOnce(chosen, "8/8/8/4k3/8/8/8/R3K3 w - - 96 110", { depth: 6 }).score).to.equal(DRAW);
    });

    it("saves a lost game by repeating a position of the game", () => {
      const moves = "b8c7 f1e3 c7b8 e3f1 b8c7 f1e3 c7b8".split(" ");
      const { move, score } = searchOnce(chosen, "1q4k1/5ppp/8/8/8/8/5PPP/5NK1 b", { depth: 5 }, moves);
      expect([move, score]).to.deep.equal(["e3f1", DRAW]);
    });

    it("stops on the very node of its limit, with a legal move even after one", () => {
      const fen = "r1b3k1/1p4b1/1qpn1rNp/p2p1p2/3P2PP/P1NBP1Q1/1P4P1/2KR3R w";
      for (const nodes of [1, 255, 3001]) {
        const result = searchOnce(chosen, fen, { nodes });
        expect(result.nodes).to.equal(nodes);
        expect(() => parseMove(boardFromFen(fen), result.move)).to.not.throw();
      }
    });

    it("stops on the very node of its limit also inside a null move's search", () => {
      const searcher = new Searcher(chosen);
      for (let nodes = 400; nodes < 1600; nodes += 31) {
        searcher.table.clear();
        expect(searcher.search("2r3k1/6b1/2n3p1/1N2p2p/5n2/8/P4P1P/1RR4K w", { nodes }).nodes).to.equal(
          nodes,
        );
      }
    });

    it("searches the same nodes however the piece list was shuffled by the game", () => {
      const start = "r3k3/8/8/8/8/8/8/1N2K1N1 w - - 0 1";
      const played = searchOnce(
        chosen,
        start,
        { depth: 5 },
        "Nd2 Ra7 Ne2 Ra6 Nf3 Ra5 Nc3 Ra4 Nxa4".split(" "),
      );
      const again = searchOnce(
        chosen,
        start,
        { depth: 5 },
        "Nf3 Ra7 Nc3 Ra6 Kd1 Ra5 Ke1 Ra4 Nxa4".split(" "),
      );
      expect(played).to.deep.equal(again);
    });

    it("stays inside its arrays with 218 moves, with eighteen queens and at its deepest", () => {
      const searcher = withIndexChecks(() => new Searcher(chosen));
      expect(searcher.search("R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w", { depth: 2 }).mate).to.equal(1);
      expect(searcher.search("kqqqqqqq/qq6/8/8/8/8/6QQ/QQQQQQQK w", { nodes: 1500 }).nodes).to.equal(1500);
      const deepest = searcher.search("8/8/3k4/8/8/4K3/8/8 w", {});
      expect(deepest.depth).to.equal(Preset === "classic" ? 30 : 126);
    });
  });
}

describe("the modern search", () => {
  it("sees the quiet mate that follows a sacrifice, though the opponent is far ahead", () => {
    const fen = "rnbqkb1r/pppp1ppp/8/4P3/6n1/7P/PPPNPPP1/R1BQKBNR b KQkq -";
    expect(searchOnce({ Evaluator: "tapered" }, fen, { nodes: 60_000 }).move).to.equal("g4e3");
  });
});

describe("a hashed exact score", () => {
  it("cuts a node off only from outside the window, so that a line inside it comes out whole", () => {
    const { board, evaluator, options, monitor, table } = new Searcher({ Hash: 1 });
    boardFromFen(START_FEN, false, board);
    const stack = new SearchStack(evaluator, options, new History(board, options), monitor);
    const frame = stack.at(0);
    const transpositions = new Transpositions(board, table, options, stack.draws, new Counters());
    transpositions.store(frame, legalMoves(board)[0], 50, ONE_PLY, Bound.Exact);
    transpositions.probe(frame, ONE_PLY, false);
    const cutsOff = (alpha, beta) => transpositions.cutsOff(frame, ONE_PLY, alpha, beta);
    expect([cutsOff(0, 50), cutsOff(0, 100), cutsOff(50, 100)]).to.deep.equal([true, false, true]);
  });
});

describe("futility pruning", () => {
  it("spares the quiet check that mates after a queen sacrifice", () => {
    const fen = "2rr3k/pp3pp1/1nnqbN1p/3pN3/2pP4/2P3Q1/PPB4P/R4RK1 w - -";
    const { move, mate } = searchOnce({ Preset: "modern", Evaluator: "snail" }, fen, {
      nodes: 60_000,
    });
    expect([move, mate]).to.deep.equal(["g3g6", 2]);
  });
});
