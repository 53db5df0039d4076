import { readFileSync } from "node:fs";
import { join } from "node:path";
import { PRESETS } from "../../../engine/settings/presets";
import { ROOT } from "../../shared";
import { Workshop } from "./workshop";

const COUNTS = "tests/bench-counts.json";

export async function countBench(shop: Workshop): Promise<void> {
  const counts: Record<string, number> = JSON.parse(readFileSync(join(ROOT, COUNTS), "utf8"));
  for (const preset of Object.keys(PRESETS)) {
    const printed = await shop.snail("bench", "--set", `Preset=${preset}`);
    const nodes = parseInt(printed.split("\n").at(-1)!);
    console.log(
      `${preset}: ${nodes} nodes, ${nodes === counts[preset] ? "as before" : `was ${counts[preset]}`}`,
    );
    counts[preset] = nodes;
  }
  await shop.write(COUNTS, JSON.stringify(counts, null, 2));
}
