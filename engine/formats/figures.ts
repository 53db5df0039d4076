/** Not `toLocaleString`, whose first call takes milliseconds to load its tables. */
export function grouped(count: number): string {
  return String(Math.round(count)).replace(/\B(?=(\d{3})+$)/g, ",");
}

export function seconds(milliseconds: number): string {
  return (milliseconds / 1000).toFixed(3);
}

export function pawns(centipawns: number): string {
  return (centipawns / 100).toFixed(2);
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** "a, b and c" */
export function listed(words: readonly string[], conjunction: "and" | "or" = "and"): string {
  return words.length > 1 ? `${words.slice(0, -1).join(", ")} ${conjunction} ${words.at(-1)}` : words[0];
}
