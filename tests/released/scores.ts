import { boardFromFen } from "../../engine/chess/fen";
import { forSide } from "../../engine/core/eval/term-evaluator";
import { buildEvaluator } from "../../engine/formats/evaluator-recipe";
import { host } from "../../engine/host/node";
import { readRecipe } from "../../engine/runtime/evaluators";
import { resolveSettings } from "../../engine/settings/presets";

const FENS = [
  "r1b3k1/1p4b1/1qpn1rNp/p2p1p2/3P2PP/P1NBP1Q1/1P4P1/2KR3R w - - 0 21",
  "rnbqkb1r/pQ2pp1p/1n1P2p1/8/8/5N2/PPP2PPP/RNB1KB1R b KQkq - 0 10",
  "1Nr5/1R2n1bp/3pk3/p4pP1/P1Pp4/N5PP/3B4/6K1 w - - 0 41",
];

/** For White, as `snail eval` gives them. */
export function scoresWith(chosen) {
  const recipe = readRecipe(host, resolveSettings(chosen));
  return FENS.map((fen) => {
    const board = boardFromFen(fen);
    return forSide(board.sideToMove, buildEvaluator(recipe, board).evaluate());
  });
}
