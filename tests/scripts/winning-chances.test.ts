import { expect } from "chai";
import { makePgn } from "../../engine/chess/pgn";
import { Curve, curveAt, wdlOnCurve } from "../../engine/chess/wdl-curve";
import { fitCurves } from "../../scripts/fit/winning-chances/fit";
import { bandsOf, predict, predictHeldOut } from "../../scripts/fit/winning-chances/report";
import { Sample, scoredGames } from "../../scripts/fit/winning-chances/samples";

describe("reading scored games", () => {
  const pgn = (
    tags: object,
    comments = ["book", "+0.30/5 0.1s", "-0.20/5 0.1s", "-0.90/5 0.1s", "+M2/5 0.1s"],
  ) =>
    makePgn({
      tags: { Round: "3", Result: "1-0", Termination: "normal", ...tags },
      moves: ["e4", "d5", "exd5", "Qxd5", "Nc3"].map((san, ply) => ({ san, comment: comments[ply] })),
      closingComment: "The end",
    });

  it("gives each score but a mate for the side ahead, with the material before the move", () => {
    const samples = [
      { cp: 30, material: 78, outcome: "loss" },
      { cp: 20, material: 78, outcome: "loss" },
      { cp: 90, material: 77, outcome: "win" },
    ];
    expect(scoredGames(pgn({}), expect.fail)).to.deep.equal([{ pair: 2, samples }]);
  });

  it("skips a game that was adjudicated or lacks a comment, and says why", () => {
    const reasons: string[] = [];
    const text = pgn({ Termination: "adjudication" }) + pgn({}) + pgn({}, ["book"]);
    expect(scoredGames(text, (reason) => reasons.push(reason))).to.have.length(1);
    expect(reasons.join("\n")).to.match(/^game 1: it was not played to its end\ngame 3: .*one comment each$/);
  });
});

describe("fitting the winning chances", () => {
  const TRUTH: Curve[] = [
    { material: 8, evenOddsLead: 220, spread: 40, knee: 150 },
    { material: 78, evenOddsLead: 60, spread: 110, knee: 900 },
  ];
  const samples = [8, 78].flatMap((material) =>
    [0, 80, 160, 260, 450].flatMap((cp) =>
      Object.entries(wdlOnCurve(cp, curveAt(TRUTH, material))).flatMap(([outcome, share]) =>
        Array<Sample>(Math.round(200 * share)).fill({ cp, material, outcome } as Sample),
      ),
    ),
  );
  const widestGap = (predictions) => Math.max(...bandsOf(predictions).map(({ gap }) => gap));

  it("finds the curves that the results were drawn from", () => {
    expect(widestGap(predict([{ pair: 1, samples }], fitCurves(samples)))).to.be.below(2);
  });

  it("shows the gap that wrong curves leave", () => {
    expect(widestGap(predict([{ pair: 1, samples }], TRUTH.slice(1)))).to.be.above(20);
  });

  it("predicts no game from its own result", () => {
    const games = (["draw", "win"] as const).map((outcome, pair) => ({
      pair,
      samples: [{ cp: 100, material: 78, outcome }],
    }));
    const [drawn, won] = predictHeldOut(games);
    expect(drawn.predicted.win).to.be.above(0.9);
    expect(won.predicted.draw).to.be.above(0.9);
  });
});
