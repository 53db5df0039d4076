/** Predicted against real scores, with a panel for each evaluator and the same scale on every axis. */
import { signed } from "../shared/figures";
import { dot, INK, line, Panel, sheet, text } from "../shared/plot";
import { Calibration, describeSource } from "./report";

const SIDE = 360;
const MARGIN = { left: 70, right: 30, top: 60, bottom: 56 };
const MOST_COLUMNS = 3;
const TICK = 10;
const POINT = { r: 3, fill: "#1f66b0", "fill-opacity": 0.55 };
const OUTLIER = { r: 4, "fill-opacity": 0, stroke: "#c8401e", "stroke-width": 1.6 };

export function plot(calibration: Calibration): string {
  const { evaluators, outliersDropped } = calibration;
  const scores = evaluators.flatMap(({ positions }) =>
    positions.flatMap(({ real, predicted }) => [real, predicted]),
  );
  const low = scores.reduce((least, score) => Math.min(least, Math.floor(score / TICK) * TICK), 50 - TICK);
  const high = scores.reduce((most, score) => Math.max(most, Math.ceil(score / TICK) * TICK), 50 + TICK);
  const marks = Array.from({ length: (high - low) / TICK + 1 }, (_, index) => low + index * TICK);
  const axis = { low, high, ticks: marks.map((score) => [score, String(score)] as const) };
  const columns = Math.ceil(evaluators.length / Math.ceil(evaluators.length / MOST_COLUMNS));
  const layout = { width: SIDE, height: SIDE, margin: MARGIN, columns };
  const panel = new Panel(
    layout,
    { ...axis, title: "White's real score (%)" },
    { ...axis, title: "Predicted score (%)" },
  );
  const panels = evaluators.map(({ evaluator, errors: { mean, standardDeviation }, positions }) => [
    text(SIDE / 2, -28, evaluator, { "font-size": 16, "font-weight": "bold" }),
    text(SIDE / 2, -10, `mean error ${signed(mean)}, standard deviation ${standardDeviation.toFixed(1)}`),
    ...panel.axes(),
    line([panel.at(low, low), panel.at(high, high)], { stroke: INK, "stroke-dasharray": "5 4" }),
    ...positions.map(({ fen, games, real, predicted, isOutlier }) =>
      dot(panel.at(real, predicted), `${fen} (${games} games)`, isOutlier ? OUTLIER : POINT),
    ),
  ]);
  return sheet(layout, panels, [
    describeSource(calibration),
    `A perfect prediction lies on the dashed line. Rings are ${outliersDropped ? "dropped " : ""}outliers.`,
  ]);
}
