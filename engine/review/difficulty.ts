/** How hard the better move was to find, for a player of the mover's rating. */
import { Game } from "../chess/game";
import { makeCoordinates } from "../chess/coordinates";
import { Move } from "../core/board/move";
import { Difficulty, JudgedGame } from "./types";

export type HumanMoves = (game: Game, elo: number) => { move: Move; chance: number }[];

/** For a player whose game gives no rating. */
const USUAL_ELO = 1500;
/** With less chance than this, nobody finds a move. */
export const LEAST_CHANCE = 0.02;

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

export function difficultyOf(san: string, elo: number, chance: number): Difficulty {
  if (chance < LEAST_CHANCE) return { elo, chance, text: `Hardly any ${elo} player finds ${san}.` };
  const [, some, all] = SHARES.reduce((nearest, share) =>
    Math.abs(share[0] - chance) < Math.abs(nearest[0] - chance) ? share : nearest,
  );
  const subject = some === "one" ? `player in ${all} finds` : `players in ${all} find`;
  return { elo, chance, text: `About ${some} ${elo} ${subject} ${san}.` };
}

export function addDifficulties(
  game: Game,
  { tags, moves }: Pick<JudgedGame, "tags" | "moves">,
  humanMoves: HumanMoves,
): void {
  for (const judged of moves) {
    if (!judged.better) continue;
    const tag = tags[judged.side === "white" ? "WhiteElo" : "BlackElo"];
    const elo = /^[1-3]?[0-9]{3}$/.test(tag) ? Math.round(Number(tag) / 50) * 50 || USUAL_ELO : USUAL_ELO;
    const [best] = judged.better.line;
    const { chance } = humanMoves(new Game(game.start, game.moves.slice(0, judged.ply - 1)), elo).find(
      ({ move }) => makeCoordinates(move, game.chess960) === best.move,
    )!;
    judged.difficulty = difficultyOf(best.san, elo, chance);
  }
}
