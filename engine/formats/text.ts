import { plainText } from "./plain-text";

const [LF, CR] = [10, 13];
const PARAGRAPH_BYTES = 400;
const ascii = new TextDecoder();

/** The text of a file however it was saved, with every line ending as `\n`. */
export function decodeText(bytes: Uint8Array): string {
  return plainText(paragraphs(bytes).map(decodeParagraph).join(""));
}

/** The detector takes a tenth of a second to load, and ASCII has no need of it. */
function decodeParagraph(bytes: Uint8Array): string {
  if (isAscii(bytes)) return ascii.decode(bytes);
  // eslint-disable-next-line @typescript-eslint/no-require-imports
  return (require("./encoding") as typeof import("./encoding")).decodeBytes(bytes);
}

function isAscii(bytes: Uint8Array): boolean {
  for (let at = 0; at < bytes.length; at++) if (bytes[at] === 0 || bytes[at] > 0x7f) return false;
  return true;
}

/**
 * One name is lost on the detector among pages of moves, and files are joined from games in several encodings. UTF-16,
 * which has NULs, stays whole.
 */
function paragraphs(bytes: Uint8Array): Uint8Array[] {
  const cuts = [0];
  for (let at = bytes.includes(0) ? bytes.length : 0; at < bytes.length; at++) {
    if (bytes[at] !== LF && bytes[at] !== CR) continue;
    if (bytes[at + 1] === bytes[at] || bytes[at + 1] === CR || at - cuts.at(-1)! > PARAGRAPH_BYTES)
      cuts.push(at);
  }
  return cuts.map((cut, index) => bytes.subarray(cut, cuts[index + 1]));
}
