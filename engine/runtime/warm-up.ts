/** WebAssembly starts as slow code, which is optimised once it has run enough. This runs it, off the clock. */
import { parseFen } from "../chess/fen";
import { optionValues } from "../settings/option-values";
import { Settings } from "../settings/table";
import { budgetFor } from "./budget";
import { Pool } from "./pool";

/** A middlegame with every kind of move, and an ending. */
const POSITIONS = [
  "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
  "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1",
];
const NODES_EACH = 20_000;

/** All pools of a process share one module, and so its optimised code. */
const warmEvaluators = new Set<string>();

/** Leaves the pool as it found it. */
export async function warmUp(pool: Pool, settings: Settings): Promise<void> {
  if (warmEvaluators.has(settings.Evaluator)) return;
  const options = optionValues(settings, "search");
  for (const fen of POSITIONS) {
    pool.control.prepare(budgetFor({ nodes: NODES_EACH }, 0));
    await pool.run({ type: "search", options, setup: parseFen(fen), startedAt: 0 }, undefined, 1);
  }
  await pool.run({ type: "forget" });
  await pool.run({ type: "clearHash" });
  warmEvaluators.add(settings.Evaluator);
}
