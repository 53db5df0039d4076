import { decode } from "iconv-lite";
import { detect } from "jschardet";

const detectEncodings = [
  "ascii",
  "utf-8",
  "utf-16-le",
  "utf-16-be",
  "windows-1250",
  "windows-1251",
  "windows-1252",
];

/** The detector names no encoding for text with stray control characters. */
export function decodeBytes(bytes: Uint8Array): string {
  return decode(bytes, detect(bytes, { detectEncodings }).encoding ?? "windows-1252");
}
