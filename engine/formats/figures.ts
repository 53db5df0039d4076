/** Not `toLocaleString`, whose first call takes milliseconds to load its tables. */
export function grouped(count: number): string {
  return String(Math.round(count)).replace(/\B(?=(\d{3})+$)/g, ",");
}

export function seconds(milliseconds: number): string {
  return (milliseconds / 1000).toFixed(3);
}
