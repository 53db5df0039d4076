import { plainText } from "./plain-text";

/** The text of a file however it was saved, with every line ending as `\n`. */
export function decodeText(bytes: Uint8Array): string {
  // The detector takes a tenth of a second to load, and ASCII has no need of it.
  if (isAscii(bytes)) return plainText(new TextDecoder().decode(bytes));
  // eslint-disable-next-line @typescript-eslint/no-require-imports
  return plainText((require("./encoding") as typeof import("./encoding")).decodeBytes(bytes));
}

function isAscii(bytes: Uint8Array): boolean {
  for (let at = 0; at < bytes.length; at++) if (bytes[at] === 0 || bytes[at] > 0x7f) return false;
  return true;
}
