/** Text for the windows of `telluser` and `tellusererror`, which xboard makes as wide as their longest line. */
import { printable } from "../../engine/errors/printable";

const WIDTH = 90;
/** A message up to this long still fits a screen on one line. */
const LONGEST_UNBROKEN = 140;
/** WinBoard copies a note into 1,024 bytes, unchecked. */
const MOST_BYTES = 960;
const ROW = new RegExp(`\\S.{0,${WIDTH - 1}}(?=\\s|$)|\\S{${WIDTH}}`, "gu");
/** Only after these two backslashes does xboard read escapes. */
const ESCAPED = "\\\\";

export function noteText(...paragraphs: string[]): string {
  const texts = paragraphs.map((text) => printable(text));
  const [first] = texts;
  if (texts.length === 1 && first.length <= LONGEST_UNBROKEN && !first.startsWith(ESCAPED)) return first;
  const rows = texts.flatMap((text) => ["", ...(text.match(ROW) ?? [])]).slice(1);
  while (Buffer.byteLength(rows.join("\r\n")) > MOST_BYTES) rows.splice(-2, 2, "(and more)");
  return ESCAPED + rows.map((row) => row.replaceAll("\\", "\\\\")).join("\\n");
}
