import { commentAt, GameNode, GameTree, lineAfter, NodeId, ROOT } from "../../engine";
import { Cursor } from "./cursor";
import { button, Child, element, fill } from "./dom";
import { moveName, resultText } from "./notation";

/** By the PGN standard's numbers. */
// prettier-ignore
const SIGNS: Record<number, string | undefined> = {
  1: "!", 2: "?", 3: "!!", 4: "??", 5: "!?", 6: "?!", 7: " □", 10: " =", 13: " ∞", 14: " ⩲", 15: " ⩱", 16: " ±",
  17: " ∓", 18: " +−", 19: " −+", 22: " ⨀", 23: " ⨀", 36: " ↑", 40: " →", 132: " ⇆", 146: " N",
};
/** Classes in the style sheet. */
const MARKS: Record<number, string | undefined> = { 2: "mistake", 4: "blunder", 6: "inaccuracy" };

/** The main line in two columns, broken by its comments and variations. */
export class MoveList {
  readonly element = element("div", { class: "moves", role: "group", "aria-label": "Moves" });
  private cursor?: Cursor;
  private revision = 0;

  show(cursor: Cursor): void {
    if (cursor !== this.cursor || cursor.revision !== this.revision) {
      this.cursor = cursor;
      this.revision = cursor.revision;
      fill(this.element, ...this.mainLine(cursor.tree));
    }
    this.element.querySelector("[aria-current]")?.removeAttribute("aria-current");
    const current = this.element.querySelector<HTMLElement>(`[data-node="${cursor.id}"]`);
    current?.setAttribute("aria-current", "step");
    this.reveal(current);
  }

  private mainLine(tree: GameTree): Child[] {
    const line = lineAfter(tree);
    const cells: Child[] = [notesRow([comment(commentAt(tree, ROOT))])];
    for (const id of line) {
      const node = tree.nodes[id];
      const isWhites = node.ply % 2 === 1;
      const startsRow = isWhites || id === line[0] || cells.at(-1);
      if (startsRow) cells.push(element("span", { class: "number" }, String(Math.ceil(node.ply / 2))));
      const notes = notesRow([comment(commentBefore(node)), ...this.notesOn(tree, id)]);
      cells.push(this.move(tree, id, node.san, isWhites ? "white" : "black"), notes);
    }
    const { Result } = tree.tags;
    return [...cells, Result !== "*" && element("div", { class: "result" }, resultText(Result))];
  }

  private variation(tree: GameTree, first: NodeId): HTMLElement {
    let leads = true;
    const parts = [first, ...lineAfter(tree, first)].flatMap((id) => {
      const node = tree.nodes[id];
      const move = this.move(tree, id, moveName(node, leads));
      const notes = this.notesOn(tree, id);
      leads = notes.some(Boolean);
      return [comment(commentBefore(node)), move, ...notes];
    });
    return element("div", { class: "variation" }, ...parts);
  }

  /** What is written after a move: its comment, and the moves that were tried in its place. */
  private notesOn(tree: GameTree, id: NodeId): Child[] {
    const { parent, unplayable } = tree.nodes[id];
    const [first, ...others] = tree.nodes[parent!].children;
    return [
      !!unplayable &&
        !tree.nodes[parent!].unplayable &&
        element("span", { class: "problem" }, `This move cannot be played: ${unplayable}.`),
      comment(commentAt(tree, id)),
      ...(id === first ? others : []).map((each) => this.variation(tree, each)),
    ];
  }

  private move(tree: GameTree, id: NodeId, name: string, column = ""): HTMLElement {
    const { glyphs = [], unplayable } = tree.nodes[id];
    const mark = glyphs.map((glyph) => MARKS[glyph]).find(Boolean);
    const signs = glyphs.map((glyph) => SIGNS[glyph] ?? ` $${glyph}`).join("");
    return button(name + signs, () => this.cursor!.visit(id), {
      class: `${column} ${mark ?? ""}`,
      title: mark,
      tabindex: -1,
      disabled: !!unplayable,
      "data-node": id,
    });
  }

  /** Not `scrollIntoView`, which would also scroll a phone's page away from the board. */
  private reveal(current: HTMLElement | null): void {
    const { scrollTop, clientHeight } = this.element;
    const top = current?.offsetTop ?? 0;
    if (top < scrollTop || top + (current?.offsetHeight ?? 0) > scrollTop + clientHeight)
      this.element.scrollTop = top - clientHeight / 3;
  }
}

function commentBefore({ commentsBefore = [] }: GameNode): string {
  return commentsBefore.join(" ");
}

function comment(text: string): Child {
  return text !== "" && element("span", { class: "comment" }, text);
}

function notesRow(notes: Child[]): Child {
  return notes.some(Boolean) && element("div", { class: "notes" }, ...notes);
}
