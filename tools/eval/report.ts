/** Explanations as tables of text, in pawns. */
import { Explanation, sum } from "./explain";

const COLUMN_GAP = "   ";

/** One evaluator's terms, side by side for White and Black. */
export function formatExplanation(evaluatorName: string, explanation: Explanation): string {
  const { terms, scaling, scale, phase, score, expected } = explanation;
  const row = (name: string, white: number, black: number): string[] => [
    name,
    pawns(white),
    pawns(black),
    signed(white - black),
  ];
  const lines =
    terms.length === 0
      ? [`Score of ${evaluatorName}: ${signed(score)}, with no terms to show.`]
      : table([
          [`Terms of ${evaluatorName}`, "White", "Black", "Balance"],
          undefined,
          ...terms.map(({ name, white, black }) => row(name, white, black)),
          undefined,
          row("Sum", sum(terms.map(({ white }) => white)), sum(terms.map(({ black }) => black))),
          ...(scaling === 0 ? [] : [[`Scaled to ${percent(100 * scale)}`, "", "", signed(scaling)]]),
          ["Score", "", "", signed(score)],
        ]);
  return [
    ...lines,
    "",
    ...(phase === undefined
      ? []
      : [`Phase: ${percent(100 * phase)} opening, ${percent(100 - 100 * phase)} endgame.`]),
    `Scores are in pawns. Expected result: White ${percent(expected)}, Black ${percent(100 - expected)}.`,
  ].join("\n");
}

/** Each evaluator's balance for White in a column of its own. Terms of the same name share a row. */
export function formatComparison(explanations: Record<string, Explanation>): string {
  const columns = Object.values(explanations);
  const row = (name: string, cell: (column: Explanation) => string): string[] => [name, ...columns.map(cell)];
  const names = [...new Set(columns.flatMap(({ terms }) => terms.map(({ name }) => name)))];
  const balance = (name: string, { terms }: Explanation): string => {
    const term = terms.find((each) => each.name === name);
    return term ? signed(term.white - term.black) : "";
  };
  return table([
    ["In pawns, for White", ...Object.keys(explanations)],
    undefined,
    ...names.map((name) => row(name, (column) => balance(name, column))),
    ...(columns.some(({ scaling }) => scaling !== 0)
      ? [row("Scaling", ({ scaling }) => signed(scaling))]
      : []),
    undefined,
    row("Score", ({ score }) => signed(score)),
    row("Expected result", ({ expected }) => percent(expected)),
  ]).join("\n");
}

/** The first column is aligned left and the others right. An undefined row is a rule. */
function table(rows: (string[] | undefined)[]): string[] {
  const filled = rows.filter((row) => row !== undefined);
  const widths = filled[0].map((_, column) => Math.max(...filled.map((row) => row[column].length)));
  const align = (text: string, column: number): string =>
    column === 0 ? text.padEnd(widths[0]) : text.padStart(widths[column]);
  const rule = "-".repeat(sum(widths) + COLUMN_GAP.length * (widths.length - 1));
  return rows.map((row) => row?.map(align).join(COLUMN_GAP).trimEnd() ?? rule);
}

function pawns(centipawns: number): string {
  return (centipawns / 100).toFixed(2);
}

function signed(centipawns: number): string {
  return (centipawns > 0 ? "+" : "") + pawns(centipawns);
}

function percent(value: number): string {
  return `${value.toFixed(1)}%`;
}
