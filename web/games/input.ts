import { writePgn } from "../../engine";
import { button, element, fill, row } from "../shared/dom";
import { plural } from "../shared/notation";
import { notify, sentence } from "../shared/notice";
import { Game, newGame } from "./game";
import { readFile, Reading, readText } from "./reading";
import { allGames, findGame, saveGames } from "./store";

/** Takes a FEN or games, pasted or as files, into the list. What cannot be read stays in the box, and changes nothing. */
export class GameInput {
  readonly element: HTMLElement;
  private readonly box: HTMLTextAreaElement;
  private readonly picker = element("input", { type: "file", multiple: true, hidden: true });
  private readonly problem = element("p", { class: "problem", role: "alert" });

  constructor(
    { placeholder, action }: { placeholder: string; action: string },
    private readonly onGame: (game: Game) => void,
  ) {
    const { picker } = this;
    this.box = element("textarea", { rows: 1, placeholder, "aria-label": placeholder, spellcheck: "false" });
    this.box.addEventListener("input", () => fill(this.problem));
    picker.addEventListener("change", () => {
      void this.open([...picker.files!]);
      picker.value = "";
    });
    const controls = row(
      this.box,
      button(action, () => this.readBox()),
      button("Open files…", () => picker.click()),
    );
    this.element = element("div", { class: "stack input" }, controls, picker, this.problem);
  }

  paste(text: string): void {
    try {
      this.take([readText(text)]);
    } catch (error) {
      notify(`What you pasted was not opened. ${sentence(error)}`);
    }
  }

  async open(files: readonly File[]): Promise<void> {
    const readings: (Reading & { file: string })[] = [];
    for (const each of files) {
      const file = each.name;
      try {
        const { trees, remarks } = await readFile(each);
        readings.push({
          file,
          trees,
          remarks: remarks.map((remark) => (files.length > 1 ? `${file}: ` : "") + remark),
        });
      } catch (error) {
        readings.push({ file, trees: [], remarks: [`${file} was not opened. ${sentence(error)}`] });
      }
    }
    this.take(readings);
  }

  private readBox(): void {
    try {
      this.take([readText(this.box.value)]);
      this.box.value = "";
    } catch (error) {
      fill(this.problem, sentence(error));
      this.problem.scrollIntoView({ block: "nearest" });
    }
  }

  private take(readings: (Reading & { file?: string })[]): void {
    const known = new Map(allGames().map((game) => [game.original, game]));
    const now = Date.now();
    const games = readings.flatMap(({ trees, file }) =>
      trees.map((tree) => {
        const original = writePgn(tree);
        return known.get(original) ?? newGame(tree, { original, file });
      }),
    );
    const fresh = games.filter(({ id }) => !findGame(id));
    // The list has the latest first, and a file's games in their order.
    fresh.forEach((game, index) => (game.added = now - index / fresh.length));
    if (fresh.length > 0) void saveGames(...fresh);
    const first = games.find(({ tree }) => tree.start);
    if (first) {
      fill(this.problem);
      this.onGame(first);
      // On a phone the box is far below the board.
      scrollTo(0, 0);
    }
    const remarks = readings.flatMap((reading) => reading.remarks);
    if (games.length > 1) remarks.unshift(`${plural(games.length, "game")} are in the list under “Games”.`);
    if (remarks.length > 0) notify(remarks.join(" "));
  }
}
