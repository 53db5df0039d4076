/** White's expected score through each game, as an SVG with a panel for each. */
import { printable } from "../errors/printable";
import { svgText } from "../formats/svg";
import { MARK_NAMES, MARKS } from "./judge";
import { Mark, Review, ReviewedMove } from "./types";

const PLOT = { width: 800, height: 240 };
const MARGIN = { left: 70, right: 30, top: 66, bottom: 54 };
const WIDTH = MARGIN.left + PLOT.width + MARGIN.right;
const PANEL_HEIGHT = MARGIN.top + PLOT.height + MARGIN.bottom;
const COLORS = { white: "#f6f4ef", black: "#4b4f57", grid: "#9a9da3", ink: "#222" };
const MARK_COLORS: Record<Mark, string> = { inaccuracy: "#e6b800", mistake: "#f07d1a", blunder: "#dc2f2f" };
const MOST_TICKS = 16;
const LONGEST_NAME = 32;
/** The room that a move's name takes. */
const LABEL = { width: 76, height: 15 };

interface Point {
  x: number;
  y: number;
}

export function drawGraphs(reviews: readonly Review[]): string {
  const height = Math.max(1, reviews.length) * PANEL_HEIGHT;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${height}" viewBox="0 0 ${WIDTH} ${height}" ` +
      `font-family="sans-serif" font-size="12" text-anchor="middle" fill="${COLORS.ink}">`,
    `<rect width="${WIDTH}" height="${height}" fill="white"/>`,
    ...reviews.flatMap((review, index) => [
      `<g transform="translate(${MARGIN.left} ${index * PANEL_HEIGHT + MARGIN.top})">`,
      ...heading(review),
      ...panel(review),
      "</g>",
    ]),
    "</svg>",
    "",
  ].join("\n");
}

/** "White - Black, 1-0", safe to print. */
export function titleOf({ tags }: Review): string {
  const name = (side: string): string =>
    printable(/^\??$/.test(tags[side] ?? "") ? side : tags[side], LONGEST_NAME);
  return `${name("White")} - ${name("Black")}, ${printable(tags.Result ?? "*", LONGEST_NAME)}`;
}

/** "12... Nf6?!" */
export function markedName({ numbering, san, mark }: ReviewedMove): string {
  return `${numbering} ${san}${mark ? MARKS[mark].sign : ""}`;
}

function heading(review: Review): string[] {
  const LEGEND_STEP = 96;
  const percent = (accuracy?: number): string => (accuracy === undefined ? "-" : `${accuracy.toFixed(0)}%`);
  const accuracies = `Accuracy: White ${percent(review.white.accuracy)}, Black ${percent(review.black.accuracy)}`;
  return [
    svgText(0, -38, titleOf(review), 'text-anchor="start" font-size="16" font-weight="bold"'),
    svgText(0, -16, accuracies + (review.complete ? "" : " (stopped early)"), 'text-anchor="start"'),
    ...MARK_NAMES.flatMap((mark, index) => {
      const x = PLOT.width - (MARK_NAMES.length - index) * LEGEND_STEP + 36;
      return [dot({ x, y: -20 }, mark, mark), svgText(x + 10, -16, mark, 'text-anchor="start"')];
    }),
  ];
}

function panel({ start, moves }: Review): string[] {
  const points = [start?.expected ?? 50, ...moves.map(({ expected }) => expected)].map((expected, ply) => ({
    x: Math.round((10 * PLOT.width * ply) / Math.max(1, moves.length)) / 10,
    y: heightOf(expected),
  }));
  const curve = points.map(({ x, y }) => `${x} ${y}`).join("L");
  const marked = moves.filter(({ mark }) => mark);
  return [
    `<rect width="${PLOT.width}" height="${PLOT.height}" fill="${COLORS.black}"/>`,
    `<path d="M0 ${PLOT.height}L${curve}H${PLOT.width}V${PLOT.height}Z" fill="${COLORS.white}"/>`,
    ...axes(moves, points),
    ...marked.map((move) =>
      dot(points[move.ply], move.mark!, `${markedName(move)} ${move.better!.line[0].san} was better`),
    ),
    ...labels(marked, points),
  ];
}

function heightOf(expected: number): number {
  return Math.round((PLOT.height * (100 - expected)) / 10) / 10;
}

function axes(moves: readonly ReviewedMove[], points: readonly Point[]): string[] {
  const moveCount = moves.length / 2;
  const every = moveCount <= MOST_TICKS ? 1 : 5 * Math.ceil(moveCount / MOST_TICKS / 5);
  const ticks = moves.filter(({ side, numbering }) => side === "white" && parseInt(numbering) % every === 0);
  return [
    ...[0, 25, 50, 75, 100].flatMap((expected) => [
      `<path d="M0 ${heightOf(expected)}H${PLOT.width}" stroke="${COLORS.grid}" stroke-width="${expected === 50 ? 1 : 0.4}"/>`,
      svgText(-8, heightOf(expected) + 4, `${expected}%`, 'text-anchor="end"'),
    ]),
    ...ticks.flatMap(({ ply, numbering }) => [
      `<path d="M${points[ply].x} ${PLOT.height}v5" stroke="${COLORS.ink}"/>`,
      svgText(points[ply].x, PLOT.height + 19, String(parseInt(numbering))),
    ]),
    `<rect width="${PLOT.width}" height="${PLOT.height}" fill="none" stroke="${COLORS.ink}"/>`,
    svgText(PLOT.width / 2, PLOT.height + 38, "Move"),
    svgText(-PLOT.height / 2, -50, "White's expected score", 'transform="rotate(-90)"'),
  ];
}

function dot({ x, y }: Point, mark: Mark, title: string): string {
  return `<circle cx="${x}" cy="${y}" r="5" fill="${MARK_COLORS[mark]}" stroke="${COLORS.ink}"><title>${title}</title></circle>`;
}

/** The worst moves are named first, and a name that would cover another is left out. */
function labels(marked: readonly ReviewedMove[], points: readonly Point[]): string[] {
  const placed: Point[] = [];
  return marked
    .toSorted((a, b) => b.loss - a.loss)
    .flatMap((move) => {
      const { x, y } = points[move.ply];
      // A slip of White's is a dip, so there is room below it.
      const isBelow = move.side === "white" ? y < PLOT.height - 2 * LABEL.height : y < 2 * LABEL.height;
      const place = {
        x: Math.min(Math.max(x, LABEL.width / 2), PLOT.width - LABEL.width / 2),
        y: y + (isBelow ? 1 : -1) * (LABEL.height + 2),
      };
      const covers = (other: Point): boolean =>
        Math.abs(other.x - place.x) < LABEL.width && Math.abs(other.y - place.y) < LABEL.height;
      if (placed.some(covers)) return [];
      placed.push(place);
      return [
        `<rect x="${place.x - LABEL.width / 2}" y="${place.y - LABEL.height / 2}" width="${LABEL.width}" height="${LABEL.height}" rx="3" fill="white" fill-opacity="0.85"/>`,
        svgText(place.x, place.y + 4, markedName(move), 'font-size="11"'),
      ];
    });
}
