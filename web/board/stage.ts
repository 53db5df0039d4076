import { describeGame, ROOT, Standing } from "../../engine";
import { Cursor } from "../shared/cursor";
import { element, fill, iconButton, isTyping } from "../shared/dom";
import { other, scoreText } from "../shared/notation";
import { sentence } from "../shared/notice";
import { Board } from "./board";
import { showPlayer } from "./players";

const STEPS = [
  { label: "To the start", key: "Home", plies: -Infinity, icon: "M7 6v12M17 6l-6 6 6 6" },
  { label: "Back", key: "ArrowLeft", plies: -1, icon: "M15 6l-6 6 6 6" },
  { label: "Forward", key: "ArrowRight", plies: 1, icon: "M9 6l6 6-6 6" },
  { label: "To the end", key: "End", plies: Infinity, icon: "M17 6v12M7 6l6 6-6 6" },
];
const VARIATION_KEYS: Record<string, number | undefined> = { ArrowUp: -1, ArrowDown: 1 };
const FLIP_ICON = "M8 19V5M4 9l4-4 4 4M16 5v14M12 15l4 4 4-4";

/** What all the tabs share: the board, the players and the score bar beside it, and the controls under it. */
export class Stage {
  readonly board: Board;
  /** Absent until a tab has shown one. */
  cursor?: Cursor;
  private onMove?: (san: string) => void;
  private readonly bar = element("div", { class: "score-bar", role: "img" }, element("div"));
  private readonly players = [0, 1].map(() => element("div", { class: "seat" }));
  private readonly steps = STEPS.map(({ label, plies, icon }) =>
    iconButton(label, icon, () => this.cursor!.step(plies)),
  );
  private readonly typed = element("input", {
    placeholder: "Type a move",
    "aria-label": "Type a move, such as Nf3",
    autocapitalize: "off",
    autocomplete: "off",
    spellcheck: "false",
  });
  private readonly problem = element("p", { class: "problem", role: "alert" });

  constructor(parent: HTMLElement) {
    const middle = element("div", { class: "stage" }, this.bar);
    const form = element("form", {}, this.typed);
    const flip = iconButton("Flip the board", FLIP_ICON, () => this.flip());
    const controls = element("div", { class: "controls" }, this.problem, form, ...this.steps, flip);
    parent.append(this.players[0], middle, this.players[1], controls);
    this.board = new Board(middle, (squares) => this.refuse(squares));
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.playTyped();
    });
    this.typed.addEventListener("input", () => fill(this.problem));
    addEventListener("keydown", (event) => this.onKey(event));
  }

  /** Without `onMove` no move can be made. The score bar is level until `showScore`, unless it `keepsScore`. */
  show(cursor: Cursor, onMove?: (san: string) => void, keepsScore = false): void {
    if (cursor !== this.cursor) this.typed.value = "";
    this.cursor = cursor;
    this.onMove = onMove;
    this.board.show(cursor.state, cursor.side, onMove);
    this.showSides(cursor);
    STEPS.forEach(({ plies }, index) =>
      this.steps[index].setAttribute(
        "aria-disabled",
        String(plies < 0 ? cursor.id === ROOT : cursor.isAtEnd),
      ),
    );
    if (!keepsScore) this.showScore();
    fill(this.problem);
  }

  /** The end of the game outranks `standing`, and with neither the bar is level. */
  showScore(standing?: Standing): void {
    const { outcome } = this.cursor!.state;
    const result = outcome?.isClaim ? undefined : outcome?.result;
    const share = result ? { "1-0": 1, "0-1": 0, "1/2-1/2": 0.5 }[result] : (standing?.expected ?? 50) / 100;
    this.bar.style.setProperty("--white", String(share));
    this.bar.setAttribute(
      "aria-label",
      `Score: ${result ?? (standing ? scoreText(standing.score) : "none yet")}`,
    );
  }

  private flip(): void {
    const cursor = this.cursor!;
    cursor.turnTo(other(cursor.side));
    this.board.turnTo(cursor.side);
    this.showSides(cursor);
  }

  private showSides(cursor: Cursor): void {
    this.bar.dataset.bottom = cursor.side;
    showPlayer(this.players[0], cursor, other(cursor.side));
    showPlayer(this.players[1], cursor, cursor.side);
  }

  /** A bad move stays selected, so that the next one is typed in its place. */
  private playTyped(): void {
    const text = this.typed.value.trim();
    const san = text && this.read(text);
    if (!san) return this.typed.select();
    this.typed.value = "";
    this.onMove!(san);
  }

  private refuse(squares: string): void {
    if (!this.onMove || squares.length > 2) this.read(squares);
    else this.complain(`No move starts from ${this.board.describe(squares)}.`);
  }

  /** Gives the move in SAN, or says why it cannot be made. */
  private read(text: string): string | void {
    const { state, isAtEnd } = this.cursor!;
    if (!this.onMove)
      return this.complain(isAtEnd ? "It is not your move." : "Go to the last position to make a move.");
    try {
      return describeGame({ fen: state.fen, chess960: state.chess960, moves: [text] }).history[0].san;
    } catch (error) {
      this.complain(sentence(error));
    }
  }

  private complain(message: string): void {
    fill(this.problem, message);
    this.problem.scrollIntoView({ block: "nearest" });
  }

  private onKey(event: KeyboardEvent): void {
    if (event.defaultPrevented || isTyping(event) || event.altKey || event.ctrlKey || event.metaKey) return;
    if (document.querySelector("dialog[open]")) return;
    const step = STEPS.find(({ key }) => key === event.key);
    const offset = VARIATION_KEYS[event.key];
    if (step) this.cursor!.step(step.plies);
    else if (offset && this.cursor!.alternatives.length > 1) this.cursor!.switchVariation(offset);
    else if (event.key === "f") this.flip();
    else return;
    event.preventDefault();
  }
}
