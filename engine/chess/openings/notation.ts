/**
 * Splits opening lines into a tree of steps. It knows no chess.
 *
 *     1.e4:60 c5:70 {B20 Sicilian Defence} 2.Nf3
 *      1...g5:0 2.d4
 *
 * A numbered move branches from the line before it at that point; line breaks and indentation are only for
 * the eye. After the colon comes a weight among the moves of that position, which a lone move does not need.
 * A move of weight 0 is answered and named, but never chosen. Braces name the position just reached.
 */

export interface Opening {
  name: string;
  eco?: string;
}

export interface Step {
  san: string;
  weight: number;
  opening?: Opening;
  replies: Step[];
  /** Of the line up to here. */
  captures: number;
}

const STEP = /\s*(?:(\d+)\.(\.\.)?)?([\w+=-]+)(?::(\d+))?(?:\s+\{(?:([A-E]\d\d) )?([^{}\n]+)\})?\s*/y;
const DEFAULT_WEIGHT = 1;
const QUOTED_LETTERS = 40;

/** @throws Error that quotes the place where the text is wrong. */
export function parseLines(text: string): { firstMoves: Step[]; mostCaptures: number } {
  const line: Step[] = [{ san: "", weight: 0, replies: [], captures: 0 }];
  let mostCaptures = 0;
  for (let at = 0; at < text.length; at = STEP.lastIndex) {
    STEP.lastIndex = at;
    const match = STEP.exec(text);
    const ply = match?.[1] ? Number(match[1]) * 2 - (match[2] ? 0 : 1) : line.length;
    const before = line[ply - 1];
    if (!match || !before) throw new Error(`no line goes on with "${text.slice(at, at + QUOTED_LETTERS)}"`);
    const step: Step = {
      san: match[3],
      weight: Number(match[4] ?? DEFAULT_WEIGHT),
      opening: match[6] ? { name: match[6], eco: match[5] } : undefined,
      replies: [],
      captures: before.captures + (match[3].includes("x") ? 1 : 0),
    };
    before.replies.push(step);
    line.length = ply;
    line.push(step);
    mostCaptures = Math.max(mostCaptures, step.captures);
  }
  return { firstMoves: line[0].replies, mostCaptures };
}
