/** The searches of a review: one of every position, and more where a verdict hangs on them. */
import { Game } from "../chess/game";
import { legalMoves } from "../chess/legal-moves";
import { Setup } from "../chess/setup";
import { Move } from "../core/board/move";
import { BestLine, markOf } from "./judge";
import { markBetween } from "./marks";
import { Mark } from "./types";

const CONFIRMING_EFFORT = 3;

/**
 * Searches a position that has a legal move, at full strength and without a book. Once `signal` aborts it
 * should settle soon, and what it then gives or throws is not used. `effort` multiplies its nodes or time.
 */
export type Search = (
  position: { setup: Setup; moves: readonly Move[]; searchMoves?: Move[]; effort?: number },
  signal?: AbortSignal,
) => Promise<BestLine>;

export interface Searching {
  search: Search;
  /** How many searches may run at once. The default is 1. */
  concurrency?: number;
  /** Ends the review, which still gives the moves that it has judged. */
  signal?: AbortSignal;
}

/** The best line of every position, or after an abort, of those up to the first that was not finished. */
export async function findBestLines(
  game: Game,
  searching: Searching,
  onProgress: (done: number, total: number) => void,
): Promise<BestLine[]> {
  const found = new Array<BestLine | undefined>(game.moves.length + 1);
  let done = 0;
  onProgress(done, found.length);
  await searchPlies(game, [...found.keys()], 1, searching, (ply, line) => {
    found[ply] = line;
    onProgress(++done, found.length);
  });
  const firstMissing = found.findIndex((line) => line === undefined);
  const lines = (firstMissing < 0 ? found : found.slice(0, firstMissing)) as BestLine[];
  await confirmMarks(game, lines, searching);
  await lookAgain(game, lines, searching);
  return lines;
}

async function searchPlies(
  { start: setup, moves }: Game,
  plies: readonly number[],
  effort: number,
  { search, concurrency = 1, signal }: Searching,
  onLine: (ply: number, line: BestLine) => void,
): Promise<void> {
  let started = 0;
  const work = async (): Promise<void> => {
    while (started < plies.length && !signal?.aborted) {
      const ply = plies[started++];
      const position = { setup, moves: moves.slice(0, ply), effort };
      try {
        const line =
          endOf(new Game(setup, position.moves), ply === moves.length) ?? (await search(position, signal));
        if (!signal?.aborted) onLine(ply, line);
      } catch (error) {
        started = plies.length;
        if (!signal?.aborted) throw error;
      }
    }
  };
  await Promise.all(Array.from({ length: concurrency }, work));
}

/**
 * Two short searches may disagree about a sound move. So the positions before and after a marked move are searched
 * harder, which may in turn mark its neighbours.
 */
async function confirmMarks(game: Game, lines: BestLine[], searching: Searching): Promise<void> {
  const confirmed = new Set<number>();
  for (;;) {
    const ends = lines
      .slice(1)
      .flatMap((reply, ply) => (markOf(game.moves[ply], lines[ply], reply) ? [ply, ply + 1] : []));
    const plies = [...new Set(ends)].filter((ply) => !confirmed.has(ply));
    if (plies.length === 0) return;
    for (const ply of plies) confirmed.add(ply);
    await searchPlies(game, plies, CONFIRMING_EFFORT, searching, (ply, line) => (lines[ply] = line));
  }
}

/**
 * A search may fall into the same trap as the player, and the game's worst move would pass for the best. So where
 * its own choice turns out a blunder, the best of the other moves takes its place, unless that is as bad.
 */
async function lookAgain(
  { start: setup, moves }: Game,
  lines: BestLine[],
  { search, signal }: Searching,
): Promise<void> {
  for (let ply = 0; ply + 1 < lines.length && !signal?.aborted; ply++) {
    const played = moves[ply];
    if (lines[ply].pv[0] !== played) continue;
    const position = { setup, moves: moves.slice(0, ply) };
    const { board } = new Game(setup, position.moves);
    const searchMoves = legalMoves(board).filter((move) => move !== played);
    const markBeside = ({ score }: BestLine): Mark | undefined => markBetween(score, lines[ply + 1].score);
    if (searchMoves.length === 0 || markBeside(lines[ply]) !== "blunder") continue;
    try {
      const other = await search({ ...position, searchMoves, effort: CONFIRMING_EFFORT }, signal);
      const mark = markBeside(other);
      if (!signal?.aborted && mark && mark !== "inaccuracy") lines[ply] = other;
    } catch (error) {
      if (!signal?.aborted) throw error;
    }
  }
}

/** A draw that could only be claimed counts where the game ends with it. */
function endOf(game: Game, isLast: boolean): BestLine | undefined {
  const outcome = game.outcome();
  if (!outcome || (outcome.isClaim && !isLast)) return undefined;
  return { score: outcome.kind === "mate" ? { mate: 0 } : { cp: 0 }, pv: [] };
}
