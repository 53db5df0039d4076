import { Command } from "commander";
import { availableParallelism } from "node:os";
import { SettingsFlags } from "../shared/command";
import { interruptible } from "../shared/interrupt";
import { AppendedFile, CLOSED_PIPE, WriteFailure } from "../shared/output-file";
import { declareOutputs } from "../shared/outputs";
import { addMatchFlags, MatchFlags } from "../shared/games/flags";
import { MatchCutShort, playMatch } from "./match";
import { MatchPlan, planMatch } from "../shared/games/plan";
import { describeReport, MatchReport } from "./report";

const EXAMPLES = `
--hash and --set reach both engines: snail as its own flags, any other engine as
options where it has them. --ini reaches snail.

Examples:
  snail match snail stockfish --games 20 --tc 4+0.04 --pgn games.pgn
  snail match snail "snail --set NullMove=off" --nodes 5000 --random-plies 2 --sprt 0,10`;

export function define(command: Command): void {
  addMatchFlags(command)
    .description("Plays a match between two xboard or UCI engines, and reports the first one's result.")
    .argument("<engine1>", "a command line, in quotes if it has blanks; snail means this program")
    .argument("<engine2>", "the opponent's command line")
    .addHelpText("after", EXAMPLES)
    .action(async (first: string, second: string, flags: MatchFlags) => {
      const outer = command.parent?.opts<SettingsFlags>();
      const set = [...(outer?.set ?? []), ...(flags.set ?? [])];
      const plan = planMatch([first, second], { ...outer, ...flags, set });
      declareOutputs([flags.pgn, flags.trace], [flags.openings, flags.ini, outer?.ini]);
      if (flags.trace) plan.trace = tracer(flags.trace, flags.pgn !== undefined);
      warnIfCrowded(plan);
      const show = (report: MatchReport): void =>
        console.log(flags.json ? JSON.stringify(report, null, 2) : describeReport(report));
      try {
        show(await interruptible((signal) => playMatch(plan, signal)));
      } catch (error) {
        if (error instanceof MatchCutShort) show(error.report);
        throw error;
      }
    });
}

function tracer(path: string, areGamesSaved: boolean): (line: string) => void {
  const file = new AppendedFile(path);
  return (line) => {
    try {
      file.append(`${(performance.now() / 1000).toFixed(3)} ${line}\n`);
    } catch (error) {
      if (!(areGamesSaved && error instanceof WriteFailure && error.reason === CLOSED_PIPE)) throw error;
    }
  };
}

function warnIfCrowded({ engines, concurrency, games }: MatchPlan): void {
  const thinkers = Math.min(concurrency, games) * (engines.some((spec) => spec.ponder) ? 2 : 1);
  const isTimed = engines.some(({ limits }) => limits.timeControl ?? limits.moveTimeMs);
  const cores = availableParallelism();
  if (isTimed && thinkers > cores) {
    console.error(
      `${thinkers} engines will think at once on ${cores} cores, so their clocks will not be fair.`,
    );
  }
}
