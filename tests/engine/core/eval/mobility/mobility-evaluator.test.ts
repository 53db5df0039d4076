import { expect } from "chai";
import { START_FEN } from "../../../../../engine/chess/fen";
import { MobilityEvaluator } from "../../../../../engine/core/eval/mobility/mobility-evaluator";
import { PathBound } from "../../../../../engine/core/eval/mobility/move-map";
import { Shape } from "../../../../../engine/core/eval/term-table";
import { EvaluatorProbe, itBehavesAsAnEvaluator } from "../../../../support/evaluator-checks";
import { mobilityOptions } from "../../../../support/mobility-options";

const BENKO = "rn1qk2r/4ppbp/3p1np1/2pP4/4P3/2N2N2/PP3PPP/R1BQ1K1R w kq - 1 10";
const white = (placement, castling = "-") => `${placement} w ${castling} - 0 1`;

/** The knight on a1 attacks b3 and c2, then a5, c5, d4, d2, c1, a3, b4, e3 and e1. */
const LONE_KNIGHT = white("7k/7p/8/8/8/8/8/N6K");
const PASSER_ON_B6 = white("7k/7p/1P6/8/8/8/8/7K");
const BISHOP_AND_KNIGHT = white("7k/8/8/8/8/8/8/KBN5");
const QUEEN_AND_KNIGHT_AT_KING = white("k7/8/8/6n1/7q/8/5PPP/6K1");

describe("the mobility evaluator", () => {
  const options = mobilityOptions();
  const make = (board) => new MobilityEvaluator(board, options);
  let probe: EvaluatorProbe;
  before(() => (probe = new EvaluatorProbe(make)));
  afterEach(() => options.set(mobilityOptions()));

  itBehavesAsAnEvaluator(make, {
    games: 6,
    fractionError: 20,
    showcases: [
      ["Material", START_FEN, 15],
      ["Tempo", START_FEN, 1],
      ["Territory", LONE_KNIGHT, (2 + 9 + 20) / 8],
      ["TenableMoves", white("7k/8/8/8/2p5/8/8/N6K"), 1],
      ["PieceTerritory", LONE_KNIGHT, (2 + 9) / 8],
      ["OffenceOnPawn", white("7k/8/8/p7/8/8/8/N6K"), 1],
      ["OffenceOnMinor", white("7k/8/8/b7/8/8/8/N6K"), 1],
      ["OffenceOnRook", white("7k/8/8/r7/8/8/8/N6K"), 1],
      ["OffenceOnQueen", white("7k/8/8/q7/8/8/8/N6K"), 1],
      ["OffenceOnKing", white("8/7p/8/k7/8/8/8/N6K"), 1],
      ["OffenceOnUndefended", white("7k/8/1p6/p7/8/8/8/N6K"), 0],
      ["OffenceOnUndefended", white("7k/8/8/p7/8/8/8/N6K"), 1],
      ["OffenceOnWeakPawn", white("7k/8/8/p7/8/8/8/N6K"), 1],
      ["OffenceOnWeakPawn", white("7k/8/1p6/p7/8/8/8/N6K"), 0],
      ["OffenceOnDearer", white("7k/8/8/r7/8/8/8/N6K"), 1],
      ["OffenceOnDearer", white("7k/8/8/r7/8/8/8/R6K"), 0],
      ["OffenceOnLimiter", white("7k/8/8/8/2p5/8/8/N1R4K"), 2],
      ["OffenceOnLimiter", white("7k/8/8/2p5/8/8/8/N1R4K"), 0],
      ["Defence", white("7k/7p/8/P7/8/8/8/N6K"), 1 / 8],
      ["KingZoneReached", QUEEN_AND_KNIGHT_AT_KING],
      ["KingZoneReached", white("n6k/8/8/8/8/8/7P/7K"), 0],
      ["KingZoneReachedBy", QUEEN_AND_KNIGHT_AT_KING],
      ["KingZoneShared", QUEEN_AND_KNIGHT_AT_KING],
      ["KingZoneShared", white("k7/8/8/8/7q/8/5PPP/6K1"), 0],
      ["KingZoneCrowd", QUEEN_AND_KNIGHT_AT_KING, 1],
      ["KingCanStepToSafety", QUEEN_AND_KNIGHT_AT_KING],
      ["KingCanCastleToSafety", white("k2r4/8/8/8/8/8/5PPP/4K2R", "K")],
      ["KingCanCastleToSafety", white("k2r4/8/8/8/8/8/5PPP/4K2R"), 0],
      ["KingTerritory", LONE_KNIGHT, (3 + 8 + 15) / 8],
      ["KingOffence", white("7k/8/8/8/8/7p/P7/7K"), 2],
      ["KingDefence", white("7k/7p/8/8/8/8/7P/7K"), 3],
      ["PawnOffence", white("7k/8/8/2n1n3/8/8/3P4/7K"), 2],
      ["PawnDefence", white("7k/7p/8/8/8/2P5/3P4/7K"), 1],
      ["PawnTerritory", white("7k/7p/8/8/8/8/P7/7K"), 4 / 8],
      ["PawnBlocked", white("7k/8/8/p7/P7/8/1P6/7K"), 1],
      ["PawnWeak", white("7k/7p/8/8/P7/8/1P6/7K"), 1],
      ["PawnUndefendable", white("7k/7p/8/8/8/8/P5P1/7K"), 1],
      ["PawnDoubled", white("1r5k/8/8/8/8/P7/P7/7K"), 1],
      ["PawnDoubled", white("7k/7p/8/8/8/P7/P7/7K"), 0],
      ["PawnIsolated", white("r6k/8/8/8/8/8/P7/7K"), 1],
      ["PawnIsolated", white("7k/8/8/8/8/p7/P7/7K"), 1],
      ["PawnIsolated", white("7k/7p/8/8/8/8/P7/7K"), 0],
      ["PawnUnopposed", white("7k/1p6/8/8/8/8/P7/7K"), 1],
      ["Passer", PASSER_ON_B6, 1],
      ["PasserBlocked", white("7k/1n6/1P6/8/8/8/8/7K"), 1],
      ["PasserWayFree", PASSER_ON_B6, 1],
      ["PasserWayFree", white("6rk/8/1P6/8/8/8/8/K7"), 0],
      ["PasserOutOfReach", PASSER_ON_B6, 1],
      ["PasserOutOfReach", white("3k4/7p/1P6/8/8/8/8/7K"), 0],
      ["PasserEscorted", white("7k/7p/1PK5/8/8/8/8/8"), 3],
      ["PasserChased", white("3k4/7p/1P6/8/8/8/8/7K"), 2],
      ["FutureQueenTerritory", PASSER_ON_B6],
      ["FutureQueenOffence", PASSER_ON_B6, (3 + 2) / 8],
      ["FutureQueenDefence", PASSER_ON_B6, (3 + 2) / 8],
      ["BareKingToEdge", BISHOP_AND_KNIGHT],
      ["BareKingFollowed", white("7k/8/5K2/8/8/8/8/R7")],
      ["BareKingToBishopCorner", white("7k/8/8/8/8/8/8/KNB5")],
    ],
  });

  it("counts a target by its route", () => {
    expect(probe.cellCounts(white("7k/8/8/8/8/1p6/8/N6K"), "OffenceOnPawn")).to.deep.equal([
      1, 0, 0, 0, 0, 0, 0,
    ]);
    expect(probe.cellCounts(white("1r5k/8/8/p7/8/8/P7/N6K"), "OffenceOnPawn")).to.deep.equal([
      0, 0, 1, 0, 0, 0, 0,
    ]);
  });

  it("counts a target once for each piece that reaches it", () => {
    expect(probe.cellCounts(white("7k/8/2N1N3/1N3N2/3p4/1N6/8/7K"), "OffenceOnPawn")[0]).to.equal(5);
  });

  it("finds the enemy's reach to the king limited by our pawns", () => {
    const limited = (placement) => probe.cellCounts(white(placement), "KingZoneReached")[3];
    expect(limited("k7/8/8/7n/8/6P1/5P1P/6K1")).to.be.above(0);
    expect(limited("k7/8/8/7n/8/8/P7/6K1")).to.equal(0);
  });

  it("has no square tables", () => {
    expect(
      probe.declarations().filter(({ shape }) => shape !== Shape.Scalar && shape !== Shape.Row),
    ).to.deep.equal([]);
  });

  it("reads its options at each evaluation", () => {
    const scores = [
      [PathBound.Upper],
      [PathBound.Realistic],
      [PathBound.Lower],
      [PathBound.Realistic, false],
    ].map((choice) => {
      options.set(mobilityOptions(...choice));
      return probe.cellCounts(BENKO, "Territory").join();
    });
    expect(new Set(scores).size).to.equal(4);
  });

  it("orders the root's moves", () => {
    expect(probe.evaluator.ordersRootMoves()).to.equal(true);
  });
});
