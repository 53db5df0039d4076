/** The only code that makes PGN. */
import { GameNode, GameTree, NodeId, numberOf, ROOT } from "../tree";
import { CLOCK, clockIn, makeClock, resultOf } from "./notes";

/** The seven tags that every game has, in their order, each with its value for "unknown". */
const ROSTER = { Event: "?", Site: "?", Date: "????.??.??", Round: "?", White: "?", Black: "?", Result: "*" };
const LINE_WIDTH = 79;

export interface WriteOptions {
  /** Other programs refuse a game with an illegal move. With this, the main line is a comment from there on. */
  unplayableAsComment?: boolean;
}

/** Ends with a blank line, so that games can be appended to one file. */
export function writeTree(tree: GameTree, { unplayableAsComment = false }: WriteOptions = {}): string {
  const tags = { ...ROSTER, ...tree.tags };
  const head = Object.entries(tags).map(
    ([name, value]) => `[${name} "${oneLine(value).replace(/["\\]/g, "\\$&")}"]\n`,
  );
  const words = [
    ...notesOf(tree.nodes[ROOT]),
    ...movesAfter(tree, ROOT, unplayableAsComment && tree.start !== undefined),
    // Most programs would take a double forfeit's `0-0` for castling.
    resultOf(tags.Result) ?? "*",
  ];
  return `${head.join("")}\n${wrap(words)}\n\n`;
}

/** A bracket or a move's number makes one word with its move, so that no line break parts them. */
function movesAfter(tree: GameTree, start: NodeId, foldsUnplayable: boolean): string[] {
  const { nodes } = tree;
  const words: string[] = [];
  let needsNumber = true;
  const writeMove = (node: GameNode, bracket = ""): void => {
    const before = (node.commentsBefore ?? []).map(makeComment);
    const isOutOfTurn = node.ply !== nodes[node.parent!].ply + 1;
    const isNumbered = node.ply % 2 === 1 || needsNumber || bracket || before.length > 0 || isOutOfTurn;
    const all = [...before, isNumbered ? `${numberOf(node)} ${node.san}` : node.san, ...notesOf(node)];
    all.forEach((word, index) => words.push(index === 0 ? bracket + word : word));
    needsNumber = words.at(-1)!.endsWith("}");
  };
  // The lines that are open, the main one first: where each stands, and how many of the moves from there are written.
  const lines = [{ at: start, written: 0 }];
  while (lines.length > 0) {
    const line = lines.at(-1)!;
    const { children } = nodes[line.at];
    if (children.length === 0) {
      lines.pop();
      if (lines.length > 0) words[words.length - 1] += ")";
      needsNumber = true;
    } else if (foldsUnplayable && lines.length === 1 && nodes[children[0]].unplayable) {
      const rest = movesAfter(tree, line.at, false).join(" ").replaceAll("{", "(");
      return [...words, makeComment(`The record goes on, but its next move cannot be played: ${rest}`)];
    } else if (line.written === children.length) Object.assign(line, { at: children[0], written: 0 });
    else {
      const isVariation = line.written > 0;
      const id = children[line.written++];
      writeMove(nodes[id], isVariation ? "(" : "");
      if (isVariation) lines.push({ at: id, written: 0 });
    }
  }
  return words;
}

/** Lichess reads only this order: glyphs, comments, and then variations with nothing between them. */
function notesOf(node: GameNode): string[] {
  return [...(node.glyphs ?? []).map((glyph) => `$${glyph}`), ...commentsWithClock(node).map(makeComment)];
}

function commentsWithClock({ comments = [], clock }: GameNode): string[] {
  if (clock === undefined) return comments;
  const index = comments.findIndex((comment) => CLOCK.test(comment));
  if (index < 0) return [[...comments.slice(0, 1), makeClock(clock)].join(" "), ...comments.slice(1)];
  if (clockIn(comments[index]) === clock) return comments;
  return comments.with(index, comments[index].replace(CLOCK, makeClock(clock)));
}

/** It keeps its line breaks, but none of its lines may pass for a tag or an escape. */
function makeComment(text: string): string {
  const lines = text.replaceAll("}", ")").split(/\r?\n/).map(oneLine);
  return `{${lines.join("\n").replace(/\n(?=%|\[\w)/g, "\n ")}}`;
}

function oneLine(text: string): string {
  return text.replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, " ");
}

function wrap(words: string[]): string {
  const lines = [words[0]];
  for (const word of words.slice(1)) {
    if (lines[lines.length - 1].length + 1 + word.length > LINE_WIDTH) lines.push(word);
    else lines[lines.length - 1] += ` ${word}`;
  }
  return lines.join("\n");
}
