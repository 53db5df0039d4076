import { Command } from "commander";
import { formatWeights } from "../../engine/formats/weights-file";
import { tunableEvaluator } from "../eval/load";
import { positiveNumber, wholeNumber } from "../shared/command";
import { interruptible } from "../shared/interrupt";
import { declareOutputs, forceOption, OutputFile } from "../shared/outputs";
import { loadSettings } from "../shared/settings";
import { findShards } from "../shared/shards/shard";
import { Rules } from "./rules";
import { readPositions } from "./samples";
import { Plan, tune, Tuning } from "./tune";

/** Their records alone fill most of the largest array that Node can make. */
const MOST_POSITIONS = 100_000_000;

interface TuneFlags extends Plan {
  out?: string;
  positions: number;
  force?: boolean;
  free?: boolean;
  json?: boolean;
}

const NOTES = `
Adam lowers the squared difference between the evaluator's score and the teacher's,
after a sigmoid, on quiet positions. The file gets the epoch that did best on the
held-out games. A million positions take about 0.5 GB with tapered.

Rough starting weights make the fitted --teacher-scale too large: set it so that an
average pawn stays near 100. A --pull in the thousands keeps an evaluator's
character. Which side a drawish ending is scaled for is decided by the starting
weights, so a second run from the first one's file may gain more.`;

export function define(command: Command): void {
  command
    .description(
      "Fit a hand-written evaluator's weights to labelled positions, and write a weights file. The Evaluator " +
        "setting chooses it, and WeightsFile the weights to start from. Ctrl-C keeps the best so far.",
    )
    .argument("<labels...>", 'shards, or folders of them, as "snail label" writes')
    .option("--out <file>", "the weights file to write (default: EVALUATOR.weights)")
    .addOption(forceOption())
    .option("--positions <n>", "read at most this many", wholeNumber(2, MOST_POSITIONS), 2_000_000)
    .option("--epochs <n>", "passes over the positions; 0 writes the starting weights", wholeNumber(0), 20)
    .option("--rate <cp>", "the size of the first steps", positiveNumber, 2)
    .option("--pull <n>", "each starting weight counts as much as this many positions", wholeNumber(0), 50)
    .option("--hold-out <percent>", "share of the games kept for testing", wholeNumber(1, 50), 5)
    .option(
      "--teacher-scale <factor>",
      "our centipawns for one of the teacher's (default: fitted)",
      positiveNumber,
    )
    .option(
      "--free",
      "let a weight change its sign, or its order in a row, against the evaluator's description",
    )
    .option("--seed <n>", "the same seed gives the same weights", wholeNumber(0), 1)
    .option("--json", "print the summary as JSON")
    .addHelpText("after", NOTES)
    .action((labels: string[], flags: TuneFlags) => run(command, labels, flags));
}

async function run(command: Command, labels: string[], flags: TuneFlags): Promise<void> {
  const settings = loadSettings(command);
  const name = settings.Evaluator;
  const evaluator = tunableEvaluator(settings);
  const shards = findShards(labels);
  const path = flags.out ?? `${name}.weights`;
  declareOutputs(
    [path],
    shards.map((shard) => shard.path),
  );
  const output = new OutputFile(path, flags.force);
  const records = readPositions(shards, flags.positions);
  const rules = flags.free ? undefined : new Rules(name, evaluator.terms);
  const tuning = await interruptible((signal) => tune(evaluator, records, { ...flags, rules }, signal));
  if (!tuning) return console.error("snail: stopped before tuning began, so nothing was written");

  const teachers = [...new Set(shards.map((shard) => shard.teacher))].join(", ");
  const notes = describe(name, teachers, tuning);
  const { weights, ...figures } = tuning;
  output.write(formatWeights(name, weights, notes));
  const file = output.path;
  if (flags.json) console.log(JSON.stringify({ evaluator: name, file, ...figures }));
  else
    console.log(
      [...notes, `Wrote ${file}. To play with it, set Evaluator to ${name} and WeightsFile to that.`].join(
        "\n",
      ),
    );
}

function describe(name: string, teachers: string, tuning: Tuning): string[] {
  const { trainingPositions, heldOutPositions, teacherScale, startLoss, loss, bestEpoch, epochs } = tuning;
  const outcome =
    bestEpoch === 0
      ? "No epoch lowered it, so these are the starting weights."
      : `It fell to ${loss.toPrecision(5)} in epoch ${bestEpoch} of ${epochs}.`;
  return [
    `Tuned ${name} on ${trainingPositions} quiet positions scored by ${teachers}, at a teacher scale of ${teacherScale.toFixed(3)}.`,
    `The loss on ${heldOutPositions} held-out positions was ${startLoss.toPrecision(5)}. ${outcome}`,
  ];
}
