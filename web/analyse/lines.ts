import { GameState, RatedLine } from "../../engine";
import { button, element, fill } from "../shared/dom";
import { forWhite, lineText, scoreText } from "../shared/notation";

export const LINE_COUNT = 3;

/** The best lines. The rows stay while their text changes, so that a click is never lost to an update. */
export class Lines {
  private lines: readonly RatedLine[] = [];
  private readonly rows = Array.from({ length: LINE_COUNT }, (_, index) =>
    button(undefined, () => this.onMove(this.lines[index].san[0]), { class: "line" }),
  );
  readonly element = element(
    "div",
    { class: "lines", role: "group", "aria-label": "Best lines" },
    ...this.rows,
  );

  constructor(private readonly onMove: (san: string) => void) {}

  show({ fen, turn }: GameState, lines: readonly RatedLine[]): void {
    this.lines = [...lines];
    this.rows.forEach((row, index) => {
      const line = lines.at(index);
      row.disabled = !line;
      if (!line) return fill(row);
      const score = element("b", {}, scoreText(forWhite(line.score, turn)));
      fill(row, score, element("span", {}, lineText(fen, line.san)));
    });
  }
}
