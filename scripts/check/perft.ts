/** `npm run check:perft -- FILE...`: checks the WebAssembly board against lines of `FEN ;D1 20 ;D2 400`. */
import { Command } from "commander";
import { readFileSync } from "node:fs";
import { parseFen } from "../../engine/chess/fen";
import { loadSetup } from "../../engine/chess/setup";
import { decodeText } from "../../engine/formats/text";
import { programHost } from "../../engine/host/node/program";
import { Core, makeBackend, openCore } from "../../engine/runtime/backend";
import { wholeNumber } from "../../tools/shared/command";
import { runScript } from "../shared";

/** Returns how many counts were checked, and a line for each wrong one. */
export function checkSuite(
  core: Core,
  text: string,
  most = Infinity,
  chess960 = false,
): { checked: number; faults: string[] } {
  let checked = 0;
  const faults: string[] = [];
  for (const line of text.split(/[\r\n]+/)) {
    const fen = line.split(";")[0].trim();
    for (const [, depth, expected] of line.matchAll(/;\s*D(\d+)\s+(\d+)/g)) {
      if (Number(expected) > most) continue;
      loadSetup(core, parseFen(fen, chess960));
      const paths = core.perft(Number(depth));
      checked++;
      if (paths !== Number(expected))
        faults.push(`${fen}: ${paths} paths of ${depth} plies, not ${expected}`);
    }
  }
  return { checked, faults };
}

async function main(): Promise<void> {
  const command = new Command("npm run check:perft --")
    .argument("<files...>")
    .option("--most <paths>", "skip larger counts", wholeNumber(1), 50_000_000)
    .option("--chess960", "read KQkq as the outermost rooks")
    .parse();
  const { most, chess960 } = command.opts<{ most: number; chess960?: boolean }>();
  const core = openCore(await makeBackend(programHost, "wasm", 1, 0), 0);
  for (const file of command.args) {
    const { checked, faults } = checkSuite(core, decodeText(readFileSync(file)), most, chess960);
    console.log([...faults, `${file}: ${checked - faults.length} of ${checked} counts match`].join("\n"));
    if (checked === 0 || faults.length > 0) process.exitCode = 1;
  }
}

if (require.main === module) runScript(main);
