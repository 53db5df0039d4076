/** A small graph for each number: its path through the run, against the value that it started from. */
import { Layout, line, Panel, sheet, text } from "../shared/plot";
import { SpsaState } from "./spsa";

const LAYOUT: Layout = {
  width: 200,
  height: 85,
  margin: { left: 56, right: 14, top: 30, bottom: 15 },
  columns: 4,
};

export function drawPaths(state: SpsaState): string {
  const panels = state.values.map((_, index) => drawPath(state, index));
  return sheet(LAYOUT, panels, [`After ${2 * state.pairsDone} of ${2 * state.pairs} games`]);
}

function drawPath({ parameters, values, path, pairs, pairsDone }: SpsaState, index: number): string[] {
  const { name, value: start, step } = parameters[index];
  const points = [...path, { pairs: pairsDone, values }].map((point) => [point.pairs, point.values[index]]);
  // At least a step either way, so that mere jitter looks small.
  const reach = Math.max(step, ...points.map(([, value]) => Math.abs(value - start)));
  const short = (value: number): string => String(Number(value.toPrecision(4)));
  const [low, high] = [start - reach, start + reach];
  const ticks = [low, start, high].map((value) => [value, short(value)] as const);
  const panel = new Panel(LAYOUT, { low: 0, high: pairs, ticks: [] }, { low, high, ticks });
  const curve = points.map(([done, value]) => panel.at(done, value));
  return [
    text(0, -8, `${name} ${short(values[index])}`, { "text-anchor": "start", "font-weight": "bold" }),
    ...panel.axes(),
    line(curve, { stroke: "#1d4ed8", "stroke-width": 1.5 }),
  ];
}
