import { expect } from "chai";
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { boardFromFen, START_FEN } from "../../../engine/chess/fen";
import { Board } from "../../../engine/core/board/board";
import { SnailEvaluator } from "../../../engine/core/eval/snail/snail-evaluator";
import { compare, samplingError, spreadOf } from "../../../tools/calibrate/comparison";
import { nudgeWeights } from "../../../tools/calibrate/nudge";
import { isSettled, OpeningTable } from "../../../tools/calibrate/openings";
import { expectedPercentage } from "../../../tools/calibrate/win-percentage";
import { readPgn } from "../../../tools/shared/formats/pgn";

const SNAIL = join(__dirname, "../../../dist/snail.js");
const RUY_LOPEZ = "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7 6. Re1 b5 7. Bb3 d6 8. c3 O-O";
const INDIAN = "1. d4 Nf6 2. c4 g6 3. Nc3 Bg7 4. e4 d6 5. Nf3 O-O 6. Be2";

const game = (moves, result, white = "A", black = "B") =>
  `[White "${white}"]\n[Black "${black}"]\n[Result "${result}"]\n\n${moves} ${result}\n\n`;
const GAMES = [
  ...["1-0", "1-0", "1/2-1/2", "0-1"].map((result) => game(RUY_LOPEZ, result)),
  ...["1-0", "1/2-1/2", "0-1", "*"].map((result) => game(INDIAN, result)),
  game("1. e4 e4", "1-0"),
].join("");

describe("calibration", () => {
  let folder;
  before(() => (folder = mkdtempSync(join(tmpdir(), "snail-calibrate-"))));
  after(() => rmSync(folder, { recursive: true }));

  async function tableOf(pgn, table) {
    const path = join(folder, "table.pgn");
    writeFileSync(path, pgn);
    for await (const read of readPgn(path, { onSkip() {} })) table.add(read);
    return table;
  }

  describe("finds openings", () => {
    it("across transpositions, counting each finished game once", async () => {
      const table = await tableOf(
        game("1. Nf3 Nf6 2. Nc3 Nc6 3. Ng1 Ng8 4. Nf3 Nf6", "1-0") +
          game("1. Nc3 Nc6 2. Nf3 Nf6", "1/2-1/2") +
          game("1. Nc3 Nc6 2. Nf3 Nf6", "*"),
        new OpeningTable(4, 8),
      );
      expect(table.mostPlayed(9, 2)).to.deep.equal([
        {
          fen: "r1bqkb1r/pppppppp/2n2n2/8/8/2N2N2/PPPPPPPP/R1BQKB1R w KQkq - 4 3",
          games: 2,
          whiteWins: 1,
          draws: 1,
          blackWins: 0,
        },
      ]);
    });

    it("most played first, within the plies and the number asked for", async () => {
      const table = await tableOf(GAMES, new OpeningTable(1, 2));
      expect(table.mostPlayed(3, 2).map(({ games }) => games)).to.deep.equal([4, 4, 3]);
      expect(table.mostPlayed(9, 4)).to.have.length(2);
    });

    it("in a full table, by forgetting the rarest", async () => {
      const rare = [..."abcfgh"].map((file) => game(`1. ${file}3`, "0-1")).join("");
      const table = await tableOf(
        game("1. e4", "1-0").repeat(3) + rare + game("1. a3", "0-1"),
        new OpeningTable(1, 1, 4),
      );
      expect(table.mostPlayed(9, 2).map(({ games }) => games)).to.deep.equal([3]);
    });

    it("and tells self-play from games between unnamed players", async () => {
      const players = [
        ["X", "X"],
        ["Snail 1.0", "Snail 1.1"],
        ["?", "?"],
        ["Snail 1.0", "X"],
      ];
      const table = await tableOf(
        players.map((names) => game("1. e4", "1-0", ...names)).join(""),
        new OpeningTable(0, 1),
      );
      expect(table.selfPlayGames).to.equal(2);
    });
  });

  for (const [fact, fen, expected] of [
    [
      "an offer of an even exchange is quiet",
      "rnbqkbnr/ppp2ppp/4p3/3p4/2PP4/4P3/PP3PPP/RNBQKBNR b KQkq - 0 3",
      true,
    ],
    [
      "a recapture to come is not quiet",
      "rnbqkbnr/ppp2ppp/4p3/3P4/3P4/2N5/PP2PPPP/R1BQKBNR b KQkq - 0 4",
      false,
    ],
    ["a hanging pawn is not quiet", "rnbqkbnr/pppp1ppp/8/4p3/8/5N2/PPPPPPPP/RNBQKB1R w KQkq - 0 2", false],
    ["a threat is not quiet", "rnbqkbnr/pppp1ppp/8/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq - 1 2", false],
    ["a check is not quiet", "rnbqk1nr/pppp1ppp/4p3/8/1bPP4/8/PP2PPPP/RNBQKBNR w KQkq - 1 3", false],
  ]) {
    it(`holds that ${fact}`, () => expect(isSettled(boardFromFen(fen))).to.equal(expected));
  }

  describe("measures errors", () => {
    const opening = (whiteWins, fen = START_FEN) => ({
      fen,
      games: 100,
      whiteWins,
      draws: 0,
      blackWins: 100 - whiteWins,
    });

    it("by their mean, a sample's deviation and their root mean square", () => {
      expect(spreadOf([1, 1, 1, 5])).to.deep.equal({
        mean: 2,
        standardDeviation: 2,
        rootMeanSquare: Math.sqrt(7),
      });
      expect(samplingError([opening(50)])).to.be.closeTo(50 / Math.sqrt(99), 1e-9);
    });

    it("as real less predicted, from White's side whoever is to move", () => {
      const queenUp = opening(60, "rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR b KQkq - 0 1");
      const [position] = compare("snail", new SnailEvaluator(new Board()), [queenUp], {
        outlierLimit: 2,
      }).positions;
      expect(position.centipawns).to.be.above(700);
      expect(position.error).to.equal(60 - expectedPercentage(position.centipawns));
    });

    it("and drops outliers only when asked", () => {
      const openings = [...Array(9).fill(opening(50)), opening(90)];
      const [kept, dropped] = [false, true].map((dropOutliers) =>
        compare("snail", new SnailEvaluator(new Board()), openings, { outlierLimit: 2, dropOutliers }),
      );
      expect(dropped.positions.map(({ isOutlier }) => isOutlier).indexOf(true)).to.equal(9);
      expect([kept.counted, dropped.counted]).to.deep.equal([10, 9]);
      expect(kept.errors.mean - dropped.errors.mean).to.be.closeTo(4, 1e-9);
    });

    it("which nudges shrink without touching fixed weights, until they are stopped", async () => {
      const openings = Array(5).fill(
        opening(70, "rnbqkbnr/1ppppppp/8/8/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq - 0 2"),
      );
      const evaluator = new SnailEvaluator(new Board());
      const { terms } = evaluator;
      const plan = { nudges: 300, seed: 1 };
      expect((await nudgeWeights(evaluator, openings, plan, AbortSignal.abort())).tried).to.equal(0);
      const { fitted, heldOut } = await nudgeWeights(evaluator, openings, plan, new AbortController().signal);
      expect([fitted.positions, heldOut.positions]).to.deep.equal([4, 1]);
      expect(fitted.after).to.be.below(fitted.before / 4);
      for (let index = 0; index < terms.weightCount; index++) {
        if (terms.ownerOf(index).isFixed)
          expect(evaluator.weight(index)).to.equal(terms.defaultWeight(index));
      }
    });
  });

  describe("as a command", () => {
    const FILE = "a <b> & c.pgn";
    before(() => writeFileSync(join(folder, FILE), GAMES));
    const calibrate = (...flags) =>
      spawnSync(process.execPath, [SNAIL, "calibrate", FILE, "--min-games", "3", ...flags], {
        cwd: folder,
        encoding: "utf8",
      });
    const read = (name) => readFileSync(join(folder, name), "utf8");

    it("reports on every evaluator, and draws each position with the file's name as text", () => {
      const { stdout, stderr } = calibrate("--all", "--json", "--svg", "plot.svg");
      const report = JSON.parse(stdout);
      expect(report).to.include({ games: 7, skippedGames: 1, unfinishedGames: 1, selfPlayGames: 0 });
      expect(report.evaluators.map(({ evaluator }) => evaluator)).to.include.members([
        "snail",
        "nagaskaki",
        "tapered",
        "mobility",
      ]);
      expect(report.evaluators[0].positions[0].real).to.equal(62.5);
      expect(stderr).to.include("game 9");
      expect(read("plot.svg").match(/<circle/g)).to.have.length(report.positions * report.evaluators.length);
      expect(read("plot.svg")).to.include("a &#60;b&#62; &#38; c.pgn");
    });

    it("writes nudged weights that lower the error when they are read back, labelled as self-play", () => {
      const mobility = ["--set", "Evaluator=mobility"];
      const { stdout } = calibrate(...mobility, "--out", "new.weights", "--self-play");
      expect(stdout).to.include("7 self-play games");
      expect(read("new.weights")).to.include("7 self-play games");
      const before = Number(/^mobility +\d+ +\S+ +\S+ +(\S+)/m.exec(stdout)[1]);
      const after = JSON.parse(calibrate(...mobility, "--set", "WeightsFile=new.weights", "--json").stdout);
      expect(after.evaluators[0].errors.rootMeanSquare).to.be.below(before);
    });

    it("says why it has no positions, and writes nothing", () => {
      const { status, stderr } = calibrate("--min-games", "5", "--svg", "none.svg");
      expect([status, existsSync(join(folder, "none.svg"))]).to.deep.equal([1, false]);
      expect(stderr).to.include("no quiet position was reached by 5 of the 7 games");
    });

    it("will not write over the games", () => {
      expect(calibrate("--svg", FILE).stderr).to.include("must be different files");
      expect(read(FILE)).to.equal(GAMES);
    });
  });
});
