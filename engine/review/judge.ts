/** From the best line of each position to a verdict on each move. */
import { makeCoordinates } from "../chess/coordinates";
import { fenOf } from "../chess/fen";
import { Game } from "../chess/game";
import { numbering, playAsSan } from "../chess/san";
import { Score } from "../chess/score";
import { setupOf } from "../chess/setup";
import { Board } from "../core/board/board";
import { Move } from "../core/board/move";
import { WHITE } from "../core/board/pieces";
import { accuracyOf } from "./accuracy";
import { expectedOf, lossBetween, MARK_NAMES, markBetween, negated, tenths } from "./marks";
import { explainMove } from "./reasons";
import { Mark, Review, ReviewedMove, Side, SideReview, Standing, Step } from "./types";

/** The score is for the side to move. */
export interface BestLine {
  score: Score;
  pv: readonly Move[];
}

/** Further on, the line of a short search is not to be trusted. A line goes on only to finish its tactic. */
const SHOWN_PLIES = 6;

/** The best move has none, though the next search may see further than the last. */
export function markOf(played: Move, before: BestLine, reply: BestLine): Mark | undefined {
  return played === before.pv[0] ? undefined : markBetween(before.score, reply.score);
}

/** `lines` are those of the game's first positions, so each but the first judges one move. */
export function judgeGame(
  { start: setup, moves }: Game,
  lines: readonly BestLine[],
): Pick<Review, "start" | "moves"> {
  if (lines.length === 0) return { moves: [] };
  const { board, chess960 } = new Game(setup);
  const start = { fen: fenOf(board, chess960), chess960, ...standingOf(lines[0].score, board) };
  const judged = lines.slice(1).map((reply, index): ReviewedMove => {
    const [played, best] = [moves[index], lines[index]];
    const side = board.sideToMove === WHITE ? "white" : "black";
    const loss = played === best.pv[0] ? 0 : lossBetween(best.score, reply.score);
    const mark = markOf(played, best, reply);
    const verdict = mark && { mark, ...teach(board, chess960, played, best, reply) };
    const made = step(board, played, chess960);
    return { ply: index + 1, side, ...made, ...standingOf(reply.score, board), loss, ...verdict };
  });
  return { start, moves: judged };
}

export function judgeSide(side: Side, game: Pick<Review, "start" | "moves">): SideReview {
  const own = game.moves.filter((move) => move.side === side);
  const counts = MARK_NAMES.map((name) => [name, own.filter(({ mark }) => mark === name).length]);
  return { ...(own.length > 0 && { accuracy: accuracyOf(side, game) }), marks: Object.fromEntries(counts) };
}

/** What a marked move has beside its mark. `board` stands before the move. */
function teach(
  board: Board,
  chess960: boolean,
  played: Move,
  best: BestLine,
  reply: BestLine,
): Partial<ReviewedMove> {
  const { plies, ...lesson } = explainMove(setupOf(board, chess960), played, best, reply);
  const shown = ({ pv }: BestLine, needed: number): Move[] => pv.slice(0, Math.max(SHOWN_PLIES, needed));
  return {
    better: { ...standingOf(best.score, board), line: steps(board, shown(best, plies.better), chess960) },
    refutation: steps(board, [played, ...shown(reply, plies.refutation)], chess960).slice(1),
    ...lesson,
  };
}

/** The board ends as it began. */
function steps(board: Board, moves: readonly Move[], chess960: boolean): Step[] {
  const line = moves.map((move) => step(board, move, chess960));
  moves.forEach(() => board.unmakeMove());
  return line;
}

function step(board: Board, move: Move, chess960: boolean): Step {
  return {
    numbering: numbering(board),
    san: playAsSan(board, move),
    move: makeCoordinates(move, chess960),
    fen: fenOf(board, chess960),
  };
}

function standingOf(score: Score, board: Board): Standing {
  const expected = expectedOf(score);
  if (board.sideToMove === WHITE) return { score, expected: tenths(expected) };
  return { score: negated(score), expected: tenths(100 - expected) };
}
