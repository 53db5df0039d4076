import { analyse } from "chardet";

/** NULs, so that unmarked UTF-16 reads as Latin-1; marks of joined files; half a character at the end. */
const DEBRIS = /[\0\uFEFF]|^ï»¿|\uFFFD$/g;

/** The text of UTF-8, UTF-16 or Latin-1, with every line ending as `\n`. */
export function decodeText(bytes: Uint8Array): string {
  return new TextDecoder(encodingOf(bytes))
    .decode(bytes)
    .replace(DEBRIS, "")
    .replace(/\r+\n|\r/g, "\n");
}

/**
 * chardet sees only the bytes beyond ASCII, each with the next. On whole text it takes a second a megabyte, and
 * English words outweigh a lone accent. It tells 8-bit sets apart by language, which a path does not have.
 */
function encodingOf(bytes: Uint8Array): string {
  const accents = bytes.filter((byte, at) => (byte | bytes[at - 1]) > 0x7f);
  return analyse(accents).find(({ name }) => /^UTF-(8|16)/.test(name))?.name ?? "latin1";
}
