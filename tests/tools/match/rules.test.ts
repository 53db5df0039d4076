import { expect } from "chai";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { Adjudicator } from "../../../tools/shared/games/adjudication";
import { planFromArguments } from "../../../tools/shared/games/plan";
import { readAnswer } from "../../../tools/shared/games/players/xboard-player";
import { BLACK, WHITE } from "../../../tools/shared/games/referee/position";
import { Clock, parseTimeControl } from "../../../tools/shared/clock";
import { useScratchFolder } from "../../support/scratch-folder";

describe("a match clock", () => {
  it("is read as moves, minutes, seconds and increment", () => {
    expect(parseTimeControl("4+0.04")).to.deep.equal({ moves: 0, baseMs: 4000, incrementMs: 40 });
    expect(parseTimeControl("40/2:30")).to.deep.equal({ moves: 40, baseMs: 150_000, incrementMs: 0 });
    for (const text of ["", "fast", "0/5", "5+", "-1"]) expect(() => parseTimeControl(text), text).to.throw();
  });

  it("gains the increment each move and the base each period, counting the opening's moves", () => {
    const clock = new Clock({ timeControl: parseTimeControl("4/10+1") }, 2);
    clock.charge(3000);
    expect([clock.remainingMs, clock.movesToGo]).to.deep.equal([8000, 1]);
    clock.charge(3000);
    expect([clock.remainingMs, clock.movesToGo]).to.deep.equal([16_000, 4]);
  });
});

describe("adjudication", () => {
  /** The ply at which a game with these scores, each from its mover's side, is ended, and how. */
  function verdict(flags: string, scores: (number | undefined)[]) {
    const adjudicator = new Adjudicator(
      planFromArguments(["a", "b", ...flags.split(" ")]).rules.adjudication,
    );
    for (const [ply, cp] of scores.entries()) {
      const ending = adjudicator.judge(ply % 2 === 0 ? 0 : 1, { cp }, ply + 1);
      if (ending) return `${ending.result} at ${ply + 1}`;
    }
    return "none";
  }

  it("needs both engines to agree for long enough", () => {
    expect(verdict("--resign 500,2", [-600, 600, -600, 400, -600, 600, -600, 600])).to.equal("0-1 at 8");
    expect(verdict("--resign 500,2", [900, 900, 900, 900, 900, 900])).to.equal("none");
  });

  it("draws only from the given move on, and never on a missing score", () => {
    expect(verdict("--draw 10,1,3", [0, 0, 0, 0, 10, -10, 0])).to.equal("1/2-1/2 at 6");
    expect(verdict("--draw 10,1,0", [0, undefined, 0, undefined])).to.equal("none");
  });

  it("can be turned off", () => {
    const decided = Array(20).fill([900, -900]).flat();
    expect(verdict("--draw off", decided)).to.equal("1-0 at 8");
    expect(verdict("--resign off", decided)).to.equal("none");
    expect(verdict("--no-adjudication", Array(100).fill(0))).to.equal("none");
  });
});

describe("the settings flags of a match", () => {
  it("reach snail ahead of its own flags, so that those win", () => {
    const { engines } = planFromArguments(["snail --set IID=on", "other", "--hash", "8", "--set", "IID=off"]);
    expect(engines[0].command.slice(2).join(" ")).to.equal("--set Hash=8 --set IID=off --set IID=on");
    expect(engines[1].command).to.deep.equal(["other"]);
  });
});

describe("a relative path under --dir", () => {
  const scratch = useScratchFolder();

  it("is found from where it was typed, unless the engine's folder has that file", () => {
    const before = process.cwd();
    const [mine, ini] = [scratch.write("mine", ""), scratch.write("my.ini", "")];
    mkdirSync(join(scratch.path, "dir"));
    scratch.write("dir/theirs", "");
    process.chdir(scratch.path);
    try {
      const flags = "--dir dir --set WeightsFile=mine --set BookFile=theirs --option2 EvalFile=mine".split(
        " ",
      );
      const [snail, other] = planFromArguments([
        "snail --set=NetFile=mine --ini my.ini",
        "other",
        ...flags,
      ]).engines;
      expect(snail.command).to.include.members([
        `WeightsFile=${mine}`,
        "BookFile=theirs",
        `--set=NetFile=${mine}`,
        ini,
      ]);
      expect([other.settings[0][1], other.options[0][1]]).to.deep.equal([mine, mine]);
    } finally {
      process.chdir(before);
    }
  });
});

describe("an xboard engine's older ways to end a game", () => {
  for (const [lines, asWhite, asBlack] of [
    [["computer resigns", "opponent mates", "checkmate"], "resign", "resign"],
    [["White resigns", "Black", "Black mates"], "resign", "claim"],
    [["Black resigns", "White", "White mates"], "claim", "resign"],
    [["computer mates", "Draw", "game is a draw by the 50 move rule"], "claim", "claim"],
    [["White(1):", "White Black", "White offers a draw", "offer draw", "white"], undefined, undefined],
  ] as [string[], string?, string?][]) {
    it(`"${lines[0]}" and its kin mean ${asWhite ?? "nothing"} from White and ${asBlack ?? "nothing"} from Black`, () => {
      for (const line of lines) {
        expect(
          [WHITE, BLACK].map((side) => readAnswer(line, side)?.kind),
          line,
        ).to.deep.equal([asWhite, asBlack]);
      }
    });
  }
});
