/** Predicted against real scores as an SVG, with a panel for each evaluator and the same scale on every axis. */
import { svgText } from "../../engine/formats/svg";
import { signed } from "../shared/figures";
import { Comparison } from "./comparison";
import { Calibration, describeSource } from "./report";

const PLOT_SIZE = 360;
const MARGIN = { left: 70, right: 30, top: 56, bottom: 60 };
const PANEL_WIDTH = MARGIN.left + PLOT_SIZE + MARGIN.right;
const PANEL_HEIGHT = MARGIN.top + PLOT_SIZE + MARGIN.bottom;
const MOST_COLUMNS = 3;
const HEADER_HEIGHT = 56;
const TICK = 10;

/** A generous average at the caption's size, by which a long caption is shrunk to fit. */
const CAPTION = { size: 13, letterWidth: 7.2, indent: 12 };
const COLORS = { point: "#1f66b0", outlier: "#c8401e", grid: "#e2e2e2", ink: "#222" };

interface Range {
  low: number;
  high: number;
}

export function plot(calibration: Calibration): string {
  const { evaluators } = calibration;
  const scores = evaluators.flatMap(({ positions }) =>
    positions.flatMap(({ real, predicted }) => [real, predicted]),
  );
  const range = {
    low: scores.reduce((low, score) => Math.min(low, Math.floor(score / TICK) * TICK), 50 - TICK),
    high: scores.reduce((high, score) => Math.max(high, Math.ceil(score / TICK) * TICK), 50 + TICK),
  };
  const columns = Math.ceil(evaluators.length / Math.ceil(evaluators.length / MOST_COLUMNS));
  const width = columns * PANEL_WIDTH;
  const height = HEADER_HEIGHT + Math.ceil(evaluators.length / columns) * PANEL_HEIGHT;
  const caption = (y: number, words: string): string => {
    const fit = Math.min(1, (width - 2 * CAPTION.indent) / (words.length * CAPTION.letterWidth));
    return svgText(width / 2, y, words, `font-size="${(CAPTION.size * fit).toFixed(1)}"`);
  };
  const outliers = calibration.outliersDropped ? "dropped outliers" : "outliers";
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" ` +
      `font-family="sans-serif" font-size="12" text-anchor="middle" fill="${COLORS.ink}">`,
    `<rect width="${width}" height="${height}" fill="white"/>`,
    caption(22, describeSource(calibration)),
    caption(42, `A perfect prediction lies on the dashed line. Rings are ${outliers}.`),
    ...evaluators.flatMap((comparison, index) => {
      const x = (index % columns) * PANEL_WIDTH + MARGIN.left;
      const y = HEADER_HEIGHT + Math.floor(index / columns) * PANEL_HEIGHT + MARGIN.top;
      return [`<g transform="translate(${x} ${y})">`, ...axes(range), ...panel(comparison, range), "</g>"];
    }),
    "</svg>",
    "",
  ].join("\n");
}

function offset(score: number, { low, high }: Range): number {
  return Math.round((10 * PLOT_SIZE * (score - low)) / (high - low)) / 10;
}

function axes(range: Range): string[] {
  const parts: string[] = [];
  for (let score = range.low; score <= range.high; score += TICK) {
    const along = offset(score, range);
    parts.push(
      `<path d="M${along} 0V${PLOT_SIZE}M0 ${along}H${PLOT_SIZE}" stroke="${COLORS.grid}"/>`,
      svgText(along, PLOT_SIZE + 18, String(score)),
      svgText(-8, PLOT_SIZE - along + 4, String(score), 'text-anchor="end"'),
    );
  }
  return [
    ...parts,
    `<rect width="${PLOT_SIZE}" height="${PLOT_SIZE}" fill="none" stroke="${COLORS.ink}"/>`,
    `<path d="M0 ${PLOT_SIZE}L${PLOT_SIZE} 0" stroke="${COLORS.ink}" stroke-dasharray="5 4"/>`,
    svgText(PLOT_SIZE / 2, PLOT_SIZE + 40, "White's real score (%)"),
    svgText(-PLOT_SIZE / 2, -42, "Predicted score (%)", 'transform="rotate(-90)"'),
  ];
}

function panel({ evaluator, errors, positions }: Comparison, range: Range): string[] {
  const summary = `mean error ${signed(errors.mean)}, standard deviation ${errors.standardDeviation.toFixed(1)}`;
  return [
    svgText(PLOT_SIZE / 2, -28, evaluator, 'font-size="16" font-weight="bold"'),
    svgText(PLOT_SIZE / 2, -10, summary),
    ...positions.map(({ fen, games, real, predicted, isOutlier }) => {
      const style = isOutlier
        ? `r="4" fill="white" fill-opacity="0" stroke="${COLORS.outlier}" stroke-width="1.6"`
        : `r="3" fill="${COLORS.point}" fill-opacity="0.55"`;
      const place = `cx="${offset(real, range)}" cy="${offset(range.high + range.low - predicted, range)}"`;
      return `<circle ${place} ${style}><title>${fen} (${games} games)</title></circle>`;
    }),
  ];
}
