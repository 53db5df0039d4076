import { Command, Option } from "commander";
import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { InputError } from "../../engine/errors/input-error";
import { positiveNumber, wholeNumber } from "../shared/command";
import { engineCommand, isSnail } from "../shared/engines/command-line";
import { checkIniExists, sharedSettings, snailFlags } from "../shared/engines/shared-settings";
import { interruptible } from "../shared/interrupt";
import { declareOutputs } from "../shared/outputs";
import { formatDuration } from "../shared/progress";
import { addonFor, flagsOf, namedIni } from "../shared/settings";
import { loadNetSpec } from "./net-teacher";
import { Plan } from "./plan";
import { Job, label, LabelSummary } from "./run";
import { storedPlan } from "./store";

/** A net has no search for these to bear on. */
const ENGINE_FLAGS = ["depth", "nodes", "multipv", "roots", "stride", "keepCaptures", "timeout"];

interface LabelFlags {
  out: string;
  positions: number;
  shardSize: number;
  seed: number;
  depth: number;
  nodes?: number;
  multipv: number;
  roots?: boolean;
  stride: number;
  keepCaptures?: boolean;
  randomPlies: number;
  lead: number;
  lopsided: number;
  concurrency: number;
  timeout: number;
  json?: boolean;
}

const NOTES = `
Plain self-play soon becomes one-sided, so each game is given a random lead, and
the side ahead plays the move whose score is nearest to it. Positions in check
are left out, and so are those with a winning capture, since a teacher often
gives the score of after it. A net as teacher also scores short random side
lines. A larger --multipv labels faster, and reaches more lopsided positions.

If the teacher's searches repeat, the shards are the same byte for byte, whatever
the concurrency and wherever the run was stopped. A shard appears whole or not
at all, so a folder can be read while it is being filled.`;

export function define(command: Command): void {
  command
    .description(
      "Make training positions. A small net plays the games, with no search, and the teacher scores them. An " +
        "engine is asked every few plies: it chooses that move, and the end of each line that it prints gets the " +
        "line's score. Run the same command again to go on: a folder keeps its own plan. --hash and --set are for " +
        "the teacher.",
    )
    .argument(
      "<teacher>",
      'command line of a UCI engine, where "snail" is this program; or a .nnue file of Stockfish 15, which is much faster',
    )
    .option("--out <folder>", "where the shards go", "labels")
    .option("--positions <n>", "how many the folder should hold", wholeNumber(1), 1_000_000)
    .option("--shard-size <n>", "positions in each file", wholeNumber(1, 50_000_000), 1_000_000)
    .option("--seed <n>", "the same seed gives the same records", wholeNumber(0), 1)
    .option("--depth <plies>", "depth of each search", wholeNumber(1, 64), 1)
    .addOption(
      new Option("--nodes <n>", "limit searches by nodes instead")
        .argParser(wholeNumber(1))
        .conflicts("depth"),
    )
    .option("--multipv <n>", "lines in each search", wholeNumber(1, 64), 12)
    .option("--roots", "store the quiet positions searched, not the ends of their lines")
    .option("--stride <plies>", "ask the teacher at one ply in this many", wholeNumber(1, 64), 5)
    .option("--keep-captures", "store positions with a winning capture too")
    .option("--random-plies <n>", "open each game with up to this many random moves", wholeNumber(2, 40), 8)
    .option("--lead <cp>", "mean lead that close games are steered toward", wholeNumber(0, 5000), 120)
    .option("--lopsided <percent>", "share of games let run to a large lead", wholeNumber(0, 100), 20)
    .option("--concurrency <n>", "teachers at work at once", wholeNumber(1, 1024), availableParallelism())
    .option("--timeout <seconds>", "how long the teacher may take over a search", positiveNumber, 300)
    .option("--json", "print the summary as JSON")
    .addHelpText("after", NOTES)
    .action(async (teacher: string, flags: LabelFlags) => {
      declareOutputs([flags.out]);
      const job = jobFrom(teacher, flags, command);
      const summary = await interruptible((signal) => label(job, signal));
      console.log(flags.json ? JSON.stringify(summary) : describe(summary));
    });
}

function jobFrom(teacher: string, flags: LabelFlags, command: Command): Job {
  const plan = planFrom(flags, command);
  const isNet = /^\S+\.nnue$/i.test(teacher) || (/\.nnue$/i.test(teacher) && existsSync(teacher));
  const { out: folder, positions, shardSize, concurrency } = flags;
  const teaching = isNet
    ? netTeaching(teacher, plan, flags, command)
    : engineTeaching(teacher, plan, flags, command);
  return { plan, folder, positions, shardSize, concurrency, ...teaching };
}

/** The folder's own, but for the flags that were typed. The store refuses those if they differ from it. */
function planFrom(flags: LabelFlags, command: Command): Plan {
  const stored = storedPlan(flags.out);
  const choose = <Key extends keyof Plan>(key: Key, value: Plan[Key], names: string[] = [key]): Plan[Key] =>
    names.some((name) => command.getOptionValueSource(name) === "cli") ? value : (stored[key] ?? value);
  return {
    seed: choose("seed", flags.seed),
    limit: choose("limit", flags.nodes ? `nodes ${flags.nodes}` : `depth ${flags.depth}`, ["nodes", "depth"]),
    multiPv: choose("multiPv", flags.multipv, ["multipv"]),
    randomPlies: choose("randomPlies", flags.randomPlies),
    lead: choose("lead", flags.lead),
    lopsided: choose("lopsided", flags.lopsided),
    roots: choose("roots", !!flags.roots),
    stride: choose("stride", flags.stride),
    keepCaptures: choose("keepCaptures", !!flags.keepCaptures),
  };
}

type Teaching = Pick<Job, "spec" | "settings">;

function netTeaching(path: string, plan: Plan, flags: LabelFlags, command: Command): Teaching {
  const idle = command.options.find(
    (option) =>
      ENGINE_FLAGS.includes(option.attributeName()) &&
      command.getOptionValueSource(option.attributeName()) === "cli",
  );
  const options = flagsOf(command).flatMap(sharedSettings);
  const name = idle?.long ?? options.find(([key]) => key.toLowerCase() !== "backend")?.[0];
  if (name) throw new InputError(`${name} is for a teacher that is an engine, not a net`);
  const { seed, randomPlies, lead, lopsided } = plan;
  return {
    spec: loadNetSpec(path, flags.concurrency, addonFor(command, "labeller")),
    settings: { seed, randomPlies, lead, lopsided },
  };
}

function engineTeaching(teacher: string, plan: Plan, flags: LabelFlags, command: Command): Teaching {
  const ini = namedIni(command);
  if (ini && !isSnail(teacher)) throw new InputError("--ini is for the teacher `snail`; others take --set");
  checkIniExists(ini);
  const options = flagsOf(command).flatMap(sharedSettings);
  const assignments = options.map(([name, value]) => `${name}=${value}`);
  // The games take turns, so every search would open a log of its own.
  const ownFlags = ["--set", "Log=off", ...snailFlags(ini, options)];
  return {
    spec: {
      command: engineCommand(teacher, ownFlags),
      options: isSnail(teacher) ? [] : options,
      timeoutMs: flags.timeout * 1000,
    },
    settings: {
      ...plan,
      options: assignments.join(" "),
      ...(isSnail(teacher) && { command: teacher, ini: ini ?? "" }),
    },
  };
}

function describe({ teacher, folder, positions, added, shards, seconds, complete }: LabelSummary): string {
  const held = `${folder} holds ${positions} positions in ${shards} shard${shards === 1 ? "" : "s"}, scored by ${teacher}.`;
  const made = `This run made ${added} in ${formatDuration(seconds)}, ${Math.round(added / seconds)} a second.`;
  return [held, made, ...(complete ? [] : ["Run the same command again to go on."])].join("\n");
}
