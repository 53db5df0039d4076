/** Writes a game again with the review's notes among its own, in place of those of an earlier review. */
import { Game } from "../chess/game";
import { makeComment, makePgn } from "../chess/pgn";
import { PgnGame } from "../chess/pgn-replay";
import { NULL_MOVE_WORD, ScannedGame } from "../chess/pgn-scanner";
import { formatScore, Score } from "../chess/score";
import { MARKS } from "./judge";
import { Mark, Review, ReviewedMove, Step } from "./types";

/** The PGN standard's numbers for the signs that people write. */
// prettier-ignore
const NAGS: Readonly<Record<string, number | undefined>> = {
  "!": 1, "?": 2, "!!": 3, "??": 4, "!?": 5, "?!": 6, "□": 7, "=": 10, "∞": 13, "+=": 14, "+/=": 14, "⩲": 14,
  "=+": 15, "=/+": 15, "⩱": 15, "+/-": 16, "±": 16, "-/+": 17, "∓": 17, "+-": 18, "-+": 19, N: 146, TN: 146,
};
const MOVE_NAG = /^\$[1-6]$/;
const SIGNS_ON_A_MOVE = /(?<=[1-8NBRQO0][+#]?)([!?]*)(\+\/?[-=]|[-=]\/?\+|[=±∓⩲⩱∞])?$/;

/** Other programs may have broken these over lines. "Adds" says that the move's glyph is not the review's. */
const EVAL = /\s*\[%eval\s[^\]]*\]/g;
const VERDICT = /\s*Snail(\s+adds)?:\s+(inaccuracy|mistake|blunder)\.\s+\S+\s+was\s+better\./;
const BETTER_LINE_END = /^\{\s*Snail's\s+line:\s+\S+\s*\}$/;

/** A glyph, a comment or a whole variation, as the scanner's notes. */
type Annotation = string[];

/** `game` is as much of `scanned` as can be played, if any of it. */
export function annotate(
  scanned: ScannedGame,
  game: PgnGame | undefined,
  review: Omit<Review, "pgn">,
): string {
  const sans = game ? new Game(game.setup, game.moves).sanMoves() : [];
  // Other programs refuse a game with an illegal move, so from there on it is kept as a comment.
  const isBroken =
    game && sans.length < scanned.words.length && !NULL_MOVE_WORD.test(scanned.words[sans.length]);
  const moves = (isBroken ? sans : scanned.words).map((word, index) => {
    const signs = sans[index] ? SIGNS_ON_A_MOVE.exec(scanned.words[index])?.slice(1) : [];
    const notes = [...(signs ?? []).filter(Boolean), ...(scanned.notes[index + 1] ?? [])];
    return { san: sans[index] ?? (NULL_MOVE_WORD.test(word) ? "--" : word), annotations: group(notes) };
  });
  const opening = group(scanned.notes[0] ?? []);
  if (isBroken) (moves.at(-1)?.annotations ?? opening).push(unplayable(scanned, sans.length));
  return makePgn({
    tags: { Annotator: "Snail", ...review.tags, ...accuracyTags(review) },
    openingNotes: opening.flat(),
    moves: moves.map(({ san, annotations }, index) => {
      const judged = review.moves[index];
      return { san, notes: (judged ? withReview(withoutReview(annotations), judged) : annotations).flat() };
    }),
  });
}

/** The moves with their numbers: `12... Nf6 13. e5`. */
export function numberedLine(line: readonly Step[]): string[] {
  return line.flatMap(({ numbering, san }, index) =>
    index > 0 && numbering.endsWith("...") ? [san] : [numbering, san],
  );
}

function accuracyTags({ white, black, complete }: Omit<Review, "pgn">): Record<string, string> {
  const tags = Object.entries({ WhiteAccuracy: white.accuracy, BlackAccuracy: black.accuracy });
  return Object.fromEntries(
    tags.flatMap(([name, value]) => (complete && value !== undefined ? [[name, value.toFixed(1)]] : [])),
  );
}

function group(notes: readonly string[]): Annotation[] {
  const annotations: Annotation[] = [];
  let depth = 0;
  for (const note of notes) {
    if (depth > 0) annotations[annotations.length - 1].push(note);
    else if (/^(\{|\($|\$\d)/.test(note)) annotations.push([note]);
    else if (NAGS[note]) annotations.push([`$${NAGS[note]}`]);
    else if (!/^(e\.?p|[+#,]$)/.test(note)) annotations.push(makeComment(note));
    depth += Number(note === "(") - Number(note === ")");
  }
  return annotations;
}

function unplayable({ words, notes }: ScannedGame, from: number): Annotation {
  const rest = words.slice(from).flatMap((word, index) => [word, ...(notes[from + index + 1] ?? [])]);
  return makeComment(`The record goes on, but its next move cannot be played: ${rest.join(" ")}`);
}

function withoutReview(annotations: readonly Annotation[]): Annotation[] {
  const verdict = annotations.map(([note]) => VERDICT.exec(note)).find(Boolean);
  const ownNag = verdict && !verdict[1] ? nagOf(verdict[2] as Mark) : undefined;
  return annotations.flatMap((annotation) => {
    const [note] = annotation;
    if (note === ownNag || isBetterLine(annotation)) return [];
    const kept = note.replace(EVAL, "").replace(VERDICT, "");
    if (kept === note) return [annotation];
    return /^\{\s*\}$/.test(kept) ? [] : [[kept]];
  });
}

/** One that someone has since added notes to is theirs. */
function isBetterLine([first, ...rest]: Annotation): boolean {
  const notes = rest.filter((note) => /^[{($]/.test(note));
  return first === "(" && notes.length === 1 && BETTER_LINE_END.test(notes[0]);
}

/** Some readers take only glyphs, then one comment, then variations. */
function withReview(annotations: readonly Annotation[], { score, mark, better }: ReviewedMove): Annotation[] {
  const nags = annotations.filter(([note]) => note.startsWith("$"));
  const rest = annotations.filter(([note]) => !note.startsWith("$"));
  const words = score.mate === 0 ? [] : [`[%eval ${evalOf(score)}]`];
  if (mark && better) {
    const isJudged = nags.some(([nag]) => MOVE_NAG.test(nag));
    if (!isJudged) nags.unshift([nagOf(mark)]);
    words.push(`Snail${isJudged ? " adds" : ""}: ${mark}. ${better.line[0].san} was better.`);
    rest.push(["(", ...numberedLine(better.line), `{Snail's line: ${formatScore(better.score)}}`, ")"]);
  }
  if (words.length === 0) return [...nags, ...rest];
  const comment = rest[0]?.[0].startsWith("{") ? rest.shift()![0].slice(1, -1).trim() : "";
  return [...nags, [`{${[comment, ...words].join(" ").trimStart()}}`], ...rest];
}

function nagOf(mark: Mark): string {
  return `$${NAGS[MARKS[mark].sign]}`;
}

function evalOf(score: Score): string {
  return formatScore(score).replace("+", "");
}
