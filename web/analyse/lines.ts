import { GameState, RatedLine } from "../../engine";
import { button, element, fill, iconButton } from "../shared/dom";
import { forWhite, numbered, scoreText } from "../shared/notation";

const UNFOLD_ICON = "M7 10l5 5 5-5";

/** One line. A press on a move plays the line as far as that. */
class LineRow {
  private readonly score = element("b");
  private readonly moves = element("div");
  private readonly unfold = iconButton("Show the whole line", UNFOLD_ICON, () => {
    this.unfold.setAttribute("aria-expanded", String(this.element.classList.toggle("whole")));
  });
  readonly element = element("div", { class: "line" }, this.score, this.moves, this.unfold);

  constructor(private readonly onMoves: (sans: string[]) => void) {
    this.unfold.setAttribute("aria-expanded", "false");
  }

  show({ fen, turn }: GameState, line?: RatedLine): void {
    const sans = line?.san ?? [];
    const hadFocus = this.moves.contains(document.activeElement);
    const moves = sans.map((san, ply) =>
      button(numbered(fen, ply, san, ply === 0), () => this.onMoves(sans.slice(0, ply + 1)), {
        tabindex: ply > 0 && -1,
      }),
    );
    this.element.classList.toggle("empty", !line);
    fill(this.score, line && scoreText(forWhite(line.score, turn)));
    fill(this.moves, ...moves);
    if (hadFocus) moves.at(0)?.focus({ preventScroll: true });
  }
}

/** The best lines. They stand still during a press, so that it is never lost to an update. */
export class Lines {
  readonly element = element("div", { class: "lines", role: "group", "aria-label": "Best lines" });
  private readonly rows: LineRow[] = [];
  private isPressed = false;
  private draw = (): void => {};

  constructor(private readonly onMoves: (sans: string[]) => void) {
    this.element.addEventListener("pointerdown", () => (this.isPressed = true));
    const release = (): void => {
      if (this.isPressed) this.draw();
      this.isPressed = false;
    };
    for (const type of ["click", "pointercancel", "keydown"]) addEventListener(type, release);
  }

  /** There are `count` rows however few the lines, so that nothing under them jumps. */
  show(state: GameState, lines: readonly RatedLine[], count: number): void {
    this.draw = () => {
      while (this.rows.length < count)
        this.element.append(this.rows[this.rows.push(new LineRow(this.onMoves)) - 1].element);
      for (const row of this.rows.splice(count)) row.element.remove();
      this.rows.forEach((row, index) => row.show(state, lines.at(index)));
    };
    if (!this.isPressed || lines.length === 0) this.draw();
  }
}
