import { decode, encode } from "iconv-lite";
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

/** Files are joined from games in several encodings. */
const GAME_START = /(?=\[Event )|(?<=\n\r?\n)(?=\[)/;
/** Every line of UTF-16 has NULs. */
const BEYOND_ASCII = /[\0\x80-\uffff]/;

/** Latin-1 has a character for each byte, so it serves to cut them up. */
export function decodeBytes(bytes: Uint8Array): string {
  return decode(bytes, "latin1").split(GAME_START).map(decodeGame).join("");
}

function decodeGame(game: string): string {
  if (!BEYOND_ASCII.test(game)) return game;
  // One name is lost on the detector among tags and moves, so it sees only the lines that are in doubt.
  const lines = game.split(/(?<=[\r\n])/).filter((line) => BEYOND_ASCII.test(line));
  const { encoding } = detect(encode(lines.join(""), "latin1"), { detectEncodings });
  // It names no encoding for text with stray control characters.
  return decode(encode(game, "latin1"), encoding ?? "windows-1252");
}
