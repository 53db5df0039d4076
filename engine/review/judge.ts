/** From the best line of each position to what each move lost. `docs/review.md` states the method. */
import { makeCoordinates } from "../chess/coordinates";
import { fenOf } from "../chess/fen";
import { Game } from "../chess/game";
import { numbering, playAsSan } from "../chess/san";
import { Score } from "../chess/score";
import { expectedScore } from "../chess/winning-chances";
import { Board } from "../core/board/board";
import { Move } from "../core/board/move";
import { WHITE } from "../core/board/pieces";
import { Mark, Review, ReviewedMove, SideReview, Standing, Step } from "./types";

/** The score is for the side to move. */
export interface BestLine {
  score: Score;
  pv: readonly Move[];
}

/** Mildest first, each with the least loss of expected score that earns it. */
export const MARKS: Readonly<Record<Mark, { loss: number; sign: string }>> = {
  inaccuracy: { loss: 10, sign: "?!" },
  mistake: { loss: 20, sign: "?" },
  blunder: { loss: 30, sign: "??" },
};
export const MARK_NAMES = Object.keys(MARKS) as Mark[];

/** Two short searches differ by this much on their own, however steeply the expected score follows them. */
const NOISE_CENTIPAWNS = 50;
/** A move's accuracy halves with each loss of this size. */
const HALVING_LOSS = 15;
/** Further on, the line of a short search is not to be trusted. */
const BETTER_LINE_PLIES = 6;

/** `lines` are those of the game's first positions, so each but the first judges one move. */
export function judgeGame(
  { start: setup, moves }: Game,
  lines: readonly BestLine[],
): Pick<Review, "start" | "moves"> {
  if (lines.length === 0) return { moves: [] };
  const { board, chess960 } = new Game(setup);
  const start = { fen: fenOf(board, chess960), ...standingOf(lines[0].score, board) };
  let before: Standing = { score: start.score, expected: start.expected };
  const judged = lines.slice(1).map(({ score }, index): ReviewedMove => {
    const best = lines[index].pv.slice(0, BETTER_LINE_PLIES);
    const side = board.sideToMove === WHITE ? "white" : "black";
    const line = best.map((move) => step(board, move, chess960));
    best.forEach(() => board.unmakeMove());
    const played = step(board, moves[index], chess960);
    const after = standingOf(score, board);
    // The best move loses nothing, though the next search may see further than the last.
    const loss = moves[index] === best[0] ? 0 : lossOf(side, before, after);
    const mark = isNoise(before, after) ? undefined : MARK_NAMES.findLast((name) => loss >= MARKS[name].loss);
    const verdict = mark && { mark, better: { ...before, line } };
    before = after;
    return { ply: index + 1, side, ...played, ...after, loss, ...verdict };
  });
  return { start, moves: judged };
}

/** `board` stands before the move. Each score is for the side to move then. */
export function lossByMove(board: Board, move: Move, before: Score, after: Score): number {
  const hoped = expectedScore(before, board);
  board.makeMove(move);
  const left = 1 - expectedScore(after, board);
  board.unmakeMove();
  return 100 * (hoped - left);
}

export function judgeSide(side: ReviewedMove["side"], moves: readonly ReviewedMove[]): SideReview {
  const own = moves.filter((move) => move.side === side);
  const total = own.reduce((sum, { loss }) => sum + 100 * 0.5 ** (loss / HALVING_LOSS), 0);
  const counts = MARK_NAMES.map((name) => [name, own.filter(({ mark }) => mark === name).length]);
  return {
    ...(own.length > 0 && { accuracy: tenths(total / own.length) }),
    marks: Object.fromEntries(counts),
  };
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
  const expected = 100 * expectedScore(score, board);
  if (board.sideToMove === WHITE) return { score, expected: tenths(expected) };
  // Taken from zero, since a plain minus would make -0.
  return {
    score: score.mate === undefined ? { cp: 0 - score.cp } : { mate: 0 - score.mate },
    expected: tenths(100 - expected),
  };
}

function lossOf(side: ReviewedMove["side"], before: Standing, after: Standing): number {
  return Math.max(0, tenths((before.expected - after.expected) * (side === "white" ? 1 : -1)));
}

function isNoise({ score: before }: Standing, { score: after }: Standing): boolean {
  return (
    before.cp !== undefined && after.cp !== undefined && Math.abs(before.cp - after.cp) < NOISE_CENTIPAWNS
  );
}

function tenths(value: number): number {
  return Math.round(value * 10) / 10;
}
