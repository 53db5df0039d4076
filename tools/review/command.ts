import { Command, Option } from "commander";
import { statSync } from "node:fs";
import { resolve } from "node:path";
import { InputError } from "../../engine/errors/input-error";
import { printable } from "../../engine/errors/printable";
import { DEFAULT_NODES, ReviewOptions } from "../../engine/review";
import { drawGraphs } from "../../engine/review/graph";
import { Review } from "../../engine/review/types";
import { Settings } from "../../engine/settings/table";
import { positiveNumber, wholeNumber } from "../shared/command";
import { DamagedFile, readText } from "../shared/formats/lines";
import { interruptible } from "../shared/interrupt";
import { AppendedFile, checkWritable, replaceFile } from "../shared/output-file";
import { limitsOf } from "../shared/search-limits";
import { loadSettings } from "../shared/settings";
import { describeReview } from "./report";
import { runReview } from "./run";

const MOST_GRAPHS = 50;

interface ReviewFlags {
  nodes?: number;
  time?: number;
  pgn?: string;
  svg?: string;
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
    .option("--json", "print every move's figures as JSON")
    .action((file: string, flags: ReviewFlags) => {
      checkOutputs(file, flags);
      const settings = loadSettings(command);
      return interruptible((signal) => run(file, flags, settings, signal));
    });
}

function checkOutputs(file: string, { pgn, svg }: ReviewFlags): void {
  const outputs = [pgn, svg].filter((path) => path !== undefined);
  for (const path of outputs) checkWritable(path);
  // A link, or other letter case, is another name for the same file.
  const identity = (path: string): string => {
    const stats = statSync(path, { throwIfNoEntry: false, bigint: true });
    return stats?.ino ? `${stats.dev}:${stats.ino}` : resolve(path);
  };
  if (new Set([file, ...outputs].map(identity)).size <= outputs.length) {
    throw new InputError("the games, --pgn and --svg must be different files");
  }
}

async function run(file: string, flags: ReviewFlags, settings: Settings, signal: AbortSignal): Promise<void> {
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
      else if (flags.pgn !== undefined) pgnFile = startFile(flags.pgn, review.pgn);
    }
    complete = !signal.aborted;
  } catch (error) {
    throw error instanceof DamagedFile ? new InputError(`${file}: ${error.message}`) : error;
  } finally {
    pgnFile?.close();
    if (flags.json && games > 0) console.log(`],"faults":${faults},"complete":${complete}}`);
    if (flags.svg !== undefined && games > 0) replaceFile(flags.svg, drawGraphs(drawn));
  }
  if (signal.aborted) return console.error("snail: interrupted; any later games were left out");
  if (games === 0) throw new InputError(`${file} holds no game to review`);
  if (flags.svg !== undefined && games > MOST_GRAPHS) {
    console.error(`snail: ${flags.svg} shows the first ${MOST_GRAPHS} of the ${games} games`);
  }
}

/** Each game is printed as it is finished, so that a file of any length fits in memory. */
function printJson(review: Review, opening: string): void {
  console.log(opening + JSON.stringify(review));
  console.error(`game ${review.number} reviewed`);
}

/** An older file gives way only to a whole game. */
function startFile(path: string, firstGame: string): AppendedFile {
  replaceFile(path, firstGame);
  return new AppendedFile(path);
}
