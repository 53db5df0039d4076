import { Board } from "../core/board/board";
import { Color, Piece, WHITE } from "../core/board/pieces";
import { Square, squareAt } from "../core/board/squares";
import { fileLetter, pieceLetter } from "./names";

const ASCENDING = [0, 1, 2, 3, 4, 5, 6, 7];

/**
 * The board as lines of text, with `bottom`'s men nearest and no newline at the end. `drawSquare` must
 * give three columns; by default they hold FEN's letter, or a dot.
 */
export function makeDiagram(
  board: Board,
  bottom: Color = WHITE,
  drawSquare: (piece: Piece, square: Square) => string = (piece) => ` ${pieceLetter(piece)} `,
): string {
  const files = bottom === WHITE ? ASCENDING : ASCENDING.toReversed();
  const rows = files.toReversed().map((rank) => {
    const squares = files.map((file) => squareAt(file, rank));
    return `${rank + 1} ${squares.map((square) => drawSquare(board.pieceOn(square), square)).join("")}`;
  });
  const letters = `  ${files.map((file) => ` ${fileLetter(squareAt(file, 0))} `).join("")}`;
  return [...rows, letters].map((line) => line.trimEnd()).join("\n");
}
