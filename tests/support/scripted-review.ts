import { Game } from "../../engine/chess/game";
import { legalMoves } from "../../engine/chess/legal-moves";
import { parseMove } from "../../engine/chess/parse-move";
import { reviewGames } from "../../engine/review";

/** For each ply in turn, White's score and the best line. Past them it is level, and any move is best. */
export function scripted(...answers) {
  return async ({ setup, moves }) => {
    const [white, line] = answers[moves.length] ?? [0];
    const game = new Game(setup, moves);
    const sign = game.board.sideToMove === 0 ? 1 : -1;
    if (!line) game.play(legalMoves(game.board)[0]);
    for (const san of line?.split(" ") ?? []) game.play(parseMove(game.board, san));
    const score = typeof white === "number" ? { cp: sign * white } : { mate: sign * white.mate };
    return { score, pv: game.moves.slice(moves.length) };
  };
}

export async function review(text, search = scripted(), options = {}) {
  const [reviews, faults] = [[], []];
  const onFault = ({ line, reason }) => faults.push(`${line}: ${reason}`);
  for await (const each of reviewGames(text, { search, onFault, ...options })) reviews.push(each);
  return { ...reviews[0], reviews, faults };
}
