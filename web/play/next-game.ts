import { chess960Fen } from "../games/chess960";
import { Game } from "../games/game";
import { button, card, element, labelled, row, select } from "../shared/dom";
import { Side } from "../shared/notation";
import { restore, store } from "../shared/storage";
import { Opponent } from "./opponent";

const COLOURS = { white: "White", black: "Black", random: "Either" };
const STARTS = { usual: "Usual", chess960: "Chess960" };

/** The choices for the next game. They never describe the one on the board, whose players stand beside it. */
export class NextGame {
  readonly element: HTMLElement;
  private readonly chosen = { colour: "white", start: "usual", ...restore<object>("next", Object.keys) };

  constructor(
    private readonly opponent: Opponent,
    onChange: () => void,
    onStart: () => void,
  ) {
    const field = (label: string, name: "colour" | "start", choices: Record<string, string>): HTMLElement =>
      labelled(
        label,
        select(choices, this.chosen[name], (value) => {
          store("next", Object.assign(this.chosen, { [name]: value }));
          onChange();
        }),
      );
    const fields = [field("Colour", "colour", COLOURS), field("Start", "start", STARTS)];
    this.element = card(
      row(element("h2", { class: "grow" }, "Next game"), button("New game", onStart, { class: "primary" })),
      element("div", { class: "fields" }, ...opponent.fields(onChange), ...fields),
    );
  }

  make(): Game {
    const { colour, start } = this.chosen;
    const side = colour === "random" ? (Math.random() < 0.5 ? "white" : "black") : (colour as Side);
    return this.opponent.newGame(side, start === "chess960" ? { fen: chess960Fen(), chess960: true } : {});
  }
}
