import { Cursor, Detour } from "./cursor";
import { button, element, fill } from "./dom";
import { numbered, turnAt } from "./notation";

export interface Mark {
  glyph: string;
  /** Also its class in the style sheet. */
  name: string;
}

/** The game in two columns, with any detour under the move that it replaces. */
export class MoveList {
  readonly element = element("div", { class: "moves", role: "group", "aria-label": "Moves" });

  /** `marks` are by the index of the move. */
  show(cursor: Cursor, marks: readonly (Mark | undefined)[] = []): void {
    const { game, detour } = cursor;
    const cells: HTMLElement[] = [];
    game.moves.forEach((san, index) => {
      const { side, number } = turnAt(game.fen, index);
      if (side === "white" || index === 0) cells.push(element("span", { class: "number" }, String(number)));
      const mark = marks[index];
      cells.push(
        button(san + (mark?.glyph ?? ""), () => cursor.visit(index + 1), {
          class: `${side} ${mark?.name ?? ""}`,
          title: mark?.name,
          tabindex: -1,
          "aria-current": !detour && cursor.ply === index + 1 && "step",
        }),
      );
      const endsRow = side === "black" || index === game.moves.length - 1;
      if (detour && endsRow && turnAt(game.fen, detour.from).number === number)
        cells.push(detourRow(cursor, detour));
    });
    if (detour && !cells.some((cell) => cell.matches(".detour"))) cells.push(detourRow(cursor, detour));
    fill(this.element, ...cells);
    this.revealCurrent();
  }

  /** Not `scrollIntoView`, which would also scroll a phone's page away from the board. */
  private revealCurrent(): void {
    const current = this.element.querySelector<HTMLElement>("[aria-current]");
    const { scrollTop, clientHeight } = this.element;
    const top = current?.offsetTop ?? 0;
    if (top < scrollTop || top + (current?.offsetHeight ?? 0) > scrollTop + clientHeight)
      this.element.scrollTop = top - clientHeight / 2;
  }
}

function detourRow(cursor: Cursor, detour: Detour): HTMLElement {
  const moves = detour.moves.map((san, index) => {
    const ply = detour.from + index;
    return button(numbered(cursor.game.fen, ply, san, index === 0), () => cursor.visit(ply + 1, detour), {
      tabindex: -1,
      "aria-current": cursor.ply === ply + 1 && "step",
    });
  });
  return element("div", { class: "detour" }, ...moves);
}
