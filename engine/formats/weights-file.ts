/**
 * A hand-written evaluator's weights as text that people may edit:
 *
 *     Version = 1
 *     Evaluator = tapered
 *     BishopPair = 25/60      # opening/endgame
 *     KnightMobility = -30/-40 -15/-20
 *       0/-5 ...              # a line that starts with a number goes on with the same term
 */
import { Declaration, Shape } from "../core/eval/term-table";
import { describeFileFault } from "../errors/file-fault";
import { InputError } from "../errors/input-error";
import { quote } from "../errors/printable";
import { Files } from "../host/files";
import { declarationsOf, termsOf } from "./evaluator-recipe";
import { decodeText } from "./text";

const VERSION = 1;

/** A score's opening and endgame sums have 16 bits each, which larger weights would soon overflow. */
export const MAX_WEIGHT = 3000;

/** As in `snail.ini`, a value may stand in quotes. */
const QUOTED = /^\s*(["'])(.*)\1$/;

/** A name and its values, which may go on over several lines. */
interface Entry {
  name: string;
  line: number;
  values: { text: string; line: number }[];
}

type Refuse = (line: number, reason: string) => never;

/**
 * Every weight of the evaluator, in the order of `setWeight`. Terms that the file leaves out keep their
 * built-in weights.
 *
 * @throws InputError naming the file, and the line if there is one to blame.
 */
export function readWeightsFile(files: Files, path: string, evaluatorName: string): number[] {
  let bytes: Uint8Array;
  try {
    bytes = files.readSmall(path);
  } catch (error) {
    throw new InputError(`${path} cannot be read: ${describeFileFault(error)}`);
  }
  const refuse: Refuse = (line, reason) => {
    throw new InputError(`${path} line ${line}: ${reason}`);
  };
  const [version, evaluator, ...entries] = splitEntries(decodeText(bytes), refuse);
  checkHeader(version, evaluator, evaluatorName, refuse);

  const terms = termsOf(evaluatorName);
  const weights = Array.from({ length: terms.weightCount }, (_, index) => terms.defaultWeight(index));
  const byName = new Map(declarationsOf(terms).map((term) => [term.name.toLowerCase(), term]));
  const givenAt = new Map<Declaration, number>();
  for (const entry of entries) {
    const term = byName.get(entry.name.toLowerCase());
    if (!term) refuse(entry.line, `${evaluatorName} has no term ${quote(entry.name)}`);
    if (givenAt.has(term)) refuse(entry.line, `${term.name} was already given on line ${givenAt.get(term)}`);
    givenAt.set(term, entry.line);
    weights.splice(term.firstWeight, term.weights, ...parseValues(entry, term, refuse));
  }
  return weights;
}

function splitEntries(text: string, refuse: Refuse): Entry[] {
  const entries: Entry[] = [];
  text.split("\n").forEach((whole, index) => {
    const line = index + 1;
    // Word processors turn a minus into a dash.
    const content = whole
      .replace(/[#;].*/s, "")
      .replace(/[−–]/g, "-")
      .trim();
    if (content === "") return;
    const named = /^([^=]+)=(.*)$/s.exec(content);
    if (named) entries.push({ name: named[1].trim(), line, values: [] });
    else if (entries.length === 0 || !/^[-+\d]/.test(content))
      refuse(line, `expected Name = values, not ${quote(content)}`);
    const words =
      (named ? named[2] : content)
        .replace(QUOTED, "$2")
        .split("/")
        .map((part) => part.trim())
        .join("/")
        .match(/\S+/g) ?? [];
    for (const word of words) entries[entries.length - 1].values.push({ text: word, line });
  });
  return entries;
}

function checkHeader(
  version: Entry | undefined,
  evaluator: Entry | undefined,
  expected: string,
  refuse: Refuse,
): void {
  const valueOf = (entry: Entry): string => entry.values.map(({ text }) => text).join(" ");
  if (version?.name.toLowerCase() !== "version")
    refuse(version?.line ?? 1, `a weights file starts with Version = ${VERSION}`);
  if (valueOf(version) !== String(VERSION)) {
    refuse(
      version.line,
      `this is version ${quote(valueOf(version))}, and this program reads version ${VERSION}`,
    );
  }
  if (evaluator?.name.toLowerCase() !== "evaluator") {
    refuse((evaluator ?? version).line, `Version must be followed by Evaluator = ${expected}`);
  }
  if (valueOf(evaluator).toLowerCase() !== expected) {
    refuse(
      evaluator.line,
      `these weights are for ${quote(valueOf(evaluator))}, but the evaluator is ${expected}`,
    );
  }
}

function parseValues({ values, line }: Entry, term: Declaration, refuse: Refuse): number[] {
  const form = term.isPaired ? /^[-+]?\d+\/[-+]?\d+$/ : /^[-+]?\d+$/;
  const weights = values.flatMap(({ text, line }) => {
    if (!form.test(text)) {
      refuse(
        line,
        `${term.name} takes whole numbers${term.isPaired ? " as opening/endgame" : ""}, not ${quote(text)}`,
      );
    }
    const numbers = text.split("/").map(Number);
    if (numbers.some((number) => Math.abs(number) > MAX_WEIGHT)) {
      refuse(line, `${quote(text)} is outside -${MAX_WEIGHT} to ${MAX_WEIGHT}`);
    }
    return numbers.map((number) => number | 0);
  });
  if (values.length !== term.cells) {
    refuse(
      line,
      `${term.name} takes ${term.cells} value${term.cells === 1 ? "" : "s"}, not ${values.length}`,
    );
  }
  return weights;
}

/** The text of a file that lists every term. `notes` become comments at its head. */
export function formatWeights(
  evaluatorName: string,
  weights: readonly number[],
  notes: readonly string[] = [],
): string {
  const comments = [
    ...notes,
    "Centipawns; a/b is opening/endgame. A table shows the board from the eighth rank down, or its files a to d.",
    "A term that is left out keeps its built-in weights.",
  ];
  return [
    ...comments.map((comment) => `# ${comment.replace(/\s/g, " ")}`),
    `Version = ${VERSION}`,
    `Evaluator = ${evaluatorName}`,
    "",
    ...declarationsOf(termsOf(evaluatorName)).map((term) => formatTerm(term, weights)),
    "",
  ].join("\n");
}

function formatTerm(term: Declaration, weights: readonly number[]): string {
  const size = term.isPaired ? 2 : 1;
  const cells = Array.from({ length: term.cells }, (_, cell) => {
    const first = term.firstWeight + cell * size;
    return weights.slice(first, first + size).join("/");
  });
  const remark = term.isFixed ? "  # never tuned" : "";
  const perLine = term.shape === Shape.MirroredSquares ? 4 : 8;
  if (cells.length <= perLine) return `${term.name} = ${cells.join("  ")}${remark}`;
  const width = Math.max(...cells.map((cell) => cell.length)) + 2;
  const grid = cells.map((cell, index) => (index % perLine === 0 ? "\n" : "") + cell.padStart(width));
  return `${term.name} =${remark}${grid.join("")}`;
}
