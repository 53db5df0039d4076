/** Plots as SVG. A sheet holds panels, and a panel's marks are placed in pixels from its upper left corner. */

export const INK = "#222";

type Attributes = Record<string, string | number>;

export interface Point {
  x: number;
  y: number;
}

export interface Axis {
  low: number;
  high: number;
  ticks: readonly (readonly [value: number, label: string])[];
  title?: string;
}

export interface Layout {
  width: number;
  height: number;
  margin: { left: number; right: number; top: number; bottom: number };
  columns: number;
}

/** A generous average at the caption's size, by which a long caption is shrunk to fit. */
const CAPTION = { size: 13, letterWidth: 7.2, indent: 12, height: 22 };

export function element(name: string, attributes: Attributes, content = ""): string {
  const list = Object.entries(attributes).map(
    ([key, value]) => ` ${key}="${typeof value === "number" ? rounded(value) : value}"`,
  );
  return `<${name}${list.join("")}${content ? `>${content}</${name}>` : "/>"}`;
}

/** Centred, unless the attributes say otherwise. */
export function text(x: number, y: number, words: string, attributes: Attributes = {}): string {
  return element("text", { x, y, ...attributes }, escaped(words));
}

export function line(points: readonly Point[], attributes: Attributes): string {
  const list = points.map(({ x, y }) => `${rounded(x)},${rounded(y)}`);
  return element("polyline", { points: list.join(" "), fill: "none", ...attributes });
}

export function dot({ x, y }: Point, tooltip: string, attributes: Attributes): string {
  return element("circle", { cx: x, cy: y, ...attributes }, element("title", {}, escaped(tooltip)));
}

export class Panel {
  constructor(
    private readonly layout: Layout,
    private readonly across: Axis,
    private readonly up: Axis,
  ) {}

  at(x: number, y: number): Point {
    const share = (value: number, { low, high }: Axis): number => (value - low) / (high - low);
    return { x: this.layout.width * share(x, this.across), y: this.layout.height * (1 - share(y, this.up)) };
  }

  /** The grid, the frame and their labels. */
  axes(): string[] {
    const { across, up } = this;
    const { width, height, margin } = this.layout;
    const grid = { stroke: "#9a9da3", "stroke-width": 0.4 };
    return [
      ...across.ticks.flatMap(([x, label]) => [
        line([this.at(x, up.low), this.at(x, up.high)], grid),
        text(this.at(x, 0).x, height + 18, label),
      ]),
      ...up.ticks.flatMap(([y, label]) => [
        line([this.at(across.low, y), this.at(across.high, y)], grid),
        text(-8, this.at(0, y).y + 4, label, { "text-anchor": "end" }),
      ]),
      element("rect", { width, height, fill: "none", stroke: INK }),
      across.title ? text(width / 2, height + 38, across.title) : "",
      up.title ? text(-height / 2, 22 - margin.left, up.title, { transform: "rotate(-90)" }) : "",
    ];
  }
}

/** The whole file: the captions, and under them each panel's marks, row by row. */
export function sheet(layout: Layout, panels: readonly string[][], captions: readonly string[] = []): string {
  const { margin } = layout;
  const columns = Math.min(layout.columns, panels.length);
  const cellWidth = margin.left + layout.width + margin.right;
  const cellHeight = margin.top + layout.height + margin.bottom;
  const top = captions.length * CAPTION.height;
  const [width, height] = [columns * cellWidth, top + Math.ceil(panels.length / columns) * cellHeight];
  const parts = [
    element("rect", { width, height, fill: "white" }),
    ...captions.map((words, row) => {
      const fit = Math.min(1, (width - 2 * CAPTION.indent) / (words.length * CAPTION.letterWidth));
      return text(width / 2, (row + 1) * CAPTION.height, words, { "font-size": CAPTION.size * fit });
    }),
    ...panels.map((marks, index) => {
      const x = (index % columns) * cellWidth + margin.left;
      const y = top + Math.floor(index / columns) * cellHeight + margin.top;
      return element("g", { transform: `translate(${x} ${y})` }, marks.join("\n"));
    }),
  ];
  const size = { xmlns: "http://www.w3.org/2000/svg", width, height, viewBox: `0 0 ${width} ${height}` };
  const style = { "font-family": "sans-serif", "font-size": 12, "text-anchor": "middle", fill: INK };
  return `${element("svg", { ...size, ...style }, parts.join("\n"))}\n`;
}

function rounded(value: number): number {
  return Math.round(100 * value) / 100;
}

/** XML has no way to write most control characters. */
function escaped(words: string): string {
  return words.replace(/[\p{Cc}\uFFFE\uFFFF]/gu, " ").replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}
