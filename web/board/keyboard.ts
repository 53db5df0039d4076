import { element, fill } from "../shared/dom";
import { Side } from "../shared/notation";
import { FILES } from "./squares";

/** In files and ranks, with White at the bottom. */
const STEPS: Record<string, [number, number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

interface Squares {
  /** Who is at the bottom. */
  side(): Side;
  describe(square: string): string;
  point(square: string | undefined): void;
  /** Picks up or puts down a piece; with no square, lets it go. */
  press(square: string | undefined): void;
}

/** Moving a frame over the board by the arrow keys, once Tab has led to it. */
export class SquareKeys {
  private square = "e2";
  private readonly spoken = element("span", { class: "unseen", "aria-live": "polite" });

  constructor(
    board: HTMLElement,
    private readonly squares: Squares,
  ) {
    board.tabIndex = 0;
    board.setAttribute("role", "application");
    board.setAttribute("aria-label", "Board. The arrow keys choose a square, and Enter moves a piece.");
    board.after(this.spoken);
    board.addEventListener("focus", () => this.show());
    board.addEventListener("blur", () => squares.point(undefined));
    board.addEventListener("keydown", (event) => this.onKey(event));
    // After a click the arrow keys should step through the game, so it leaves nothing with the focus.
    const blur = (event: Event): void => {
      event.preventDefault();
      (document.activeElement as HTMLElement | null)?.blur();
    };
    // Before the click's move, which may give the focus to a choice of promotion.
    board.addEventListener("mousedown", blur, { capture: true });
  }

  private onKey(event: KeyboardEvent): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const step = STEPS[event.key];
    if (step) this.move(step);
    else if (event.key === "Enter" || event.key === " ") this.squares.press(this.square);
    else if (event.key === "Escape") this.squares.press(undefined);
    else return;
    event.preventDefault();
    this.show();
  }

  private move([files, ranks]: [number, number]): void {
    const sign = this.squares.side() === "white" ? 1 : -1;
    const file = FILES[FILES.indexOf(this.square[0]) + sign * files];
    const rank = Number(this.square[1]) + sign * ranks;
    if (file && rank >= 1 && rank <= 8) this.square = file + rank;
  }

  private show(): void {
    this.squares.point(this.square);
    fill(this.spoken, this.squares.describe(this.square));
  }
}
