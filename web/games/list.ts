import { lineAfter } from "../../engine";
import { button, element, fill, iconButton, row, sheet } from "../shared/dom";
import { downloadGames } from "../shared/download";
import { count, gameTitle, plural, resultText, tagOf } from "../shared/notation";
import { dismissNotice, notices, notify } from "../shared/notice";
import { Game, reviewOf } from "./game";
import { flawOf } from "./reading";
import { allGames, onGamesChange, removeGames, saveGames } from "./store";

const DELETE_ICON = "M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13";
/** More rows than these would be slow to draw, and a search finds the rest. */
const MOST_ROWS = 300;

/** Every game that was played, pasted or opened, in a window over the page. */
export class GameList {
  private readonly tally = element("span", { class: "tally" });
  readonly button = button(element("span", {}, "Games ", this.tally), () => this.show());
  private readonly search = element("input", {
    type: "search",
    placeholder: "Search",
    "aria-label": "Search",
    class: "grow",
  });
  private readonly rows = element("ul", { class: "games" });
  private readonly remark = element("p", { class: "quiet" });
  private readonly saveButton = button("", () => downloadGames(this.found.map(({ tree }) => tree)));
  private readonly deleteButton = button("", () => this.delete(this.found));
  private readonly dialog = sheet(
    "Your games",
    row(this.search, this.saveButton, this.deleteButton),
    this.rows,
    this.remark,
  );
  private found: Game[] = [];

  /** `onRemoval` hears when games have left the list, or come back to it. */
  constructor(
    private readonly current: () => Game | undefined,
    private readonly onChoice: (game: Game) => void,
    private readonly onRemoval: () => void,
  ) {
    this.search.addEventListener("input", () => this.draw());
    this.dialog.addEventListener("close", () => document.body.append(notices));
    onGamesChange(() => this.draw());
    this.draw();
  }

  private show(): void {
    dismissNotice();
    // Nothing outside a modal dialog can be pressed.
    this.dialog.append(notices);
    this.dialog.showModal();
    this.draw();
    this.rows.querySelector<HTMLElement>("[aria-current]")?.focus();
  }

  private draw(): void {
    const games = allGames();
    fill(this.tally, count(games.length));
    if (!this.dialog.open) return;
    const words = this.search.value.toLowerCase().split(/\s+/);
    const found = (this.found = games.filter((game) => {
      const text = `${gameTitle(game.tree)} ${detailsOf(game)}`.toLowerCase();
      return words.every((word) => text.includes(word));
    }));
    fill(this.rows, ...found.slice(0, MOST_ROWS).map((game) => this.row(game)));
    const which = found.length === games.length ? "all" : `these ${count(found.length)}`;
    fill(this.saveButton, `Save ${which}`);
    fill(this.deleteButton, `Delete ${which}`);
    this.saveButton.disabled = this.deleteButton.disabled = found.length === 0;
    fill(this.remark, remarkOn(games.length, found.length));
  }

  private row(game: Game): HTMLElement {
    const { tree } = game;
    const flaw = flawOf(tree);
    const label = element(
      "span",
      {},
      element("b", {}, `${gameTitle(tree)}\u2002${resultText(tagOf(tree, "Result"))}`),
      element("span", { class: "quiet" }, detailsOf(game)),
      !!flaw && element("span", { class: "problem" }, `It ${flaw}.`),
    );
    const choose = (): void => {
      this.dialog.close();
      this.onChoice(game);
    };
    return element(
      "li",
      {},
      button(label, choose, {
        disabled: !tree.start,
        "aria-current": game.id === this.current()?.id && "true",
      }),
      iconButton(`Delete ${gameTitle(tree)}`, DELETE_ICON, () => this.delete([game])),
    );
  }

  private delete(games: Game[]): void {
    const what = games.length === 1 ? gameTitle(games[0].tree) : plural(games.length, "game");
    if (games.length > 1 && !confirm(`Delete ${what}, with their notes and reviews?`)) return;
    removeGames(...games);
    this.onRemoval();
    notify(`Deleted ${what}.`, { label: "Undo", act: () => void saveGames(...games) });
  }
}

function detailsOf(game: Game): string {
  const { tree, file, sitting } = game;
  const plies = lineAfter(tree).length;
  const parts = [
    ...new Set(["Date", "ChapterName", "Event"].map((name) => tagOf(tree, name))),
    tagOf(tree, "Round").replace(/^./, "round $&"),
    plies === 0 ? "no moves" : plural(Math.ceil(plies / 2), "move"),
    tree.start?.chess960 && "Chess960",
    sitting && tree.tags.Result === "*" && "unfinished",
    reviewOf(game) && "reviewed",
    file,
  ];
  return parts.filter((part) => part && part !== gameTitle(tree)).join(" · ");
}

function remarkOn(all: number, found: number): string {
  if (all === 0) return "Games that you play, paste or open are kept here, in this browser.";
  if (found === 0) return "No game has these words.";
  return found > MOST_ROWS
    ? `These are the first ${MOST_ROWS} of ${count(found)}. Search to find the others.`
    : "";
}
