import { analyse } from "chardet";

/** NULs, so that unmarked UTF-16 reads as Latin-1; marks of joined files; half a character at the end. */
const DEBRIS = /[\0\uFEFF]|^ï»¿|\uFFFD$/g;
const SAMPLE_BYTES = 256;

/** The text of UTF-8, UTF-16 or Latin-1, with every line ending as `\n`. */
export function decodeText(bytes: Uint8Array): string {
  return new TextDecoder(encodingOf(bytes))
    .decode(bytes)
    .replace(DEBRIS, "")
    .replace(/\r+\n|\r/g, "\n");
}

/**
 * chardet sees only the first bytes beyond ASCII, each with the next. On whole text it takes a second a megabyte,
 * and English words outweigh a lone accent. It tells 8-bit sets apart by language, which a path does not have.
 */
function encodingOf(bytes: Uint8Array): string {
  const accents: number[] = [];
  for (let at = 0, last = 0; at < bytes.length; last = bytes[at++]) {
    if (accents.length > SAMPLE_BYTES && bytes[at] >= 0xc0) break;
    if ((bytes[at] | last) > 0x7f) accents.push(bytes[at]);
  }
  // Without a byte after it, a last accent would pass for the start of a UTF-8 character.
  return analyse(Uint8Array.of(...accents, 0)).find(({ name }) => /^UTF-(8|16)/.test(name))?.name ?? "latin1";
}
