import { describeGame, Standing } from "../../engine";
import { Cursor, emptyGame } from "../shared/cursor";
import { element, fill, iconButton, isTyping } from "../shared/dom";
import { other, scoreText, Side } from "../shared/notation";
import { sentence } from "../shared/notice";
import { Board } from "./board";

const STEPS = [
  { label: "To the start", key: "Home", plies: -Infinity, icon: "M7 6v12M17 6l-6 6 6 6" },
  { label: "Back", key: "ArrowLeft", plies: -1, icon: "M15 6l-6 6 6 6" },
  { label: "Forward", key: "ArrowRight", plies: 1, icon: "M9 6l6 6-6 6" },
  { label: "To the end", key: "End", plies: Infinity, icon: "M17 6v12M7 6l6 6-6 6" },
];
const FLIP_ICON = "M8 19V5M4 9l4-4 4 4M16 5v14M12 15l4 4 4-4";

/** A tab's own view of its game. */
export interface Scene {
  cursor: Cursor;
  /** Who is at the bottom. */
  side: Side;
}

/** What all the tabs share: the board, the score bar beside it and the controls under it. */
export class Stage {
  readonly board: Board;
  scene: Scene = { cursor: new Cursor(emptyGame(), () => {}), side: "white" };
  private onMove?: (san: string) => void;
  private readonly bar = element("div", { class: "score-bar", role: "img" }, element("div"));
  private readonly steps = STEPS.map(({ label, plies, icon }) =>
    iconButton(label, icon, () => this.scene.cursor.step(plies)),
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
    const top = element("div", { class: "stage" }, this.bar);
    const form = element("form", {}, this.typed);
    const flip = iconButton("Flip the board", FLIP_ICON, () => this.flip());
    parent.append(top, element("div", { class: "controls" }, form, ...this.steps, flip), this.problem);
    this.board = new Board(top);
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.playTyped();
    });
    addEventListener("keydown", (event) => this.onKey(event));
  }

  /** Without `onMove` no move can be made. */
  show(scene: Scene, onMove?: (san: string) => void): void {
    const { cursor } = scene;
    this.scene = scene;
    this.onMove = onMove;
    this.turn();
    this.board.show(cursor.state, onMove);
    STEPS.forEach(({ plies }, index) =>
      this.steps[index].setAttribute("aria-disabled", String(plies < 0 ? cursor.ply === 0 : cursor.isAtEnd)),
    );
    fill(this.problem);
  }

  /** The end of the game outranks `standing`, and with neither the bar is level. */
  showScore(standing?: Standing): void {
    const { outcome } = this.scene.cursor.state;
    const result = outcome?.isClaim ? undefined : outcome?.result;
    const share = result ? { "1-0": 1, "0-1": 0, "1/2-1/2": 0.5 }[result] : (standing?.expected ?? 50) / 100;
    this.bar.style.setProperty("--white", String(share));
    this.bar.setAttribute(
      "aria-label",
      `Score: ${result ?? (standing ? scoreText(standing.score) : "none yet")}`,
    );
  }

  private flip(): void {
    this.scene.side = other(this.scene.side);
    this.turn();
  }

  private turn(): void {
    void this.board.turnTo(this.scene.side);
    this.bar.dataset.bottom = this.scene.side;
  }

  private playTyped(): void {
    const text = this.typed.value.trim();
    if (text === "") return;
    if (!this.onMove) return fill(this.problem, "It is not your move.");
    const { fen, chess960 } = this.scene.cursor.state;
    try {
      const [{ san }] = describeGame({ fen, chess960, moves: [text] }).history;
      this.typed.value = "";
      this.onMove(san);
    } catch (error) {
      fill(this.problem, sentence(error));
    }
  }

  private onKey(event: KeyboardEvent): void {
    if (event.defaultPrevented || isTyping(event) || event.altKey || event.ctrlKey || event.metaKey) return;
    const step = STEPS.find(({ key }) => key === event.key);
    if (step) this.scene.cursor.step(step.plies);
    else if (event.key === "f") this.flip();
    else return;
    event.preventDefault();
  }
}
