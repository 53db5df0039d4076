import { expect } from "chai";
import { START_FEN } from "../../../../../engine/chess/fen";
import { BLACK } from "../../../../../engine/core/board/pieces";
import { TaperedEvaluator } from "../../../../../engine/core/eval/tapered/tapered-evaluator";
import { FULL_SCALE } from "../../../../../engine/core/eval/term-evaluator";
import { EvaluatorProbe, itBehavesAsAnEvaluator, Showcase } from "../../../../support/evaluator-checks";
import { mirrorFen, randomPositions } from "../../../../support/random-games";

const make = (board) => new TaperedEvaluator(board);
const white = (placement: string) => `${placement} w - - 0 1`;

const BISHOP_AND_KNIGHT = white("7k/8/8/8/8/8/8/2B1KN2");
const PASSER = white("k7/8/8/4P3/8/8/8/4K3");
const CASTLED = white("6k1/5ppp/8/8/8/8/5PPP/6K1");
const QUEEN_AND_KNIGHT = white("6k1/5ppp/8/6NQ/8/8/8/4K3");

const SHOWCASES: Showcase[] = [
  ["PieceValue", START_FEN, 15],
  ["PiecePerOwnPawn", START_FEN, 6 * 4],
  ["PiecePerEnemyPawn", white("4k3/p7/8/8/8/8/8/R3K3"), -3],
  ["KnightPair", START_FEN, 1],
  ["BishopPair", START_FEN, 1],
  ["RookPair", START_FEN, 1],
  ["NoPawns", QUEEN_AND_KNIGHT, 1],
  ["Tempo", START_FEN, 1],
  ["BareKing", BISHOP_AND_KNIGHT, 1],
  ["BareKingToEdge", BISHOP_AND_KNIGHT, 6],
  ["BareKingFollowed", BISHOP_AND_KNIGHT, 4],
  ["BareKingToBishopCorner", BISHOP_AND_KNIGHT, 7],

  ["PawnSquare", START_FEN, 8],
  ["KnightSquare", START_FEN, 2],
  ["BishopSquare", START_FEN, 2],
  ["RookSquare", START_FEN, 2],
  ["QueenSquare", START_FEN, 1],
  ["KingSquare", START_FEN, 1],

  ["IsolatedPawn", white("4k3/4p3/8/8/3P4/8/8/4K3"), 1],
  ["IsolatedPawn", white("4k3/8/8/4p3/3P4/8/8/4K3"), 0],
  ["BackwardPawn", white("4k3/8/8/4p3/4P3/3P4/8/4K3"), 1],
  ["StackedPawn", white("4k3/8/8/8/8/2P5/2P5/4K3"), 1],
  ["SupportedPawn", white("4k3/8/8/8/4P3/3P4/8/4K3"), 1],
  ["PhalanxPawn", white("4k3/8/8/8/3PP3/8/8/4K3"), 2],
  ["RammedPawn", white("4k3/8/8/4p3/4P3/8/8/4K3"), 1],
  ["CandidatePasser", white("4k3/p7/8/8/PP6/8/8/4K3"), 1],
  ["CandidatePasser", white("4k3/p1p5/8/8/PP6/8/8/4K3"), 0],
  ["PassedPawn", PASSER, 1],
  ["PasserFromEdge", PASSER, 3],
  ["PasserSupported", white("4k3/8/8/8/4P3/3P4/8/4K3"), 1],
  ["PasserOwnKingDistance", PASSER, 5],
  ["PasserEnemyKingDistance", PASSER, 4],
  ["PasserBlocked", white("k7/8/4n3/4P3/8/8/8/4K3"), 1],
  ["PasserSafeStep", white("k6r/8/8/4P3/8/8/8/4K3"), 1],
  ["PasserSafePath", white("k6r/8/8/4P3/8/8/8/4K3"), 0],
  ["PasserSafePath", PASSER, 1],
  ["PasserEscorted", white("k7/8/8/3KP3/8/8/8/8"), 1],
  ["PasserOwnRookBehind", white("k7/p7/8/4P3/8/8/8/K3R3"), 1],
  ["PasserEnemyRookBehind", white("k7/8/8/4P3/8/8/K7/4r3"), 1],
  ["PasserUnstoppable", PASSER, 1],
  ["PasserUnstoppable", "k7/8/8/4P3/8/8/8/4K3 b - - 0 1", 0],

  ["KnightMobility", START_FEN, 2],
  ["BishopMobility", START_FEN, 2],
  ["RookMobility", START_FEN, 2],
  ["QueenMobility", START_FEN, 1],
  ["KnightOutpost", white("4k3/8/3p4/3N4/4P3/8/8/4K3"), 1],
  ["KnightOutpost", white("4k3/2p5/3p4/3N4/4P3/8/8/4K3"), 0],
  ["BishopOutpost", white("4k3/8/3p4/3B4/4P3/8/8/4K3"), 1],
  ["MinorBehindPawn", START_FEN, 4],
  ["OwnKingDistance", white("4k3/p7/8/8/8/8/8/4KN2"), -3],
  ["EnemyKingDistance", white("4k3/p7/8/8/8/8/8/4KN2"), 3],
  ["KnightPerRammedPawn", white("4k3/8/3p4/3Pp3/4P3/8/8/4KN2"), 2],
  ["BishopPawnOnShade", START_FEN, 8],
  ["BishopRammedPawn", white("4k3/8/3p4/3Pp3/4P3/8/8/4KB2"), 2],
  ["BishopRammedPawn", white("4k3/8/3p4/3Pp3/4P3/8/8/2B1K3"), 0],
  ["BishopLongDiagonal", white("4k3/p7/8/8/8/8/6B1/4K3"), 1],
  ["BishopTrapped", white("4k3/B1p5/1p6/8/8/8/8/4K3"), 1],
  ["RookOpenFile", white("4k3/p7/8/8/8/8/8/3RK3"), 1],
  ["RookHalfOpenFile", white("4k3/p7/8/8/8/8/8/R3K3"), 1],
  ["RookOnSeventh", white("4k3/pR6/8/8/8/8/8/4K3"), 1],
  ["RookShutIn", white("4k3/p7/8/8/8/8/5PPP/5K1R"), 1],
  ["RooksConnected", white("4k3/p7/8/8/8/8/8/R2R2K1"), 2],
  ["QueenInLine", white("3rk3/3p4/8/8/8/8/8/3QK3"), 1],
  ["CentreControl", white("4k3/p7/8/8/8/5N2/8/4K3"), 2],

  ["ThreatByPawn", white("4k3/8/8/3n4/4P3/8/8/4K3"), 1],
  ["ThreatByKnight", white("4k3/8/8/3r4/8/2N5/8/4K3"), 1],
  ["ThreatByBishop", white("4k3/8/8/3r4/8/1B6/8/4K3"), 1],
  ["ThreatByRook", white("4k3/8/8/3q4/8/8/8/3RK3"), 1],
  ["WeakMan", white("3rk3/8/8/3p4/8/2N5/8/3RK3"), 1],
  ["WeakMan", white("4k3/8/4p3/3p4/8/2N5/8/3RK3"), 0],
  ["HangingMan", white("4k3/8/8/3p4/8/2N5/8/4K3"), 1],
  ["MajorOnWeakMinor", white("4k3/8/8/3n4/8/8/8/3RK3"), 1],
  ["KingOnWeakMan", white("4k3/8/8/3p4/3K4/8/8/8"), 1],
  ["PawnPushThreat", white("4k3/8/8/3n4/8/8/4P3/4K3"), 1],
  ["PawnPushThreat", white("4k3/8/8/3n1p2/8/8/4P3/4K3"), 0],
  ["OverloadedDefender", white("7k/1p1r1p2/8/8/8/8/8/1R2KR2"), 1],
  ["DoubleThreat", white("4k3/8/8/3n1r2/4P3/8/8/4K3"), 1],

  ["ShelterOnKingFile", CASTLED, 1],
  ["ShelterBesideKing", CASTLED, 2],
  ["Storm", CASTLED, 3],
  ["StormBlocked", white("6k1/8/8/8/8/7p/5PPP/6K1"), 1],
  ["KingFilesFromPawns", PASSER, 1],
  ["KingDefenders", START_FEN, 1],
  ["CastlingRight", "r3k2r/8/8/8/8/8/8/R3K2R w Kkq - 0 1", 1],

  ["KingAttack", QUEEN_AND_KNIGHT, 1],
  ["KingZoneHit", QUEEN_AND_KNIGHT, 6],
  ["KingZoneWeakSquare", QUEEN_AND_KNIGHT, 2],
  ["KingAttacker", QUEEN_AND_KNIGHT, 2],
  ["SafeKnightCheck", white("6k1/5ppp/8/3N4/8/8/8/4K3"), 1],
  ["SafeBishopCheck", white("6k1/6pp/8/8/8/8/8/4KB2"), 1],
  ["SafeRookCheck", white("6k1/5ppp/8/8/8/8/8/R3K3"), 1],
  ["SafeQueenCheck", QUEEN_AND_KNIGHT, 1],
  ["UnsafeCheck", white("3r2k1/5ppp/8/8/8/8/8/K3R3"), 1],
  ["KingFlights", QUEEN_AND_KNIGHT, 1],
  ["PinnedMan", white("4k3/8/2n5/1B6/8/8/8/4K3"), 1],
  ["DiscoveredCheck", white("4k3/p7/8/8/4N3/8/8/K3R3"), 1],
];

describe("the tapered evaluator", () => {
  itBehavesAsAnEvaluator(make, { showcases: SHOWCASES });

  const probe = new EvaluatorProbe(make);
  const cellOf = (fen, name, color?) => probe.cellCounts(fen, name, color).findIndex((count) => count !== 0);

  it("scores a position and its left-right mirror image alike", () => {
    for (const fen of randomPositions(6)) {
      const [placement, side] = fen.split(" ");
      const flipped = placement.replace(/[^/]+/g, (rank) => [...rank].reverse().join(""));
      expect(probe.score(`${flipped} ${side} - - 0 1`), fen).to.equal(
        probe.score(`${placement} ${side} - - 0 1`),
      );
    }
  });

  it("counts a queen 4, a rook 2 and a minor piece 1 toward a phase of 24", () => {
    expect(probe.at(START_FEN).trace().phase).to.equal(1);
    expect(probe.at(white("3qk3/8/8/8/8/8/8/RN2K3")).trace().phase).to.equal(7 / 24);
  });

  it("picks a mobility cell by the moves that no enemy pawn answers", () => {
    expect(cellOf(white("4k3/8/8/2p5/8/5N2/8/K7"), "KnightMobility")).to.equal(7);
  });

  it("weighs an attack on the king by its pieces and its queen", () => {
    expect(cellOf(white("6k1/5ppp/8/6N1/8/8/8/4K3"), "KingAttack")).to.equal(1);
    expect(cellOf(QUEEN_AND_KNIGHT, "KingAttack")).to.equal(4 + 2);
  });

  it("measures a king's way to the nearest pawn in files, up to four", () => {
    expect(cellOf(white("1k6/8/8/4P3/8/8/8/6K1"), "KingFilesFromPawns")).to.equal(2);
    expect(cellOf(white("k7/8/8/7P/8/8/8/6K1"), "KingFilesFromPawns", BLACK)).to.equal(4);
  });

  it("gives material alone for the side to move", () => {
    const knightUp = START_FEN.replace("rnbq", "r1bq");
    expect(probe.at(START_FEN).material()).to.equal(0);
    expect(probe.at(knightUp).material()).to.be.within(250, 550);
    expect(probe.at(knightUp.replace(" w ", " b ")).material()).to.be.within(-550, -250);
  });

  it("gains by taking the last enemy pawn", () => {
    expect(probe.score(white("8/8/8/3k4/8/8/8/R3K3"))).to.be.above(
      probe.score(white("8/p7/8/3k4/8/8/8/R3K3")),
    );
  });

  it("gains clearly by promoting a pawn that could not be stopped", () => {
    const before = probe.score(white("8/1P6/8/6kp/8/8/8/2K5"));
    expect(probe.score("1Q6/8/8/6kp/8/8/8/2K5 b - - 0 1")).to.be.above(before + 200);
  });

  const SCALES: [string, string, number][] = [
    ["the opening", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR", 128],
    ["opposite bishops alone", "4kb2/p7/8/8/8/8/PPP4P/4KB2", 64],
    ["opposite bishops with a knight each", "1n2kb2/p7/8/8/8/8/PPP4P/1N2KB2", 106],
    ["opposite bishops with a rook each", "r3kb2/p7/8/8/8/8/PPP4P/R3KB2", 96],
    ["bishops of one shade", "2b1k3/p7/8/8/8/8/PPP4P/4KB2", 128],
    ["a lone minor piece", "4k3/8/8/8/8/8/8/4KB2", 0],
    ["two knights", "4k3/8/8/8/8/8/8/1N2K1N1", 0],
    ["bishop and knight", "4k3/8/8/8/8/8/8/1N2KB2", 128],
    ["two bishops against a knight", "1n2k3/8/8/8/8/8/8/2B1KB2", 128],
    ["rook against bishop", "2b1k3/8/8/8/8/8/8/R3K3", 16],
    ["rook and bishop against rook", "1r2k3/8/8/8/8/8/8/R3KB2", 16],
    ["queen against rook", "1r2k3/8/8/8/8/8/8/3QK3", 128],
    ["a rook pawn with the wrong bishop", "7k/8/8/7P/8/8/8/4KB2", 0],
    ["a rook pawn with the right bishop", "7k/8/8/7P/8/8/8/2B1K3", 128],
    ["a last pawn that a knight can be given for", "1n2k3/8/8/8/3P4/8/8/1N2K3", 48],
    ["a rook ending with two pawns to one on a wing", "r5k1/6p1/8/8/8/8/6PP/1R4K1", 88],
  ];
  for (const [ending, placement, scale] of SCALES) {
    it(`scales ${ending} to ${scale} of 128`, () => {
      for (const fen of [white(placement), mirrorFen(white(placement))]) {
        expect(probe.at(fen).trace().scale * FULL_SCALE).to.equal(scale);
      }
    });
  }
});
