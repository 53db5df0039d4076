/** How PGN spells glyphs, clocks and results. */

/** The PGN standard's numbers for the signs that people write. */
// prettier-ignore
export const GLYPHS: ReadonlyMap<string, number> = new Map(Object.entries({
  "!": 1, "?": 2, "!!": 3, "??": 4, "!?": 5, "?!": 6, "□": 7, "=": 10, "∞": 13, "+=": 14, "+/=": 14, "⩲": 14,
  "=+": 15, "=/+": 15, "⩱": 15, "+/-": 16, "±": 16, "-/+": 17, "∓": 17, "+-": 18, "-+": 19, N: 146, TN: 146,
}));

export const CLOCK = /\[%clk\s+(\d+(?::\d+){1,2}(?:\.\d+)?)\s*\]/;

/** In milliseconds. */
export function clockIn(comment: string): number | undefined {
  const parts = CLOCK.exec(comment)?.[1].split(":");
  return parts && Math.round(1000 * parts.reduce((sum, part) => sum * 60 + Number(part), 0));
}

export function makeClock(milliseconds: number): string {
  const rest = new Date(milliseconds % 3_600_000)
    .toISOString()
    .slice(14, 23)
    .replace(/\.?0{1,3}$/, "");
  return `[%clk ${Math.floor(milliseconds / 3_600_000)}:${rest}]`;
}

export type GameResult = "1-0" | "0-1" | "1/2-1/2" | "*";

/** Any two scores, since an arbiter may give `0-0` or `½-0`, and the signs of a forfeit. */
export const RESULT = /^(?:(?:[01½]|1\/2|0\.5)[-–:](?:[01½]|1\/2|0\.5)|1\/2|\*)$/;
export const FORFEIT = /^[-+][-/:][-+]$/;

/** One of the three results that a game can have on the board, however it is spelled. */
export function resultOf(text = ""): GameResult | undefined {
  if (/^(1\/2|½|0\.5)(\W+(1\/2|½|0\.5))?$/.test(text)) return "1/2-1/2";
  if (/^1\D0$/.test(text)) return "1-0";
  return /^0\D1$/.test(text) ? "0-1" : undefined;
}
