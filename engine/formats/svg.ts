export function svgText(x: number, y: number, words: string, attributes = ""): string {
  // XML has no way to write most control characters.
  const escaped = words
    .replace(/[\p{Cc}\uFFFE\uFFFF]/gu, " ")
    .replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  return `<text x="${x}" y="${y}" ${attributes}>${escaped}</text>`;
}
