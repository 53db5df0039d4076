/** Explanations as tables of text, in pawns. */
import { expectedScore } from "../../engine/chess/winning-chances";
import { Board } from "../../engine/core/board/board";
import { pawns, sum } from "../../engine/formats/figures";
import { Explanation } from "../../engine/runtime/explain/terms";
import { signed, table } from "../shared/figures";

export interface Shown extends Explanation {
  /** White's expected share of the point, in percent. */
  expected: number;
}

export function withExpected(explanation: Explanation, board: Board): Shown {
  return { ...explanation, expected: 100 * expectedScore({ cp: explanation.score }, board) };
}

/** One evaluator's terms, side by side for White and Black. */
export function formatExplanation(evaluatorName: string, explanation: Shown): string {
  const { terms, men = [], scaling, scale, phase, score, expected } = explanation;
  const row = (name: string, white: number, black: number): string[] => [
    name,
    pawns(white),
    pawns(black),
    signedPawns(white - black),
  ];
  const lines =
    terms.length === 0
      ? [`Score of ${evaluatorName}: ${signedPawns(score)}, with no terms to show.`]
      : table([
          [`Terms of ${evaluatorName}`, "White", "Black", "Balance"],
          undefined,
          ...terms.map(({ name, white, black }) => row(name, white, black)),
          undefined,
          row("Sum", sum(terms.map(({ white }) => white)), sum(terms.map(({ black }) => black))),
          ...(scaling === 0 ? [] : [[`Scaled to ${percent(100 * scale)}`, "", "", signedPawns(scaling)]]),
          ["Score", "", "", signedPawns(score)],
        ]);
  const worths = men.map(({ name, white, black }) => [name, pawns(white + black)]);
  return [
    // The terms start under the heading and its rule.
    ...lines.map((line, index) => (terms[index - 2] ? `${line}  ${terms[index - 2].meaning}` : line)),
    ...(men.length === 0 ? [] : ["", ...table([["Each man alone", "Worth"], undefined, ...worths])]),
    "",
    ...(phase === undefined
      ? []
      : [`Phase: ${percent(100 * phase)} opening, ${percent(100 - 100 * phase)} endgame.`]),
    `Scores are in pawns. Expected result: White ${percent(expected)}, Black ${percent(100 - expected)}.`,
  ].join("\n");
}

/** Each evaluator's balance for White in a column of its own. Terms of the same name share a row. */
export function formatComparison(explanations: Record<string, Shown>): string {
  const columns = Object.values(explanations);
  const row = (name: string, cell: (column: Shown) => string): string[] => [name, ...columns.map(cell)];
  const names = [...new Set(columns.flatMap(({ terms }) => terms.map(({ name }) => name)))];
  const balance = (name: string, { terms }: Shown): string => {
    const term = terms.find((each) => each.name === name);
    return term ? signedPawns(term.white - term.black) : "";
  };
  return table([
    ["In pawns, for White", ...Object.keys(explanations)],
    undefined,
    ...names.map((name) => row(name, (column) => balance(name, column))),
    ...(columns.some(({ scaling }) => scaling !== 0)
      ? [row("Scaling", ({ scaling }) => signedPawns(scaling))]
      : []),
    undefined,
    row("Score", ({ score }) => signedPawns(score)),
    row("Expected result", ({ expected }) => percent(expected)),
  ]).join("\n");
}

function signedPawns(centipawns: number): string {
  return centipawns === 0 ? pawns(0) : signed(centipawns / 100, 2);
}

function percent(value: number): string {
  return `${value.toFixed(1)}%`;
}
