/** A net has no terms, so its score is explained by what each man is worth: how much goes if he is lifted. */
import { squareName, typeName } from "../../chess/names";
import { loadSetup, setupOf } from "../../chess/setup";
import { Board } from "../../core/board/board";
import { CASTLING_RIGHTS } from "../../core/board/castling";
import { BLACK, colorOf, EMPTY, PAWN, QUEEN, typeOf, WHITE } from "../../core/board/pieces";
import { NO_SQUARE, Square } from "../../core/board/squares";
import { NeuralEvaluator } from "../../core/eval/neural/neural-evaluator";
import { forSide } from "../../core/eval/term-evaluator";
import { lowestBit } from "../../core/platform";
import { buildEvaluator, EvaluatorRecipe } from "../../formats/evaluator-recipe";
import { Explanation, TermScore } from "./terms";

export function explainNet(board: Board, recipe: EvaluatorRecipe): Explanation {
  const setup = setupOf(board);
  const trial = new Board();
  const evaluator = buildEvaluator(recipe, trial) as NeuralEvaluator;
  loadSetup(trial, setup);
  const score = forSide(board.sideToMove, evaluator.evaluate());
  const netScore = forSide(board.sideToMove, evaluator.netScore());
  const netScoreWithout = (square: Square): number => {
    loadSetup(trial, setup);
    trial.place(square, EMPTY);
    for (let right = 0; right < CASTLING_RIGHTS; right++) trial.setCastlingRook(right, NO_SQUARE);
    trial.finishSetUp(board.gamePly, NO_SQUARE, 0);
    return forSide(board.sideToMove, evaluator.netScore());
  };

  const terms = liftableMen(board).map((square) => {
    const piece = board.pieceOn(square);
    const worth = forSide(colorOf(piece), netScore - netScoreWithout(square));
    const [white, black] = colorOf(piece) === WHITE ? [worth, 0] : [0, worth];
    return { name: `${squareName(square)} ${typeName(typeOf(piece))}`, white, black };
  });
  const rest = terms.reduce((left, { white, black }) => left - (white - black), netScore);
  terms.push(forLeader("The rest of the net", rest));
  if (score !== netScore) terms.push(forLeader("Known endings and clock", score - netScore));
  return { terms, scaling: 0, scale: 1, score };
}

/** All but the kings: White's first, and the strongest first. */
function liftableMen(board: Board): Square[] {
  const squares: Square[] = [];
  for (const color of [WHITE, BLACK]) {
    for (let type = QUEEN; type >= PAWN; type--) {
      for (let set = board.slotsOf(color, type); set !== 0; set &= set - 1) {
        squares.push(board.squareOf(lowestBit(set)));
      }
    }
  }
  return squares;
}

function forLeader(name: string, balance: number): TermScore {
  return { name, white: Math.max(0, balance), black: Math.max(0, -balance) };
}
