import { Command } from "commander";
import { InputError } from "../../engine/errors/input-error";
import { printable } from "../../engine/errors/printable";
import { TUNABLES } from "../../engine/settings/tunables";
import { conditionsOf, UNCHECKED_WARNING } from "../shared/games/conditions";
import { addGameFlags, MatchFlags } from "../shared/games/flags";
import { Openings } from "../shared/games/openings";
import { planMatch } from "../shared/games/plan";
import { parseTimeControl } from "../shared/clock";
import { collect, SettingsFlags, wholeNumber } from "../shared/command";
import { table } from "../shared/figures";
import { interruptible } from "../shared/interrupt";
import { forceOption } from "../shared/outputs";
import { describeRetired, isRetired, Parameter, parameterOf, readParameters } from "./parameters";
import { playSpsa } from "./run";
import { RunFolder } from "./run-folder";
import { SpsaState, startSpsa } from "./spsa";

const DEFAULT_TIME_CONTROL = "4+0.04";

interface SpsaFlags extends MatchFlags {
  games: number;
  parameters?: string;
  out: string;
  force?: boolean;
}

const NOTES = `
In each pair of games the two sides stray from the present values in opposite,
random directions, and every value then moves toward the winner's. Watch paths.svg,
and confirm the result by a match on a clock. Only a clock tunes the Time numbers.

A line of --parameters is "name, int, start, min, max, C_end, R_end". At the end of
a run the sides stray by C_end, and a win moves the value by R_end of that.`;

export function define(command: Command): void {
  command
    .description(
      "Tune an engine's numbers by games against itself. To go on with a run, give the same command again.",
    )
    .argument("[engine]", "a command line; snail means this program", "snail")
    .option(
      "--parameters <file>",
      "what to tune, in OpenBench's form (default: all of a tuning build's numbers)",
    )
    .option("--out <folder>", "for the values, their plot, and the state of the run", "spsa")
    .addOption(forceOption())
    .option("--games <count>", "the length of the run", wholeNumber(2), 40_000)
    .option("--concurrency <count>", "games played at the same time", wholeNumber(1, 1024), 1)
    .option(
      "--tc <clock>",
      `[moves/]seconds[+increment] (default: ${DEFAULT_TIME_CONTROL})`,
      parseTimeControl,
    )
    .option("--nodes <count>", "a fixed number of nodes for each move", wholeNumber(1))
    .option("--option <Name=Value>", "set another of the engine's options (repeatable)", collect);
  addGameFlags(command)
    .optionsGroup("Options:")
    .addHelpText("after", NOTES)
    .action(async (engine: string, flags: SpsaFlags) => {
      const outer = command.parent?.opts<SettingsFlags>();
      const set = ["Log=off", ...(outer?.set ?? []), ...(flags.set ?? [])];
      const tc = flags.tc ?? (flags.nodes ? undefined : parseTimeControl(DEFAULT_TIME_CONTROL));
      const plan = planMatch([engine, engine], { ...outer, ...flags, set, tc });
      const folder = new RunFolder(flags.out, [flags.parameters, flags.openings, flags.ini, outer?.ini]);
      const begun = folder.begunWith();
      // Each build has other numbers and starts, so a run keeps those of the build that began it.
      const kept = flags.parameters === undefined && !flags.force ? begun?.parameters : undefined;
      const parameters = kept ?? chooseParameters(flags.parameters, tc !== undefined);
      const fresh = startSpsa(parameters, Math.ceil(flags.games / 2), flags.seed);
      const book = await Openings.load(plan.openings, console.error);
      const saved = conditionsOf(plan, book, begun ? [begun.conditions] : []);
      const { openings, id } = saved.isUnchecked && flags.force ? conditionsOf(plan, book, []) : saved;
      const state = folder.open(fresh, id, flags.force);
      if (saved.isUnchecked && state !== fresh) console.error(UNCHECKED_WARNING);
      for (const { name } of parameters)
        if (plan.engines[0].isSnail && isRetired(name)) console.error(describeRetired(name));
      await interruptible((signal) => playSpsa(plan, openings, state, () => folder.save(state), signal));
      console.log(describeRun(state, flags.out));
    });
}

function chooseParameters(file: string | undefined, hasClock: boolean): Parameter[] {
  if (file !== undefined) return readParameters(file);
  // Without a clock its numbers do nothing, and would drift at random.
  const active = TUNABLES.filter(({ name }) => hasClock || !name.startsWith("Time"));
  if (active.length > 0) return active.map(parameterOf);
  throw new InputError(
    "this build has no numbers to tune: build with SNAIL_TUNING=1, or name some with --parameters",
  );
}

function describeRun({ parameters, values, pairs, pairsDone }: SpsaState, folder: string): string {
  const rows = parameters.map(({ name, value }, index) => [
    printable(name),
    String(value),
    String(Number(values[index].toPrecision(4))),
  ]);
  return [
    ...table([["Number", "Start", "Now"], undefined, ...rows]),
    `\nAfter ${2 * pairsDone} of ${2 * pairs} games. values.txt and paths.svg are in ${folder}.`,
  ].join("\n");
}
