/** White's expected score through each game, as an SVG with a panel for each. */
import { MARK_NAMES } from "../../engine/review/marks";
import { Mark, Review, ReviewedMove } from "../../engine/review/types";
import { Axis, dot, element, INK, Layout, line, Panel, Point, sheet, text } from "../shared/plot";
import { markedName, titleOf } from "./report";

const PLOT: Layout = {
  width: 800,
  height: 240,
  margin: { left: 70, right: 30, top: 66, bottom: 54 },
  columns: 1,
};
const COLORS = { white: "#f6f4ef", black: "#4b4f57", level: "#9a9da3" };
const MARK_COLORS: Record<Mark, string> = { inaccuracy: "#e6b800", mistake: "#f07d1a", blunder: "#dc2f2f" };
const MOST_TICKS = 16;
/** The room that a move's name takes. */
const LABEL = { width: 76, height: 15 };

const EXPECTED: Axis = {
  low: 0,
  high: 100,
  ticks: [0, 25, 50, 75, 100].map((expected) => [expected, `${expected}%`]),
  title: "White's expected score",
};

export function drawGraphs(reviews: readonly Review[]): string {
  const panels = reviews.map((review) => [...heading(review), ...graph(review)]);
  return sheet(PLOT, panels);
}

function heading(review: Review): string[] {
  const LEGEND_STEP = 96;
  const left = { "text-anchor": "start" };
  const percent = (accuracy?: number): string => (accuracy === undefined ? "-" : `${accuracy.toFixed(0)}%`);
  const accuracies = `Accuracy: White ${percent(review.white.accuracy)}, Black ${percent(review.black.accuracy)}`;
  return [
    text(0, -38, titleOf(review), { ...left, "font-size": 16, "font-weight": "bold" }),
    text(0, -16, accuracies + (review.complete ? "" : " (stopped early)"), left),
    ...MARK_NAMES.flatMap((mark, index) => {
      const x = PLOT.width - (MARK_NAMES.length - index) * LEGEND_STEP + 36;
      return [markDot({ x, y: -20 }, mark, mark), text(x + 10, -16, mark, left)];
    }),
  ];
}

function graph({ start, moves }: Review): string[] {
  const plies = Math.max(1, moves.length);
  const panel = new Panel(PLOT, { low: 0, high: plies, ticks: moveTicks(moves), title: "Move" }, EXPECTED);
  const points = [start, ...moves].map((standing, ply) => panel.at(ply, standing?.expected ?? 50));
  const area = [panel.at(0, 0), ...points, { x: PLOT.width, y: points.at(-1)!.y }, panel.at(plies, 0)];
  const marked = moves.filter(({ mark }) => mark);
  return [
    element("rect", { width: PLOT.width, height: PLOT.height, fill: COLORS.black }),
    line(area, { fill: COLORS.white }),
    line([panel.at(0, 50), panel.at(plies, 50)], { stroke: COLORS.level }),
    ...panel.axes(),
    ...marked.map((move) =>
      markDot(points[move.ply], move.mark!, `${markedName(move)} ${move.better!.line[0].san} was better`),
    ),
    ...labels(marked, points),
  ];
}

function moveTicks(moves: readonly ReviewedMove[]): Axis["ticks"] {
  const moveCount = moves.length / 2;
  const every = moveCount <= MOST_TICKS ? 1 : 5 * Math.ceil(moveCount / MOST_TICKS / 5);
  return moves
    .filter(({ side, numbering }) => side === "white" && parseInt(numbering) % every === 0)
    .map(({ ply, numbering }) => [ply, String(parseInt(numbering))]);
}

function markDot(point: Point, mark: Mark, tooltip: string): string {
  return dot(point, tooltip, { r: 5, fill: MARK_COLORS[mark], stroke: INK });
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
      const corner = { x: place.x - LABEL.width / 2, y: place.y - LABEL.height / 2 };
      return [
        element("rect", { ...corner, ...LABEL, rx: 3, fill: "white", "fill-opacity": 0.85 }),
        text(place.x, place.y + 4, markedName(move), { "font-size": 11 }),
      ];
    });
}
