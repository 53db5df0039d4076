/** The flags of `snail match`. */
import { Command, InvalidArgumentError, Option } from "commander";
import { parseTimeControl, TimeControl } from "../clock";
import { collect, positiveNumber, SettingsFlags, wholeNumber } from "../command";
import { AdjudicationRules } from "./adjudication";
import { Protocol } from "./players/player";
import { SprtBounds } from "./statistics";

export const DEFAULT_TIME_CONTROL = "60+1";
export const DEFAULT_GAMES = 100;
export const DEFAULT_SPRT_GAMES = 20_000;
const DEFAULT_ERROR_RATE = 0.05;
const DEFAULT_RESIGN = "800,4";
const DEFAULT_DRAW = "10,8,40";
export const PATIENCE_SECONDS = { pastTheClock: 5, withoutClock: 120 };

/** Each of these is also a flag ending in 1 or 2, for one engine alone. */
interface EngineFlags {
  tc: TimeControl;
  movetime: number;
  depth: number;
  nodes: number;
  option: string[];
  init: string[];
  protocol: Protocol;
  dir: string;
  ponder: boolean;
}

type ForEachEngine = { [Name in keyof EngineFlags as `${Name}${"" | 1 | 2}`]?: EngineFlags[Name] };

export interface MatchFlags extends SettingsFlags, ForEachEngine {
  name1?: string;
  name2?: string;
  games?: number;
  concurrency: number;
  sprt?: SprtBounds;
  openings?: string;
  plies: number;
  randomPlies: number;
  inOrder?: boolean;
  seed: number;
  chess960?: boolean;
  resign: AdjudicationRules["resign"] | false;
  draw: AdjudicationRules["draw"] | false;
  adjudication: boolean;
  maxMoves?: number;
  timeMargin: number;
  hangAfter?: number;
  pgn?: string;
  resume?: boolean;
  json?: boolean;
  trace?: string;
}

export function addMatchFlags(command: Command): Command {
  const forEachEngine = <T>(flags: string, help: string, parse?: (text: string, earlier: T) => T): void => {
    for (const suffix of ["", "1", "2"]) {
      const option = new Option(flags.replace(/^\S+/, `$&${suffix}`), help).hideHelp(suffix !== "");
      command.addOption(parse ? option.argParser(parse) : option);
    }
  };
  command.optionsGroup("For both engines, or with 1 or 2 added for one of them (--tc1, --option2):");
  forEachEngine(
    "--tc <clock>",
    `[moves/]seconds[+increment] (default: ${DEFAULT_TIME_CONTROL})`,
    parseTimeControl,
  );
  forEachEngine("--movetime <seconds>", "a fixed time for each move", positiveNumber);
  forEachEngine("--depth <plies>", "a fixed depth for each move", wholeNumber(1));
  forEachEngine("--nodes <count>", "a fixed number of nodes for each move", wholeNumber(1));
  forEachEngine("--option <Name=Value>", "set an engine's option (repeatable)", collect);
  forEachEngine("--init <line>", "send this line after the options (repeatable)", collect);
  forEachEngine("--protocol <name>", "uci or xboard, instead of detecting it", parseProtocol);
  forEachEngine("--dir <folder>", "the engine's working directory");
  forEachEngine("--ponder", "think on the opponent's time");

  command
    .optionsGroup("The match:")
    .option(
      "--games <count>",
      `(default: ${DEFAULT_GAMES}, or ${DEFAULT_SPRT_GAMES} with --sprt)`,
      wholeNumber(1),
    )
    .option("--concurrency <count>", "games played at the same time", wholeNumber(1, 1024), 1)
    .option("--sprt <elo0,elo1[,alpha,beta]>", "stop once one of the two differences is accepted", parseSprt)
    .option("--chess960", "play Chess960")
    .option("--name1 <name>", "what to call the first engine")
    .option("--name2 <name>", "what to call the second engine");
  return addGameFlags(command)
    .optionsGroup("Output:")
    .option("--pgn <file>", "append each game to this file")
    .option("--resume", "count this match's games in the --pgn file, and play the rest")
    .option("--json", "print the result as JSON")
    .option("--trace <file>", "append every line to and from the engines to this file")
    .optionsGroup("Options:");
}

/** How games start and end. */
export function addGameFlags(command: Command): Command {
  const { pastTheClock, withoutClock } = PATIENCE_SECONDS;
  return command
    .optionsGroup("Openings, each played once with either colour:")
    .option("--openings <file>", "EPD, FEN lines or PGN (default: a built-in set)")
    .option("--plies <count>", "the most plies taken from each PGN game", wholeNumber(0), 16)
    .option("--random-plies <count>", "random moves added to each opening", wholeNumber(0, 100), 0)
    .option("--in-order", "do not shuffle the openings")
    .option("--seed <number>", "for the shuffle and the random moves", wholeNumber(0), 1)
    .optionsGroup("Ending games:")
    .addOption(rule("--resign <cp,moves>", "a loss once both engines see it", parseResign, DEFAULT_RESIGN))
    .addOption(
      rule("--draw <cp,moves,from>", "a draw once both see it, from that move on", parseDraw, DEFAULT_DRAW),
    )
    .option("--no-adjudication", "the same as --resign off --draw off")
    .option("--max-moves <count>", "a draw after this many moves", wholeNumber(1))
    .option("--time-margin <ms>", "how far an engine may overstep its time", wholeNumber(0), 0)
    .option(
      "--hang-after <seconds>",
      `how long to wait for an overdue move (default: ${pastTheClock}, or ${withoutClock} without a clock)`,
      positiveNumber,
    );
}

function parseProtocol(text: string): Protocol {
  const name = text.toLowerCase();
  if (name === "uci" || name === "xboard") return name;
  throw new InvalidArgumentError("Expected uci or xboard.");
}

function parseSprt(text: string): SprtBounds {
  const numbers = text.split(",").map((part) => (part.trim() ? Number(part) : NaN));
  const [elo0, elo1, alpha = DEFAULT_ERROR_RATE, beta = alpha] = numbers;
  const areRates = [alpha, beta].every((rate) => rate > 0 && rate < 0.5);
  const areElos = elo0 < elo1 && Math.max(-elo0, elo1) <= 1000;
  if (numbers.length <= 4 && areElos && areRates) return { elo0, elo1, alpha, beta };
  throw new InvalidArgumentError(
    "Expected a lower and a higher Elo, then error rates under 0.5, as in 0,10 or 0,10,0.05,0.1.",
  );
}

function rule(flags: string, help: string, parse: (text: string) => unknown, preset: string): Option {
  return new Option(flags, `${help}; or off`)
    .argParser((text) => text !== "off" && parse(text))
    .default(parse(preset), preset);
}

function parseResign(text: string): AdjudicationRules["resign"] {
  const [centipawns, moves] = wholeNumbers(text, [1, 1], DEFAULT_RESIGN);
  return { centipawns, moves };
}

function parseDraw(text: string): AdjudicationRules["draw"] {
  const [centipawns, moves, fromMove] = wholeNumbers(text, [0, 1, 0], DEFAULT_DRAW);
  return { centipawns, moves, fromMove };
}

function wholeNumbers(text: string, minimums: number[], example: string): number[] {
  const parts = text.split(",");
  if (parts.length !== minimums.length)
    throw new InvalidArgumentError(`Expected the form ${example}, or off.`);
  return parts.map((part, index) => wholeNumber(minimums[index])(part));
}
