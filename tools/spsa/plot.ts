/** A small graph for each number: its path through the run, against the value that it started from. */
import { svgText } from "../../engine/formats/svg";
import { SpsaState } from "./spsa";

const COLUMNS = 4;
const CELL = { width: 270, height: 130 };
const PLOT = { left: 52, top: 28, width: 205, height: 85 };

export function drawPaths(state: SpsaState): string {
  const width = CELL.width * Math.min(COLUMNS, state.values.length);
  const height = CELL.height * Math.ceil(state.values.length / COLUMNS) + 24;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" font-family="sans-serif" font-size="11">`,
    '<rect width="100%" height="100%" fill="white"/>',
    ...state.values.map((_, index) => drawOne(state, index)),
    svgText(PLOT.left, height - 10, `After ${2 * state.pairsDone} of ${2 * state.pairs} games`),
    "</svg>\n",
  ].join("\n");
}

function drawOne({ parameters, values, path, pairs, pairsDone }: SpsaState, index: number): string {
  const { name, value: start, step } = parameters[index];
  const points = [...path, { pairs: pairsDone, values }].map((point) => [point.pairs, point.values[index]]);
  // At least a step either way, so that mere jitter looks small.
  const reach = Math.max(step, ...points.map(([, value]) => Math.abs(value - start)));
  const yOf = (value: number): number => (PLOT.height / 2) * (1 - (value - start) / reach);
  const line = points.map(
    ([done, value]) => `${((PLOT.width * done) / pairs).toFixed(1)},${yOf(value).toFixed(1)}`,
  );
  const short = (value: number): number => Number(value.toPrecision(4));
  const [x, y] = [
    CELL.width * (index % COLUMNS) + PLOT.left,
    CELL.height * Math.floor(index / COLUMNS) + PLOT.top,
  ];
  return [
    `<g transform="translate(${x} ${y})">`,
    svgText(0, -8, `${name} ${short(values[index])}`, 'font-weight="bold"'),
    `<rect width="${PLOT.width}" height="${PLOT.height}" fill="#f3f4f6"/>`,
    `<path d="M0 ${yOf(start)}h${PLOT.width}" stroke="#9ca3af" stroke-dasharray="3"/>`,
    ...[start + reach, start, start - reach].map((value) =>
      svgText(-5, yOf(value) + 4, `${short(value)}`, 'text-anchor="end" fill="#555"'),
    ),
    `<polyline points="${line.join(" ")}" fill="none" stroke="#1d4ed8" stroke-width="1.5"/>`,
    "</g>",
  ].join("");
}
