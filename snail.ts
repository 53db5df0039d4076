#!/usr/bin/env node
import { Command } from "commander";
import { isInputOrSystemError } from "./engine/errors/input-error";
import { version } from "./package.json";
import { serve } from "./protocol/serve";
import { addSettingsFlags, Tool } from "./tools/shared/command";
import { loadSettingsStack } from "./tools/shared/settings";

/** Each tool is loaded only when it is asked for, so that the engine starts quickly. */
const TOOLS: Record<string, { summary: string; load: () => Tool }> = {
  play: { summary: "play a game in the terminal", load: () => require("./tools/play/command") },
  settings: { summary: "list the settings in force", load: () => require("./tools/settings/command") },
  bench: {
    summary: "measure the search's speed and node count",
    load: () => require("./tools/bench/command"),
  },
  perft: {
    summary: "count the legal move paths of a position",
    load: () => require("./tools/perft/command"),
  },
  eval: { summary: "show a position's score, term by term", load: () => require("./tools/eval/command") },
  match: { summary: "play a match between two engines", load: () => require("./tools/match/command") },
  epd: { summary: "run a test suite", load: () => require("./tools/epd/command") },
  label: {
    summary: "make training positions with a UCI engine as teacher",
    load: () => require("./tools/label/command"),
  },
  train: { summary: "train a net on labelled positions", load: () => require("./tools/train/command") },
  calibrate: {
    summary: "compare an evaluator's scores with the results of real games",
    load: () => require("./tools/calibrate/command"),
  },
  tune: {
    summary: "fit an evaluator's weights to labelled positions",
    load: () => require("./tools/tune/command"),
  },
};

async function main(): Promise<void> {
  const program = addSettingsFlags(new Command("snail"))
    .description("A chess engine. With no command it speaks xboard or UCI, whichever it is addressed in.")
    .version(version)
    .enablePositionalOptions()
    .showHelpAfterError("(add --help for usage)");

  for (const [name, { summary, load }] of Object.entries(TOOLS)) {
    const command = program.command(name).summary(summary);
    if (process.argv.includes(name)) load().define(command);
    addSettingsFlags(command);
  }
  program.action(() => {
    // xboard passes an empty argument after a quoted path.
    const unknown = program.args.find((argument) => argument !== "");
    if (unknown !== undefined) program.error(`error: unknown command '${unknown}'`);
    serve(loadSettingsStack(program));
  });
  program.allowExcessArguments().helpCommand(true);
  await program.parseAsync();
}

// A reader that has seen enough, such as `head`, closes the pipe.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") console.error(`snail: ${error.message}`);
  process.exit(error.code === "EPIPE" ? 0 : 1);
});

main().catch((error: unknown) => {
  console.error(isInputOrSystemError(error) ? `snail: ${error.message}` : error);
  process.exitCode = 1;
});
