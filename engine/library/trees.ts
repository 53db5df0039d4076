/** Walking and editing a game's tree, for a caller. The edits change the tree that they are given. */
import { Game } from "../chess/game";
import { playAsSan } from "../chess/san";
import * as trees from "../chess/tree";
import { GameTree, NodeId, ROOT } from "../chess/tree";
import { gameAt, parseMoveOrPass } from "../chess/tree-moves";
import { NULL_MOVE } from "../core/board/move";
import { blaming, InputError } from "../errors/input-error";
import { quote } from "../errors/printable";
import { annotate } from "../review/annotate";
import { Review } from "../review/types";
import { describeGiven } from "./arguments";
import { checkNode, checkTree } from "./tree-checks";
import { Position } from "./types";

/** The moves that follow a node, to the end of its line. From the root, that is the main line. */
export function lineAfter(tree: GameTree, id: NodeId = ROOT): NodeId[] {
  checkNode(tree, id);
  return trees.lineAfter(tree, id);
}

/** The moves from the start to a node, which is the last of them. */
export function pathTo(tree: GameTree, id: NodeId): NodeId[] {
  checkNode(tree, id);
  return trees.pathTo(tree, id);
}

/** For `describeGame` or a search. After a null move it starts from there. */
export function positionAt(tree: GameTree, id: NodeId): Required<Position> {
  checkNode(tree, id);
  const game = gameAt(tree, id);
  const { chess960 } = game;
  const passed = game.moves.lastIndexOf(NULL_MOVE) + 1;
  const moves = game.sanMoves().slice(passed);
  return { fen: new Game(game.start, game.moves.slice(0, passed)).fen(), chess960, moves };
}

/** Follows the moves that are there, and adds the others as a variation, or at the end. Gives the last one's node. */
export function addMoves(tree: GameTree, id: NodeId, moves: readonly string[]): NodeId {
  checkNode(tree, id);
  if (!Array.isArray(moves) || moves.some((move) => typeof move !== "string"))
    throw new InputError(`moves must be an array of strings, such as ["e4"], not ${describeGiven(moves)}`);
  const { board } = gameAt(tree, id);
  // All are played first, so that a bad one adds nothing.
  const sans = moves.map((text) =>
    blaming(`cannot play ${quote(text)}:`, () => playAsSan(board, parseMoveOrPass(board, text))),
  );
  return sans.reduce(
    (parent, san) =>
      tree.nodes[parent].children.find((child) => tree.nodes[child].san === san) ??
      trees.addNode(tree, parent, san),
    id,
  );
}

/** A variation that starts with the node's own move, which is how PGN tries moves after a game's last. Gives its node. */
export function repeatMove(tree: GameTree, id: NodeId): NodeId {
  const { parent, san } = checkNode(tree, id);
  if (parent === undefined) throw new InputError("the root is no move, so it cannot be repeated");
  gameAt(tree, id);
  return trees.addNode(tree, parent, san);
}

/** The variation that holds the node changes places with the line that it left. */
export function promoteVariation(tree: GameTree, id: NodeId): void {
  checkNode(tree, id);
  trees.promote(tree, id);
}

/** Deletes a move and all that follows it. Its first variation, if it has one, takes its place. */
export function deleteMove(tree: GameTree, id: NodeId): void {
  checkNode(tree, id);
  if (id === ROOT) throw new InputError("the root is no move, so it cannot be deleted");
  trees.remove(tree, id);
}

/** The comments after a move as one text, without commands such as `[%clk 0:05:00]`. */
export function commentAt(tree: GameTree, id: NodeId): string {
  return trees.proseOf(checkNode(tree, id));
}

/** Replaces what `commentAt` gives, and keeps the commands. */
export function setComment(tree: GameTree, id: NodeId, text: string): void {
  if (typeof text !== "string")
    throw new InputError(`a comment must be a string, not ${describeGiven(text)}`);
  trees.setProse(checkNode(tree, id), text);
}

/** Adds a review's scores, marks and better lines, in place of an earlier review's. */
export function addReview(tree: GameTree, review: Omit<Review, "pgn">): void {
  if (!Array.isArray(review?.moves))
    throw new InputError(`addReview takes what an engine's review yields, not ${describeGiven(review)}`);
  annotate(checkTree(tree), review);
}
