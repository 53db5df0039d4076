import { addReview, JudgedGame, Review, ReviewOptions } from "../../engine";
import { Game, mainLineOf } from "../games/game";
import { ANALYST, CORES, engineWith } from "../shared/engine";

/** Gives the edit that adds the review to the game, as it then is. */
export async function reviewGame(
  { tree }: Game,
  options: Pick<ReviewOptions, "signal" | "onProgress">,
): Promise<(game: Game) => void> {
  const line = mainLineOf(tree);
  let review: Review;
  for await (review of engineWith(ANALYST).review(tree, { concurrency: CORES, ...options }));
  return (game) => {
    addReview(game.tree, review);
    game.reviewed = { line, review: { ...review, pgn: undefined } as JudgedGame };
  };
}
