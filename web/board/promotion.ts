import { NamedMove } from "../../engine";
import { button, element, fill, shape } from "../shared/dom";
import { PIECE_NAMES } from "./squares";

/** The four pieces, over the board. A click beside them, or Escape, takes the pawn back. */
export class PromotionChoice {
  readonly element = element("dialog", { class: "promotion", "aria-label": "Promote to" });
  private answer?: (move?: NamedMove) => void;

  constructor() {
    // Not a click: the touch that moved the pawn ends in one.
    this.element.addEventListener("pointerdown", ({ target }) => target === this.element && this.dismiss());
    this.element.addEventListener("keydown", ({ key }) => key === "Escape" && this.dismiss());
  }

  ask(moves: readonly NamedMove[], color: "w" | "b"): Promise<NamedMove | undefined> {
    const choices = [..."qrbn"].map((letter) => {
      const picture = shape("svg", { viewBox: "0 0 40 40" }, shape("use", { href: `#${color}${letter}` }));
      const choose = (): void => this.close(moves.find(({ move }) => move.endsWith(letter)));
      return button(picture, choose, { "aria-label": PIECE_NAMES[letter] });
    });
    fill(this.element, ...choices);
    this.element.show();
    return new Promise((resolve) => (this.answer = resolve));
  }

  dismiss(): void {
    this.close(undefined);
  }

  private close(move: NamedMove | undefined): void {
    this.element.close();
    this.answer?.(move);
  }
}
