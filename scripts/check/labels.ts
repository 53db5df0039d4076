/** `npx ts-node scripts/check/labels.ts FOLDER STOCKFISH`: compares a sample of labels with Stockfish's `eval`. */
import { execFileSync } from "node:child_process";
import { makeFen } from "../../engine/chess/fen";
import { setupOf } from "../../engine/chess/setup";
import { Board } from "../../engine/core/board/board";
import { WHITE } from "../../engine/core/board/pieces";
import { findShards, readRecords } from "../../tools/shared/shards/shard";
import { runScript } from "../shared";

const SAMPLES = 500;

/** In centipawns. Further ahead, Stockfish may leave its net aside. */
const LARGEST_LEAD = 300;
const TOLERATED_MEAN_ERROR = 4;

runScript(async () => {
  const [folder, stockfish] = process.argv.slice(2);
  const [records, board] = [readRecords(findShards([folder])[0]), new Board()];
  const samples = Array.from({ length: SAMPLES }, (_, sample) => {
    const index = Math.floor((sample * records.count) / SAMPLES);
    records.load(index, board);
    const forWhite = board.sideToMove === WHITE ? records.score(index) : -records.score(index);
    return { fen: makeFen({ ...setupOf(board), halfmoveClock: 0 }), forWhite };
  }).filter(({ forWhite }) => Math.abs(forWhite) < LARGEST_LEAD);
  const input = samples.map(({ fen }) => `position fen ${fen}\neval\n`).join("");
  const printed = execFileSync(stockfish, { input, encoding: "utf8", maxBuffer: Infinity });
  const scores = [...printed.matchAll(/^Final evaluation +(\S+)/gm)].map(([, pawns]) => 100 * Number(pawns));
  const error =
    samples.reduce((sum, { forWhite }, at) => sum + Math.abs(forWhite - scores[at]), 0) / samples.length;
  console.log(`${samples.length} labels are ${error.toFixed(1)} cp from Stockfish's own score on average`);
  if (!(error <= TOLERATED_MEAN_ERROR)) throw new Error(`That is over ${TOLERATED_MEAN_ERROR}.`);
});
