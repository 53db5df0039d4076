#!/usr/bin/env node
import { parseArgs } from "node:util";
import { serve } from "./protocol/serve";
import { SettingsFlags } from "./tools/shared/command";
import { reportFailure, watchStreams } from "./tools/shared/failure";
import { stackFrom } from "./tools/shared/settings";

/** The flags, if they are all that a GUI starts the engine with. xboard adds an empty argument after a quoted path. */
function engineFlags(): SettingsFlags | undefined {
  try {
    const args = process.argv
      .slice(2)
      .filter((argument, index, all) => argument !== "" || index < all.length - 1);
    const text = { type: "string" } as const;
    return parseArgs({ args, options: { ini: text, hash: text, set: { ...text, multiple: true } } }).values;
  } catch {
    return undefined;
  }
}

async function main(): Promise<void> {
  const flags = engineFlags();
  if (flags) {
    watchStreams();
    return serve(stackFrom([flags]));
  }
  // The build keeps the tools in a file of their own, which the engine's start need not read.
  await (require("./tools/cli") as typeof import("./tools/cli")).runCommandLine();
}

main().catch(reportFailure);
