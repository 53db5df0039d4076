/** The board as the terminal game shows it. */
import { makeDiagram } from "../../engine/chess/diagram";
import { Board } from "../../engine/core/board/board";
import { fromSquare, NO_MOVE, toSquare } from "../../engine/core/board/move";
import { Color, colorOf, EMPTY, typeOf, WHITE } from "../../engine/core/board/pieces";
import { isLightSquare } from "../../engine/core/board/squares";

/** Solid for both sides, as outlines are hard to see. U+FE0E keeps the pawn from becoming an emoji. */
const FIGURES = [" ", "♟\uFE0E", "♞", "♝", "♜", "♛", "♚"];

/** In the terminal's 256 colours. Both kinds of square are middle tones, so that both sides show on them. */
const LIGHT = { plain: 180, lastMove: 143 };
const DARK = { plain: 137, lastMove: 100 };
const CHECK = 167;
const WHITE_MAN = 231;
const BLACK_MAN = 16;

export function drawBoard(board: Board, bottom: Color, isColored: boolean): string {
  if (!isColored) return makeDiagram(board, bottom);
  const last = board.state.move;
  const moved = last === NO_MOVE ? [] : [fromSquare(last), toSquare(last)];
  return makeDiagram(board, bottom, (piece, square) => {
    const shade = (isLightSquare(square) ? LIGHT : DARK)[moved.includes(square) ? "lastMove" : "plain"];
    const ground = board.inCheck() && square === board.kingSquare(board.sideToMove) ? CHECK : shade;
    const ink = piece !== EMPTY && colorOf(piece) === WHITE ? WHITE_MAN : BLACK_MAN;
    return `\x1b[48;5;${ground};38;5;${ink}m ${FIGURES[typeOf(piece)]} \x1b[0m`;
  });
}
