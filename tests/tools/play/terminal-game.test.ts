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
import { TerminalGame } from "../../../tools/play/terminal-game";
import { useScratchFolder } from "../../support/scratch-folder";
import { stackOf } from "../../support/stacks";

const MATE_IN_ONE = "k7/8/1K6/8/8/8/8/7R w - - 0 1";

describe("the terminal game", () => {
  const scratch = useScratchFolder();
  let engine: Engine | undefined;
  after(() => engine?.close());

  /** All that appears on the screen while these lines are typed. */
  async function screenAfter(lines: string[], { fen = START_FEN, human = WHITE, isColored = false } = {}) {
    const screen: string[] = [];
    const print = (text: string) => void screen.push(text);
    const ask = (prompt: string) => {
      print(prompt + (lines[0] ?? ""));
      return lines.shift();
    };
    const stack = stackOf({ Hash: 1, LogDir: join(scratch.path, "logs") });
    const controller = new GameController(
      stack,
      (settings) => (engine ??= new Engine(programHost, settings, print)),
      print,
    );
    const terms = { start: parseFen(fen), human, limits: { depth: 2 } };
    await new TerminalGame(controller, { ask, print, isColored }, terms).run();
    return screen.join("\n");
  }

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
