import { Command } from "commander";
import { statSync } from "node:fs";
import { basename } from "node:path";
import { TermEvaluator } from "../../engine/core/eval/term-evaluator";
import { InputError } from "../../engine/errors/input-error";
import { buildEvaluator } from "../../engine/formats/evaluator-recipe";
import { formatWeights } from "../../engine/formats/weights-file";
import { Settings } from "../../engine/settings/table";
import { host } from "../../engine/host/node";
import { recipesFor } from "../../engine/runtime/explain";
import { tunableEvaluator } from "../eval/load";
import { positiveNumber, wholeNumber } from "../shared/command";
import { notify } from "../shared/failure";
import { readPgn } from "../shared/formats/pgn";
import { interruptible } from "../shared/interrupt";
import { declareOutputs, forceOption, OutputFile } from "../shared/outputs";
import { Progress } from "../shared/progress";
import { loadSettings } from "../shared/settings";
import { compare, countedPositions, OutlierRule, samplingError, spreadOf } from "./comparison";
import { HELD_OUT_EVERY, nudgeWeights } from "./nudge";
import { Opening, OpeningTable, realPercentage } from "./openings";
import { plot } from "./plot";
import { Calibration, describeNudging, describeSource, formatReport } from "./report";

const KILOBYTE = 1000;
const MOST_SKIPS_SHOWN = 10;
const DEFAULT_NUDGES = 2000;

interface CalibrateFlags extends OutlierRule {
  all?: boolean;
  positions: number;
  minGames: number;
  firstPly: number;
  lastPly: number;
  selfPlay?: boolean;
  svg?: string;
  out?: string;
  force?: boolean;
  nudges?: number;
  seed: number;
  json?: boolean;
}

const NOTES = `
An error is White's real score less the predicted one, in percentage points, so a
mean above zero says that the evaluator underrates White. Popular openings are all
nearly level, so one guess for every position is hard to beat.

A nudge moves one weight by 1 to 3, and is kept if the squared error falls. Every
fifth position is held out, but neighbouring positions share games, so even that
error flatters. Use snail tune for playing strength.`;

export function define(command: Command): void {
  command
    .description(
      "Compare an evaluator's expected scores with the real ones, in the quiet opening positions that most " +
        "games reached. The Evaluator setting chooses it. Ctrl-C reports on the work done so far.",
    )
    .argument("<games>", "a PGN file, which may be gzipped")
    .option("--all", "compare all the evaluators")
    .option("--positions <n>", "use at most this many", wholeNumber(1), 200)
    .option("--min-games <n>", "a position needs this many games", wholeNumber(2), 20)
    .option("--first-ply <n>", "take positions after at least this many plies", wholeNumber(0), 6)
    .option("--last-ply <n>", "and after at most this many", wholeNumber(0), 24)
    .option(
      "--outlier-limit <deviations>",
      "an error this far from the mean is an outlier",
      positiveNumber,
      2,
    )
    .option("--drop-outliers", "leave the outliers out of the figures and the nudging")
    .option("--self-play", "label the games as self-play, whatever the players' names")
    .option("--svg <file>", "draw predicted against real scores")
    .option("--out <file>", "tune by random nudges, and write this weights file")
    .addOption(forceOption())
    .option("--nudges <n>", `how many to try (default: ${DEFAULT_NUDGES})`, wholeNumber(1))
    .option("--seed <n>", "the same seed gives the same nudges", wholeNumber(0), 1)
    .option("--json", "print everything as JSON, with every position")
    .addHelpText("after", NOTES)
    .action((path: string, flags: CalibrateFlags) => run(path, flags, loadSettings(command)));
}

async function run(path: string, flags: CalibrateFlags, settings: Settings): Promise<void> {
  checkFlags(flags);
  declareOutputs([flags.out, flags.svg], [path]);
  const [out, svg] = [flags.out, flags.svg].map((file) => OutputFile.optional(file, flags.force));
  if (out) tunableEvaluator(settings);
  const evaluators = new Map(
    [...recipesFor(host, settings, !!flags.all)].map(([name, recipe]) => [name, buildEvaluator(recipe)]),
  );

  await interruptible(async (signal) => {
    const { openings, ...source } = await survey(path, flags, signal);
    const calibration: Calibration = {
      ...source,
      positions: openings.length,
      realDeviation: spreadOf(openings.map(realPercentage)).standardDeviation,
      samplingError: samplingError(openings),
      outliersDropped: flags.dropOutliers ?? false,
      evaluators: [...evaluators].map(([name, evaluator]) => compare(name, evaluator, openings, flags)),
    };
    svg?.write(plot(calibration));
    try {
      if (out) await tune(tunableEvaluator(settings), calibration, out, flags, signal);
    } finally {
      console.log(flags.json ? JSON.stringify(calibration) : formatReport(calibration));
    }
  });
}

function checkFlags({
  firstPly,
  lastPly,
  all,
  out,
  nudges,
  dropOutliers,
  outlierLimit,
}: CalibrateFlags): void {
  if (firstPly > lastPly) throw new InputError(`--first-ply ${firstPly} is after --last-ply ${lastPly}`);
  if (dropOutliers && outlierLimit < 1)
    throw new InputError("an --outlier-limit below 1 could drop every position");
  if (nudges !== undefined && out === undefined)
    throw new InputError("--nudges needs --out, the weights file to write");
  if (all && out !== undefined) throw new InputError("--out tunes one evaluator, so it cannot go with --all");
}

type Source = Pick<
  Calibration,
  "file" | "games" | "skippedGames" | "unfinishedGames" | "selfPlayGames" | "isPartial"
>;

async function survey(
  path: string,
  flags: CalibrateFlags,
  signal: AbortSignal,
): Promise<Source & { openings: Opening[] }> {
  const table = new OpeningTable(flags.firstPly, flags.lastPly);
  const total = Math.ceil((statSync(path, { throwIfNoEntry: false })?.size ?? 0) / KILOBYTE);
  const progress = new Progress({ unit: "kB", total });
  let read = 0;
  let skippedGames = 0;
  try {
    const games = readPgn(path, {
      plies: flags.lastPly,
      onBytes: (bytes) => progress.update(Math.floor(bytes / KILOBYTE), `${read} games`),
      onSkip: (message) => {
        if (++skippedGames <= MOST_SKIPS_SHOWN) progress.log(`snail: ${message}`);
      },
    });
    for await (const game of games) {
      if (signal.aborted) break;
      read++;
      table.add(game);
    }
  } finally {
    progress.stop();
  }
  const openings = table.mostPlayed(flags.positions, flags.minGames);
  if (table.games === 0) throw new InputError(`found no game with a result in ${path}`);
  if (openings.length === 0) {
    throw new InputError(
      `no quiet position was reached by ${flags.minGames} of the ${table.games} games read: ` +
        "use more games, or a lower --min-games or --first-ply",
    );
  }
  return {
    file: basename(path),
    games: table.games,
    skippedGames,
    unfinishedGames: read - table.games,
    selfPlayGames: flags.selfPlay ? table.games : table.selfPlayGames,
    isPartial: signal.aborted,
    openings,
  };
}

async function tune(
  evaluator: TermEvaluator,
  calibration: Calibration,
  output: OutputFile,
  flags: CalibrateFlags,
  signal: AbortSignal,
): Promise<void> {
  if (signal.aborted) return notify(`stopped before the nudging began, so ${output.path} was not written`);
  const [{ evaluator: name, positions }] = calibration.evaluators;
  const counted = countedPositions(positions, flags);
  if (counted.length < HELD_OUT_EVERY) {
    throw new InputError(`nudging needs ${HELD_OUT_EVERY} positions, and found ${counted.length}`);
  }
  const nudging = await nudgeWeights(
    evaluator,
    counted,
    { nudges: flags.nudges ?? DEFAULT_NUDGES, seed: flags.seed },
    signal,
  );
  const weights = Array.from({ length: evaluator.terms.weightCount }, (_, index) => evaluator.weight(index));
  const notes = [`Calibrated on ${describeSource(calibration)}.`, describeNudging(nudging)];
  output.write(formatWeights(name, weights, notes));
  calibration.nudging = { ...nudging, file: output.path };
}
