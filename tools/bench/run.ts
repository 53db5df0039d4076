import { makeCoordinates } from "../../engine/chess/coordinates";
import { parseFen } from "../../engine/chess/fen";
import { now } from "../../engine/core/platform";
import { sum } from "../../engine/formats/figures";
import { programHost } from "../../engine/host/node/program";
import { Engine } from "../../engine/runtime/engine";
import { Limits } from "../../engine/runtime/search-types";
import { Settings } from "../../engine/settings/table";
import { notify } from "../shared/failure";

export interface BenchResult {
  fen: string;
  move: string;
  depth: number;
  nodes: number;
  milliseconds: number;
  backend: string;
}

/** Searches each position from an empty hash table. */
export async function runBench(
  settings: Settings,
  fens: readonly string[],
  limitsAt: (index: number) => Limits,
  onResult?: (result: BenchResult) => void,
): Promise<BenchResult[]> {
  const engine = new Engine(programHost, { ...settings, KeepHash: false }, notify);
  const results: BenchResult[] = [];
  for (const [index, fen] of fens.entries()) {
    engine.newGame();
    await engine.ready();
    const startedAt = now();
    const { move, line } = await engine.search({ setup: parseFen(fen), limits: limitsAt(index) }).result;
    results.push({
      fen,
      move: makeCoordinates(move),
      depth: line.depth,
      nodes: line.nodes,
      milliseconds: now() - startedAt,
      backend: engine.resources.backend,
    });
    onResult?.(results[index]);
  }
  await engine.close();
  return results;
}

export function totalsOf(results: readonly BenchResult[]): { nodes: number; milliseconds: number } {
  return {
    nodes: sum(results.map(({ nodes }) => nodes)),
    milliseconds: sum(results.map(({ milliseconds }) => milliseconds)),
  };
}
