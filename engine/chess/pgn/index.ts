/** Writing the games that Snail plays or referees. */
import { addComment, addNode, emptyTree, ROOT } from "../tree";
import { writeTree } from "./writer";

export interface PlayedGame {
  /** `Result` also ends the moves, and `FEN` gives the first move's number and side. */
  tags: Record<string, string>;
  moves: readonly { san: string; comment?: string }[];
  /** Stands just before the result. */
  closingComment?: string;
}

export function makePgn({ tags, moves, closingComment }: PlayedGame): string {
  const tree = emptyTree(tags);
  let last = ROOT;
  for (const { san, comment } of moves) {
    last = addNode(tree, last, san);
    addComment(tree.nodes[last], comment);
  }
  addComment(tree.nodes[last], closingComment);
  return writeTree(tree);
}

/** The local date, as the `Date` tag has it. */
export function makePgnDate(date: Date): string {
  return [date.getFullYear(), date.getMonth() + 1, date.getDate()]
    .map((part) => String(part).padStart(2, "0"))
    .join(".");
}

/** UCI puts a title, a rating and the kind of player in front of an opponent's name. */
export function playerName(opponent: string): string {
  return opponent.replace(/^\S+ (\d+|none) (computer|human) +(?=\S)/, "");
}
