import { Command } from "commander";
import { makeCoordinates } from "../../engine/chess/coordinates";
import { parseFen } from "../../engine/chess/fen";
import { now } from "../../engine/core/platform";
import { programHost } from "../../engine/host/node/program";
import { Engine } from "../../engine/runtime/engine";
import { MAX_DEPTH, Settings } from "../../engine/settings/table";
import { wholeNumber } from "../shared/command";
import { loadSettings } from "../shared/settings";
import { BENCH_POSITIONS } from "./positions";
import { speedLine } from "./speed";

/** Each takes about three seconds. */
const DEFAULT_DEPTHS: Record<Settings["Preset"], number> = { bare: 5, classic: 7, modern: 13 };

export function define(command: Command): void {
  command
    .description(
      "Searches a fixed set of positions, each from an empty hash table. With one thread the node count " +
        "is the same on every machine and both back ends, so it identifies the search.",
    )
    .argument(
      "[depth]",
      "plies (default: about three seconds' worth for the preset)",
      wholeNumber(1, MAX_DEPTH),
    )
    .action(async (depth: number | undefined) => {
      const settings = { ...loadSettings(command), KeepHash: false };
      const limits = { depth: depth ?? DEFAULT_DEPTHS[settings.Preset] };
      const engine = new Engine(programHost, settings, (message) => console.error(`snail: ${message}`));
      let nodes = 0;
      let time = 0;
      for (const fen of BENCH_POSITIONS) {
        engine.newGame();
        await engine.ready();
        const startedAt = now();
        const { move, line } = await engine.search({ setup: parseFen(fen), limits }).result;
        time += now() - startedAt;
        nodes += line.nodes;
        console.log(`${String(line.nodes).padStart(10)}  ${makeCoordinates(move).padEnd(5)}  ${fen}`);
      }
      await engine.close();
      console.log(speedLine(nodes, time));
    });
}
