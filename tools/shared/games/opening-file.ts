import { statSync } from "node:fs";
import { makeCoordinates } from "../../../engine/chess/coordinates";
import { makeFen } from "../../../engine/chess/fen";
import { PgnGame } from "../../../engine/chess/pgn/replay";
import { ScannedGame } from "../../../engine/chess/pgn/scanner";
import { EpdRecord, parseEpdLine, scanEpd } from "../formats/epd";
import { readLines, ReadOptions } from "../formats/lines";
import { replayScanned, scanPgn } from "../formats/pgn";

const SETUP_TAG = /^(fen|variant)$/i;

export interface Opening {
  fen: string;
  moves: string[];
  /** Where it comes from, for messages. */
  place?: string;
}

/** Openings that are parsed only when they are asked for, since a book may have millions. */
export interface Book {
  /** One for each opening, and different for each. */
  texts: readonly string[];
  /** Nothing for a bad one, which is reported. */
  parse: (index: number) => Opening | undefined;
}

type BookOptions = ReadOptions & { plies: number; chess960: boolean };

/** Reads a file of EPD, FEN lines or PGN, without the entries that it repeats. */
export async function readBook(file: string, options: BookOptions): Promise<Book> {
  const { texts, recordAt } = await ((await isPgn(file)) ? gamesIn : positionsIn)(file, options);
  const parse = (index: number): Opening | undefined => {
    const record = recordAt(index);
    if (!record) return undefined;
    const { chess960, onSkip } = options;
    const place = `${file}:${record.line}`;
    if (record.setup.chess960 && !chess960)
      return void onSkip(`${place}: a Chess960 position needs --chess960`);
    const moves = "moves" in record ? record.moves.map((move) => makeCoordinates(move, chess960)) : [];
    return { fen: makeFen(record.setup), moves, place };
  };
  return { texts, parse };
}

interface Entries {
  texts: string[];
  recordAt: (index: number) => EpdRecord | PgnGame | undefined;
}

async function positionsIn(file: string, options: BookOptions): Promise<Entries> {
  const seen = new Set<string>();
  const lines: number[] = [];
  for await (const batch of scanEpd(file, options)) {
    for (const { line, text } of batch) if (seen.add(text).size > lines.length) lines.push(line);
  }
  const texts = [...seen];
  return {
    texts,
    recordAt: (index) => parseEpdLine(file, { line: lines[index], text: texts[index] }, options),
  };
}

async function gamesIn(file: string, options: BookOptions): Promise<Entries> {
  const seen = new Set<string>();
  const games: [ScannedGame, number][] = [];
  let number = 0;
  for await (const game of scanPgn(file, options)) {
    number++;
    // Only so much of a game is kept as decides its opening. One tag stays, as text without any is judged more strictly.
    const tags = new Map([...game.tags].filter(([name], index) => index === 0 || SETUP_TAG.test(name)));
    const [words, wordLines] = [
      game.words.slice(0, options.plies || 1),
      game.wordLines.slice(0, options.plies || 1),
    ];
    const text = JSON.stringify([[...tags].filter(([name]) => SETUP_TAG.test(name)), words, game.fault]);
    if (seen.add(text).size > games.length) games.push([{ ...game, tags, words, wordLines }, number]);
  }
  return { texts: [...seen], recordAt: (index) => replayScanned(file, ...games[index], options) };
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
