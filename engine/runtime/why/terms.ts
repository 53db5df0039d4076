import { Game } from "../../chess/game";
import { Move } from "../../core/board/move";
import { forSide } from "../../core/eval/term-evaluator";
import { EvaluatorRecipe } from "../../formats/evaluator-recipe";
import { explainWith } from "../explain";
import { WhyTerm } from "./types";

const MOST_TERMS = 6;
/** In centipawns. */
const LEAST_DIFFERENCE = 5;

/** The terms of the evaluation that differ most between the ends of two lines from `game`. */
export function compareEnds(
  recipe: EvaluatorRecipe,
  game: Game,
  expected: readonly Move[],
  played: readonly Move[],
): WhyTerm[] {
  const rows = new Map<string, WhyTerm>();
  for (const [end, line] of [
    ["expected", expected],
    ["played", played],
  ] as const) {
    const { terms, scaling } = explainWith(recipe, new Game(game.start, [...game.moves, ...line]).board);
    for (const term of [...terms, { name: "Scaling", white: scaling, black: 0 }]) {
      const { name } = term;
      const row = rows.get(name) ?? { name, expected: 0, played: 0 };
      row[end] += forSide(game.board.sideToMove, term.white - term.black);
      rows.set(name, row);
    }
  }
  const difference = (row: WhyTerm): number => Math.abs(row.expected - row.played);
  return [...rows.values()]
    .filter((row) => difference(row) >= LEAST_DIFFERENCE)
    .sort((a, b) => difference(b) - difference(a))
    .slice(0, MOST_TERMS);
}
