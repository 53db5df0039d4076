/** Text from outside, made safe to repeat: on one line, without control characters, and not endless. */
export function printable(text: string, maxLength = 1000): string {
  const kept = text.length > maxLength ? `${text.slice(0, maxLength)}...` : text;
  return kept.replace(/[\p{Cc}\p{Zl}\p{Zp}]/gu, "?");
}
