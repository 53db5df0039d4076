/** The text and the lines of a file of any size, gzipped or not. */
import { once } from "node:events";
import { createReadStream } from "node:fs";
import { pipeline, Readable } from "node:stream";
import { createGunzip, ZlibOptions } from "node:zlib";
import { describeFileFault } from "../../../engine/errors/file-fault";
import { InputError } from "../../../engine/errors/input-error";
import { LineSplitter } from "../../../engine/formats/line-splitter";
import { decodeText } from "../../../engine/formats/text";

export const LONGEST_LINE = 1 << 16;
const PIECE_BYTES = 1 << 16;
/** Too few bytes would not show their encoding. */
const LEAST_PIECE_BYTES = 64;
const GZIP_FIRST_BYTE = 0x1f;

/** Text may hold a stray control character, or a terminal's escapes, but not several among its first few. */
const BINARY = /^(?:[^\0-\b\x0e-\x19]{0,100}[\0-\b\x0e-\x19]){3}/; // eslint-disable-line no-control-regex
/** Decoding drops NULs, so the padded header of an archive such as tar shows only in the bytes. */
const PADDED_HEADER = /^[^\0\n]*\0{32,}[^\0]/;

export interface ReadOptions {
  /** Hears of each bad game or line, as "file:line: reason". Reading goes on after it. */
  onSkip: (message: string) => void;
  /** Hears how many of the file's bytes have been read, for a progress bar. */
  onBytes?: (read: number) => void;
  /** Read `KQkq` as the outermost rooks. Files that say they hold Chess960 need no telling. */
  chess960?: boolean;
}

/** Compressed data gave out. Everything before that place has been handed over. */
export class DamagedFile extends InputError {}

/** Lines come in batches, cut to `LONGEST_LINE`. */
export async function* readLines(path: string, onBytes?: ReadOptions["onBytes"]): AsyncGenerator<string[]> {
  const splitter = new LineSplitter(LONGEST_LINE);
  for await (const piece of readText(path, onBytes)) {
    const lines = splitter.split(piece);
    if (lines.length > 0) yield lines;
  }
  yield splitter.end();
}

/** In pieces that may end anywhere in a line. */
export async function* readText(path: string, onBytes?: ReadOptions["onBytes"]): AsyncGenerator<string> {
  let pending = Buffer.alloc(0);
  let isFirst = true;
  const take = (length: number): string => {
    const piece = pending.subarray(0, length);
    const text = decodeText(piece);
    if (isFirst && (BINARY.test(text) || PADDED_HEADER.test(piece.toString("latin1")))) {
      throw new InputError(`${path} is not a text file, plain or gzipped`);
    }
    isFirst = false;
    pending = pending.subarray(length);
    return text;
  };
  try {
    for await (const chunk of readBytes(path, onBytes)) {
      pending = Buffer.concat([pending, chunk]);
      if (pending.length >= PIECE_BYTES) yield take(lastCut(pending.subarray(0, -LEAST_PIECE_BYTES)));
    }
  } catch (error) {
    if (error instanceof DamagedFile) yield take(pending.length);
    throw error;
  }
  yield take(pending.length);
}

/** Between paragraphs, or else where it parts no line ending, and no character of UTF-8 or UTF-16. */
function lastCut(bytes: Buffer): number {
  const blankLine = Math.max(bytes.lastIndexOf("\n\n"), bytes.lastIndexOf("\n\r\n"));
  if (blankLine > 0) return blankLine + 1;
  const isWithin = (at: number): boolean =>
    (bytes[at] & 0xc0) === 0x80 ||
    [-2, -1].some((back) => bytes[at + back] === 13 || bytes[at + back] >> 2 === 0x36);
  const cut = bytes.findLastIndex((_, at) => at % 2 === 0 && !isWithin(at));
  return cut > 0 ? cut : bytes.length;
}

async function* readBytes(path: string, onBytes?: ReadOptions["onBytes"]): AsyncGenerator<Buffer> {
  const file = createReadStream(path);
  let source: Readable = file;
  try {
    await once(file, "readable");
    const head: Buffer | null = file.read();
    if (head) file.unshift(head);
    // A chunk that is still queued when the file ends would be lost if the data has been cut short.
    const unqueued = { writableHighWaterMark: 1 } as ZlibOptions;
    if (head?.[0] === GZIP_FIRST_BYTE) source = pipeline(file, createGunzip(unqueued), () => {});
    for await (const chunk of source) {
      onBytes?.(file.bytesRead);
      yield chunk;
    }
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (!code?.startsWith("Z_")) throw new InputError(`cannot read ${path}: ${describeFileFault(error)}`);
    for (let rest = source.read(); rest; rest = source.read()) yield rest;
    throw new DamagedFile(`the gzip data is damaged (${message}), so the rest is lost`);
  }
}
