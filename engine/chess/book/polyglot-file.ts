/**
 * A Polyglot book is a series of 16-byte entries sorted by key, high bytes first: key 8, move 2, weight 2,
 * and 4 that we ignore. It is searched on disk, so a large one costs neither memory nor time to load.
 */
import { squareAt } from "../../core/board/squares";
import { InputError } from "../../errors/input-error";
import { OpenFile } from "../../host/files";
import { squareName } from "../names";

export interface Entry {
  key: bigint;
  /** In coordinates, with castling as the king taking its rook. It may be illegal. */
  move: string;
  weight: number;
}

type EntryReader = (index: number) => Entry;

const ENTRY_BYTES = 16;
/** So many evenly spread entries are in order only in a book. */
const SAMPLED_ENTRIES = 256;
/** More than any position has moves; it bounds the work that a damaged file can cause. */
const MAX_ENTRIES_PER_KEY = 256;
const PROMOTION_LETTERS = ["", "n", "b", "r", "q"];

/** @throws InputError, or the system's error, if the file is no usable book. */
export function checkBook(file: OpenFile): void {
  withEntries(file, (entryAt, count) => {
    const step = Math.ceil(count / SAMPLED_ENTRIES);
    let previous = 0n;
    for (let index = 0; index < count; index += step) {
      const { key } = entryAt(index);
      if (key < previous)
        throw new InputError("it is damaged or no Polyglot book, as its keys are not in order");
      previous = key;
    }
    if (previous === 0n) throw new InputError("it holds no positions");
  });
}

export function findEntries(file: OpenFile, key: bigint): Entry[] {
  return withEntries(file, (entryAt, count) => {
    let first = 0;
    for (let end = count; first < end;) {
      const middle = Math.floor((first + end) / 2);
      if (entryAt(middle).key < key) first = middle + 1;
      else end = middle;
    }
    const entries: Entry[] = [];
    for (let index = first; index < count && entries.length < MAX_ENTRIES_PER_KEY; index++) {
      const entry = entryAt(index);
      if (entry.key !== key) break;
      entries.push(entry);
    }
    return entries;
  });
}

function withEntries<T>(file: OpenFile, use: (entryAt: EntryReader, count: number) => T): T {
  if (file.size % ENTRY_BYTES !== 0)
    throw new InputError(`it is cut short or no Polyglot book, as its size is no multiple of ${ENTRY_BYTES}`);
  const bytes = new Uint8Array(ENTRY_BYTES);
  const view = new DataView(bytes.buffer);
  return use((index) => {
    file.read(bytes, index * ENTRY_BYTES);
    return { key: view.getBigUint64(0), move: moveText(view.getUint16(8)), weight: view.getUint16(10) };
  }, file.size / ENTRY_BYTES);
}

/** Three bits each, from the lowest: target file and rank, origin file and rank, promotion. */
function moveText(bits: number): string {
  const square = (shift: number): string =>
    squareName(squareAt((bits >> shift) & 7, (bits >> (shift + 3)) & 7));
  return square(6) + square(0) + (PROMOTION_LETTERS[bits >> 12] ?? "?");
}
