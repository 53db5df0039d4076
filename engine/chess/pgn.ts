/** Writing a game as PGN, from plain data. */

export interface PgnDraft {
  /** `Result` also ends the moves, and `FEN` gives the first move's number and side. */
  tags: Readonly<Record<string, string>>;
  /** Notes are PGN already, as the scanner gives them: glyphs, comments, and the words of variations. */
  moves: readonly { san: string; comment?: string; notes?: readonly string[] }[];
  openingNotes?: readonly string[];
  /** Stands just before the result. */
  closingComment?: string;
}

/** The seven tags that every game has, in their order, each with its value for "unknown". */
const ROSTER = { Event: "?", Site: "?", Date: "????.??.??", Round: "?", White: "?", Black: "?", Result: "*" };
const LINE_WIDTH = 79;

/** Ends with a blank line, so that games can be appended to one file. */
export function makePgn({ tags, moves, openingNotes = [], closingComment }: PgnDraft): string {
  const allTags = { ...ROSTER, ...tags };
  const head = Object.entries(allTags).map(
    ([name, value]) => `[${name} "${oneLine(value).replace(/["\\]/g, "\\$&")}"]\n`,
  );
  const words = moves.flatMap(({ san, comment, notes = [] }, index) => {
    const ply = firstPly(tags.FEN) + index;
    const isInterrupted =
      index === 0 || Boolean(moves[index - 1].comment) || /[})]$/.test(moves[index - 1].notes?.at(-1) ?? "");
    const number = (ply >> 1) + 1;
    const prefix = ply % 2 === 0 ? `${number}. ` : isInterrupted ? `${number}... ` : "";
    return [prefix + san, ...closeUp(notes), ...makeComment(comment)];
  });
  return `${head.join("")}\n${wrap([...closeUp(openingNotes), ...words, ...makeComment(closingComment), allTags.Result])}\n\n`;
}

/** The local date, as the `Date` tag has it. */
export function makePgnDate(date: Date): string {
  return [date.getFullYear(), date.getMonth() + 1, date.getDate()]
    .map((part) => String(part).padStart(2, "0"))
    .join(".");
}

function firstPly(fen = ""): number {
  const [, side, , , , moveNumber] = fen.split(" ");
  return ((Number(moveNumber) || 1) - 1) * 2 + (side === "b" ? 1 : 0);
}

/** Kept on one line, since a line that starts with `[` or `%` means something else to a reader. */
export function makeComment(text: string | undefined): string[] {
  return text ? [`{${oneLine(text).replaceAll("{", "(").replaceAll("}", ")")}}`] : [];
}

/** Brackets and move numbers stay with their moves, and a comment keeps its line breaks. */
function closeUp(notes: readonly string[]): string[] {
  const words: string[] = [];
  notes.forEach((note, index) => {
    const text = note.split("\n").map(oneLine).join("\n");
    if (notes[index - 1] === "(" || (note === ")" && index > 0)) words[words.length - 1] += text;
    else if (/^\d+\.+$/.test(notes[index - 1] ?? "")) words[words.length - 1] += ` ${text}`;
    else words.push(text);
  });
  return words;
}

function oneLine(text: string): string {
  return text.replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, " ");
}

function wrap(words: string[]): string {
  const lines = [words[0]];
  for (const word of words.slice(1)) {
    if (lines[lines.length - 1].length + 1 + word.length > LINE_WIDTH) lines.push(word);
    else lines[lines.length - 1] += ` ${word}`;
  }
  return lines.join("\n");
}

/** UCI puts a title, a rating and the kind of player in front of an opponent's name. */
export function playerName(opponent: string): string {
  return opponent.replace(/^\S+ (\d+|none) (computer|human) +(?=\S)/, "");
}
