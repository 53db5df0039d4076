/** A caller's tree may have been stored, or edited by hand. */
import { GameNode, GameTree, NodeId, ROOT } from "../chess/tree";
import { InputError } from "../errors/input-error";
import { quote } from "../errors/printable";
import { describeGiven } from "./arguments";

const TAG_NAME = /^[\w+#=:-]+$/;
/** What the reader takes for one word. */
const WORD = /^[^\s{}()[\];$]+(\([NBRQ]\)[+#]?)?$/;

export function isTree(given: unknown): given is GameTree {
  return typeof Object(given).nodes === "object";
}

export function checkNode(tree: GameTree, id: NodeId): GameNode {
  if (!isTree(tree))
    throw new InputError(`a tree comes from readTrees or createTree, and cannot be ${describeGiven(tree)}`);
  if (!Number.isInteger(id) || !tree.nodes?.[id])
    throw new InputError(`the tree has no node ${describeGiven(id)}`);
  return tree.nodes[id];
}

export function checkTags(tags: Record<string, unknown>): void {
  for (const [name, value] of Object.entries(tags)) {
    if (!TAG_NAME.test(name)) throw new InputError(`${quote(name)} cannot be the name of a PGN tag`);
    if (typeof value !== "string")
      throw new InputError(`${name} must be a string, such as "?", not ${describeGiven(value)}`);
  }
}

/** All of it, so that writing it ends, and gives PGN. */
export function checkTree(tree: GameTree): GameTree {
  checkNode(tree, ROOT);
  checkTags(tree.tags ?? { Result: undefined });
  const seen = new Set([ROOT]);
  for (const id of seen) {
    const {
      children,
      san,
      ply,
      comments = [],
      commentsBefore = [],
      glyphs = [],
      clock = 0,
    } = checkNode(tree, id);
    const isListOf = (list: unknown, isRight: (item: never) => boolean): boolean =>
      Array.isArray(list) && list.every((item) => isRight(item as never));
    const isCount = (value: number): boolean => Number.isSafeInteger(value) && value >= 0;
    const fields = {
      children: isListOf(
        children,
        (child) => tree.nodes[child]?.parent === id && seen.size < seen.add(child).size,
      ),
      san: id === ROOT || (typeof san === "string" && WORD.test(san)),
      ply: isCount(ply),
      comments: [comments, commentsBefore].every((list) =>
        isListOf(list, (text) => typeof text === "string"),
      ),
      glyphs: isListOf(glyphs, isCount),
      clock: Number.isFinite(clock) && clock >= 0,
    };
    const [wrong] = Object.entries(fields).find(([, isRight]) => !isRight) ?? [];
    if (wrong) throw new InputError(`node ${id} of the tree has a bad value for ${wrong}`);
  }
  return tree;
}
