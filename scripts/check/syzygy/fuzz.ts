import { readFileSync } from "node:fs";
import { boardFromFen } from "../../../engine/chess/fen";
import { legalMoves } from "../../../engine/chess/legal-moves";
import { Tablebases, TableListing } from "../../../engine/chess/syzygy";
import { Board } from "../../../engine/core/board/board";
import { nodeFiles } from "../../../engine/host/node/files";
import { overlay } from "../../../engine/library/given-files";
import { Random } from "../../../tools/shared/random";
import { randomFen, report } from "./shared";

const MOST_MEN = 4;
const PROBES_EACH = 10;
const LIMITS = { pageBytes: 1 << 18, headerBytes: 1 << 20, openFiles: 8 };
/** Any other message is that of an accident in the reader. */
const OWN_MESSAGE = /is left out: it is /;

/** Probes damaged copies of the real files, which are only ever in memory. */
export function fuzz(listing: TableListing, runs: number): void {
  const random = new Random(1);
  const board = new Board();
  const targets = [listing.wdl, listing.dtz]
    .flatMap(Object.entries)
    .filter(([name]) => name.length - 1 <= MOST_MEN);
  const faults: string[] = [];
  let [refused, slowest] = [0, 0];
  for (let run = 0; run < runs; run++) {
    const [name, target] = random.pick(targets);
    const bytes = damage(new Uint8Array(readFileSync(target)), random);
    const files = overlay(nodeFiles, new Map([[target, bytes]]));
    const messages: string[] = [];
    const tables = new Tablebases(files, listing, (message) => messages.push(message), LIMITS);
    const started = performance.now();
    for (let probe = 0; probe < PROBES_EACH; probe++)
      tables.probeDtz(boardFromFen(randomFen(name, random), false, board));
    tables.rankRootMoves(board, legalMoves(board), true);
    slowest = Math.max(slowest, performance.now() - started);
    tables.close();
    if (messages.length > 0) refused++;
    if (
      messages.filter((message) => message.includes(target)).length > 1 ||
      !messages.every((message) => OWN_MESSAGE.test(message))
    ) {
      faults.push(`run ${run}: ${messages.join(" ")}`);
    }
  }
  report(
    `damaged files are survived (${refused} noticed, the slowest in ${Math.ceil(slowest)} ms)`,
    runs,
    faults,
  );
}

/** The header is small, so places near the start are favoured. */
function damage(bytes: Uint8Array, random: Random): Uint8Array {
  for (let changes = 1 + random.below(4); changes > 0; changes--) {
    const at = Math.floor(bytes.length ** random.fraction());
    bytes.fill(
      random.pick([0, 255, random.below(256), bytes[at] ^ (1 << random.below(8))]),
      at,
      at + random.pick([1, 1, 1, 4096]),
    );
  }
  return random.below(20) === 0 ? bytes.subarray(0, 16 + 64 * random.below(bytes.length >> 6)) : bytes;
}
