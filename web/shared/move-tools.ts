import { commentAt, deleteMove, promoteVariation, ROOT, setComment } from "../../engine";
import { Cursor } from "./cursor";
import { button, element } from "./dom";
import { moveName } from "./notation";
import { notify } from "./notice";

/** Comments on, promotes or deletes the move that the board shows. */
export class MoveTools {
  private readonly comment = element("textarea", { rows: 1, "aria-label": "Comment" });
  private readonly promoteButton = button("Promote", () => this.promote(), {
    title: "Swap this variation with the line that it left",
  });
  private readonly deleteButton = button("Delete", () => this.delete(), {
    title: "Delete this move and all that follows it",
  });
  readonly element = element(
    "div",
    { class: "row tools" },
    this.comment,
    this.promoteButton,
    this.deleteButton,
  );

  constructor(private readonly cursor: Cursor) {
    this.comment.addEventListener("input", () =>
      cursor.edit((tree) => setComment(tree, cursor.id, this.comment.value)),
    );
    this.comment.addEventListener("keydown", ({ key }) => key === "Escape" && this.comment.blur());
  }

  show(): void {
    const { tree, id, node, departure } = this.cursor;
    const text = commentAt(tree, id);
    // The tree trims what is being typed.
    if (text !== this.comment.value.trim()) this.comment.value = text;
    this.comment.placeholder = id === ROOT ? "Comment" : `Comment on ${node.san}`;
    this.promoteButton.disabled = departure === undefined;
    this.deleteButton.disabled = id === ROOT;
  }

  private promote(): void {
    this.cursor.edit((tree) => promoteVariation(tree, this.cursor.id));
  }

  private delete(): void {
    const { cursor } = this;
    const { id, node } = cursor;
    const before = structuredClone(cursor.tree);
    cursor.edit((tree) => deleteMove(tree, id));
    const undo = (): void =>
      cursor.edit((tree) => {
        Object.assign(tree, before);
        return id;
      });
    notify(`Deleted from ${moveName(node)}.`, { label: "Undo", act: undo });
  }
}
