import { expect } from "chai";
import { fenOf, START_FEN } from "../../../../../engine/chess/fen";
import { parseMove } from "../../../../../engine/chess/parse-move";
import { BLACK } from "../../../../../engine/core/board/pieces";
import { NagaskakiEvaluator } from "../../../../../engine/core/eval/nagaskaki/nagaskaki-evaluator";
import { EvalOption } from "../../../../../engine/core/eval/options";
import { makeInts } from "../../../../../engine/core/platform";
import { EvaluatorProbe, itBehavesAsAnEvaluator } from "../../../../support/evaluator-checks";
import { playRandomGames } from "../../../../support/random-games";

function maker(previousPly = false) {
  const options = makeInts(EvalOption.Count);
  options[EvalOption.PreviousPlyMobility] = Number(previousPly);
  return (board) => new NagaskakiEvaluator(board, options);
}

const white = (placement: string) => `${placement} w - - 0 1`;
const black = (placement: string) => `${placement} b - - 0 1`;

function play({ evaluator: { board } }: EvaluatorProbe, ...moves: string[]) {
  for (const move of moves) board.makeMove(parseMove(board, move));
}

describe("the nagaskaki evaluator", () => {
  itBehavesAsAnEvaluator(maker(), {
    fractionError: 2,
    shownElsewhere: ["CastledInSearch"],
    showcases: [
      ["Material", START_FEN, 15],
      ["Mobility", START_FEN, 20],
      ["Mobility", white("4k3/8/8/3p4/4P3/8/8/R3K3"), 17],
      ["KingDanger", START_FEN, 1],
      ["KingDanger", white("r3k3/8/8/8/8/8/8/4K2R"), 0],
      ["KingFromCentre", START_FEN, 3],
      ["PawnSquare", START_FEN, 8],
      ["PassedPawn", white("4k3/2p5/8/P7/3P4/8/7P/4K3"), 2],
      ["BackwardPawn", white("4k3/8/8/8/2P1P3/3P4/8/4K3"), 1],
      ["IsolatedPawn", white("4k3/p7/8/8/8/8/P1PP3P/4K3"), 2],
      ["IsolatedOnOpenFile", white("4k3/p7/8/8/8/8/P1PP3P/4K3"), 1],
      ["IsolatedUnharassed", white("4k3/p7/8/8/8/8/P1PP3P/4K3"), 2],
      ["IsolatedUnharassed", white("4k1n1/p7/8/8/8/8/P1PP3P/4K3"), 0],
      ["DoubledPawn", white("4k3/8/8/8/2P5/8/2P5/4K3"), 1],
      ["PawnsSideBySide", white("4k3/8/8/8/2PP4/8/7P/4K3"), 2],
      ["PawnStorm", white("6k1/5ppp/8/7P/6P1/8/PPP2P2/2K5"), 5],
      ["PawnStorm", white("6k1/5ppp/8/7P/6P1/8/PPP2P2/6K1"), 0],
      ["PawnProtects", white("4k3/p7/8/8/8/PN1B1R1Q/1PP3P1/4K3"), 5],
      ["KnightSquare", START_FEN, 2],
      ["KnightOutpost", white("4k3/8/3p4/2pNp3/8/8/8/4K3"), 1],
      ["KnightOutpost", white("4k3/2p5/8/3N4/8/8/8/4K3"), 0],
      ["KnightOutpost", white("4k3/p7/8/5N2/8/8/8/4K3"), 0],
      ["KnightAttacksWeakPawn", white("4k3/8/1p1p4/4p3/2N5/8/8/4K3"), 2],
      ["BishopSquare", START_FEN, 2],
      ["BishopPair", START_FEN, 1],
      ["BishopBlocksOwnPawn", white("4k3/p7/8/8/8/3BB3/3P4/4K3"), 1],
      ["BishopBlocksEnemyPawn", white("7k/3p4/3BB3/8/8/8/8/4K3"), 1],
      ["BishopBehindPawns", "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1", 1],
      ["TrappedBishop", white("4k3/B1p5/1p6/8/8/8/8/4K3"), 1],
      ["RookSquare", START_FEN, 2],
      ["RookOnSeventh", white("4k3/RR5p/8/8/8/8/8/4K3"), 2],
      ["TwoRooksOnSeventh", white("4k3/RR5p/8/8/8/8/8/4K3"), 1],
      ["TwoRooksOnSeventh", white("4k3/R6p/1R6/8/8/8/8/4K3"), 0],
      ["RookHalfOpenFile", white("4k3/p7/8/8/8/R7/PP6/1R2K3"), 1],
      ["RookOpenFile", white("4k3/7p/8/R7/p7/8/P7/4K3"), 1],
      ["RookBehindOwnPasser", white("4k2r/8/8/P7/8/8/8/R3K3"), 1],
      ["RookBehindOwnPasser", white("3qk2r/8/8/P7/8/8/8/R3K3"), 0],
      ["RookBehindEnemyPasser", white("4k3/R7/8/8/p6p/8/8/4K2R"), 1],
      ["RookShutIn", white("4k3/p7/8/8/8/8/PPP5/RK6"), 1],
      ["QueenSquare", START_FEN, 1],
      ["QueenBeforeCastling", "4k3/p7/8/8/8/3Q4/8/4K2R w K - 0 1", 1],
      ["QueenBeforeCastling", white("4k3/p7/8/8/8/3Q4/8/5RK1"), 0],
      ["QueenBeforeCastling", START_FEN, 0],
      ["BehindPawnGone", white("4k3/ppp5/8/8/8/8/P7/4K3"), 12],
      ["BehindPawnGone", white("4k3/pp6/8/8/8/8/P7/4K3"), 0],
      ["BehindTwoRooks", white("r3k2r/pp6/8/8/8/8/8/R3K2R"), 1],
      ["BehindQueen", white("3qk3/pp6/8/8/8/8/8/3QK3"), 1],
      ["BehindOppositeBishops", white("2b1k3/pp6/8/8/8/8/8/2B1K3"), 1],
      ["BehindOppositeBishops", white("2b1k3/pp6/8/8/8/8/8/4KB2"), 0],
      ["BehindOppositeBishops", white("r1b1k3/pp6/8/8/8/8/8/R1B1K3"), 0],
      ["KingsClose", white("4k3/8/4K3/4P3/8/8/8/8"), 12],
      ["EnemyKingOnEdge", white("4k3/8/4K3/4P3/8/8/8/8"), 3],
      ["UnstoppablePasser", white("8/8/8/P3k3/8/8/8/4K3"), 1],
      ["UnstoppablePasser", black("8/8/8/P3k3/8/8/8/4K3"), 0],
      ["UnstoppablePasser", white("8/8/8/8/6k1/8/P7/4K3"), 1],
      ["UnstoppablePasser", white("8/8/8/8/5k2/8/P7/4K3"), 0],
      ["UnstoppablePasser", white("8/K7/8/P6k/8/8/8/8"), 0],
      ["UnstoppablePasser", white("7n/8/8/P6k/8/8/8/4K3"), 0],
      ["UnstoppablePasser", white("8/8/8/P6k/8/8/7p/2K5"), 0],
      ["BareKingToEdge", white("k7/8/8/8/8/8/8/4K2R"), 6],
      ["BareKingFollowed", white("4k3/8/4K3/8/8/8/8/7R"), 12],
      ["BareKingToBishopCorner", white("k7/8/8/8/8/8/8/4KBN1"), 7],
    ],
  });

  const probe = new EvaluatorProbe(maker());

  it("values the pieces at 100, 310, 320, 500 and 1000", () => {
    const values = [..."PNBRQ"].map((letter) => probe.at(white(`4k3/8/8/8/8/8/${letter}7/4K3`)).material());
    expect(values).to.deep.equal([100, 310, 320, 500, 1000]);
  });

  const dangers: [string, string, number][] = [
    ["a sheltered king is in no danger", "qr2k3/8/8/8/8/5N2/5PPP/6K1", 0],
    ["a file without pawns beside the king is a danger", "qr2k3/8/8/8/8/5NP1/5PP1/6K1", 1],
    ["a pawn too far ahead of the king is a danger", "qr2k3/8/8/8/7P/5N2/5PP1/6K1", 1],
    ["a king without a knight is in danger", "qr2k3/8/8/8/8/N7/5PPP/6K1", 1],
    ["an enemy knight near the king is a danger", "qr2k3/8/8/8/8/4nN2/5PPP/6K1", 1],
    ["an enemy rook on the king's file is a danger", "q3k1r1/6p1/8/8/8/5N2/5PPP/6K1", 1],
    ["an enemy bishop that attacks a square by the king is a danger", "qb2k3/8/8/8/8/5N2/5PPP/6K1", 1],
    ["a blocked bishop is no danger", "qb2k3/2p5/8/8/8/5N2/5PPP/6K1", 0],
    ["all six dangers can come together", "qb2k1r1/8/8/8/8/4n3/5PP1/6K1", 6],
  ];
  for (const [fact, placement, expected] of dangers) {
    it(fact, () => {
      expect(probe.cellCounts(white(placement), "KingDanger").findIndex(Boolean)).to.equal(expected);
    });
  }

  it("values a passed pawn more as the pieces leave", () => {
    const gain = (pieces: string) =>
      probe.score(white(`${pieces}/7p/P7/8/8/8/7P/${pieces.toUpperCase()}`)) -
      probe.score(white(`${pieces}/7p/8/8/8/P7/7P/${pieces.toUpperCase()}`));
    expect(gain("4k1n1")).to.be.above(gain("1rbqk1nr") + 15);
  });

  const scales: [string, string, number][] = [
    ["bishop and knight against a bare king a little", "4k3/8/8/8/8/8/8/4KBN1", 0.75],
    ["two knights against a bare king to a draw", "4k3/8/8/8/8/8/8/1N2K1N1", 0],
    ["a lone minor piece against a pawn to a draw", "4k3/p7/8/8/8/8/8/4K1N1", 0],
    ["queen and minor against queen strongly", "3qk3/8/8/8/8/8/8/2Q1K1N1", 0.125],
    ["rook against minor strongly", "2b1k3/8/8/8/8/8/8/R3K3", 0.125],
    ["rook and pawn against minor not at all", "2b1k3/8/8/8/8/8/P7/R3K3", 1],
  ];
  for (const [fact, placement, expected] of scales) {
    it(`discounts ${fact}`, () => expect(probe.at(white(placement)).trace().scale).to.equal(expected));
  }

  const CASTLING = "r3k2r/pppppppp/8/8/8/8/PPPPPPPP/R3K2R w KQkq - 0 1";

  it("rewards castling inside the search, until the root has castled and is of another kind", () => {
    probe.at(CASTLING);
    const uncastled = probe.evaluator.startSearch();
    expect(probe.termCount(undefined, "CastledInSearch")).to.equal(0);
    play(probe, "O-O", "Kf8", "a3");
    expect(probe.termCount(undefined, "CastledInSearch")).to.equal(1);
    expect(probe.termCount(undefined, "CastledInSearch", BLACK)).to.equal(0);
    const castled = probe.evaluator.startSearch();
    expect(castled).to.not.equal(uncastled);
    expect(probe.termCount(undefined, "CastledInSearch")).to.equal(0);
    play(probe, "a6");
    expect(probe.evaluator.startSearch()).to.equal(castled);
  });

  it("can borrow its move count from the previous ply, but not from before the root", () => {
    const borrowing = new EvaluatorProbe(maker(true));
    borrowing.at(START_FEN);
    play(borrowing, "e4");
    expect(borrowing.termCount(undefined, "Mobility")).to.equal(20);
    borrowing.evaluator.startSearch();
    expect(borrowing.termCount(undefined, "Mobility")).to.equal(30);
  });

  it("borrows exactly the previous position's count, and leaves the board as it was", () => {
    const borrowing = new EvaluatorProbe(maker(true));
    const { board } = borrowing.evaluator;
    let previous = START_FEN;
    playRandomGames(board, 1, 3, () => {
      const fen = fenOf(board);
      const counts = borrowing.cellCounts(undefined, "Mobility");
      expect(fenOf(board)).to.equal(fen);
      if (board.gamePly < 100) expect(counts, fen).to.deep.equal(probe.cellCounts(previous, "Mobility"));
      previous = fen;
    });
  });
});
