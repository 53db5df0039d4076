import { JudgedGame } from "../../engine";
import { fill, shape } from "../shared/dom";

const WIDTH = 400;
const HEIGHT = 84;
/** Room for a mark at the very edge. */
const INSET = 5;
/** In pixels to either side, which makes a mark as wide as a finger. */
const MARK_REACH = matchMedia("(pointer: coarse)").matches ? 22 : 8;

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
  private marked: number[] = [];

  /** A finger picks only by a tap, since it may be scrolling the page. */
  constructor(onPick: (ply: number) => void) {
    this.element.addEventListener("click", (event) => onPick(this.plyAt(event, true)));
    this.element.addEventListener("pointermove", (event) => {
      if (event.buttons === 1 && event.pointerType === "mouse") onPick(this.plyAt(event, false));
    });
  }

  draw({ start, moves }: JudgedGame): void {
    this.plies = Math.max(moves.length, 1);
    this.marked = moves.filter(({ mark }) => mark).map(({ ply }) => ply);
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

  private plyAt({ clientX }: MouseEvent, prefersMarks: boolean): number {
    const { left, width } = this.element.getBoundingClientRect();
    const distance = (ply: number): number => Math.abs(left + (this.xOf(ply) / WIDTH) * width - clientX);
    const near = this.marked.filter((ply) => prefersMarks && distance(ply) <= MARK_REACH);
    const plies = near.length > 0 ? near : Array.from({ length: this.plies + 1 }, (_, ply) => ply);
    return plies.reduce((best, ply) => (distance(ply) < distance(best) ? ply : best));
  }

  private xOf(ply: number): number {
    return INSET + (ply / this.plies) * (WIDTH - 2 * INSET);
  }
}

function yOf(expected: number): number {
  return INSET + (1 - expected / 100) * (HEIGHT - 2 * INSET);
}
