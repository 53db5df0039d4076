/** A player's mistakes as exercises. */
import { parseFen } from "../chess/fen";
import { startTags } from "../chess/game";
import { writeTree } from "../chess/pgn/writer";
import { addComment, emptyTree, ROOT } from "../chess/tree";
import { addLine, glyphOf } from "./annotate";
import { LEAST_CHANCE } from "./difficulty";
import { markBetween, negated } from "./marks";
import { nameOf, sidesOf } from "./players";
import { Exercise, JudgedGame, ReviewedMove } from "./types";

/** The one place that chooses what is practised. An inaccuracy seldom has one answer, unless it is about a tactic. */
function isWorthPractice({ mark, allows = [], misses = [], difficulty }: ReviewedMove): boolean {
  if (difficulty && difficulty.chance < LEAST_CHANCE) return false;
  return mark !== undefined && (mark !== "inaccuracy" || allows.length + misses.length > 0);
}

/** Without a `player`, those of both sides. */
export function exercisesOf(review: JudgedGame, player?: string): Exercise[] {
  const { start, moves, tags } = review;
  const sides = player === undefined ? undefined : sidesOf(player, tags);
  return moves
    .filter((move) => isWorthPractice(move) && sides?.includes(move.side) !== false)
    .map((played) => ({
      fen: (moves[played.ply - 2] ?? start).fen,
      chess960: !!start!.chess960,
      tags,
      played,
    }));
}

/** `tried` is a move from the exercise's position, reviewed. It must earn no mark beside the better move. */
export function solves({ played }: Exercise, tried: ReviewedMove): boolean {
  const { score, line } = played.better!;
  if (tried.move === played.move || tried.move === line[0].move) return tried.move !== played.move;
  if (tried.score.mate === 0) return true;
  const [before, reply] =
    played.side === "white" ? [score, negated(tried.score)] : [negated(score), tried.score];
  return !tried.mark && !markBetween(before, reply);
}

/** A game whose main line is the answer, and whose variation is the move that was played, with its refutation. */
export function puzzleOf({ fen, chess960, tags, played }: Exercise): string {
  const { numbering, san, side, mark, better, refutation = [], reason } = played;
  const title = `${nameOf("white", tags)} - ${nameOf("black", tags)}, move ${parseInt(numbering)}`;
  const source = ["Site", "Date", "Round", "White", "Black"].filter((name) => name in tags);
  const tree = emptyTree(
    {
      ...Object.fromEntries(source.map((name) => [name, tags[name]])),
      ...{ Event: title, Result: "*", Annotator: "Snail", ChapterName: title, Orientation: side },
      ...startTags(parseFen(fen, chess960)),
    },
    { fen, chess960 },
  );
  addComment(tree.nodes[ROOT], `${nameOf(side, {})} played ${san}. Find a better move.`);
  // The solver has the last word.
  addLine(tree, ROOT, better!.line.slice(0, better!.line.length % 2 === 0 ? -1 : undefined));
  addLine(tree, ROOT, [played, ...refutation]);
  const mistake = tree.nodes[tree.nodes[ROOT].children[1]];
  mistake.glyphs = [glyphOf(mark!)];
  addComment(mistake, reason?.text);
  return writeTree(tree);
}
