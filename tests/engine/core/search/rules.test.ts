import { expect } from "chai";
import { boardFromFen } from "../../../../engine/chess/fen";
import { parseMove } from "../../../../engine/chess/parse-move";
import { makeSan } from "../../../../engine/chess/san";
import { NO_MOVE } from "../../../../engine/core/board/move";
import { Bound } from "../../../../engine/core/hash/table";
import { Counters } from "../../../../engine/core/search/counters";
import { Extensions } from "../../../../engine/core/search/extensions";
import { NodeKind } from "../../../../engine/core/search/frame";
import { Margins } from "../../../../engine/core/search/margins";
import { MovePruning } from "../../../../engine/core/search/move-pruning";
import { NegaScout } from "../../../../engine/core/search/negascout";
import { Option } from "../../../../engine/core/search/options";
import { Pruning } from "../../../../engine/core/search/pruning";
import { Reductions } from "../../../../engine/core/search/reductions";
import { INFINITE, isDecisive, ONE_PLY, TABLE_WIN } from "../../../../engine/core/search/scores";
import { Transpositions } from "../../../../engine/core/search/transpositions";
import { ShallowSearches } from "../../../../engine/core/search/shallow-searches";
import { budgetFor } from "../../../../engine/runtime/budget";
import { Searcher } from "../../../support/searcher";

/** White's pawn can take the queen. */
const HANGING_QUEEN = "4k3/pp6/8/3q4/4P3/8/PP3R2/4K3 w - -";
const DEPTH = 9 * ONE_PLY;

/** The rules at one node. The tests' margins lie outside each tunable number's range, so that tuning breaks none. */
function rulesAt(fen, settings = {}) {
  const { board, evaluator, options, monitor, table, control } = new Searcher({
    Evaluator: "snail",
    Hash: 1,
    ...settings,
  });
  boardFromFen(fen, false, board);
  control.prepare(budgetFor({}, 0));
  monitor.start();
  evaluator.startSearch();
  const tree = new NegaScout(evaluator, table, options, monitor);
  const reductions = new Reductions(board, options);
  const pruning = new Pruning(board, options, new Margins(100));
  const transpositions = new Transpositions(board, table, options, tree.stack.draws, new Counters());
  const shallow = new ShallowSearches(
    tree,
    board,
    options,
    monitor,
    tree.stack,
    transpositions,
    pruning,
    new Counters(),
  );
  const frame = tree.stack.at(0);
  frame.staticEval = frame.estimate = evaluator.evaluate(-INFINITE, INFINITE);
  return {
    board,
    tree,
    frame,
    reductions,
    pruning,
    movePruning: new MovePruning(board, options, reductions, new Margins(100)),
    transpositions,
    shallow,
    extensions: new Extensions(board, options),
  };
}

describe("ProbCut", () => {
  it("cuts off by a capture that is far above beta, and hashes it as a shallower lower bound", () => {
    const { board, frame, shallow, transpositions } = rulesAt(HANGING_QUEEN);
    expect(shallow.probCut(frame, DEPTH, -200, NodeKind.Cut)).to.be.above(200);
    transpositions.probe(frame, DEPTH, false);
    expect(frame.entry).to.include({ move: parseMove(board, "exd5"), bound: Bound.Lower });
    expect(frame.entry.depth).to.be.within(ONE_PLY, DEPTH - ONE_PLY);
  });

  it("does not cut off when no capture wins enough", () => {
    const { frame, shallow } = rulesAt(HANGING_QUEEN);
    expect(shallow.probCut(frame, DEPTH, 1500, NodeKind.Cut)).to.equal(-INFINITE);
  });
});

describe("a verified null move", () => {
  it("keeps a full ply however large the lead, where an unverified one comes down to quiescence", () => {
    const [plain, verified] = [false, true].map((NullVerification) => {
      const { frame, pruning } = rulesAt(HANGING_QUEEN, { NullVerification, NullVerificationDepth: 1 });
      return pruning.nullMoveDepth(frame, ONE_PLY, frame.estimate - 2000);
    });
    expect(plain).to.be.below(ONE_PLY);
    expect(verified).to.equal(ONE_PLY);
  });

  it("is not cut short by reverse futility", () => {
    const { frame, pruning } = rulesAt(HANGING_QUEEN);
    const cutsOff = [false, true].map((forbidsNullMove) =>
      pruning.standsFarAboveBeta(Object.assign(frame, { forbidsNullMove }), ONE_PLY, frame.estimate - 2000),
    );
    expect(cutsOff).to.deep.equal([true, false]);
  });

  it("is refuted by real moves in a zugzwang", () => {
    const cutsOff = [false, true].map((NullVerification) => {
      // Morphy's mate in two, after its key move.
      const { frame, tree, shallow, board } = rulesAt("kbK5/pp6/1P6/8/8/8/8/R7 w - -", {
        NullVerification,
        NullVerificationDepth: 1,
      });
      const child = tree.stack.play(frame, parseMove(board, "Ra6"));
      child.staticEval = child.estimate = -frame.staticEval;
      const beta = child.estimate - 2000;
      return shallow.nullMove(child, 24 * ONE_PLY, beta, NodeKind.Cut) >= beta;
    });
    expect(cutsOff).to.deep.equal([true, false]);
  });
});

describe("an adaptive null move", () => {
  it("is tried only where a cut-off is expected", () => {
    const allows = (kind, AdaptiveNullMove) => {
      const { frame, pruning } = rulesAt(HANGING_QUEEN, { AdaptiveNullMove });
      return pruning.allowsNullMove(frame, DEPTH, frame.estimate - 300, kind);
    };
    expect([allows(NodeKind.Cut, true), allows(NodeKind.All, true)]).to.deep.equal([true, false]);
    expect(allows(NodeKind.All, false)).to.equal(true);
  });
});

describe("a shallower hashed score", () => {
  const cutsOff = ({ settings = {}, ...entry }) => {
    const { frame, pruning } = rulesAt(HANGING_QUEEN, settings);
    Object.assign(frame.entry, { bound: Bound.Lower, score: 600, depth: DEPTH - ONE_PLY }, entry);
    return pruning.isHashedFarAboveBeta(frame, DEPTH, 0);
  };

  it("cuts off if it is a lower bound far above beta, and not much shallower", () => {
    const entries = [{}, { score: 50 }, { bound: Bound.Upper }, { depth: ONE_PLY }];
    expect(entries.map(cutsOff)).to.deep.equal([true, false, false, false]);
  });

  it("does not if it is a forced win, or its switch is off", () => {
    const cases = [{ score: TABLE_WIN }, { settings: { ReverseFutility: false } }];
    expect(cases.map(cutsOff)).to.deep.equal([false, false]);
  });

  it("is not believed once the fifty-move rule is in sight", () => {
    const boundAt = (clock) => {
      const { board, frame, transpositions } = rulesAt(HANGING_QUEEN);
      transpositions.store(frame, parseMove(board, "exd5"), 600, DEPTH, Bound.Lower);
      board.state.halfmoveClock = clock;
      transpositions.probe(frame, DEPTH, false);
      return frame.entry.bound;
    };
    expect([50, 92].map(boundAt)).to.deep.equal([Bound.Lower, Bound.None]);
  });
});

describe("quiescence", () => {
  it("claims half of a lead over beta, or all of it without reverse futility", () => {
    const leads = [true, false].map((ReverseFutility) => {
      const { frame, tree } = rulesAt(HANGING_QUEEN, { ReverseFutility });
      const beta = frame.staticEval - 400;
      return tree.quiescence.search(frame, beta - 1, beta, false) - beta;
    });
    expect(leads).to.deep.equal([200, 400]);
  });

  it("skips an even exchange far below alpha, unless it checks or takes back", () => {
    const skips = (fen, last) => {
      const { board, frame, tree } = rulesAt(fen);
      const child = tree.stack.play(frame, parseMove(board, last));
      tree.quiescence.search(child, 2000, 2001, false);
      return tree.options.timesActed(Option.DeltaPruning);
    };
    expect(skips("7k/6pp/2p5/3p4/4P3/8/8/K7 b - -", "h6")).to.equal(1);
    expect(skips("8/6pp/2p1k3/3p4/4P3/8/8/K7 b - -", "h6")).to.equal(0);
    expect(skips("7k/6pp/2pp4/8/4P3/8/8/K7 b - -", "d5")).to.equal(0);
  });

  it("tries the quiet ways out of check when the capture loses by the tablebases", () => {
    const { board, frame, tree, transpositions } = rulesAt("4k3/p7/8/8/8/8/P3r3/4K3 w - -");
    const child = tree.stack.play(frame, parseMove(board, "Kxe2"));
    transpositions.store(child, child.entry.move, TABLE_WIN - 1, DEPTH, Bound.Lower);
    board.unmakeMove();
    expect(isDecisive(tree.quiescence.search(frame, -200, -199, false))).to.equal(false);
  });
});

describe("a node far below alpha", () => {
  /** White can take a guarded bishop with one rook, or mate with the other. */
  const FEN = "7k/1p4pp/b7/8/8/8/6PP/R3R2K w - -";

  const movesTried = (deficit, settings = {}, wasPv = false) => {
    const { board, frame, movePruning } = rulesAt(FEN, settings);
    frame.entry.wasPv = wasPv;
    frame.startMoves(NO_MOVE, 0);
    frame.picker.start(NO_MOVE, NO_MOVE);
    movePruning.skipFutileQuiets(frame, ONE_PLY, frame.staticEval + deficit);
    const moves = [];
    for (let move; (move = frame.picker.next()) !== NO_MOVE;) moves.push(makeSan(board, move));
    return moves;
  };

  it("tries only captures and checks, however its moves are made", () => {
    for (const settings of [{}, { StagedMoves: false }, { EarlyChecks: false }, { SeeOrdering: false }])
      expect(movesTried(400, settings)).to.have.members(["Re8#", "Rxa6"]);
  });

  it("tries them all when nearer, on a former principal variation, or without EarlyFutility", () => {
    const all = [movesTried(10), movesTried(400, {}, true), movesTried(400, { EarlyFutility: false })];
    for (const moves of all) expect(moves).to.include("h3");
  });

  it("gives a capture no credit for a victim that it cannot keep, however captures are ordered", () => {
    for (const SeeOrdering of [true, false]) {
      const skips = [FEN, FEN.replace("1p4pp", "6pp")].map((fen) => {
        const { frame, movePruning } = rulesAt(fen, { SeePruning: false, SeeOrdering });
        frame.picker.start(NO_MOVE, NO_MOVE);
        frame.picker.skipQuiets();
        frame.consider(frame.picker.next(), false, 0);
        return movePruning.skipsMove(frame, ONE_PLY, frame.staticEval + 300);
      });
      expect(skips).to.deep.equal([true, false]);
    }
  });
});

describe("a hashed cut-off", () => {
  it("improves its quiet move's history, unless HashCutoffHistory is off", () => {
    const signs = [true, false].map((HashCutoffHistory) => {
      const { board, frame, tree, transpositions } = rulesAt(HANGING_QUEEN, { HashCutoffHistory });
      const child = tree.stack.play(frame, parseMove(board, "Rf3"));
      const move = parseMove(board, "Qd4");
      transpositions.store(child, move, 500, DEPTH, Bound.Lower);
      tree.search(child, DEPTH, 0, 1, NodeKind.Cut);
      tree.history.quiets.traceRows(child.trace);
      return Math.sign(tree.history.scoreOf(move, true, child.trace));
    });
    expect(signs).to.deep.equal([1, 0]);
  });
});

describe("a recapture", () => {
  it("gains a ply, which another capture does not", () => {
    const { board, frame, tree, extensions } = rulesAt("4k3/8/2p5/1P1p4/4P3/8/8/4K3 w - -");
    const child = tree.stack.play(frame, parseMove(board, "exd5"));
    const gains = ["cxd5", "cxb5"].map((move) => extensions.forRecapture(child, parseMove(board, move)));
    expect(gains).to.deep.equal([ONE_PLY, 0]);
  });
});

describe("a reduced move", () => {
  const revisionFor = (gain, pliesReduced, settings = {}) => {
    const { frame, reductions } = rulesAt(HANGING_QUEEN, settings);
    frame.evalOnePlyAgo = -frame.staticEval - gain;
    frame.reduction = pliesReduced * ONE_PLY;
    return reductions.inHindsight(frame, DEPTH);
  };

  it("gets a ply back for a better static score and loses one for a far worse", () => {
    expect(revisionFor(50, 7)).to.equal(-ONE_PLY);
    expect(revisionFor(-300, 1)).to.equal(ONE_PLY);
    expect(revisionFor(-300, 0)).to.equal(0);
    expect(revisionFor(-300, 1, { LateMoveReductions: false })).to.equal(0);
  });
});

describe("a singular hash move", () => {
  const pliesFor = (move, kind, rivalScore, doubleExtensions = 0, fen = HANGING_QUEEN) => {
    const { board, frame, extensions } = rulesAt(fen);
    Object.assign(frame.entry, { move: parseMove(board, move), score: 10 });
    frame.doubleExtensions = doubleExtensions;
    return extensions.forHashMove(frame, kind, rivalScore, 0, 20) / ONE_PLY;
  };

  it("gains two plies if it is far ahead of its rivals", () => {
    expect(pliesFor("Rf3", NodeKind.Cut, -300)).to.equal(2);
  });

  it("gains only one on the principal variation, or on a line that has had its share", () => {
    expect([pliesFor("Rf3", NodeKind.Pv, -300), pliesFor("Rf3", NodeKind.Cut, -300, 12)]).to.deep.equal([
      1, 1,
    ]);
  });

  it("gains only one for a side with only pawns", () => {
    expect(pliesFor("Kb1", NodeKind.Cut, -300, 0, "8/k7/3p4/p2P1p2/P2P1P2/8/8/K7 w - -")).to.equal(1);
  });

  it("deepens a shallow node too, if it gains more than a ply", () => {
    const { extensions } = rulesAt(HANGING_QUEEN);
    const gain = (depth, extension) => extensions.forSingularNode(depth * ONE_PLY, extension * ONE_PLY);
    expect([gain(3, 2), gain(3, 1), gain(40, 2)]).to.deep.equal([ONE_PLY, 0, 0]);
  });

  it("loses a ply to a rival only where a cut-off is expected", () => {
    expect([NodeKind.Cut, NodeKind.All].map((kind) => pliesFor("Rf3", kind, 5))).to.deep.equal([-1, 0]);
  });
});
