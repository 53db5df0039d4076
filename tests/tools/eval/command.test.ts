import { expect } from "chai";
import { Command } from "commander";
import { boardFromFen, START_FEN } from "../../../engine/chess/fen";
import { InputError } from "../../../engine/errors/input-error";
import { sum } from "../../../engine/formats/figures";
import { makeNetFile } from "../../../engine/formats/net-file";
import { host } from "../../../engine/host/node";
import { HAND_WRITTEN } from "../../../engine/settings/table";
import { expectedScore } from "../../../engine/chess/winning-chances";
import { define } from "../../../tools/eval/command";
import { explain } from "../../../engine/runtime/explain/terms";
import { tunableEvaluator } from "../../../tools/eval/load";
import { addSettingsFlags } from "../../../tools/shared/command";
import { loadSettings } from "../../../tools/shared/settings";
import { randomNet } from "../../support/nets";
import { randomPositions } from "../../support/random-games";
import { useScratchFolder } from "../../support/scratch-folder";

const AFTER_NF3 = "rnbqkbnr/pppppppp/8/8/8/5N2/PPPPPPPP/RNBQKB1R b KQkq - 1 1";
const KNIGHT_UP = "r1bqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR b KQkq - 0 1";

function run(...words: string[]): string {
  const command = new Command().exitOverride().configureOutput({ writeErr: () => {} });
  define(command);
  const { log } = console;
  let printed = "";
  console.log = (text) => (printed += text);
  try {
    addSettingsFlags(command).parse(["--set", "Preset=classic", ...words], { from: "user" });
  } finally {
    console.log = log;
  }
  return printed;
}

const json = (...words: string[]) => JSON.parse(run("--json", ...words));

describe("an explanation", () => {
  for (const name of HAND_WRITTEN) {
    it(`of ${name} adds up exactly to the score, with no term off by more than rounding`, () => {
      const evaluator = tunableEvaluator({ ...loadSettings(new Command()), Evaluator: name as never });
      for (const fen of randomPositions(3)) {
        const { sideToMove } = boardFromFen(fen, false, evaluator.board);
        const { terms, scaling, scale, score } = explain(evaluator);
        const total = sum(terms.map(({ white, black }) => white - black));
        expect(total + scaling, fen).to.equal(score);
        expect(score, fen).to.equal((sideToMove ? -evaluator.evaluate() : evaluator.evaluate()) | 0);
        if (scale === 1) expect(scaling, fen).to.equal(0);
        else expect(total * scale, fen).to.be.closeTo(score, 2);
      }
    });
  }
});

describe("snail eval", () => {
  const scratch = useScratchFolder();

  it("repeats a Chess960 position with its castling rights", () => {
    const fen = "1r3kr1/pppppppp/8/8/8/8/PPPPPPPP/1R3KR1 w GBgb - 0 1";
    expect(json(fen).fen).to.equal(fen);
  });

  it("does not pass over a weights file when it draws a map", () => {
    const flags = "--map g1 --set Evaluator=neural --set WeightsFile=mine.weights";
    expect(() => run(...flags.split(" "))).to.throw(InputError);
  });

  it("shows the starting position as even by default", () => {
    const text = run();
    expect(text).to.include(START_FEN).and.include("White 50.0%, Black 50.0%");
    expect(text).to.match(/^Material +39\.00 +39\.00 +0\.00 +The men on the board/m);
  });

  it("takes a FEN without quotes, and scores it for White whoever is to move", () => {
    const { fen, evaluators } = json(...KNIGHT_UP.split(" "));
    expect(fen).to.equal(KNIGHT_UP);
    expect(evaluators.snail.score).to.be.within(250, 350);
    expect(evaluators.snail.expected).to.equal(
      100 * expectedScore({ cp: evaluators.snail.score }, boardFromFen(fen)),
    );
  });

  it("follows the Evaluator setting and the evaluator's options", () => {
    expect(run("--set", "Evaluator=nagaskaki", KNIGHT_UP)).to.match(/^Material +40\.60 +37\.50 +\+3\.10 /m);
    const terms = (bound) =>
      json("--set", "Evaluator=mobility", "--set", `MobilityBound=${bound}`).evaluators.mobility.terms;
    expect(terms("upper")).not.to.deep.equal(terms("lower"));
  });

  it("shows the scaling of a drawish ending in a row of its own", () => {
    expect(run("2b1k3/8/8/8/8/8/8/R3K3")).to.match(/^Scaled to 12\.5% +-\d\.\d\d$/m);
  });

  it("sets all the evaluators side by side", () => {
    const text = run("--all", KNIGHT_UP);
    expect(text).to.match(/snail +nagaskaki +tapered +mobility/);
    expect(text).to.match(/^Score( +\+\d\.\d\d){4}/m);
  });

  it("gives a weights file to its own evaluator alone", () => {
    const file = scratch.write(
      "weights.txt",
      "Version = 1\nEvaluator = snail\nMaterial = 100 400 300 500 900\n",
    );
    const [plain, changed] = [[], ["--set", `WeightsFile=${file}`]].map(
      (flags) => json("--all", ...flags, KNIGHT_UP).evaluators,
    );
    expect(changed.snail.score).to.equal(plain.snail.score + 100);
    expect(changed.nagaskaki).to.deep.equal(plain.nagaskaki);
  });

  it("shows what each man is worth to a net, and sets its score beside the others", () => {
    const flags = [
      "--set",
      `NetFile=${scratch.write("random.nnue", makeNetFile(host, randomNet(32)))}`,
      KNIGHT_UP,
    ];
    expect(run("--set", "Evaluator=neural", ...flags)).to.match(/^Knights +\d[^]*^d1 queen +-?\d/m);
    expect(json("--all", ...flags).evaluators).to.have.keys(...HAND_WRITTEN, "neural");
  });

  it("draws a piece's three-move map under mobility's terms", () => {
    expect(run("--map", "F3", AFTER_NF3))
      .to.include("Terms of mobility")
      .and.include("[N]");
    expect(json("--map", "f3", AFTER_NF3).map.types.III).to.have.length(7);
  });

  it("says when the game is already over", () => {
    expect(run("R3k3/8/4K3/8/8/8/8/8 b")).to.include("Black is checkmated");
  });

  it("refuses a bad position or square", () => {
    expect(() => run("8/8/8/8/8/8/8/8 w")).to.throw(InputError, "king");
    expect(() => run("--map", "j9")).to.throw("a1 to h8");
    expect(() => run("--map", "e4")).to.throw(InputError, "no piece on e4");
  });
});
