import { Command, Option } from "commander";
import { isatty } from "node:tty";
import { getRawInput, question } from "readline-sync";
import { parseFen, START_FEN } from "../../engine/chess/fen";
import { BLACK, Color, WHITE } from "../../engine/core/board/pieces";
import { now } from "../../engine/core/platform";
import { InputError } from "../../engine/errors/input-error";
import { programHost } from "../../engine/host/node/program";
import { Engine } from "../../engine/runtime/engine";
import { FULL_STRENGTH, MAX_ELO, MIN_ELO } from "../../engine/settings/table";
import { GameController } from "../../protocol/controller";
import { printReview } from "../review/run";
import { parseTimeControl, TimeControl } from "../shared/clock";
import { positiveNumber, wholeNumber } from "../shared/command";
import { interruptible } from "../shared/interrupt";
import { DEFAULT_SECONDS, limitsOf } from "../shared/search-limits";
import { checkIni, flagsOf, stackFrom } from "../shared/settings";
import { chooseBook, chooseStrength } from "./strength";
import { Terminal, TerminalGame } from "./terminal-game";

interface Flags {
  color?: string;
  fen?: string;
  chess960?: boolean;
  time?: number;
  depth?: number;
  clock?: TimeControl;
  book: boolean;
  level?: number;
  elo?: number;
}

export function define(command: Command): void {
  const color = new Option("-c, --color <side>", "the side that you play (default: the side to move)");
  const elo = new Option("--elo <rating>", `play at about this rating, from ${MIN_ELO} to ${MAX_ELO}`);
  command
    .description('Play against Snail in this terminal. In the game, "help" lists the commands.')
    .addOption(color.choices(["white", "black", "random"]))
    .option("--fen <FEN>", "start from this position")
    .option("--chess960", "read the FEN's castling rights as in Chess960")
    .option("--time <seconds>", `Snail's time for each move (default: ${DEFAULT_SECONDS})`, positiveNumber)
    .option("--clock <time>", "time for each side and an increment, as in 5:00+3", parseTimeControl)
    .option("--depth <plies>", "how far Snail looks ahead", wholeNumber(1))
    .option("--level <n>", `from 1, a beginner, to ${FULL_STRENGTH}`, wholeNumber(1, FULL_STRENGTH))
    .addOption(elo.argParser(wholeNumber(MIN_ELO, MAX_ELO)).conflicts("level"))
    .option("--no-book", "let Snail search from the first move")
    .action((flags: Flags) => play(flags, command));
}

async function play(flags: Flags, command: Command): Promise<void> {
  const start = parseFen(flags.fen ?? START_FEN, flags.chess960);
  const stack = stackFrom([...flagsOf(command), { set: flags.book ? [] : ["OwnBook=off"] }]);
  if (flags.elo ?? flags.level) chooseStrength(stack, String(flags.elo ?? flags.level));
  else chooseBook(stack);
  checkIni(command, stack);
  if (!isatty(0) || !isatty(1)) {
    throw new InputError(
      'play needs a terminal. Through a pipe or from a GUI, run plain "snail", which speaks xboard and UCI.',
    );
  }
  const terminal = systemTerminal();
  const controller = new GameController(
    stack,
    (settings, onNotice) => new Engine(programHost, settings, onNotice),
    terminal.print,
  );
  const human = sideOf(flags.color) ?? start.sideToMove;
  // With a clock, Snail shares out its own time.
  const limits = flags.time || flags.depth ? limitsOf(flags) : {};
  const review = (pgn: string): Promise<unknown> =>
    interruptible((signal) => printReview(pgn, { settings: stack.settings, signal }));
  await new TerminalGame(controller, terminal, {
    start,
    human,
    limits,
    timeControl: flags.clock,
    review,
  }).run();
}

function sideOf(name: string | undefined): Color | undefined {
  if (name === undefined) return undefined;
  return name === "white" || (name === "random" && Math.random() < 0.5) ? WHITE : BLACK;
}

function systemTerminal(): Terminal {
  return {
    ask(prompt) {
      const line = question(prompt, { history: false });
      // readline-sync gives an empty line for Ctrl-D too, and tells them apart only in its raw input.
      if (getRawInput() !== "\0") return line;
      console.log();
      return undefined;
    },
    print: (text) => console.log(text),
    now,
    isColored: process.stdout.getColorDepth() > 1,
  };
}
