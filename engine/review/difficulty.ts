/** How hard the better move was to find, for a player of the mover's rating. */
import { Game } from "../chess/game";
import { makeCoordinates } from "../chess/coordinates";
import { makeSan } from "../chess/san";
import { Move } from "../core/board/move";
import { listed } from "../formats/figures";
import { Searching } from "./best-lines";
import { markBetween, negated } from "./marks";
import { Difficulty, JudgedGame, ReviewedMove } from "./types";

export type HumanMoves = (game: Game, elo: number) => { move: Move; chance: number }[];

/** For a player whose game gives no rating. */
const USUAL_ELO = 1500;
/** The model tells no stronger players apart. */
const HIGHEST_ELO = 2400;
/** With less chance than this, nobody finds a move. */
export const LEAST_CHANCE = 0.02;

/** So many of the likeliest other moves are searched, with this effort, to see if they would have done as well. */
const OTHERS = { count: 4, effort: 0.5 };

/** The shares that people say aloud. */
const SHARES = [
  [9 / 10, "nine", "ten"],
  [3 / 4, "three", "four"],
  [2 / 3, "two", "three"],
  [1 / 2, "one", "two"],
  [1 / 3, "one", "three"],
  [1 / 4, "one", "four"],
  [1 / 5, "one", "five"],
  [1 / 7, "one", "seven"],
  [1 / 10, "one", "ten"],
  [1 / 20, "one", "twenty"],
  [1 / 40, "one", "forty"],
] as const;

/** `sans` are the better move, and any others that would have done. */
export function difficultyOf(sans: readonly string[], elo: number, chance: number): Difficulty {
  const moves = listed(sans, "or");
  if (chance < LEAST_CHANCE) return { elo, chance, text: `Hardly any ${elo} player finds ${moves}.` };
  const [, some, all] = SHARES.reduce((nearest, share) =>
    Math.abs(share[0] - chance) < Math.abs(nearest[0] - chance) ? share : nearest,
  );
  const subject = some === "one" ? `player in ${all} finds` : `players in ${all} find`;
  return { elo, chance, text: `About ${some} ${elo} ${subject} ${moves}.` };
}

/** After an abort, the moves that were not reached have none. */
export async function addDifficulties(
  game: Game,
  { tags, moves }: Pick<JudgedGame, "tags" | "moves">,
  humanMoves: HumanMoves,
  searching: Searching,
): Promise<void> {
  const { concurrency = 1, signal } = searching;
  const waiting = moves.filter(({ better }) => better);
  const rate = async (judged: ReviewedMove): Promise<void> => {
    const elo = eloOf(tags[judged.side === "white" ? "WhiteElo" : "BlackElo"]);
    const before = new Game(game.start, game.moves.slice(0, judged.ply - 1));
    const likely = humanMoves(before, elo);
    const best = likely.find(
      ({ move }) => makeCoordinates(move, game.chess960) === judged.better!.line[0].move,
    )!;
    const others = likely
      .filter(
        ({ move, chance }) =>
          move !== best.move && move !== game.moves[judged.ply - 1] && chance >= LEAST_CHANCE,
      )
      .slice(0, OTHERS.count);
    const failing = await withoutSoundMoves(
      before,
      judged,
      others.map(({ move }) => move),
      searching,
    );
    if (signal?.aborted) return;
    const found = [best, ...others.filter(({ move }) => !failing.includes(move))];
    judged.difficulty = difficultyOf(
      found.map(({ move }) => makeSan(before.board, move)),
      elo,
      found.reduce((total, { chance }) => total + chance, 0),
    );
  };
  try {
    while (waiting.length > 0 && !signal?.aborted)
      await Promise.all(waiting.splice(0, concurrency).map(rate));
  } catch (error) {
    if (!signal?.aborted) throw error;
  }
}

function eloOf(tag: string): number {
  if (!/^[1-3]?[0-9]{3}$/.test(tag)) return USUAL_ELO;
  return Math.min(Math.round(Number(tag) / 50) * 50 || USUAL_ELO, HIGHEST_ELO);
}

/** Takes away the best of the moves for as long as it earns no mark beside the better move. */
async function withoutSoundMoves(
  { start: setup, moves }: Game,
  { side, better }: ReviewedMove,
  searchMoves: Move[],
  { search, signal }: Searching,
): Promise<Move[]> {
  const toMatch = side === "white" ? better!.score : negated(better!.score);
  for (let left = searchMoves.length; left > 0 && !signal?.aborted; left--) {
    const { score, pv } = await search({ setup, moves, searchMoves, effort: OTHERS.effort }, signal);
    if (markBetween(toMatch, negated(score))) break;
    searchMoves = searchMoves.filter((move) => move !== pv[0]);
  }
  return searchMoves;
}
