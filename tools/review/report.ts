import { formatScore } from "../../engine/chess/score";
import { printable } from "../../engine/errors/printable";
import { numberedLine } from "../../engine/review/annotate";
import { MARK_NAMES, MARKS } from "../../engine/review/marks";
import { nameOf } from "../../engine/review/players";
import { Review, ReviewedMove, Side, SideReview } from "../../engine/review/types";
import { table } from "../shared/figures";

export const MARK_TITLES = ["Inaccuracies", "Mistakes", "Blunders"];
export const LONGEST_NAME = 32;
const LONGEST_OCCASION = 60;

export function describeReview(review: Review): string {
  const { number, tags, opening, moves, white, black, complete } = review;
  const occasion = [tags.Event, tags.Date].filter((text) => text && !text.startsWith("?")).join(", ");
  const lines = [
    `Game ${number}: ${titleOf(review)}${occasion && ` (${printable(occasion, LONGEST_OCCASION)})`}`,
  ];
  if (opening) lines.push(opening);
  if (!complete) lines.push(`Interrupted after ${moves.length} ${moves.length === 1 ? "ply" : "plies"}.`);
  if (moves.length === 0) return [...lines, "No move was judged."].join("\n");
  const titles = ["", "Accuracy", ...MARK_TITLES];
  return [
    ...lines,
    "",
    ...listMarked(review),
    "",
    ...table([titles, sideRow("White", white), sideRow("Black", black)]),
  ].join("\n");
}

/** "White - Black, 1-0", safe to print. */
export function titleOf({ tags }: Review): string {
  const name = (side: Side): string => printable(nameOf(side, tags), LONGEST_NAME);
  return `${name("white")} - ${name("black")}, ${printable(tags.Result ?? "*", LONGEST_NAME)}`;
}

/** "12... Nf6?!" */
export function markedName({ numbering, san, mark }: ReviewedMove): string {
  return `${numbering} ${san}${mark ? MARKS[mark].sign : ""}`;
}

function listMarked({ moves }: Review): string[] {
  const marked = moves.flatMap(({ better, ...move }) => (better ? [{ better, move }] : []));
  if (marked.length === 0) return ["No move lost enough to be marked."];
  const [head, ...rows] = table([
    ["Move", "Before", "After", "Loss"],
    ...marked.map(({ better, move }) => [
      markedName(move),
      formatScore(better.score),
      formatScore(move.score),
      `${move.loss.toFixed(0)}%`,
    ]),
  ]);
  return [
    `${head}   Better`,
    ...marked.flatMap(({ better, move: { reason, difficulty, refutation = [] } }, index) => [
      `${rows[index]}   ${numberedLine(better.line).join(" ")}`,
      ...(reason ? [`    ${reason.text}`] : []),
      ...(refutation.length > 0 ? [`    Refutation: ${numberedLine(refutation).join(" ")}`] : []),
      ...(difficulty ? [`    ${difficulty.text}`] : []),
    ]),
  ];
}

function sideRow(name: string, { accuracy, marks }: SideReview): string[] {
  return [
    name,
    accuracy === undefined ? "-" : `${accuracy.toFixed(1)}%`,
    ...MARK_NAMES.map((mark) => String(marks[mark])),
  ];
}
