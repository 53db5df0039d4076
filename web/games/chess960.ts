export const CHESS960_STARTS = 960;

/** Which two of the five squares that the bishops and queen leave are the knights'. */
const KNIGHTS = ["01", "02", "03", "04", "12", "13", "14", "23", "24", "34"];

/** By Scharnagl's numbers, in which 518 is the usual position. */
export function chess960Fen(number = Math.floor(Math.random() * CHESS960_STARTS)): string {
  const knights = KNIGHTS[Math.floor(number / 96)];
  const others = [..."rkr"];
  const rank = [..."01234"].map((place) => (knights.includes(place) ? "n" : others.shift()!));
  rank.splice(Math.floor(number / 16) % 6, 0, "q");
  const bishops = [2 * (number % 4) + 1, 2 * (Math.floor(number / 4) % 4)];
  for (const file of bishops.sort()) rank.splice(file, 0, "b");
  const black = rank.join("");
  return `${black}/pppppppp/8/8/8/8/PPPPPPPP/${black.toUpperCase()} w KQkq - 0 1`;
}
