import { GameState, Why, WhyStep } from "../../engine";
import { Child, element, table } from "../shared/dom";
import { count, forWhite, lineText, pawns, scoreText, sideName } from "../shared/notation";

/** The library's answer, with the cause first and the story of the line's moves after it. */
export function answerOf(
  { depth, nodes, best, steps, continuation, terms, verdict }: Why,
  { fen, turn }: GameState,
): Child[] {
  const rows = terms.map(({ name, expected, played }) => [name, pawns(expected), pawns(played)]);
  const search = `At depth ${depth}, after ${count(nodes)} nodes, Snail's line is ${lineText(fen, best.san)} (${scoreText(forWhite(best.score, turn))}).`;
  return [
    element("p", { class: "cause" }, verdict),
    element("p", { class: "quiet" }, `${search} The scores below are for ${sideName(turn)}.`),
    storyOf(steps),
    continuation.length > 0 &&
      element("p", { class: "quiet" }, "A deeper search continues your line, and there:"),
    continuation.length > 0 && storyOf(continuation),
    terms.length > 0 && table(["At the end of", "your line", "Snail's"], rows),
  ];
}

/** Once one move was not reached, none after it was. */
function storyOf(steps: WhyStep[]): HTMLElement {
  const lost = steps.findIndex(({ fate }) => fate === "not reached");
  return element(
    "ul",
    {},
    ...steps.slice(0, lost < 0 ? undefined : lost + 1).map(({ text }) => element("li", {}, text)),
  );
}
