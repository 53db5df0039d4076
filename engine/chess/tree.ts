/**
 * A game with all its notes, as plain data. Nodes name each other by number and do not nest, so that `JSON.stringify`
 * and `structuredClone` take a game of any length. Nothing here knows the rules; `tree-moves.ts` does.
 */

/** It stays the same through every edit, and is never given to another node. */
export type NodeId = number;

/** The node that stands for the start, and holds the comments before the first move. */
export const ROOT = 0;

export interface GameTree {
  /** In the order in which they were read, and always with `Result`. */
  tags: Record<string, string>;
  /** Absent in a game of another variant or with an impossible `FEN`, where no move can be played. */
  start?: { fen: string; chess960: boolean };
  nodes: Record<NodeId, GameNode>;
  nextId: NodeId;
}

export interface GameNode {
  /** Absent at the root. */
  parent?: NodeId;
  /** The moves from here. The first continues the line, and the others are its variations. */
  children: NodeId[];
  /** `--` is a null move. Empty at the root, and as it was written if it is `unplayable`. */
  san: string;
  /** Counts from 1 for `1. e4` and 2 for `1... e5`, wherever the game starts. */
  ply: number;
  /** Why the move cannot be played. Every move after such a one has this too. */
  unplayable?: string;
  /** Those that open a variation. */
  commentsBefore?: string[];
  /** As they were written, with commands such as `[%eval 0.3]`. */
  comments?: string[];
  /** By the PGN standard's numbers: 1 is `!` and 2 is `?`. */
  glyphs?: number[];
  /** What the mover had left, in milliseconds. It is read from `[%clk]`, and outranks it when written. */
  clock?: number;
}

const COMMAND = /\[%[^[\]]*\]/g;

/** `FEN` gives the first move's number, even where it is no position of chess. */
export function emptyTree(tags: Record<string, string>, start?: GameTree["start"]): GameTree {
  const [, side, , , , moveNumber] = (start?.fen ?? tags.FEN ?? "").split(" ");
  const ply = ((Number(moveNumber) || 1) - 1) * 2 + (side === "b" ? 1 : 0);
  return {
    tags,
    ...(start && { start }),
    nodes: { [ROOT]: { children: [], san: "", ply } },
    nextId: ROOT + 1,
  };
}

/** As the last of the parent's moves. Nobody checks that it is legal. */
export function addNode(tree: GameTree, parent: NodeId, san: string): NodeId {
  const id = tree.nextId++;
  tree.nodes[id] = { parent, children: [], san, ply: tree.nodes[parent].ply + 1 };
  tree.nodes[parent].children.push(id);
  return id;
}

export function addComment(node: Pick<GameNode, "comments">, text: string | undefined): void {
  if (text) (node.comments ??= []).push(text);
}

/** The moves that follow a node, to the end of its line. */
export function lineAfter({ nodes }: GameTree, id: NodeId): NodeId[] {
  const line: NodeId[] = [];
  for (let [next] = nodes[id].children; next !== undefined; [next] = nodes[next].children) line.push(next);
  return line;
}

/** The moves from the start to a node, which is the last of them. */
export function pathTo({ nodes }: GameTree, id: NodeId): NodeId[] {
  const path: NodeId[] = [];
  for (let at = id; at !== ROOT; at = nodes[at].parent!) path.push(at);
  return path.reverse();
}

/** The variation that holds the node takes the place of the line that it left, which becomes its first variation. */
export function promote(tree: GameTree, id: NodeId): void {
  const first = pathTo(tree, id).findLast((each) => siblingsOf(tree, each)[0] !== each);
  if (first === undefined) return;
  const siblings = siblingsOf(tree, first);
  siblings.unshift(...siblings.splice(siblings.indexOf(first), 1));
}

/** With all that follows it. */
export function remove(tree: GameTree, id: NodeId): void {
  const siblings = siblingsOf(tree, id);
  siblings.splice(siblings.indexOf(id), 1);
  const doomed = [id];
  for (const each of doomed) {
    for (const child of tree.nodes[each].children) doomed.push(child);
    delete tree.nodes[each];
  }
}

function siblingsOf({ nodes }: GameTree, id: NodeId): NodeId[] {
  return nodes[nodes[id].parent!].children;
}

/** What the comments after a move say to a reader, without their commands. */
export function proseOf({ comments = [] }: GameNode): string {
  return comments
    .flatMap((comment) => comment.split(COMMAND))
    .map((part) => part.trim())
    .filter(Boolean)
    .join(" ");
}

/** The commands stay. */
export function setProse(node: GameNode, text: string): void {
  const commands = (node.comments ?? []).flatMap((comment) => comment.match(COMMAND) ?? []);
  delete node.comments;
  addComment(node, [text.trim(), ...commands].join(" ").trim());
}

/** What goes before a move: `12.` or `12...`. */
export function numberOf({ ply }: Pick<GameNode, "ply">): string {
  return `${Math.ceil(ply / 2)}${ply % 2 === 1 ? "." : "..."}`;
}
