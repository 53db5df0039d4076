import { Review } from "../../engine";
import { fill, shape } from "../shared/dom";

const WIDTH = 400;
const HEIGHT = 104;
/** Room for a mark at the very edge. */
const INSET = 5;

/** White's expected score through the game. A click or a drag goes to a move. */
export class Graph {
  readonly element = shape("svg", {
    class: "graph",
    viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
    role: "img",
    "aria-label": "White's expected score, move by move",
  });
  private readonly needle = shape("line", { class: "needle", y2: HEIGHT });
  private plies = 1;

  constructor(onPick: (ply: number) => void) {
    const pick = ({ clientX, buttons }: PointerEvent): void => {
      if (buttons !== 1) return;
      const { left, width } = this.element.getBoundingClientRect();
      const x = ((clientX - left) / width) * WIDTH;
      onPick(Math.round(((x - INSET) / (WIDTH - 2 * INSET)) * this.plies));
    };
    this.element.addEventListener("pointerdown", pick);
    this.element.addEventListener("pointermove", pick);
  }

  draw({ start, moves }: Review): void {
    this.plies = Math.max(moves.length, 1);
    const heights = [start, ...moves].map((standing) => yOf(standing?.expected ?? 50));
    const curve = heights.map((y, ply) => `${this.xOf(ply)},${y}`);
    const area = [
      `0,${HEIGHT}`,
      `0,${heights[0]}`,
      ...curve,
      `${WIDTH},${heights.at(-1)}`,
      `${WIDTH},${HEIGHT}`,
    ];
    fill(
      this.element,
      shape("polygon", { points: area.join(" ") }),
      shape("line", { class: "level", x2: WIDTH, y1: HEIGHT / 2, y2: HEIGHT / 2 }),
      this.needle,
      ...moves.map(
        ({ mark, ply }) =>
          mark && shape("circle", { class: mark, cx: this.xOf(ply), cy: heights[ply], r: 4 }),
      ),
    );
  }

  pointAt(ply: number): void {
    for (const end of ["x1", "x2"]) this.needle.setAttribute(end, String(this.xOf(ply)));
  }

  private xOf(ply: number): number {
    return INSET + (ply / this.plies) * (WIDTH - 2 * INSET);
  }
}

function yOf(expected: number): number {
  return INSET + (1 - expected / 100) * (HEIGHT - 2 * INSET);
}
