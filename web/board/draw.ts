import { Chessboard } from "cm-chessboard/src/Chessboard.js";
import { shape } from "../shared/dom";
import { SQUARES } from "./squares";

export const ANIMATION_MS = matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : 160;
/** Castling moves two. More is a jump to another position, in which sliding would only confuse. */
const MOST_SLIDING = 2;

// The view calls this after a move by hand. Its own would go on to draw that move alone, over the whole new position.
Chessboard.prototype.movePiece = async function (from, to, isAnimated): Promise<void> {
  if (isAnimated) return;
  this.state.position.movePiece(from, to);
  this.view.redrawPieces();
};

/** Of a piece such as `wq`. */
export function pictureOf(piece: string): SVGElement {
  return shape("svg", { viewBox: "0 0 40 40", "aria-hidden": "true" }, shape("use", { href: `#${piece}` }));
}

/** Draws at once, and only then slides what moved. The view's own animations wait in a queue, and fall behind the keys. */
export function draw(board: Chessboard, fen: string, bottom: "w" | "b"): void {
  const { state, view } = board;
  const before = new Map(SQUARES.map((square) => [square, board.getPiece(square)]));
  state.position.setFen(fen);
  const changed = SQUARES.filter((square) => board.getPiece(square) !== before.get(square));
  const isTurned = state.orientation !== bottom;
  state.orientation = bottom;
  if (isTurned) view.redrawBoard();
  if (isTurned || changed.length > 0) view.redrawPieces();

  const slides = changed.flatMap((to) => {
    const from = changed.find((square) => board.getPiece(to) && before.get(square) === board.getPiece(to));
    return from ? [{ from, to }] : [];
  });
  if (isTurned || ANIMATION_MS === 0 || slides.length > MOST_SLIDING) return;
  const corner = (square: string): DOMRect =>
    view.svg.querySelector<SVGRectElement>(`.square[data-square=${square}]`)!.getBBox();
  for (const { from, to } of slides) {
    const [start, end] = [corner(from), corner(to)];
    view.svg
      .querySelector(`[data-piece][data-square=${to}]`)!
      .animate(
        { translate: [`${start.x - end.x}px ${start.y - end.y}px`, "0 0"] },
        { duration: ANIMATION_MS, easing: "ease-out" },
      );
  }
}
