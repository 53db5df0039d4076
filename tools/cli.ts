/** The whole command line: the tools, help and errors of usage. */
import { Command } from "commander";
import { version } from "../package.json";
import { serve } from "../protocol/serve";
import { addSettingsFlags, Tool } from "./shared/command";
import { reportFailure, watchStreams } from "./shared/failure";
import { flagsOf, stackFrom } from "./shared/settings";

/** Each tool is loaded only when it is asked for. */
const TOOLS: Record<string, { summary: string; load: () => Tool }> = {
  play: { summary: "play a game in the terminal", load: () => require("./play/command") },
  web: { summary: "play, analyse and review in a browser", load: () => require("./web/command") },
  settings: { summary: "list the settings in force", load: () => require("./settings/command") },
  review: { summary: "mark the mistakes in a game", load: () => require("./review/command") },
  analyse: {
    summary: "print the best lines of a position, or solve a mate",
    load: () => require("./analyse/command"),
  },
  why: { summary: "explain why the search misses a move", load: () => require("./why/command") },
  bench: {
    summary: "measure the search's speed and node count",
    load: () => require("./bench/command"),
  },
  perft: {
    summary: "count the legal move paths of a position",
    load: () => require("./perft/command"),
  },
  eval: { summary: "show a position's score, term by term", load: () => require("./eval/command") },
  match: { summary: "play a match between two engines", load: () => require("./match/command") },
  spsa: { summary: "tune the search's numbers by games", load: () => require("./spsa/command") },
  genfens: { summary: "print random openings, for OpenBench", load: () => require("./genfens/command") },
  epd: { summary: "run a test suite", load: () => require("./epd/command") },
  label: {
    summary: "make training positions with an engine or a net as teacher",
    load: () => require("./label/command"),
  },
  train: { summary: "train a net on labelled positions", load: () => require("./train/command") },
  calibrate: {
    summary: "compare an evaluator's scores with the results of real games",
    load: () => require("./calibrate/command"),
  },
  tune: {
    summary: "fit an evaluator's weights to labelled positions",
    load: () => require("./tune/command"),
  },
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
  for (const [name, { summary, load }] of Object.entries(TOOLS)) {
    const command = program.command(name).summary(summary);
    if (words.includes(name)) load().define(command);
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
