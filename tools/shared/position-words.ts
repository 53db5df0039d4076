import { parseFen, START_FEN } from "../../engine/chess/fen";
import { Game } from "../../engine/chess/game";
import { parseMove } from "../../engine/chess/parse-move";
import { Move } from "../../engine/core/board/move";
import { blaming } from "../../engine/errors/input-error";
import { quote } from "../../engine/errors/printable";

/** The fields of a FEN after its men and its side to move. Any may be left out, with those after it. */
const LATER_FIELDS = [/^(-|[KQkqA-Ha-h]{1,4})$/, /^(-|[a-h][36])$/, /^\d+$/, /^\d+$/];
const MOVE_NUMBER = /^\d+\.+/;

/**
 * Reads a FEN or `startpos`, with or without quotes, and then a line of moves, with or without numbers,
 * or after the word `moves` as UCI has it.
 *
 * @throws InputError with the cause.
 */
export function readPositionAndLine(given: string[]): { game: Game; line: Move[] } {
  const wordsOf = (texts: string[]): string[] => texts.join(" ").split(/\s+/).filter(Boolean);
  const words = wordsOf(given).filter((word) => word !== "moves");
  // In quotes, the FEN ends where they do, though a move such as `e6` follows three fields.
  const quoted = wordsOf([given[0].replace(/\smoves\b.*/s, "")]).length;
  const firstMisfit = LATER_FIELDS.findIndex((field, index) => !field.test(words[index + 2] ?? ""));
  const fields = words[0] === "startpos" ? 1 : quoted > 1 ? quoted : firstMisfit < 0 ? 6 : 2 + firstMisfit;
  const start = parseFen(fields === 1 ? START_FEN : words.slice(0, fields).join(" "));
  const played = new Game(start);
  for (const word of words.slice(fields).map((each) => each.replace(MOVE_NUMBER, ""))) {
    if (word !== "") played.play(blaming(`cannot play ${quote(word)}:`, () => parseMove(played.board, word)));
  }
  return { game: new Game(start), line: [...played.moves] };
}
