import { PlayerSummary } from "../../engine";
import { shape } from "../shared/dom";

const PLOT = { width: 420, height: 130, left: 44, right: 8, top: 8, bottom: 20 };
const TICKS = [0, 25, 50, 75, 100];
/** The line is the mean of this many games, up to each. */
const TREND_GAMES = 5;

/** A dot for each game's accuracy, which leads to the game, and a line for the trend. */
export function accuracyChart(games: PlayerSummary["games"], onPick: (number: number) => void): SVGElement {
  const { width, height, left, right, top, bottom } = PLOT;
  const xOf = (index: number): number => left + ((index + 0.5) / games.length) * (width - left - right);
  const yOf = (accuracy: number): number => top + (1 - accuracy / 100) * (height - top - bottom);
  const trend = games.map((_, index) => {
    const run = games.slice(Math.max(0, index + 1 - TREND_GAMES), index + 1);
    return `${xOf(index)},${yOf(run.reduce((sum, { accuracy }) => sum + accuracy, 0) / run.length)}`;
  });
  const dots = games.map(({ number, date, opponent, accuracy }, index) => {
    const title = shape("title", {}, `${accuracy.toFixed(0)}% against ${opponent}${date ? `, ${date}` : ""}`);
    const dot = shape("circle", { cx: xOf(index), cy: yOf(accuracy), r: 3 }, title);
    dot.addEventListener("click", () => onPick(number));
    return dot;
  });
  return shape(
    "svg",
    {
      class: "chart",
      viewBox: `0 0 ${width} ${height}`,
      role: "img",
      "aria-label": "Accuracy, game by game",
    },
    ...TICKS.flatMap((tick) => [
      shape("line", { x1: left, x2: width - right, y1: yOf(tick), y2: yOf(tick) }),
      shape("text", { x: left - 5, y: yOf(tick) + 3, "text-anchor": "end" }, `${tick}%`),
    ]),
    shape("text", { x: left, y: height - 4 }, games[0].date ?? "First game"),
    shape(
      "text",
      { x: width - right, y: height - 4, "text-anchor": "end" },
      games.at(-1)!.date ?? "Last game",
    ),
    shape("polyline", { points: trend.join(" ") }),
    ...dots,
  );
}
