/** Text from outside, made safe to repeat: on one line, without control characters, and not endless. */
export function printable(text: string, maxLength = 1000): string {
  const kept = text.length > maxLength ? `${text.slice(0, maxLength)}...` : text;
  return kept.replace(/[\p{Cc}\p{Zl}\p{Zp}]/gu, "?");
}

/** A message repeats no more of the user's text than this. */
export const MAX_QUOTED = 40;

/** The user's text for a message: short, on one line, and in single quotes, which xboard lets through. */
export function quote(text: string): string {
  // An invisible character may be the very mistake, so it is shown too.
  return `'${printable(text, MAX_QUOTED).replace(/\p{C}/gu, "?")}'`;
}
