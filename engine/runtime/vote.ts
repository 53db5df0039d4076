/** Threads that search one position seldom end at the same depth with the same move, so they vote on it. */
import { Move } from "../core/board/move";
import { MATE } from "../core/search/scores";
import { isProven } from "./reported-score";
import { PvLine } from "./search-types";

/** In centipawns: what the thread with the lowest score still has to say. */
const LEAST_VOICE = 10;

/** Puts mates and centipawns on one scale. */
function worth({ score: { cp, mate } }: PvLine): number {
  return mate === undefined ? cp : (mate > 0 ? MATE : -MATE) - mate;
}

/** The first of those that are equal. */
function greatest(lines: PvLine[], measure: (line: PvLine) => number): PvLine {
  return lines.reduce((best, line) => (measure(line) > measure(best) ? line : best));
}

/** A thread that was stopped while failing low still holds its old score, and leaves it to one that is as deep. */
function isOutdated(line: PvLine, lines: PvLine[]): boolean {
  return line.bound === "upper" && lines.some(({ bound, depth }) => bound !== "upper" && depth >= line.depth);
}

/**
 * The line to play, given the first thread's and the helpers'. A thread's vote grows with its depth and its score. A
 * proof needs no majority: the quickest win is taken, and a lost game is left to the first thread.
 */
export function vote(first: PvLine, helpers: PvLine[]): PvLine {
  const lines = [first, ...helpers];
  const voters = lines.filter((line) => line.depth > 0 && !isOutdated(line, lines));
  if (voters.length === 0) return first;
  const highest = greatest(voters, worth);
  if (voters.some((line) => isProven(line.score)))
    return isProven(highest.score) && worth(highest) > 0 ? highest : first;

  const lowest = Math.min(...voters.map(worth));
  const votes = new Map<Move, number>();
  for (const line of voters) {
    const [move] = line.pv;
    votes.set(move, (votes.get(move) ?? 0) + (worth(line) - lowest + LEAST_VOICE) * line.depth);
  }
  const chosen = greatest(voters, (line) => votes.get(line.pv[0])!);
  const agreeing = voters.filter((line) => line.pv[0] === chosen.pv[0]);
  return chosen === first ? first : greatest(agreeing, (line) => line.depth);
}
