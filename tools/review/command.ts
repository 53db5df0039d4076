import { Command, Option } from "commander";
import { InputError } from "../../engine/errors/input-error";
import { printable } from "../../engine/errors/printable";
import { DEFAULT_NODES, ReviewOptions } from "../../engine/review";
import { Review } from "../../engine/review/types";
import { Settings } from "../../engine/settings/table";
import { positiveNumber, wholeNumber } from "../shared/command";
import { DamagedFile, readText } from "../shared/formats/lines";
import { interruptible } from "../shared/interrupt";
import { AppendedFile } from "../shared/output-file";
import { declareOutputs, forceOption, OutputFile } from "../shared/outputs";
import { limitsOf } from "../shared/search-limits";
import { loadSettings } from "../shared/settings";
import { drawGraphs } from "./graph";
import { describeReview } from "./report";
import { runReview } from "./run";

const MOST_GRAPHS = 50;

interface ReviewFlags {
  nodes?: number;
  time?: number;
  pgn?: string;
  svg?: string;
  force?: boolean;
  json?: boolean;
}

export function define(command: Command): void {
  const time = new Option("--time <seconds>", "time for each position").argParser(positiveNumber);
  command
    .description(
      "Mark the inaccuracies, mistakes and blunders in each game, with the better line, and give each " +
        "side's accuracy. Scores are White's. Ctrl-C keeps what is finished.",
    )
    .argument("<file>", "a PGN file or a Snail log, gzipped or not")
    .option("--nodes <n>", `nodes for each position (default: ${DEFAULT_NODES})`, wholeNumber(1))
    .addOption(time.conflicts("nodes"))
    .option("--pgn <file>", "write the games with scores, marks and better lines")
    .option("--svg <file>", `draw each game's graph, for the first ${MOST_GRAPHS} games`)
    .addOption(forceOption())
    .option("--json", "print every move's figures as JSON")
    .action((file: string, flags: ReviewFlags) => {
      const settings = loadSettings(command);
      return interruptible((signal) => run(file, flags, settings, signal));
    });
}

async function run(file: string, flags: ReviewFlags, settings: Settings, signal: AbortSignal): Promise<void> {
  declareOutputs([flags.pgn, flags.svg], [file]);
  const [pgn, svg] = [flags.pgn, flags.svg].map((path) => OutputFile.optional(path, flags.force));
  const limits = limitsOf(flags.time ? flags : { nodes: flags.nodes ?? DEFAULT_NODES });
  let pgnFile: AppendedFile | undefined;
  const drawn: Review[] = [];
  let games = 0;
  let faults = 0;
  let complete = false;
  const onFault: ReviewOptions["onFault"] = ({ line, game, reason }) => {
    faults++;
    console.error(`${file}:${line}: game ${game}: ${printable(reason)}`);
  };
  try {
    for await (const review of runReview(readText(file), { settings, limits, signal, onFault })) {
      if (flags.json) printJson(review, games === 0 ? `{"file":${JSON.stringify(file)},"games":[` : ",");
      else console.log(`${games === 0 ? "" : "\n"}${describeReview(review)}`);
      if (games++ < MOST_GRAPHS) drawn.push(review);
      if (pgnFile) pgnFile.append(review.pgn);
      else if (pgn) pgnFile = startFile(pgn, review.pgn);
    }
    complete = !signal.aborted;
  } catch (error) {
    throw error instanceof DamagedFile ? new InputError(`${file}: ${error.message}`) : error;
  } finally {
    pgnFile?.close();
    if (flags.json && games > 0) console.log(`],"faults":${faults},"complete":${complete}}`);
    if (games > 0) svg?.write(drawGraphs(drawn));
  }
  if (signal.aborted) return console.error("snail: interrupted; any later games were left out");
  if (games === 0) throw new InputError(`${file} holds no game to review`);
  if (svg && games > MOST_GRAPHS) {
    console.error(`snail: ${svg.path} shows the first ${MOST_GRAPHS} of the ${games} games`);
  }
}

/** Each game is printed as it is finished, so that a file of any length fits in memory. */
function printJson(review: Review, opening: string): void {
  console.log(opening + JSON.stringify(review));
  console.error(`game ${review.number} reviewed`);
}

/** An older file gives way only to a whole game. */
function startFile(output: OutputFile, firstGame: string): AppendedFile {
  output.write(firstGame);
  return new AppendedFile(output.path);
}
