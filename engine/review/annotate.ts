/** Adds a review to a game's tree, in place of an earlier one. */
import { GLYPHS } from "../chess/pgn/notes";
import { formatScore } from "../chess/score";
import { addComment, addNode, GameNode, GameTree, lineAfter, NodeId, remove, ROOT } from "../chess/tree";
import { MARKS } from "./marks";
import { JudgedGame, Mark, ReviewedMove, Step } from "./types";

/** The glyphs from `!` to `?!`. */
const LAST_MOVE_GLYPH = 6;

/** Other programs may have broken these over lines. "Adds" says that the move's glyph is not the review's. */
const EVAL = /(?<!\s)\s*\[%eval\s[^[\]]*\]/g;
const VERDICT =
  /(?<!\s)\s*Snail(\s+adds)?:\s+(inaccuracy|mistake|blunder)\.\s+(?:\d+\.[^]{1,600}?\.\s+)?\S+\s+was\s+better\./;
const OWN_LINE_END = /^Snail's\s+(?:line|refutation):\s+\S+$/;

/** As far as the main line is still the one that was reviewed. */
export function annotate(tree: GameTree, review: JudgedGame): void {
  const line = lineAfter(tree, ROOT);
  tree.tags = { Annotator: "Snail", ...tree.tags };
  for (const [index, judged] of review.moves.entries()) {
    const node = tree.nodes[line[index]];
    if (node?.san !== judged.san) return;
    removeReview(tree, node);
    addReview(tree, node, judged);
  }
  const accuracies = { WhiteAccuracy: review.white.accuracy, BlackAccuracy: review.black.accuracy };
  for (const [name, value] of Object.entries(accuracies))
    if (review.complete && value !== undefined) tree.tags[name] = value.toFixed(1);
}

/** The moves with their numbers: `12... Nf6 13. e5`. */
export function numberedLine(line: readonly Step[]): string[] {
  return line.flatMap(({ numbering, san }, index) =>
    index > 0 && numbering.endsWith("...") ? [san] : [numbering, san],
  );
}

function removeReview(tree: GameTree, node: GameNode): void {
  const { comments = [], glyphs = [] } = node;
  const verdict = comments.map((comment) => VERDICT.exec(comment)).find(Boolean);
  const ownGlyph = verdict && !verdict[1] ? glyphOf(verdict[2] as Mark) : undefined;
  node.glyphs = glyphs.filter((glyph) => glyph !== ownGlyph);
  if (node.glyphs.length === 0) delete node.glyphs;
  delete node.comments;
  for (const comment of comments) addComment(node, comment.replace(EVAL, "").replace(VERDICT, "").trim());
  for (const variation of tree.nodes[node.parent!].children.slice(1))
    if (isOwnLine(tree, variation)) remove(tree, variation);
}

/** One that someone has since added to is theirs. */
function isOwnLine(tree: GameTree, first: NodeId): boolean {
  const line = [first, ...lineAfter(tree, first)].map((id) => tree.nodes[id]);
  return (
    line.every(
      ({ children, glyphs, commentsBefore }) => children.length <= 1 && !glyphs && !commentsBefore,
    ) &&
    line.flatMap(({ comments = [] }) => comments).length === 1 &&
    OWN_LINE_END.test(line.at(-1)!.comments?.[0] ?? "")
  );
}

/** Its words join the move's first comment, since some programs read only one. */
function addReview(tree: GameTree, node: GameNode, judged: ReviewedMove): void {
  const { score, mark, better, refutation, reason } = judged;
  const [first, ...others] = node.comments ?? [];
  const words = first ? [first] : [];
  if (score.mate !== 0) words.push(`[%eval ${formatScore(score).replace("+", "")}]`);
  if (mark && better) {
    const isJudged = node.glyphs?.some((glyph) => glyph >= 1 && glyph <= LAST_MOVE_GLYPH);
    if (!isJudged) (node.glyphs ??= []).unshift(glyphOf(mark));
    words.push(`Snail${isJudged ? " adds" : ""}: ${mark}.`);
    if (reason) words.push(reason.text);
    words.push(`${better.line[0].san} was better.`);
    addComment(addLine(tree, node.parent!, better.line), `Snail's line: ${formatScore(better.score)}`);
    // It starts with the move itself, since a line after the game's last move would pass for more of the game.
    if (refutation?.length) {
      const last = addLine(tree, node.parent!, [judged, ...refutation]);
      addComment(last, `Snail's refutation: ${formatScore(score)}`);
    }
  }
  if (words.length > 0) node.comments = [words.join(" "), ...others];
}

/** Gives its last node. */
export function addLine(tree: GameTree, from: NodeId, line: readonly Step[]): GameNode {
  return tree.nodes[line.reduce((parent, { san }) => addNode(tree, parent, san), from)];
}

export function glyphOf(mark: Mark): number {
  return GLYPHS.get(MARKS[mark].sign)!;
}
