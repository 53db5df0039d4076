import { createTree, describeGame, GameState, GameTree } from "../../engine";
import { pictureOf } from "../board/draw";
import { FILES, PIECE_NAMES } from "../board/squares";
import { chess960Fen, CHESS960_STARTS } from "../games/chess960";
import { button, element, fill, labelled, row, select, sheet } from "../shared/dom";
import { sentence } from "../shared/notice";

const RIGHTS = { K: "White O-O", Q: "White O-O-O", k: "Black O-O", q: "Black O-O-O" };
const EMPTY = ".";
/** In place of a piece to put down: moving those that are there. */
const HAND = "hand";

/** Setting up a position, on a board of its own. Squares are numbered as a FEN lists them, from a8. */
export class Editor {
  private men: string[] = [];
  private tool = HAND;
  private held?: number;
  private readonly squares = Array.from({ length: 64 }, (_, at) => button(undefined, () => this.press(at)));
  private readonly tools = new Map(
    [..."KQRBNPkqrbnp", HAND, EMPTY].map((tool) => [tool, this.toolButton(tool)]),
  );
  private readonly turn = select({ w: "White", b: "Black" }, "w", () => this.show());
  private readonly passant = select({}, "", () => this.show());
  private readonly rights = new Map(Object.keys(RIGHTS).map((right) => [right, this.checkbox()]));
  private readonly chess960 = this.checkbox();
  private readonly number = element("input", {
    inputmode: "numeric",
    placeholder: `0 to ${CHESS960_STARTS - 1}`,
  });
  private readonly problem = element("p", { class: "problem", role: "alert" });
  private readonly doneButton = button("Analyse this position", () => this.finish(), { class: "primary" });
  private readonly dialog: HTMLDialogElement;

  constructor(private readonly onDone: (tree: GameTree) => void) {
    const board = element("div", { class: "editor-board" }, ...this.squares);
    this.allowDragging(board);
    this.number.addEventListener("input", () => this.shuffle(this.number.value));
    const boxes = Object.entries(RIGHTS).map(([right, name]) =>
      element("label", {}, this.rights.get(right), name),
    );
    const choices = element(
      "div",
      { class: "stack" },
      row(
        button("Usual start", () => this.load(describeGame())),
        button("Empty", () => this.load({ fen: "8/8/8/8/8/8/8/8 w - -", chess960: false })),
        button("Random Chess960", () => this.shuffle(String(Math.floor(Math.random() * CHESS960_STARTS)))),
      ),
      element(
        "div",
        { class: "fields" },
        labelled("To move", this.turn),
        labelled("En passant", this.passant),
        labelled("Chess960 number", this.number),
      ),
      element("div", { class: "fields boxes" }, ...boxes, element("label", {}, this.chess960, "Chess960")),
      this.problem,
      this.doneButton,
    );
    const palette = element("div", { class: "palette" }, ...this.tools.values());
    this.dialog = sheet(
      "Set up a position",
      element("div", { class: "editor" }, element("div", { class: "stack" }, board, palette), choices),
    );
  }

  open(state: GameState): void {
    this.tool = HAND;
    this.load(state);
    this.dialog.showModal();
  }

  private load({ fen, chess960 }: { fen: string; chess960: boolean }, number = ""): void {
    const [placement, turn, castling, passant] = fen.split(" ");
    this.men = [...placement.replaceAll("/", "").replace(/\d/g, (gap) => EMPTY.repeat(Number(gap)))];
    this.turn.value = turn;
    this.chess960.checked = chess960;
    this.number.value = number;
    this.held = undefined;
    const rights = [...castling].map((letter) => this.rightOf(letter));
    for (const [right, box] of this.rights) box.checked = rights.includes(right);
    this.show(passant);
  }

  /** Chess960 names a right by its rook's file. */
  private rightOf(letter: string): string {
    const file = FILES.indexOf(letter.toLowerCase());
    if (file < 0) return letter;
    const [king, queen] = letter < "a" ? "KQ" : "kq";
    return file > this.men.indexOf(king) % 8 ? king : queen;
  }

  private shuffle(number: string): void {
    if (/^\d+$/.test(number) && Number(number) < CHESS960_STARTS)
      this.load({ fen: chess960Fen(Number(number)), chess960: true }, number);
    else fill(this.problem, number && `Chess960's positions are numbered from 0 to ${CHESS960_STARTS - 1}.`);
  }

  private press(at: number): void {
    const { men, tool, held } = this;
    if (tool !== HAND) men[at] = men[at] === tool ? EMPTY : tool;
    else if (held !== undefined) return this.move(held, at);
    else if (men[at] !== EMPTY) this.held = at;
    this.show();
  }

  /** Off the board, it is taken away. */
  private move(from: number, to: number): void {
    const [man] = this.men.splice(from, 1, EMPTY);
    if (to >= 0) this.men[to] = man;
    this.held = undefined;
    this.show();
  }

  private allowDragging(board: HTMLElement): void {
    const squareAt = ({ clientX, clientY }: PointerEvent): number =>
      this.squares.indexOf(document.elementFromPoint(clientX, clientY) as HTMLButtonElement);
    let from = -1;
    board.addEventListener("pointerdown", (event) => (from = squareAt(event)));
    addEventListener("pointercancel", () => (from = -1));
    addEventListener("pointerup", (event) => {
      if (from >= 0 && this.men[from] !== EMPTY && squareAt(event) !== from) this.move(from, squareAt(event));
      from = -1;
    });
  }

  private show(passant = this.passant.value): void {
    this.squares.forEach((square, at) => {
      const man = this.men[at];
      fill(square, man !== EMPTY && pictureOf(pieceOf(man)));
      square.className = (at + (at >> 3)) % 2 === 0 ? "white" : "black";
      square.setAttribute(
        "aria-label",
        `${FILES[at % 8]}${8 - (at >> 3)}, ${man === EMPTY ? "empty" : nameOf(man)}`,
      );
      square.setAttribute("aria-pressed", String(at === this.held));
    });
    for (const [tool, each] of this.tools) each.setAttribute("aria-pressed", String(tool === this.tool));
    const targets = ["-", ...this.passantSquares()];
    fill(this.passant, ...targets.map((name) => element("option", { selected: name === passant }, name)));
    try {
      const { fen } = describeGame(this.position());
      const kept = [...fen.split(" ")[2]].map((letter) => this.rightOf(letter));
      for (const [right, box] of this.rights) box.checked &&= kept.includes(right);
      fill(this.problem);
    } catch (error) {
      fill(this.problem, sentence(error));
    }
    this.doneButton.disabled = this.problem.hasChildNodes();
  }

  /** Those that a pawn may just have passed over. */
  private passantSquares(): string[] {
    const [pawn, row, back, rank] = this.turn.value === "w" ? ["p", 24, -8, 6] : ["P", 32, 8, 3];
    const hasPassed = (at: number): boolean =>
      this.men[at] === pawn && this.men[at + back] === EMPTY && this.men[at + 2 * back] === EMPTY;
    return [...FILES].filter((_, file) => hasPassed(row + file)).map((file) => file + rank);
  }

  private position(): { fen: string; chess960: boolean } {
    const ranks = this.men.join("").match(/.{8}/g)!;
    const placement = ranks.join("/").replace(/\.+/g, (gap) => String(gap.length));
    const castling = [...this.rights].map(([right, { checked }]) => (checked ? right : "")).join("");
    return {
      fen: `${placement} ${this.turn.value} ${castling || "-"} ${this.passant.value} 0 1`,
      chess960: this.chess960.checked,
    };
  }

  private finish(): void {
    this.dialog.close();
    this.onDone(createTree(this.position()));
  }

  private toolButton(tool: string): HTMLButtonElement {
    const choose = (): void => {
      this.tool = tool;
      this.held = undefined;
      this.show();
    };
    if (tool === HAND || tool === EMPTY) return button(tool === HAND ? "Move" : "Erase", choose);
    return button(pictureOf(pieceOf(tool)), choose, { "aria-label": nameOf(tool) });
  }

  private checkbox(): HTMLInputElement {
    const box = element("input", { type: "checkbox" });
    box.addEventListener("change", () => {
      const wasAsked = box.checked;
      this.show();
      if (wasAsked && !box.checked) fill(this.problem, "To castle, that king and rook must be at home.");
    });
    return box;
  }
}

function pieceOf(letter: string): string {
  return (letter < "a" ? "w" : "b") + letter.toLowerCase();
}

function nameOf(letter: string): string {
  return `${letter < "a" ? "white" : "black"} ${PIECE_NAMES[letter.toLowerCase()]}`;
}
