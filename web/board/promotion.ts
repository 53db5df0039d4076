import { NamedMove } from "../../engine";
import { button, element, fill } from "../shared/dom";
import { pictureOf } from "./draw";
import { PIECE_NAMES } from "./squares";

/** The four pieces, over the board. A click beside them, or Escape, takes the pawn back. */
export class PromotionChoice {
  readonly element = element("dialog", { class: "promotion", "aria-label": "Promote to" });
  private answer?: (move?: NamedMove) => void;

  constructor() {
    // Not a click: the touch that moved the pawn ends in one.
    this.element.addEventListener("pointerdown", ({ target }) => target === this.element && this.dismiss());
    this.element.addEventListener("keydown", (event) => this.onKey(event));
  }

  ask(moves: readonly NamedMove[], color: "w" | "b"): Promise<NamedMove | undefined> {
    const choices = [..."qrbn"].map((letter) => {
      const choose = (): void => this.close(moves.find(({ move }) => move.endsWith(letter)));
      return button(pictureOf(color + letter), choose, { "aria-label": PIECE_NAMES[letter] });
    });
    fill(this.element, ...choices);
    this.element.show();
    return new Promise((resolve) => (this.answer = resolve));
  }

  dismiss(): void {
    this.close(undefined);
  }

  private onKey({ key, target }: KeyboardEvent): void {
    const { previousElementSibling: left, nextElementSibling: right } = target as HTMLElement;
    if (key === "Escape") this.dismiss();
    if (key === "ArrowLeft") (left as HTMLElement | null)?.focus();
    if (key === "ArrowRight") (right as HTMLElement | null)?.focus();
  }

  private close(move: NamedMove | undefined): void {
    this.element.close();
    this.answer?.(move);
  }
}
