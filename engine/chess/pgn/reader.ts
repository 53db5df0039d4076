/** From the words and notes of a scanned game to its tree. */
import { makeFen } from "../fen";
import { startTags } from "../game";
import { addComment, addNode, emptyTree, GameNode, GameTree, NodeId, ROOT } from "../tree";
import { playThrough } from "../tree-moves";
import { clockIn, GLYPHS, RESULT } from "./notes";
import { replay, resultTag } from "./replay";
import { isRemark, MOVE_NUMBER, PgnFault, ScannedGame } from "./scanner";

const SIGNS_ON_A_MOVE = /(?<=[1-8NBRQO0][+#]?)([!?]*)(\+\/?[-=]|[-=]\/?\+|[=±∓⩲⩱∞])?,?$/;
/** These say nothing that the move does not. */
const PART_OF_A_MOVE = /^(e\.?p\.?[+#]?|[+#,*])$/;

/** A game with a fault in its main line still has a tree, unless it was not scanned whole or is only stray text. */
export interface ReadGame {
  tree?: GameTree;
  fault?: PgnFault;
}

export function readTree(scanned: ScannedGame): ReadGame {
  const replayed = replay(scanned, {});
  const [game, fault] = "reason" in replayed ? [replayed.legalPart, replayed] : [replayed];
  if (scanned.fault || (fault && scanned.tags.size === 0 && !game?.moves.length)) return { fault };
  const own = Object.fromEntries(scanned.tags);
  // The game's own tags in their order, and then those that other programs need to find its start.
  const tags = { ...own, ...(game && startTags(game.setup)), ...own, Result: resultTag(scanned) };
  const tree = emptyTree(tags, game && { fen: makeFen(game.setup), chess960: game.setup.chess960 });
  const builder = new TreeBuilder(tree);
  for (let ply = 0; ply <= scanned.words.length; ply++) {
    if (ply > 0) builder.addMove(scanned.words[ply - 1]);
    for (const note of scanned.notes[ply] ?? []) builder.addNote(note);
  }
  if (game) playThrough(tree, game.setup);
  else for (let id = ROOT + 1; id < tree.nextId; id++) tree.nodes[id].unplayable = fault!.reason;
  return { tree, fault };
}

/** The main line, or a variation that is still open. */
interface Line {
  from: NodeId;
  last?: NodeId;
  /** Notes before a variation's first move wait here. */
  early: Pick<GameNode, "comments" | "glyphs">;
}

class TreeBuilder {
  private readonly outer: Line[] = [];
  private line: Line;
  /** What the number before the coming move says, which is all that tells for a move that cannot be played. */
  private writtenPly?: number;

  constructor(private readonly tree: GameTree) {
    this.line = { from: ROOT, early: tree.nodes[ROOT] };
  }

  addMove(word: string): void {
    const { tree, line } = this;
    const signs = SIGNS_ON_A_MOVE.exec(word);
    const parent = line.last ?? line.from;
    const id = addNode(tree, parent, word.slice(0, signs?.index));
    const node = tree.nodes[id];
    node.ply = this.writtenPly ?? node.ply;
    this.writtenPly = undefined;
    // A variation may have been written before the first move.
    if (this.outer.length === 0) tree.nodes[parent].children.unshift(tree.nodes[parent].children.pop()!);
    else if (line.last === undefined) {
      if (line.early.comments) node.commentsBefore = line.early.comments;
      if (line.early.glyphs) node.glyphs = line.early.glyphs;
    }
    line.last = id;
    for (const sign of signs?.slice(1) ?? []) if (sign) this.addRemark(sign);
  }

  addNote(note: string): void {
    if (note.startsWith("{")) this.addComment(note.slice(1, -1).trim());
    else if (note === "(") this.openVariation();
    else if (note === ")") this.closeVariation();
    else if (this.outer.length === 0 || (RESULT.test(note) && note !== "0-0")) this.addRemark(note);
    else {
      const [numbering = ""] = MOVE_NUMBER.exec(note) ?? [];
      const number = parseInt(numbering);
      if (number > 0 && number < 1e6) this.writtenPly = 2 * number - (/\.\.|…/.test(numbering) ? 0 : 1);
      const word = note.slice(numbering.length);
      if (isRemark(word)) this.addRemark(word);
      else if (word) this.addMove(word);
    }
  }

  private get noted(): Line["early"] & Pick<GameNode, "clock"> {
    return this.line.last === undefined ? this.line.early : this.tree.nodes[this.line.last];
  }

  private addComment(text: string): void {
    const clock = clockIn(text);
    if (clock !== undefined) this.noted.clock ??= clock;
    addComment(this.noted, text);
  }

  private addRemark(remark: string): void {
    const glyph = /^\$\d{1,9}$/.test(remark) ? Number(remark.slice(1)) : GLYPHS.get(remark);
    if (glyph !== undefined) (this.noted.glyphs ??= []).push(glyph);
    else if (!PART_OF_A_MOVE.test(remark)) this.addComment(remark);
  }

  private openVariation(): void {
    const { from, last } = this.line;
    this.outer.push(this.line);
    this.line = { from: last === undefined ? from : this.tree.nodes[last].parent!, early: {} };
  }

  /** Brackets without a move hold only notes on the move before them. */
  private closeVariation(): void {
    const { last, early } = this.line;
    this.line = this.outer.pop()!;
    this.writtenPly = undefined;
    if (last !== undefined) return;
    for (const glyph of early.glyphs ?? []) this.addRemark(`$${glyph}`);
    if (early.comments) this.addComment(early.comments.join(" "));
  }
}
