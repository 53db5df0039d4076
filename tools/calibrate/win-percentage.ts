/**
 * Vasik Rajlich's table between centipawns and the expected score, in which a draw counts half. Scores
 * here are percentages, from 0 to 100.
 */

/** The centipawns of 50%, 55% and so on up to 95%. */
const TABLE = [0, 22, 43, 64, 86, 107, 129, 151, 189, 241];
const EVEN = 50;
const STEP = 5;
const LAST = TABLE.length - 1;

/** Beyond the table, the gap to 100% shrinks by a factor of e over this span, which keeps the last slope. */
const TAIL_CENTIPAWNS = TABLE[LAST] - TABLE[LAST - 1];

export function expectedPercentage(centipawns: number): number {
  if (centipawns < 0) return 100 - expectedPercentage(-centipawns);
  if (centipawns >= TABLE[LAST]) return 100 - STEP * Math.exp((TABLE[LAST] - centipawns) / TAIL_CENTIPAWNS);
  const row = TABLE.findLastIndex((entry) => entry <= centipawns);
  return EVEN + STEP * (row + (centipawns - TABLE[row]) / (TABLE[row + 1] - TABLE[row]));
}
