/** The whole command line: the tools, help and errors of usage. */
import { Command } from "commander";
import { version } from "../package.json";
import { serve } from "../protocol/serve";
import { addSettingsFlags, Tool } from "./shared/command";
import { reportFailure, watchStreams } from "./shared/failure";
import { flagsOf, stackFrom } from "./shared/settings";

/** Each tool's folder and summary. It is loaded only when it is asked for. */
const TOOLS: Record<string, string> = {
  play: "play a game in the terminal",
  web: "play, analyse and review in a browser",
  settings: "list the settings in force",
  review: "mark the mistakes in a game",
  analyse: "print the best lines of a position, or solve a mate",
  why: "explain why the search misses a move",
  bench: "measure the search's speed and node count",
  perft: "count the legal move paths of a position",
  eval: "show a position's score, term by term",
  match: "play a match between two engines",
  spsa: "tune the search's numbers by games",
  genfens: "print random openings, for OpenBench",
  epd: "run a test suite",
  label: "make training positions with an engine or a net as teacher",
  train: "train a net on labelled positions",
  calibrate: "compare an evaluator's scores with the results of real games",
  tune: "fit an evaluator's weights to labelled positions",
};

export async function runCommandLine(): Promise<void> {
  watchStreams();
  const program = addSettingsFlags(new Command("snail"))
    .description("A chess engine. With no command it speaks xboard or UCI, whichever it is addressed in.")
    .version(version)
    .enablePositionalOptions()
    .showHelpAfterError("(add --help for usage)");

  // OpenBench passes a whole request as one argument.
  const words = process.argv
    .slice(2)
    .flatMap((word, index) => (index === 0 && word.startsWith("genfens ") ? word.split(" ") : word));
  for (const [name, summary] of Object.entries(TOOLS)) {
    const command = program.command(name).summary(summary);
    if (words.includes(name)) (require(`./${name}/command.ts`) as Tool).define(command);
    addSettingsFlags(command);
  }
  program.action(() => {
    // xboard passes an empty argument after a quoted path.
    const unknown = program.args.find((argument) => argument !== "");
    if (unknown !== undefined) program.error(`error: unknown command '${unknown}'`);
    serve(stackFrom(flagsOf(program)));
  });
  program.allowExcessArguments().helpCommand(true);
  await program.parseAsync(words, { from: "user" }).catch(reportFailure);
}
