/** Setting figures out in a report. */
import { sum } from "../../engine/formats/figures";

const COLUMN_GAP = "   ";

/** What rounds to zero gets a plus. */
export function signed(value: number, digits = 1): string {
  const text = Math.abs(value).toFixed(digits);
  return `${value < 0 && Number(text) !== 0 ? "-" : "+"}${text}`;
}

/** The first column is aligned left and the others right. An undefined row is a rule. */
export function table(rows: (string[] | undefined)[]): string[] {
  const filled = rows.filter((row) => row !== undefined);
  const widths = filled[0].map((_, column) => Math.max(...filled.map((row) => row[column].length)));
  const align = (text: string, column: number): string =>
    column === 0 ? text.padEnd(widths[0]) : text.padStart(widths[column]);
  const rule = "-".repeat(sum(widths) + COLUMN_GAP.length * (widths.length - 1));
  return rows.map((row) => row?.map(align).join(COLUMN_GAP).trimEnd() ?? rule);
}
