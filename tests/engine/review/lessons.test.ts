import { expect } from "chai";
import { Chess } from "chess.js";
import { listExercises, solvesExercise, summarisePlayer, writePuzzles } from "../../../engine/library/rules";
import { review, scripted } from "../../support/scripted-review";

const search = scripted([20, "e4 e5 Nf3"], [-60, "e5"], [-60, "Nc3 Nc6"], [{ mate: -1 }, "Qh4"]);
const foolsMate = (white, black, date) =>
  `[White "${white}"]\n[Black "${black}"]\n[Date "${date}"]\n\n` +
  "1. f3 {[%clk 0:03:00]} e5 2. g4 {[%clk 0:00:05]} Qh4# 0-1\n\n";

describe("the lessons of several games", () => {
  let reviews;
  before(async () => {
    const games = [
      foolsMate("Ann", "Bo", "2024.10.02"),
      foolsMate("Bo", "ann", "2024.9.30"),
      foolsMate("Cy", "Bo", "?"),
    ];
    ({ reviews } = await review(games.join(""), search));
  });

  it("are one player's only, oldest first, and lead with what cost most", () => {
    const { games, total, costliest, byClock, byPhase, byKind } = summarisePlayer(reviews.slice(0, 2), "ANN");
    expect(games.map(({ number, side }) => `${number} ${side}`)).to.deep.equal(["2 black", "1 white"]);
    expect(total).to.deep.include({ moves: 4, marks: { inaccuracy: 1, mistake: 0, blunder: 1 } });
    expect(costliest.map(({ name }) => name)).to.deep.equal(["Allowing mate", "Time trouble"]);
    expect(costliest[0].worst).to.include({ game: 1, ply: 3 });
    expect(byClock.map(({ name }) => name)).to.deep.equal(["Under 30 seconds", "2 to 10 minutes"]);
    for (const rows of [byClock, byPhase, byKind])
      expect(rows.reduce((sum, { cost }) => sum + cost, 0)).to.be.closeTo(total.cost, 0.2);
    expect(summarisePlayer(reviews, "Di")).to.equal(undefined);
  });

  it("keep their order of time when another player's game has no date", () => {
    expect(summarisePlayer(reviews, "Ann").games.map(({ number }) => number)).to.deep.equal([2, 1]);
  });

  it("are practised without the inaccuracies that have no tactic", () => {
    expect(listExercises(reviews).map(({ played }) => played.san)).to.deep.equal(["g4", "g4", "g4"]);
    expect(listExercises(reviews, "Cy")).to.have.length(1);
  });

  it("are solved by any move that is as good as the better one, and never by the one that was played", async () => {
    const [exercise] = listExercises(reviews);
    const solves = async (san, score) => {
      const { moves } = await review(`[FEN "${exercise.fen}"] ${san} *`, scripted([score, san], [score]));
      return solvesExercise(exercise, moves[0]);
    };
    expect([await solves("e4", -80), await solves("Kf2", -200), await solves("g4", 0)]).to.deep.equal([
      true,
      false,
      false,
    ]);
  });

  it("are written as games that start at the mistake, with the answer as the main line", () => {
    const pgn = writePuzzles(listExercises(reviews, "Cy"));
    const reader = new Chess();
    reader.loadPgn(pgn);
    expect(reader.history()).to.deep.equal(["Nc3"]);
    expect(pgn.replace(/\s+/g, " ")).to.contain(
      "(2. g4 $4 {2. g4 lets ...Qh4# mate the king on e1.} 2... Qh4#)",
    );
  });

  it("refuse what is not a review", () => {
    expect(() => summarisePlayer(reviews[0], "Ann")).to.throw("takes an array");
    expect(() => listExercises(reviews, 1 as never)).to.throw("must be a string");
    expect(() => writePuzzles(reviews)).to.throw("listExercises");
  });
});
