import { Command, Option } from "commander";
import { InputError } from "../../engine/errors/input-error";
import { nearestName } from "../../engine/errors/nearest";
import { printable, quote } from "../../engine/errors/printable";
import { DEFAULT_NODES, ReviewOptions } from "../../engine/review";
import { sidesOf } from "../../engine/review/players";
import { exercisesOf, puzzleOf } from "../../engine/review/practice";
import { summarise } from "../../engine/review/summary";
import { Review } from "../../engine/review/types";
import { Settings } from "../../engine/settings/table";
import { positiveNumber, wholeNumber } from "../shared/command";
import { notify } from "../shared/failure";
import { DamagedFile, readText } from "../shared/formats/lines";
import { interruptible } from "../shared/interrupt";
import { AppendedFile } from "../shared/output-file";
import { declareOutputs, forceOption, OutputFile } from "../shared/outputs";
import { limitsOf } from "../shared/search-limits";
import { loadSettings } from "../shared/settings";
import { drawGraphs } from "./graph";
import { describeReview } from "./report";
import { runReview } from "./run";
import { describeSummary } from "./summary";

const MOST_GRAPHS = 50;

interface ReviewFlags {
  nodes?: number;
  time?: number;
  pgn?: string;
  svg?: string;
  player?: string;
  puzzles?: string;
  force?: boolean;
  json?: boolean;
}

export function define(command: Command): void {
  const time = new Option("--time <seconds>", "time for each position").argParser(positiveNumber);
  command
    .description(
      "Mark the inaccuracies, mistakes and blunders in each game, say why each was bad, and give each " +
        "side's accuracy. Scores are White's. Ctrl-C keeps what is finished.",
    )
    .argument("<file>", "a PGN file or a Snail log, gzipped or not")
    .option("--nodes <n>", `nodes for each position (default: ${DEFAULT_NODES})`, wholeNumber(1))
    .addOption(time.conflicts("nodes"))
    .option("--player <name>", "review only this player's games, and sum them up")
    .option("--pgn <file>", "write the games with scores, marks, reasons and lines")
    .option("--puzzles <file>", "write the mistakes as exercises, for a Lichess study or Scid")
    .option("--svg <file>", `draw each game's graph, for the first ${MOST_GRAPHS} games`)
    .addOption(forceOption())
    .option("--json", "print every move's figures as JSON")
    .action((file: string, flags: ReviewFlags) => {
      const settings = loadSettings(command);
      return interruptible((signal) => run(file, flags, settings, signal));
    });
}

async function run(file: string, flags: ReviewFlags, settings: Settings, signal: AbortSignal): Promise<void> {
  const { player } = flags;
  const paths = [flags.pgn, flags.puzzles, flags.svg];
  declareOutputs(paths, [file]);
  const outputs = paths.map((path) => OutputFile.optional(path, flags.force));
  const [pgn, puzzles] = outputs.slice(0, 2).map((output) => output && new GameFile(output));
  const svg = outputs[2];
  const limits = limitsOf(flags.time ? flags : { nodes: flags.nodes ?? DEFAULT_NODES });
  const kept: Review[] = [];
  const names = new Set<string>();
  let games = 0;
  let faults = 0;
  let complete = false;
  const onFault: ReviewOptions["onFault"] = ({ line, game, reason }) => {
    faults++;
    console.error(`${file}:${line}: game ${game}: ${printable(reason)}`);
  };
  const isWanted: ReviewOptions["isWanted"] = (tags) => {
    if (player === undefined) return true;
    if (games === 0) for (const name of [tags.White, tags.Black]) if (name) names.add(name);
    return sidesOf(player, tags).length > 0;
  };
  try {
    for await (const review of runReview(readText(file), { settings, limits, signal, onFault, isWanted })) {
      if (flags.json) printJson(review, games === 0 ? `{"file":${JSON.stringify(file)},"games":[` : ",");
      else if (player === undefined) console.log(`${games === 0 ? "" : "\n"}${describeReview(review)}`);
      if (games++ < MOST_GRAPHS || player !== undefined) kept.push(review);
      pgn?.add(review.pgn);
      for (const exercise of exercisesOf(review, player)) puzzles?.add(puzzleOf(exercise));
    }
    complete = !signal.aborted;
  } catch (error) {
    throw error instanceof DamagedFile ? new InputError(`${file}: ${error.message}`) : error;
  } finally {
    pgn?.close();
    puzzles?.close();
    const summary = player === undefined ? undefined : summarise(kept, player);
    if (flags.json && games > 0) console.log(`],${JSON.stringify({ summary, faults, complete }).slice(1)}`);
    else if (player !== undefined && games > 0)
      console.log(summary ? describeSummary(summary) : `No move by ${quote(player)} was judged.`);
    if (games > 0) svg?.write(drawGraphs(kept.slice(0, MOST_GRAPHS)));
  }
  if (signal.aborted) return console.error("snail: interrupted; any later games were left out");
  if (games === 0 && player !== undefined) {
    const hint = names.size > 0 ? `; the nearest name is ${quote(nearestName(player, [...names]))}` : "";
    throw new InputError(`${file} holds no game by ${quote(player)}${hint}`);
  }
  if (games === 0) throw new InputError(`${file} holds no game to review`);
  if (puzzles?.count === 0) notify(`there is no mistake to practise, so ${flags.puzzles} was not written`);
  if (svg && games > MOST_GRAPHS) {
    notify(`${svg.path} shows the first ${MOST_GRAPHS} of the ${games} games`);
  }
}

/** Each game is printed as it is finished, so that a file of any length fits in memory. */
function printJson(review: Review, opening: string): void {
  console.log(opening + JSON.stringify(review));
  console.error(`game ${review.number} reviewed`);
}

/** It grows by a game at a time. An older file gives way only to a whole game. */
class GameFile {
  count = 0;
  private file?: AppendedFile;

  constructor(private readonly output: OutputFile) {}

  add(game: string): void {
    this.count++;
    if (this.file) return this.file.append(game);
    this.output.write(game);
    this.file = new AppendedFile(this.output.path);
  }

  close(): void {
    this.file?.close();
  }
}
