/** A net has no terms, so its score is explained by how much of it goes when men are lifted off the board. */
import { squareName, typeName } from "../../chess/names";
import { loadSetup, setupOf } from "../../chess/setup";
import { Board } from "../../core/board/board";
import { CASTLING_RIGHTS } from "../../core/board/castling";
import {
  BISHOP,
  BLACK,
  Color,
  EMPTY,
  KNIGHT,
  PAWN,
  PieceType,
  QUEEN,
  ROOK,
  WHITE,
} from "../../core/board/pieces";
import { NO_SQUARE, Square } from "../../core/board/squares";
import { NeuralEvaluator } from "../../core/eval/neural/neural-evaluator";
import { forSide } from "../../core/eval/term-evaluator";
import { lowestBit } from "../../core/platform";
import { buildEvaluator, EvaluatorRecipe } from "../../formats/evaluator-recipe";
import { Explanation, TermScore } from "./terms";

const KINDS: [string, PieceType][] = [
  ["Queens", QUEEN],
  ["Rooks", ROOK],
  ["Bishops", BISHOP],
  ["Knights", KNIGHT],
  ["Pawns", PAWN],
];
const REST = "The rest of the net";
const ENDINGS = "Known endings and clock";

interface Man {
  square: Square;
  color: Color;
  type: PieceType;
  /** What his side's score loses without him. */
  worth: number;
}

/**
 * A kind's row is what goes when both sides' men of that kind are lifted. The other kinds are evened out first, since
 * a net makes more or less of everything in a game that is already won, and an extra knight would show in every row.
 */
export function explainNet(board: Board, recipe: EvaluatorRecipe): Explanation {
  const setup = setupOf(board);
  const trial = new Board();
  const evaluator = buildEvaluator(recipe, trial) as NeuralEvaluator;
  loadSetup(trial, setup);
  const score = forSide(board.sideToMove, evaluator.evaluate());
  const netScore = forSide(board.sideToMove, evaluator.netScore());
  const netScoreWithout = (lifted: readonly Pick<Man, "square">[]): number => {
    loadSetup(trial, setup);
    for (const { square } of lifted) trial.place(square, EMPTY);
    for (let right = 0; right < CASTLING_RIGHTS; right++) trial.setCastlingRook(right, NO_SQUARE);
    trial.finishSetUp(board.gamePly, NO_SQUARE, 0);
    return forSide(board.sideToMove, evaluator.netScore());
  };

  const men = liftableMen(board).map((man) => ({
    ...man,
    worth: forSide(man.color, netScore - netScoreWithout([man])),
  }));
  const extras = KINDS.flatMap(([, kind]) => unmatched(men.filter(({ type }) => type === kind)));
  const terms = KINDS.flatMap(([name, kind]) => {
    const ofKind = men.filter(({ type }) => type === kind);
    if (ofKind.length === 0) return [];
    const others = extras.filter(({ type }) => type !== kind);
    const meaning = `How many ${name.toLowerCase()} each side has, and how well they stand.`;
    return forLeader(name, meaning, netScoreWithout(others) - netScoreWithout([...others, ...ofKind]));
  });
  const rest = terms.reduce((left, { white, black }) => left - (white - black), netScore);
  terms.push(forLeader(REST, "The kings, the move, and how the men work together.", rest));
  if (score !== netScore)
    terms.push(
      forLeader(
        ENDINGS,
        "What is known of this ending, and the coming of the fifty-move rule.",
        score - netScore,
      ),
    );
  const worths = men.map(({ square, color, type, worth }) => ({
    name: `${squareName(square)} ${typeName(type)}`,
    white: color === WHITE ? worth : 0,
    black: color === BLACK ? worth : 0,
  }));
  return { terms, men: worths, scaling: 0, scale: 1, score };
}

/** All but the kings: White's first, and the strongest first. */
function liftableMen(board: Board): Omit<Man, "worth">[] {
  const men: Omit<Man, "worth">[] = [];
  for (const color of [WHITE, BLACK])
    for (const [, type] of KINDS)
      for (let set = board.slotsOf(color, type); set !== 0; set &= set - 1)
        men.push({ square: board.squareOf(lowestBit(set)), color, type });
  return men;
}

/** Of one kind, those that one side has more than the other: its least valuable. */
function unmatched(men: readonly Man[]): Man[] {
  const [white, black] = [WHITE, BLACK].map((side) =>
    men.filter(({ color }) => color === side).sort((a, b) => b.worth - a.worth),
  );
  return [...white.slice(black.length), ...black.slice(white.length)];
}

function forLeader(name: string, meaning: string, balance: number): TermScore {
  return { name, meaning, white: Math.max(0, balance), black: Math.max(0, -balance) };
}
