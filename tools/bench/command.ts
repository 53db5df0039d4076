import { Command } from "commander";
import { existsSync } from "node:fs";
import { makeFen, parseFen } from "../../engine/chess/fen";
import { InputError } from "../../engine/errors/input-error";
import { reasonOf } from "../../engine/errors/notices";
import { MAX_DEPTH } from "../../engine/settings/search-rules";
import { Settings } from "../../engine/settings/table";
import { parseKey } from "../../engine/settings/values";
import { collect, wholeNumber } from "../shared/command";
import { readEpd } from "../shared/formats/epd";
import { flagsOf, loadSettings, stackFrom } from "../shared/settings";
import { BENCH_POSITIONS } from "./positions";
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
    .argument("[depth]", "plies (default: about three seconds' worth for the preset)")
    .argument("[positions...]", "a FEN or an EPD file, to search in place of the fixed set")
    .option(
      "--versus <Key=Value>",
      "search again with this setting changed, and compare (repeatable)",
      collect,
    )
    .action(async (first: string | undefined, rest: string[], { versus }: { versus?: string[] }) => {
      const hasDepth = first !== undefined && /^[-+]?[\d.]+$/.test(first);
      const depth = hasDepth ? readDepth(first, command) : undefined;
      const fens = await readPositions((hasDepth || first === undefined ? rest : [first, ...rest]).join(" "));
      const settings = loadSettings(command);
      if (!versus) return bench(settings, fens, depth ?? DEFAULT_DEPTHS[settings.Preset]);
      const other = stackFrom([...flagsOf(command), { set: versus }]).settings;
      const keys = versus.map((text) => parseKey(text.split("=")[0]));
      const usualDepth = Math.min(DEFAULT_DEPTHS[settings.Preset], DEFAULT_DEPTHS[other.Preset]);
      console.log(await compare(settings, other, keys, fens, depth ?? usualDepth, depth === undefined));
    });
}

function readDepth(text: string, command: Command): number {
  try {
    return wholeNumber(1, MAX_DEPTH)(text);
  } catch (error) {
    return command.error(`error: the depth '${text}' is invalid. ${reasonOf(error)}`);
  }
}

async function readPositions(given: string): Promise<readonly string[]> {
  if (given === "") return BENCH_POSITIONS;
  if (!existsSync(given) && /^(\w+\/){7}/.test(given)) return [makeFen(parseFen(given))];
  const fens: string[] = [];
  for await (const { setup } of readEpd(given, { onSkip: console.error })) fens.push(makeFen(setup));
  if (fens.length === 0) throw new InputError(`${given} holds no position`);
  return fens;
}

async function bench(settings: Settings, fens: readonly string[], depth: number): Promise<void> {
  const results = await runBench(
    settings,
    fens,
    () => ({ depth }),
    ({ nodes, move, fen }) => console.log(`${String(nodes).padStart(10)}  ${move.padEnd(5)}  ${fen}`),
  );
  const { nodes, milliseconds } = totalsOf(results);
  console.log(`Searched on the ${results[0].backend} back end.`);
  console.log(speedLine(nodes, milliseconds));
}
