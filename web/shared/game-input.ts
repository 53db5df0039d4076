import { GameRecord, readGames } from "../../engine";
import { emptyGame } from "./cursor";
import { button, element, fill, labelled, row, select } from "./dom";
import { gameTitle } from "./notation";
import { sentence } from "./notice";

/** Reading is done on the page's own thread, and these keep it short. */
const MOST_GAMES = 200;
const MOST_MEGABYTES = 10;

const LOOKS_LIKE_FEN = /^\s*(\w+\/){2}[^\n]*\s*$/;

interface Purpose {
  placeholder: string;
  action: string;
  /** Games without moves are then left out. */
  needsMoves?: boolean;
}

/** Takes a FEN or games, pasted or as a file. What cannot be read stays in the box, and changes nothing else. */
export class GameInput {
  readonly element: HTMLElement;
  private readonly box: HTMLTextAreaElement;
  private readonly problem = element("p", { class: "problem", role: "alert" });
  private readonly chooser = element("div");

  constructor(
    private readonly purpose: Purpose,
    private readonly onGame: (game: GameRecord) => void,
  ) {
    const { placeholder, action } = purpose;
    this.box = element("textarea", { rows: 2, placeholder, "aria-label": placeholder, spellcheck: "false" });
    const picker = element("input", { type: "file", hidden: true });
    picker.addEventListener("change", () => {
      if (picker.files?.[0]) void this.open(picker.files[0]);
      picker.value = "";
    });
    const buttons = row(
      button(action, () => this.read(this.box.value)),
      button("Open a file…", () => picker.click()),
    );
    this.element = element("div", { class: "stack" }, this.box, buttons, picker, this.problem, this.chooser);
  }

  paste(text: string): void {
    this.box.value = text;
    this.read(text);
  }

  async open(file: File): Promise<void> {
    try {
      if (file.size > MOST_MEGABYTES * 2 ** 20) throw new Error(`it is over ${MOST_MEGABYTES} MB`);
      // Loaded only now, since it is a third of the page's size.
      const { decodeText } = await import("../../engine/text.js");
      this.take(decodeText(new Uint8Array(await file.arrayBuffer())));
    } catch (error) {
      this.complain(`${file.name} was not opened. ${sentence(error)}`);
    }
  }

  private read(text: string): void {
    try {
      this.take(text);
      this.box.value = "";
    } catch (error) {
      this.complain(sentence(error));
    }
  }

  private complain(message: string): void {
    fill(this.problem, message);
    this.problem.scrollIntoView({ block: "nearest" });
  }

  private take(source: string): void {
    const isFen = LOOKS_LIKE_FEN.test(source);
    const { games: all, remarks } = isFen ? { games: [emptyGame(source)], remarks: [] } : firstGames(source);
    const games = all.filter(({ moves }) => moves.length > 0 || !this.purpose.needsMoves);
    if (games.length === 0) throw new Error("there are no moves in it");
    this.onGame(games[0]);
    fill(this.problem, remarks.join(" "));
    const titles = games.map((game, index) => [index, `${index + 1}. ${gameTitle(game) || "No names"}`]);
    const chooser = select(Object.fromEntries(titles), "0", (index) => this.onGame(games[Number(index)]));
    fill(this.chooser, games.length > 1 && labelled("Game", chooser));
  }
}

/** @throws if not one game can be read. */
function firstGames(source: string): { games: GameRecord[]; remarks: string[] } {
  const games: GameRecord[] = [];
  const faults: string[] = [];
  const remarks: string[] = [];
  const onSkip = (fault: string): void => {
    if (faults.push(fault) > MOST_GAMES) throw new Error(faults[0]);
  };
  for (const game of readGames(source, { onSkip })) {
    if (games.length === MOST_GAMES) {
      remarks.push(`Only the first ${MOST_GAMES} games are listed.`);
      break;
    }
    games.push(game);
  }
  if (games.length === 0) throw new Error(faults[0] ?? "there is no game in it");
  if (faults.length > 0)
    remarks.push(`Left out ${faults.length === 1 ? "" : `${faults.length} games, first `}${faults[0]}.`);
  return { games, remarks };
}
