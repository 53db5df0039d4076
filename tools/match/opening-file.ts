import { statSync } from "node:fs";
import { makeCoordinates } from "../../engine/chess/coordinates";
import { makeFen } from "../../engine/chess/fen";
import { readEpd } from "../shared/formats/epd";
import { readLines } from "../shared/formats/lines";
import { readPgn } from "../shared/formats/pgn";

export interface Opening {
  fen: string;
  moves: string[];
  /** Where it comes from, for messages. */
  place?: string;
}

/** The different openings in a file of EPD, FEN lines or PGN. Bad ones are reported to `warn` and skipped. */
export async function readOpenings(
  file: string,
  { plies, chess960 }: { plies: number; chess960: boolean },
  warn: (message: string) => void,
): Promise<Opening[]> {
  let skipped = 0;
  const onSkip = (message: string): void => {
    skipped++;
    warn(message);
  };
  const options = { chess960, plies, onSkip };
  const openings = new Map<string, Opening>();
  for await (const record of (await isPgn(file)) ? readPgn(file, options) : readEpd(file, options)) {
    const place = `${file}:${record.line}`;
    if (record.setup.chess960 && !chess960) {
      onSkip(`${place}: a Chess960 position needs --chess960`);
      continue;
    }
    const fen = makeFen(record.setup);
    const moves = "moves" in record ? record.moves.map((move) => makeCoordinates(move, chess960)) : [];
    openings.set([fen, ...moves].join(" "), { fen, moves, place });
  }
  if (skipped > 0) warn(`${file}: ${skipped} skipped, ${openings.size} different openings read`);
  return [...openings.values()];
}

/** By the name if that tells, or else by the first lines. A pipe can be read only once, so it is taken for EPD. */
async function isPgn(file: string): Promise<boolean> {
  if (/\.pgn(\.gz)?$/i.test(file)) return true;
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) return false;
  for await (const lines of readLines(file)) {
    if (lines.some((text) => /^\s*(\[\w+\s+"|1\.\s*[a-hN])/.test(text))) return true;
    break;
  }
  return false;
}
