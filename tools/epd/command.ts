import { Command } from "commander";
import { setMaxListeners } from "node:events";
import { InputError } from "../../engine/errors/input-error";
import { ratingOf } from "../../engine/runtime/levels";
import { positiveNumber, wholeNumber } from "../shared/command";
import { notify } from "../shared/failure";
import { interruptible } from "../shared/interrupt";
import { Progress } from "../shared/progress";
import { DEFAULT_SECONDS, limitsOf } from "../shared/search-limits";
import { loadSettings } from "../shared/settings";
import { Verdict } from "./judge";
import { describeSummary, describeVerdict, describeWeakening, summarise } from "./report";
import { runSuite } from "./run";
import { readSuite } from "./suite";

interface EpdFlags {
  time?: number;
  depth?: number;
  nodes?: number;
  concurrency: number;
  sample?: number;
  seed: number;
  id?: string;
  chess960?: boolean;
  json?: boolean;
}

export function define(command: Command): void {
  command
    .description(
      "Run a test suite: bm, am, dm, bm #N and STS points. Each search ends at the first limit reached, " +
        `or after ${DEFAULT_SECONDS} second if none is given. Every mate claimed is checked.`,
    )
    .argument("<file>", "the suite in EPD, gzipped or not")
    .option("--time <seconds>", "time for each position", positiveNumber)
    .option("--depth <plies>", "depth for each position", wholeNumber(1))
    .option("--nodes <n>", "nodes for each position", wholeNumber(1))
    .option("--concurrency <n>", "positions searched at once", wholeNumber(1, 256), 1)
    .option("--sample <n>", "take only this many positions, at random", wholeNumber(1))
    .option("--seed <n>", "the same seed gives the same sample", wholeNumber(0), 1)
    .option("--id <text>", "take only the positions whose id contains this")
    .option("--chess960", "read KQkq as the outermost rooks")
    .option("--json", "print the summary and every result as JSON")
    .action((file: string, flags: EpdFlags) => runCommand(file, flags, command));
}

async function runCommand(file: string, flags: EpdFlags, command: Command): Promise<void> {
  const settings = loadSettings(command);
  let skipped = 0;
  const onSkip = (message: string): void => {
    skipped++;
    console.error(message);
  };
  const problems = await readSuite(file, { ...flags, onSkip });
  if (problems.length === 0) {
    throw new InputError(
      `${file} holds no position to solve${flags.id ? ` with "${flags.id}" in its id` : ""}`,
    );
  }

  const weakenedTo = ratingOf(settings);
  if (weakenedTo !== undefined) notify(describeWeakening(weakenedTo));

  const { concurrency, json } = flags;
  const limits = limitsOf(flags);
  const idWidth = problems.reduce((widest, { id }) => Math.max(widest, id.length), 0);
  const progress = new Progress({ unit: "positions", total: problems.length });
  const print = process.stdout.isTTY && process.stderr.isTTY ? progress.log.bind(progress) : console.log;
  const results: Verdict[] = [];
  let solved = 0;
  const onVerdict = (verdict: Verdict): void => {
    results.push(verdict);
    if (verdict.solved) solved++;
    if (!json) print(describeVerdict(verdict, idWidth));
    progress.update(results.length, `${solved} solved`);
  };
  const onNotice = (message: string): void => progress.log(`snail: ${message}`);
  await interruptible((signal) => {
    setMaxListeners(concurrency, signal);
    return runSuite(problems, { settings, limits, concurrency, signal, onVerdict, onNotice });
  }).finally(() => progress.stop());

  const summary = summarise(results, { skipped, complete: results.length === problems.length, weakenedTo });
  console.log(json ? JSON.stringify({ file, limits, ...summary, results }) : `\n${describeSummary(summary)}`);
}
