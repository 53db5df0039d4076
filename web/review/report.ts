import { JudgedGame, ReviewedMove } from "../../engine";
import { Child, element, table } from "../shared/dom";
import { scoreText, sideName } from "../shared/notation";

const MARKS = {
  inaccuracy: { glyph: "?!", one: "an inaccuracy", several: "Inaccuracies" },
  mistake: { glyph: "?", one: "a mistake", several: "Mistakes" },
  blunder: { glyph: "??", one: "a blunder", several: "Blunders" },
};
export const MARK_NAMES = Object.keys(MARKS) as (keyof typeof MARKS)[];

export function summaryTable(review: JudgedGame): HTMLElement {
  const rows = (["white", "black"] as const).map((side) => {
    const { accuracy, marks } = review[side];
    const name = review.tags[sideName(side)] ?? "?";
    return [
      element("span", { class: `player ${side}`, title: name }, name === "?" ? sideName(side) : name),
      accuracy === undefined ? "–" : `${accuracy.toFixed(0)}%`,
      ...MARK_NAMES.map((mark) => String(marks[mark])),
    ];
  });
  return table(["", "Accuracy", ...markSigns()], rows);
}

export function markSigns(): HTMLElement[] {
  return MARK_NAMES.map((mark) =>
    element("abbr", { class: mark, title: MARKS[mark].several }, MARKS[mark].glyph),
  );
}

export function judgementOf({
  numbering,
  san,
  mark,
  score,
  better,
  reason,
  difficulty,
}: ReviewedMove): Child[] {
  const name = `${numbering} ${san}`;
  if (!mark) return [element("b", {}, name), score.mate === 0 ? " is mate." : ` leaves ${scoreText(score)}.`];
  return [
    element("b", { class: mark }, name + MARKS[mark].glyph),
    ` is ${MARKS[mark].one}${score.mate === 0 ? "" : ` (${scoreText(score)})`}.`,
    reason && ` ${reason.text.replace(name, "It")}`,
    better && ` Better was ${better.line[0].san} (${scoreText(better.score)}).`,
    difficulty && ` ${difficulty.text}`,
  ];
}
