import { parseFen } from "../../../engine/chess/fen";
import { Setup } from "../../../engine/chess/setup";
import { InputError } from "../../../engine/errors/input-error";
import { printable } from "../../../engine/errors/printable";
import { DamagedFile, LONGEST_LINE, readLines, ReadOptions } from "./lines";

/** Or one with nothing to see, such as the Ctrl-Z that ends a DOS file. */
const COMMENT_LINE = /^(#|%|;|\/\/|\p{Cc}*$)/u;

/** The placement and side, then as many of a FEN's other fields as are there. */
const POSITION =
  /^[^\s;]+(?:\s+[^\s;]+)?(?:\s+(?!bm\s|am\s|dm\s|id\s)[^\s;]+){0,2}(?:\s+\d+(?=[\s;]|$)){0,2}/;
const OPERATION_PART = /["“]((?:[^"”\\]|\\.)*)["”]?|;|[^\s;,"“]+/g;

/** These are never operands, so one of them starts an operation even where a semicolon was forgotten. */
const UNMISTAKABLE_OPCODE = /^(id|bm|am|dm|c0|c9)$/;

interface EpdLine {
  line: number;
  text: string;
}

export interface EpdRecord {
  line: number;
  setup: Setup;
  /** The operands of each opcode, without their quotes. Opcodes are in lower case. */
  operations: ReadonlyMap<string, readonly string[]>;
}

/** Streams the positions of a file of EPD or FEN lines. @throws InputError only if it cannot be read at all. */
export async function* readEpd(path: string, options: ReadOptions): AsyncGenerator<EpdRecord> {
  for await (const lines of scanEpd(path, options)) {
    for (const line of lines) {
      const record = parseEpdLine(path, line, options);
      if (record) yield record;
    }
  }
}

/** Batches of the lines that should hold a position, not yet parsed. */
export async function* scanEpd(path: string, options: ReadOptions): AsyncGenerator<EpdLine[]> {
  let line = 0;
  try {
    for await (const lines of readLines(path, options.onBytes)) {
      yield lines
        .map((text) => ({ line: ++line, text }))
        .filter(({ text }) => !COMMENT_LINE.test(text.trim()));
    }
  } catch (error) {
    if (!(error instanceof DamagedFile)) throw error;
    options.onSkip(`${path}:${line + 1}: ${error.message}`);
  }
}

/** A bad line is reported to `onSkip`. */
export function parseEpdLine(
  path: string,
  { line, text }: EpdLine,
  options: ReadOptions,
): EpdRecord | undefined {
  const record =
    text.length < LONGEST_LINE ? parseEpd(text.trim(), options.chess960) : "the line is too long to be EPD";
  if (typeof record !== "string") return { line, ...record };
  options.onSkip(`${path}:${line}: ${printable(record)}`);
  return undefined;
}

/** The record, or what is wrong with it. */
function parseEpd(text: string, chess960?: boolean): Omit<EpdRecord, "line"> | string {
  const [position] = POSITION.exec(text)!;
  const operations = parseOperations(text.slice(position.length));
  const [placement, side, castling = "-", enPassant = "-", clock = "0", move = "1"] = position.split(/\s+/);
  const counters = [operations.get("hmvc")?.[0] ?? clock, operations.get("fmvn")?.[0] ?? move];
  const fields = side ? [placement, side, castling, enPassant, ...counters] : [placement];
  try {
    return { setup: parseFen(fields.join(" "), chess960), operations };
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}

function parseOperations(text: string): Map<string, string[]> {
  const operations = new Map<string, string[]>();
  let operands: string[] | undefined;
  for (const [part, quoted] of text.matchAll(OPERATION_PART)) {
    if (part === ";") operands = undefined;
    else if (quoted !== undefined) operands?.push(quoted.replace(/\\(["\\])/g, "$1"));
    else if (operands && !UNMISTAKABLE_OPCODE.test(part)) operands.push(part);
    else operations.set(part.toLowerCase(), (operands = operations.get(part.toLowerCase()) ?? []));
  }
  return operations;
}
