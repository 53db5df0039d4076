import { polyglotKey } from "../../engine/chess/book/polyglot-key";
import { parseFen, START_FEN } from "../../engine/chess/fen";
import { Game } from "../../engine/chess/game";
import { parseMove } from "../../engine/chess/parse-move";
import { Board } from "../../engine/core/board/board";

/** `moves` are separated by blanks. */
export function gameAfter(moves: string, fen = START_FEN): Game {
  const game = new Game(parseFen(fen));
  for (const text of moves.split(" ").filter(Boolean)) game.play(parseMove(game.board, text));
  return game;
}

/** The bytes of a Polyglot book. Each move is in coordinates, with castling as the king taking its rook. */
export function makeBook(entries: [board: Board, move: string, weight: number][]): Buffer {
  const records = entries.map(([board, move, weight]) => {
    const square = (at: number) => move.charCodeAt(at) - 97 + 8 * (Number(move[at + 1]) - 1);
    const record = Buffer.alloc(16);
    record.writeBigUInt64BE(polyglotKey(board));
    record.writeUInt16BE(square(2) | (square(0) << 6) | (" nbrq".indexOf(move[4] ?? " ") << 12), 8);
    record.writeUInt16BE(weight, 10);
    return record;
  });
  return Buffer.concat(records.sort(Buffer.compare));
}
