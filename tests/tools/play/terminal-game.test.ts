import { expect } from "chai";
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { parseFen, START_FEN } from "../../../engine/chess/fen";
import { BLACK, WHITE } from "../../../engine/core/board/pieces";
import { thisProgram } from "../../../engine/host/node/assets";
import { programHost } from "../../../engine/host/node/program";
import { Engine } from "../../../engine/runtime/engine";
import { GameController } from "../../../protocol/controller";
import { SettingsStack } from "../../../engine/settings/stack";
import { chooseStrength } from "../../../tools/play/strength";
import { TerminalGame } from "../../../tools/play/terminal-game";
import { gameAfter } from "../../support/games";
import { useScratchFolder } from "../../support/scratch-folder";
import { stackOf } from "../../support/stacks";

const MATE_IN_ONE = "k7/8/1K6/8/8/8/8/7R w - - 0 1";

describe("the terminal game", () => {
  const scratch = useScratchFolder();
  let engine: Engine | undefined;
  after(() => engine?.close());

  /** All that appears on the screen while these lines are typed. A number is a wait, in milliseconds. */
  async function screenAfter(
    lines: (string | number)[],
    { fen = START_FEN, human = WHITE, isColored = false, ini = {}, own = undefined } = {},
  ) {
    const screen: string[] = [];
    let time = 0;
    const print = (text: string) => void screen.push(text);
    const ask = (prompt: string) => {
      print(prompt + (lines[0] ?? ""));
      while (typeof lines[0] === "number") time += lines.shift() as number;
      return lines.shift() as string;
    };
    const stack = stackOf({ Hash: 1, LogDir: join(scratch.path, "logs"), ...ini });
    const controller = new GameController(
      stack,
      (settings) => own?.(settings) ?? (engine ??= new Engine(programHost, settings, print)),
      print,
    );
    const terms = {
      start: parseFen(fen),
      human,
      limits: { depth: 3 },
      review: async (pgn) => print(`Reviewing ${pgn}`),
    };
    await new TerminalGame(controller, { ask, print, isColored, now: () => time }, terms).run();
    return screen.join("\n");
  }

  it("when its search fails Snail makes no move, and the game waits for another try", async () => {
    const startWorker = () => {
      throw new Error("no workers here");
    };
    const own = (settings) => new Engine({ ...programHost, startWorker }, settings, () => {});
    const screen = await screenAfter(["hint", "e4", "", "e5", "undo", "fen"], { own });
    expect(screen).to.include("no workers here").and.include("Snail could not search");
    expect(screen.match(/Snail could not move/g)).to.have.length(3);
    expect(screen).to.include("It is Snail's move").and.include(START_FEN).and.not.include("Snail plays");
  });

  it("Snail answers a move in any spelling, and undo takes back both", async () => {
    const screen = await screenAfter(["1. NF3", "UNDO", "g1-f3", "undo", "fen", "undo"]);
    expect(screen.match(/Snail plays 1\.\.\. /g)).to.have.length(2);
    expect(screen).to.include(START_FEN).and.include("no move to take back");
  });

  it("a wrong move says why, and the turn stays", async () => {
    const screen = await screenAfter(["e5", "O-O", "hello", "", "fen"]);
    expect(screen).to.include("no white pawn can go to e5").and.include("stands in the way");
    expect(screen).to.include("'hello': it is not a move").and.include(START_FEN);
  });

  it("against Black, Snail moves first, the board is turned, and nothing is played after mate", async () => {
    const screen = await screenAfter(["Kb8", "hint"], { fen: MATE_IN_ONE, human: BLACK });
    expect(screen).to.include("Snail plays 1. Rh8#").and.include("White mates: 1-0").and.include("h  g  f");
    expect(screen.match(/The game is over/g)).to.have.length(2);
  });

  it("a hint makes no move, and one's own mate can be taken back", async () => {
    const screen = await screenAfter(["hint", "rh8", "undo", "fen"], { fen: MATE_IN_ONE });
    expect(screen).to.include("Snail would play Rh8#.").and.include("White mates").and.include(MATE_IN_ONE);
  });

  it("after swap Snail plays the person's side, and new starts from the same position", async () => {
    const screen = await screenAfter(["moves", "swap", "new", "quit", "fen"], { fen: MATE_IN_ONE });
    expect(screen.match(/Snail plays 1\. Rh8#/g)).to.have.length(2);
    expect(screen).to.include("Rh7 Rh8#").and.not.include(MATE_IN_ONE);
  });

  it("save writes PGN, again to the same file, and never over another; the game is logged too", async () => {
    const other = scratch.write("other.pgn", "precious");
    const mine = join(scratch.path, "my game");
    const screen = await screenAfter(["e4", `save ${other}`, `save "${mine}"`, "resign", "save"]);
    expect(screen).to.include("it exists already");
    expect(readFileSync(other, "utf8")).to.equal("precious");
    expect(readFileSync(`${mine}.pgn`, "utf8"))
      .to.match(/\[White "Human"\]\n\[Black "Snail .*"\]\n\[Result "0-1"\]/)
      .and.match(/1\. e4 \w+ \{White resigns\} 0-1/);
    const [log] = readdirSync(join(scratch.path, "logs"));
    expect(readFileSync(join(scratch.path, "logs", log), "utf8")).to.include("White resigns");
  });

  it("at the weakest level a hint still finds a mate in two, and eval announces it", async () => {
    const fen = "kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1";
    const screen = await screenAfter(["level 1", "hint", "eval"], {
      fen,
      ini: { Preset: "bare", QuiescenceEvasions: true },
    });
    expect(screen).to.include("at level 1.").and.include("would play Ra6.").and.include("You can mate in 2.");
  });

  it("Snail takes a draw only when it stands worse, and then offers a review that names its strengths", async () => {
    expect(await screenAfter(["draw"], { fen: "kq6/8/8/8/8/8/8/7K w" })).to.include("Snail plays on.");
    const lines = ["level 99", "level 3", "Qd1", "level elo 1500", "Qd2", "draw", "review"];
    const screen = await screenAfter(lines, { fen: "k7/p7/8/8/8/8/8/2Q4K w" });
    expect(screen).to.include("a level from 1 to 20").and.include('Draw agreed: 1/2-1/2. Type "review"');
    expect(screen).to.match(/Reviewing [^]*\[Black "Snail \S+ \(level 3, Elo 1500\)"\]/);
  });

  it("the clock counts a person's time and increment, and a fallen flag loses, unless to a bare king", async () => {
    const screen = await screenAfter(["clock soon", "clock 1:00+2", 10_000, "e4", 53_000, "d4"]);
    expect(screen).to.include("Expected seconds").and.include("White 0:52, Black 1:02. Your move");
    expect(screen).to.include("White runs out of time: 0-1").and.not.include("plays 2...");
    expect(await screenAfter(["clock 5", 6000, "Rh8"], { fen: MATE_IN_ONE })).to.include(
      "bare king: 1/2-1/2",
    );
  });

  it("load goes on from a FEN or a saved game, and a bad one leaves the game as it was", async () => {
    const [good, bad] = [
      scratch.write("a b.pgn", "1. e4 e5 2. Nf3 *"),
      scratch.write("bad.pgn", "1. e4 e4 *"),
    ];
    const lines = [
      `load ${good.replace(".pgn", "")}`,
      `load ${bad}`,
      "load 8/8/8/8/8/8/8/8 w",
      "load none",
      "fen",
    ];
    const screen = await screenAfter([...lines, `load ${MATE_IN_ONE}`, "flip", "Rh8"]);
    expect(screen).to.include("You play Black.").and.include(gameAfter("e4 e5 Nf3").fen());
    expect(screen).to.match(
      /Cannot load .*bad.pgn.*e4[^]*no king[^]*does not exist[^]*h {2}g {2}f[^]*White mates/,
    );
  });

  it("has the book only at full strength, whenever the level changes, unless the user has chosen", () => {
    const hasBook = (stack) =>
      ["5", "20", "1500"].map((text) => (chooseStrength(stack, text), stack.settings.OwnBook));
    expect(hasBook(new SettingsStack())).to.deep.equal([false, true, false]);
    for (const OwnBook of [true, false])
      expect(hasBook(new SettingsStack(undefined, { OwnBook }))).to.deep.equal([OwnBook, OwnBook, OwnBook]);
  });

  it("takes a FEN in quotes, says that 5+3 is not minutes, and forgets a rating that a level replaces", async () => {
    const screen = await screenAfter(["clock 5+3", "level 1400", "level 5", `load "${MATE_IN_ONE}"`, "Rh8"]);
    expect(screen).to.include("For minutes, write 5:00.").and.include("White mates");
    const stack = new SettingsStack();
    for (const text of ["1400", "5"]) chooseStrength(stack, text);
    expect(stack.warnings()).to.deep.equal([]);
  });

  it("the board has colours and figures only when the terminal takes them", async () => {
    const [plain, colored] = [await screenAfter([]), await screenAfter([], { isColored: true })];
    expect(plain).to.match(/^[ -~\n]+$/);
    expect(colored).to.include("\x1b[48;5;");
    expect(stripVTControlCharacters(colored)).to.include("1  ♜  ♞  ♝  ♛  ♚");
  });

  it("without a terminal, snail play says what to use instead", () => {
    const [program, ...args] = thisProgram();
    const { status, stderr } = spawnSync(program, [...args, "play"], { input: "e4\n", encoding: "utf8" });
    expect(status).to.equal(1);
    expect(stderr).to.match(/needs a terminal.*xboard and UCI/);
  });
});
