import { Command } from "commander";
import { MAX_DEPTH } from "../../engine/settings/search-rules";
import { Settings } from "../../engine/settings/table";
import { parseKey } from "../../engine/settings/values";
import { collect, wholeNumber } from "../shared/command";
import { flagsOf, loadSettings, stackFrom } from "../shared/settings";
import { runBench, totalsOf } from "./run";
import { speedLine } from "./speed";
import { compare } from "./versus";

/** Each takes about three seconds. */
const DEFAULT_DEPTHS: Record<Settings["Preset"], number> = { bare: 5, classic: 7, modern: 13 };

export function define(command: Command): void {
  command
    .description(
      "Searches a fixed set of positions, each from an empty hash table. With one thread the node count " +
        "is the same on every machine and back end, so it identifies the search.",
    )
    .argument(
      "[depth]",
      "plies (default: about three seconds' worth for the preset)",
      wholeNumber(1, MAX_DEPTH),
    )
    .option(
      "--versus <Key=Value>",
      "search again with this setting changed, and compare (repeatable)",
      collect,
    )
    .action(async (depth: number | undefined, { versus }: { versus?: string[] }) => {
      const settings = loadSettings(command);
      if (!versus) return bench(settings, depth ?? DEFAULT_DEPTHS[settings.Preset]);
      const other = stackFrom([...flagsOf(command), { set: versus }]).settings;
      const keys = versus.map((text) => parseKey(text.split("=")[0]));
      const usualDepth = Math.min(DEFAULT_DEPTHS[settings.Preset], DEFAULT_DEPTHS[other.Preset]);
      console.log(await compare(settings, other, keys, depth ?? usualDepth, depth === undefined));
    });
}

async function bench(settings: Settings, depth: number): Promise<void> {
  const results = await runBench(
    settings,
    () => ({ depth }),
    ({ nodes, move, fen }) => console.log(`${String(nodes).padStart(10)}  ${move.padEnd(5)}  ${fen}`),
  );
  const { nodes, milliseconds } = totalsOf(results);
  console.log(`Searched on the ${results[0].backend} back end.`);
  console.log(speedLine(nodes, milliseconds));
}
