/** A result for the side to move. A cursed win is one that the fifty-move rule spoils, and a blessed loss its reverse. */
export type Wdl = number;

export const WIN: Wdl = 2;
export const CURSED_WIN: Wdl = 1;
export const DRAW: Wdl = 0;
export const BLESSED_LOSS: Wdl = -1;
export const LOSS: Wdl = -2;

/** In place of a WDL or a DTZ, when a table that is needed is missing or bad. */
export const NO_ANSWER = 1 << 20;

/** The DTZ of a position whose best move zeroes the clock and gives `wdl`. */
export function zeroingDtz(wdl: Wdl): number {
  return Math.sign(wdl) * (wdl === CURSED_WIN || wdl === BLESSED_LOSS ? 101 : 1);
}
