import { expect } from "chai";
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { Game } from "../../../engine/chess/game";
import { parseMove } from "../../../engine/chess/parse-move";
import { judge } from "../../../tools/epd/judge";
import { summarise } from "../../../tools/epd/report";
import { readSuite } from "../../../tools/epd/suite";
import { scratchFiles } from "../../support/scratch-files";

/** White mates in two with Ra7 or Rb7. */
const LADDER = "7k/8/8/8/8/8/R7/1R4K1 w - -";
const LADDER_MATE = "Ra7 Kg8 Rb8";
const LADDER_LOSER = "7k/R7/8/8/8/8/8/1R4K1 b - -";

describe("a test suite", () => {
  const file = scratchFiles();
  async function suite(text, selection = {}) {
    const skips = [];
    const onSkip = (message) => skips.push(message.replace(/.*file\d+/, ""));
    return { problems: await readSuite(file(text), { seed: 1, onSkip, ...selection }), skips };
  }

  /** Each report is a line in SAN with its score; the depth counts up from 1. */
  async function verdict(epd, ...reports) {
    const [problem] = (await suite(epd)).problems;
    const lines = reports.map(([san, score = { cp: 0 }, bound = "exact"], index) => {
      const game = new Game(problem.setup);
      for (const text of san.split(" ")) game.play(parseMove(game.board, text));
      return { pv: [...game.moves], score, bound, depth: index + 1, nodes: 1, time: 1 };
    });
    return judge(problem, lines as never);
  }

  it("is solved by any bm, and by anything but an am", async () => {
    const solves = async (goal, move) => (await verdict(`${LADDER} ${goal};`, [move])).solved;
    expect([await solves("bm Ra7 Rb7", "Rb7"), await solves("bm Ra7 Rb7", "Kf1")]).to.deep.equal([
      true,
      false,
    ]);
    expect([await solves("am Kf1", "Rb7"), await solves("am Kf1", "Kf1")]).to.deep.equal([true, false]);
  });

  it("dates a solution from when it was last adopted", async () => {
    expect((await verdict(`${LADDER} bm Ra7`, ["Ra7"], ["Kf1"], ["Ra7"], ["Ra7"])).solvedAt.depth).to.equal(
      3,
    );
  });

  it("gives STS points from c8 and c9, or from c0, and adds them up by theme", async () => {
    const verdicts = [
      await verdict(`${LADDER} bm Ra7; id "STS(v2.2) Files.001"; c8 "10 4"; c9 "a2a7 g1f1";`, ["Kf1"]),
      await verdict(`${LADDER} id "STS(v2.2) Files.002"; c0 "Ra7=10, Rb8+=3";`, ["Ra7"]),
      await verdict(`${LADDER} bm Ra7; c0 "Ra7=10";`, ["Kf1"]),
      await verdict(`${LADDER} bm Ra7; c0 "depth=12";`, ["Kf1"]),
    ];
    const { points, solved } = summarise(verdicts, { skipped: 0, complete: true });
    expect(points).to.deep.equal({
      scored: 14,
      most: 30,
      themes: [{ name: "2 Files", scored: 14, most: 20 }],
    });
    expect(solved).to.equal(1);
  });

  it("takes a mate as solved only at the known distance, for either side", async () => {
    expect((await verdict(`${LADDER} dm 2;`, [LADDER_MATE, { mate: 2 }])).solved).to.equal(true);
    expect((await verdict(`${LADDER_LOSER} bm #-1;`, ["Kg8 Rb8", { mate: -1 }])).solved).to.equal(true);
    const slow = await verdict(`${LADDER} bm #2;`, ["Ra7 Kg8 Kf1 Kh8 Rb8", { mate: 3 }]);
    expect(slow).to.deep.include({ solved: false, knownMate: { moves: 2, found: true }, mateFaults: [] });
  });

  const falseMates = {
    "whose line stops short": ["dm 2", "Ra7 Kg8", 2, "bad line"],
    "whose line ends in no mate": ["dm 2", "Ra7 Kg8 Rb6", 2, "bad line"],
    "whose line has another length": ["bm Ra7", LADDER_MATE, 3, "bad line"],
    "shorter than the known one": ["dm 3", LADDER_MATE, 2, "shorter than known"],
    "for the wrong side": ["bm #-2", LADDER_MATE, 2, "wrong side"],
  };
  for (const [name, [goal, line, mate, fault]] of Object.entries(falseMates)) {
    it(`counts a mate ${name} as false, even if it is withdrawn`, async () => {
      const result = await verdict(`${LADDER} ${goal};`, [line, { mate }], ["Ra7"]);
      expect(result.mateFaults).to.deep.equal([fault]);
      expect(summarise([result], { skipped: 0, complete: true }).mates.faults[fault]).to.equal(1);
    });
  }

  it("counts a mate whose line has an illegal move as false", async () => {
    const [problem] = (await suite(`${LADDER} dm 2`)).problems;
    const line = { pv: [0x6010, 0x7277, 0x7101], score: { mate: 2 }, bound: "exact" };
    expect(judge(problem, [line] as never).mateFaults).to.deep.equal(["bad line"]);
  });

  it("skips a line whose goal is missing or impossible", async () => {
    const { problems, skips } = await suite(
      `${LADDER}\n${LADDER} bm Qa1;\n${LADDER} dm soon;\n${LADDER} dm 2`,
    );
    expect(problems.map(({ id }) => id)).to.deep.equal(["line 4"]);
    expect(skips).to.deep.equal([
      ":1: there is nothing to solve: no bm, am, dm or points",
      ':2: move "Qa1": no white queen can go to a1',
      ':3: "soon" is not a number of moves to mate',
    ]);
  });

  it("reads a goal whose signs stand apart, as one without them", async () => {
    const PROMOTION = "3r2k1/4P3/8/3pP3/8/8/8/4K2R w K d6";
    const goalOf = async (goal) => {
      const { problems, skips } = await suite(`${PROMOTION} ${goal};`);
      expect(skips).to.deep.equal([]);
      return problems[0];
    };
    const tight = {
      "bm Rh8 +": "bm Rh8",
      "bm Rh8 # Rg1 +!": "bm Rh8 Rg1",
      "am Rh8 ? O - O ?!": "am Rh8 O-O",
      "bm e x d8 = Q + +-": "bm exd8=Q",
      "bm exd6 e.p.": "bm exd6",
      "bm 1. Rh1 - h8": "bm Rh8",
      "bm # 3": "dm 3",
      "bm #-3": "dm -3",
      'c8 "10 2"; c7 "Rh8 + e6"': 'c0 "Rh8=10, e6=2"',
      'c0 "Rh8 + = 10, e6 = 2"': 'c0 "Rh8=10, e6=2"',
    };
    for (const [spaced, goal] of Object.entries(tight)) {
      expect(await goalOf(spaced), spaced).to.deep.equal(await goalOf(goal));
    }
  });

  it("may end its lines with a NUL, and its file with a Ctrl-Z", async () => {
    const { problems, skips } = await suite(`${LADDER} ; bm Ra7; id a b\0\r\n${LADDER} ; bm Rb7\0\r\n\x1a`);
    expect([problems.map(({ id }) => id), skips]).to.deep.equal([["a b", "line 2"], []]);
  });

  it("is sampled by seed from the whole file, or picked by id", async () => {
    const text = Array.from({ length: 100 }, (_, index) => `${LADDER} dm 2; id "P${index}."`).join("\n");
    const linesOf = async (selection) => (await suite(text, selection)).problems.map(({ line }) => line);
    const sample = await linesOf({ sample: 10 });
    expect(new Set(sample).size).to.equal(10);
    expect(sample.at(-1)).to.be.above(50);
    expect(await linesOf({ sample: 10 })).to.deep.equal(sample);
    expect(await linesOf({ sample: 10, seed: 2 })).not.to.deep.equal(sample);
    expect(await linesOf({ id: "p41." })).to.deep.equal([42]);
  });

  describe("run by snail epd", () => {
    const SUITE = `${LADDER} dm 2;\nnonsense\n${LADDER_LOSER} bm #-1;\n${LADDER} bm Kf1; id "wrong";\n`;
    const epd = (...args) =>
      spawnSync(process.execPath, [join(__dirname, "../../../dist/snail.js"), "epd", ...args], {
        encoding: "utf8",
      });

    it("gives a line for each position, and a summary", () => {
      const { stdout, stderr } = epd(file(SUITE), "--depth", "6");
      expect(stderr).to.contain(":2: a FEN has 8 ranks");
      expect(stdout).to.match(/^wrong +missed +R[ab]7 +#2 .*bm Kf1$/m);
      expect(stdout)
        .to.contain("Solved 2 of 3")
        .and.contain("Mates claimed 3: bad line 0")
        .and.contain("Skipped 1")
        .and.not.contain("Weakened");
    });

    it("searches the same nodes however many positions are searched at once", () => {
      const path = file(
        `${SUITE}r1bqkbnr/pppp1ppp/2n5/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R w KQkq - bm Bb5\n`.repeat(2),
      );
      const nodes = (concurrency) =>
        JSON.parse(epd(path, "--depth", "5", "--json", "--concurrency", concurrency).stdout).results.map(
          (result) => result.nodes,
        );
      const alone = nodes("1");
      expect(alone.slice(4)).to.have.length(4).and.deep.equal(alone.slice(0, 4));
      expect(nodes("2")).to.deep.equal(alone);
    });

    it("sends no control character of the file to the terminal", () => {
      const id = "STS(v1.0) \x1b[31mRED\x9b2J.001";
      const path = file(
        `${LADDER} id "${id}"; c0 "Ra7=10";\n${LADDER} bm R\x9b\x7f;\n8/\x9b/8/8/8/8/8/8 w - -`,
      );
      const { stdout, stderr } = epd(path, "--depth", "1");
      expect(stdout).to.contain("1 ?[31mRED?2J").and.contain("Skipped 2");
      expect((stdout + stderr).replace(/\r?\n/g, "")).not.to.match(/\p{Cc}/u);
    });

    it("says so when a level weakens it", () => {
      const path = file(`${LADDER} dm 2;`);
      const { stdout, stderr } = epd(path, "--depth", "2", "--set", "LimitStrength=on", "--set", "Elo=1500");
      for (const text of [stdout, stderr]) expect(text).to.contain("Weakened to about 1500 Elo");
      expect(
        JSON.parse(epd(path, "--depth", "2", "--json", "--set", "Level=8").stdout).weakenedTo,
      ).to.be.above(0);
    });

    it("fails on a file with nothing to solve", () => {
      expect(epd(file("")))
        .to.include({ status: 1 })
        .and.property("stderr")
        .contains("holds no position");
    });
  });
});
