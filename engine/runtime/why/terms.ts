import { Game } from "../../chess/game";
import { legalMoves } from "../../chess/legal-moves";
import { Board } from "../../core/board/board";
import { Move } from "../../core/board/move";
import { staticExchange } from "../../core/board/static-exchange";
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
    const { terms, scaling } = explainWith(recipe, quietEnd(game, line));
    for (const term of [...terms, { name: "Scaling", white: scaling, black: 0 }]) {
      const { name } = term;
      // It would show only that one line is a ply longer.
      if (name === "Tempo") continue;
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

/** A search's line stops where quiescence begins, often with a man still to be taken back. */
function quietEnd({ start, moves }: Game, line: readonly Move[]): Board {
  const game = new Game(start, [...moves, ...line]);
  while (true) {
    const gain = (move: Move): number => staticExchange(game.board, move);
    const [best] = legalMoves(game.board)
      .filter((move) => gain(move) > 0)
      .sort((a, b) => gain(b) - gain(a));
    if (best === undefined) return game.board;
    game.play(best);
  }
}
