/** The lines of a text file of any size, gzipped or not, in any encoding that `decodeText` knows. */
import { isUtf8 } from "node:buffer";
import { createReadStream } from "node:fs";
import { createGunzip } from "node:zlib";
import { describeFileFault } from "../../../engine/errors/file-fault";
import { InputError } from "../../../engine/errors/input-error";
import { decodeText } from "../../../engine/formats/text";

/** Small, since gzip can unpack each byte to a thousand. */
const CHUNK_BYTES = 1 << 14;
const LONGEST_PIECE = 1 << 16;
const SNIFFED_BYTES = 256;
const LINE_FEED = 10;
const CARRIAGE_RETURN = 13;

/** By first bytes. */
const OTHER_ARCHIVES = {
  zip: "PK\x03\x04",
  bzip2: "BZh",
  zstd: "\x28\xb5\x2f\xfd",
  xz: "\xfd7zXZ",
  "7z": "7z\xbc\xaf",
};

export interface Line {
  text: string;
  number: number;
  /** False if the line is so long that it comes in pieces, and more follow. */
  isEnd: boolean;
}

export interface ReadOptions {
  /** Hears of each bad game or line, as "file:line: reason". Reading goes on after it. */
  onSkip: (message: string) => void;
  /** Hears how many of the file's bytes have been read, for a progress bar. */
  onBytes?: (read: number) => void;
  /** Read `KQkq` as the outermost rooks. Files that say they hold Chess960 need no telling. */
  chess960?: boolean;
}

/** Compressed data gave out. Every whole line before that place has been handed over. */
export class DamagedFile extends InputError {}

/** Lines come in batches, because waiting for each would cost more than reading it. */
export async function* readLines(path: string, onBytes?: (read: number) => void): AsyncGenerator<Line[]> {
  let number = 1;
  let pending: Buffer = Buffer.alloc(0);
  const take = (length: number): Line[] => {
    const texts = decodeLines(pending.subarray(0, length));
    pending = pending.subarray(length);
    const unfinished = texts.pop();
    const lines = texts.map((text) => ({ text, number: number++, isEnd: true }));
    return unfinished ? [...lines, { text: unfinished, number, isEnd: false }] : lines;
  };
  try {
    for await (const chunk of withoutUtf16(unpacked(fileChunks(path, onBytes), path), path)) {
      pending = Buffer.concat([pending, chunk]);
      const length = readyLength(pending);
      if (length > 0) yield take(length);
    }
  } catch (error) {
    if (error instanceof DamagedFile) error.message = `${path}:${number}: ${error.message}`;
    throw error;
  }
  pending = Buffer.concat([pending, Buffer.of(LINE_FEED)]);
  yield take(pending.length);
}

/** How much can be decoded without splitting a line ending or a character, or needlessly a line. */
function readyLength(bytes: Buffer): number {
  const lastLineFeed = bytes.lastIndexOf(LINE_FEED);
  if (lastLineFeed >= 0 || bytes.length < LONGEST_PIECE) return lastLineFeed + 1;
  const lastReturn = bytes.lastIndexOf(CARRIAGE_RETURN, -2);
  if (lastReturn >= 0) return lastReturn + 1;
  const LONGEST_CHARACTER = 4;
  let length = bytes.length - 1;
  while (length > bytes.length - LONGEST_CHARACTER && (bytes[length] & 0xc0) === 0x80) length--;
  return length;
}

/** Files are often joined from several, so the encoding is decided line by line. */
function decodeLines(bytes: Buffer): string[] {
  if (isUtf8(bytes) && !bytes.includes(0)) return decodeText(bytes).split("\n");
  const lines = bytes
    .toString("latin1")
    .replaceAll("\0", "")
    .split(/(?<=\n)/);
  return lines
    .map((line) => decodeText(Buffer.from(line, "latin1")))
    .join("")
    .split("\n");
}

async function* fileChunks(path: string, onBytes?: (read: number) => void): AsyncGenerator<Buffer> {
  const stream = createReadStream(path, { highWaterMark: CHUNK_BYTES });
  try {
    for await (const chunk of stream) {
      onBytes?.(stream.bytesRead);
      yield chunk;
    }
  } catch (error) {
    throw new InputError(`cannot read ${path}: ${describeFileFault(error)}`);
  }
}

/** The first bytes of a stream, and the whole stream again. A pipe cannot be opened twice. */
async function sniff(source: AsyncGenerator<Buffer>): Promise<[Buffer, AsyncGenerator<Buffer>]> {
  let head: Buffer = Buffer.alloc(0);
  while (head.length < SNIFFED_BYTES) {
    const next = await source.next();
    if (next.done) break;
    head = Buffer.concat([head, next.value]);
  }
  async function* again(): AsyncGenerator<Buffer> {
    try {
      yield head;
      yield* source;
    } finally {
      await source.return(undefined);
    }
  }
  return [head, again()];
}

async function* unpacked(source: AsyncGenerator<Buffer>, path: string): AsyncGenerator<Buffer> {
  const [head, chunks] = await sniff(source);
  const start = head.toString("latin1", 0, SNIFFED_BYTES);
  const [archive] = Object.entries(OTHER_ARCHIVES).find(([, magic]) => start.startsWith(magic)) ?? [];
  if (archive) {
    await source.return(undefined);
    throw new InputError(`${path} is packed with ${archive}; unpack it, or use gzip`);
  }
  yield* start.startsWith("\x1f\x8b") ? gunzipped(chunks) : chunks;
}

/** Fed by hand, because a piped stream that fails throws away what it had already unpacked. */
async function* gunzipped(chunks: AsyncGenerator<Buffer>): AsyncGenerator<Buffer> {
  const output: Buffer[] = [];
  let fault: Error | undefined;
  let wake = (): void => {};
  const gunzip = createGunzip()
    .on("data", (data: Buffer) => output.push(data))
    .on("error", (error) => (fault = error))
    .on("close", () => wake());
  const feed = (chunk?: Buffer): Promise<void> =>
    new Promise((resolve) => {
      wake = resolve;
      if (gunzip.closed) resolve();
      else if (chunk) gunzip.write(chunk, () => resolve());
      else gunzip.end();
    });
  try {
    for await (const chunk of chunks) {
      await feed(chunk);
      yield* output.splice(0);
      if (fault) break;
    }
    await feed();
    yield* output.splice(0);
  } finally {
    gunzip.destroy();
  }
  if (fault) throw new DamagedFile(`the gzip data is damaged (${fault.message}), so the rest is lost`);
}

/** Turns UTF-16 into UTF-8, in which a line's end can be found without decoding. */
async function* withoutUtf16(source: AsyncGenerator<Buffer>, path: string): AsyncGenerator<Buffer> {
  const [head, chunks] = await sniff(source);
  const order = utf16Order(head);
  if (order) {
    const decoder = new TextDecoder(order === "big" ? "utf-16be" : "utf-16le");
    for await (const chunk of chunks) yield Buffer.from(decoder.decode(chunk, { stream: true }));
  } else if (head.subarray(0, SNIFFED_BYTES).toString("latin1").replace(/\0+$/, "").includes("\0")) {
    await source.return(undefined);
    throw new InputError(`${path} is not a text file`);
  } else {
    yield* chunks;
  }
}

/** Without a mark, UTF-16 shows by the zero half of each ASCII character. */
function utf16Order(bytes: Buffer): "little" | "big" | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "little";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "big";
  const sample = bytes.subarray(0, SNIFFED_BYTES);
  let lean = 0;
  for (let at = 0; at + 1 < sample.length; at += 2)
    lean += Number(sample[at + 1] === 0) - Number(sample[at] === 0);
  if (Math.abs(lean) <= sample.length / 8) return undefined;
  return lean > 0 ? "little" : "big";
}
