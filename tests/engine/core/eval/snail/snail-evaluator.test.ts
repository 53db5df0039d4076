import { expect } from "chai";
import { START_FEN } from "../../../../../engine/chess/fen";
import { SnailEvaluator } from "../../../../../engine/core/eval/snail/snail-evaluator";
import { EvaluatorProbe, itBehavesAsAnEvaluator } from "../../../../support/evaluator-checks";

const make = (board) => new SnailEvaluator(board);

/** Black has all its pieces, so White's king terms count in full. */
const against = (rest: string) => `rnbqkbnr/${rest} w - - 0 1`;

describe("the snail evaluator", () => {
  itBehavesAsAnEvaluator(make, {
    fractionError: 12,
    showcases: [
      ["Material", START_FEN, 15],
      ["PawnAdvance", START_FEN, 8],
      ["IsolatedPawn", "4k3/8/8/8/8/8/P1PP3P/4K3 w - - 0 1", 2],
      ["DoubledPawn", "4k3/8/8/8/2P5/2P5/2P5/4K3 w - - 0 1", 2],
      ["BackwardPawn", "4k3/8/8/8/2P1P3/3P4/8/4K3 w - - 0 1", 1],
      ["PawnChain", "4k3/8/8/4P3/3P4/2P5/6PP/4K3 w - - 0 1", 4],
      ["ExposedPawn", "4k3/2p5/8/8/2PP4/8/8/4K3 w - - 0 1", 1],
      ["PassedPawn", "4k3/2p5/8/P7/3P4/8/7P/4K3 w - - 0 1", 2],
      ["PassedPawn", "4k3/8/8/2pP4/8/8/8/4K3 w - - 0 1", 1],
      ["BestPassedPawn", "4k3/8/8/P7/8/8/7P/4K3 w - - 0 1", 1],
      ["KnightSquare", START_FEN, 2],
      ["TrappedKnight", "N7/pk6/8/8/8/8/7P/4K3 w - - 0 1", 1],
      ["TrappedKnight", "N7/p7/8/7k/8/8/7P/4K3 w - - 0 1", 0],
      ["KnightStopsPasser", "4k3/8/8/1p1p3p/3N4/8/8/4K3 w - - 0 1", 1],
      ["KnightStopsPasser", "4k3/8/8/3p4/8/5N2/8/4K3 w - - 0 1", 1],
      ["KnightFromAction", "6k1/6p1/8/8/8/8/6P1/N5K1 w - - 0 1", 6],
      ["KnightFromAction", "6k1/8/8/p7/8/8/8/N5K1 w - - 0 1", 4],
      ["KnightFromAction", START_FEN, 0],
      ["BishopSquare", START_FEN, 2],
      ["BishopPair", START_FEN, 1],
      ["LoneBishop", "4k3/p7/8/8/3P4/4P3/4P3/2B1K3 w - - 0 1", 2],
      ["LoneBishop", START_FEN, 0],
      ["TrappedBishop", "4k3/B1p5/1p6/8/8/8/8/4K3 w - - 0 1", 1],
      ["TrappedBishop", "4k3/5p1B/6p1/8/8/8/8/4K3 w - - 0 1", 1],
      ["TrappedBishop", "4k3/Bpp5/8/8/8/8/8/4K3 w - - 0 1", 0],
      ["RookPair", START_FEN, 1],
      ["RookOnSeventh", "4k3/R6p/8/8/8/8/8/4K3 w - - 0 1", 1],
      ["RookOpenFile", "4k3/1p6/8/8/8/8/2P5/RRR1K3 w - - 0 1", 1],
      ["RookHalfOpenFile", "4k3/1p6/8/8/8/8/2P5/RRR1K3 w - - 0 1", 1],
      ["TrappedRook", "6k1/5pp1/6pR/7P/8/8/8/4K3 w - - 0 1", 1],
      ["TrappedRook", "6k1/5pp1/6pR/8/8/8/7P/4K3 w - - 0 1", 0],
      ["RookShutIn", "4k3/p7/8/8/8/8/5PPP/5K1R w - - 0 1", 1],
      ["RookShutIn", "4k3/p7/8/8/8/8/5PPP/5RK1 w - - 0 1", 0],
      ["RookShutIn", START_FEN, 0],
      ["KingSquare", START_FEN, 1],
      ["KingCover", against("pppppppp/8/8/8/8/5PPP/6K1"), 0],
      ["KingCover", against("pppppppp/8/8/8/6P1/5P2/6K1"), 2],
      ["KingCover", against("pppppppp/8/8/2P5/8/PP6/1K6"), 0.5],
      ["PawnStorm", against("pppppp2/8/8/6p1/7p/5PPP/6K1"), 2],
      ["PawnStorm", against("ppppppp1/8/8/8/8/5PPP/6K1"), 1],
      ["OpenFileByKing", against("ppp1pppp/8/8/8/8/PPP1PPPP/4K3"), 1],
      ["PiecesGather", "6k1/5p1p/8/7Q/8/8/8/RNB1KBNR w - - 0 1", 15],
      ["PiecesGather", "6k1/5ppp/8/7Q/8/8/8/RNB1KBNR w - - 0 1", 0],
      ["Threat", "4k3/8/8/3n4/4P3/8/8/4K3 w - - 0 1", 1],
      ["Threat", "4k3/8/8/3b4/8/2N5/8/4K3 w - - 0 1", 1],
      ["Threat", "4k3/8/4p3/3b4/8/2N5/8/4K3 w - - 0 1", 0],
      ["Threat", "r3k3/8/8/8/8/8/6B1/4K3 w - - 0 1", 1],
      ["Threat", "r3k3/1p6/8/8/8/8/6B1/4K3 w - - 0 1", 0],
      ["Fork", "4k3/8/8/3n1n2/4P3/8/8/4K3 w - - 0 1", 1],
      ["Fork", "r3k3/2N5/8/8/8/8/8/4K3 b - - 0 1", 1],
      ["Fork", "r3k3/8/2B5/8/8/8/8/4K3 b - - 0 1", 1],
      ["BareKingToEdge", "k7/8/8/8/8/8/8/4K2R w - - 0 1", 6],
      ["BareKingFollowed", "4k3/8/4K3/8/8/8/8/7R w - - 0 1", 12],
      ["BareKingToBishopCorner", "k7/8/8/8/8/8/8/4KBN1 w - - 0 1", 7],
      ["BareKingToBishopCorner", "7k/8/8/8/8/8/8/4KBN1 w - - 0 1", 0],
    ],
  });

  const probe = new EvaluatorProbe(make);

  it("gives the balance of material for the side to move", () => {
    expect(probe.at("4k3/p7/8/8/8/8/8/QRBNK3 b - - 0 1").material()).to.equal(100 - 2000);
  });

  it("keeps the king at home among many pieces, and brings it out in the endgame", () => {
    const [home, out] = ["8/PPPPPPPP/RNBQ1RK1", "4K3/PPPPPPPP/RNBQ1R2"];
    const gain = (from, to) => probe.score(to) - probe.score(from);
    expect(gain(against(`pppppppp/8/8/8/${home}`), against(`pppppppp/8/8/8/${out}`))).to.be.below(-50);
    expect(gain("4k3/p7/8/8/8/8/P7/6K1 w - - 0 1", "4k3/p7/8/8/8/4K3/P7/8 w - - 0 1")).to.be.above(30);
  });

  it("does not expect a minor piece or two knights to win without pawns", () => {
    expect(probe.score("4k3/p7/8/8/8/8/8/2B1K3 w - - 0 1")).to.be.below(50);
    expect(probe.score("8/8/8/4k3/8/8/8/1N2K1N1 w - - 0 1")).to.be.below(100);
    expect(probe.score("8/8/8/4k3/8/8/8/2B1K1N1 w - - 0 1")).to.be.above(600);
  });
});
