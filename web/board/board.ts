import { Chessboard, MarkerType, MoveInputEvent } from "cm-chessboard/src/Chessboard.js";
import { Arrows } from "cm-chessboard/src/extensions/arrows/Arrows.js";
import { Markers } from "cm-chessboard/src/extensions/markers/Markers.js";
import { GameState, NamedMove } from "../../engine";
import { element } from "../shared/dom";
import { Side } from "../shared/notation";
import { ANIMATION_MS, draw } from "./draw";
import { SquareKeys } from "./keyboard";
import { PromotionChoice } from "./promotion";
import { ends, PIECE_NAMES, SQUARES } from "./squares";

const MARKERS = {
  last: { class: "last", slice: "mark-square" },
  held: { class: "held", slice: "mark-square" },
  check: { class: "check", slice: "mark-disc" },
  target: { class: "target", slice: "mark-dot" },
  victim: { class: "target", slice: "mark-ring" },
  aim: { class: "aim", slice: "mark-ring" },
  focus: { class: "focus", slice: "mark-frame" },
} satisfies Record<string, MarkerType>;

export interface Arrow {
  /** In coordinates. */
  move: string;
  kind: "best" | "also" | "threat" | "reply" | "attack";
}

/** The squares and pieces, and moving them by mouse, touch or keys. The rules come with each state. */
export class Board {
  readonly element = element("div", { class: "board-frame" });
  private readonly view: Chessboard;
  private readonly promotion = new PromotionChoice();
  private state!: GameState;
  private onMove?: (san: string) => void;
  private held?: string;
  private side: Side = "white";

  /** The view measures itself, so `parent` must be in the document. `onRefused` hears a square, or two. */
  constructor(
    parent: HTMLElement,
    private readonly onRefused: (squares: string) => void,
  ) {
    const squares = element("div", { class: "squares" });
    parent.append(this.element);
    this.element.append(squares, this.promotion.element);
    this.view = new Chessboard(squares, {
      assetsUrl: "./",
      style: { cssClass: "snail", pieces: { file: "pieces.svg" }, animationDuration: ANIMATION_MS },
      extensions: [
        { class: Markers, props: { sprite: "marks.svg", autoMarkers: null } },
        {
          class: Arrows,
          props: { sprite: "marks.svg", slice: "mark-arrow", headSize: 6, offsetFrom: 0.5, offsetTo: 0.7 },
        },
      ],
    });
    new SquareKeys(squares, {
      side: () => this.side,
      describe: (square) => this.describe(square),
      point: (square) => this.mark(MARKERS.focus, square ? [square] : []),
      press: (square) => this.press(square),
    });
  }

  /** Without `onMove` the pieces cannot be moved. */
  show(state: GameState, side: Side, onMove?: (san: string) => void): void {
    const { view } = this;
    this.state = state;
    this.side = side;
    this.onMove = onMove;
    this.promotion.dismiss();
    if (this.held) view.cancelMoveInput();
    this.hold(undefined);
    this.point([]);
    draw(view, state.fen, colorOf(side));
    const last = state.history.at(-1);
    this.mark(MARKERS.last, last ? ends(last.move) : []);
    const color = colorOf(state.turn);
    this.mark(MARKERS.check, state.inCheck ? SQUARES.filter((at) => view.getPiece(at) === `${color}k`) : []);
    view.disableMoveInput();
    if (onMove) view.enableMoveInput((event) => this.onPointer(event), color);
  }

  /** `aims` are squares to ring. */
  point(arrows: readonly Arrow[], aims: readonly string[] = []): void {
    this.mark(MARKERS.aim, aims);
    this.view.removeArrows();
    for (const { move, kind } of arrows.toReversed()) this.view.addArrow({ class: kind }, ...ends(move));
  }

  turnTo(side: Side): void {
    draw(this.view, this.state.fen, colorOf((this.side = side)));
  }

  private onPointer(event: MoveInputEvent): boolean {
    const { type, squareFrom, squareTo, legalMove } = event;
    const moves = this.movesOf(squareFrom + squareTo);
    // The view loses track of a sliding piece when the choice of promotion covers it.
    event.animate = moves.length === 1;
    if (type === "moveInputStarted") return this.hold(squareFrom);
    if (type === "validateMoveInput") return moves.length > 0;
    if (type !== "movingOverSquare") this.hold(undefined);
    if (type === "moveInputFinished" && legalMove) void this.finish(moves);
    return true;
  }

  private press(square: string | undefined): void {
    const { held = "" } = this;
    if (!square || square === held) return void this.hold(undefined);
    const moves = held ? this.movesOf(held + square) : [];
    const isHeld = this.hold(moves.length > 0 ? undefined : square);
    if (moves.length > 0) void this.finish(moves);
    else if (!isHeld) this.onRefused(held + square);
  }

  /** Several moves between two squares are promotions. */
  private async finish(moves: NamedMove[]): Promise<void> {
    const { state } = this;
    const chosen = moves.length === 1 ? moves[0] : await this.promotion.ask(moves, colorOf(state.turn));
    if (this.state !== state) return;
    if (chosen) this.onMove?.(chosen.san);
    else draw(this.view, state.fen, colorOf(this.side));
  }

  /** Says whether the piece can move. */
  private hold(square: string | undefined): boolean {
    const targets = [...new Set(square ? this.movesOf(square).map(({ move }) => ends(move)[1]) : [])];
    this.held = targets.length > 0 ? square : undefined;
    this.mark(MARKERS.held, this.held ? [this.held] : []);
    this.mark(
      MARKERS.target,
      targets.filter((target) => !this.view.getPiece(target)),
    );
    this.mark(
      MARKERS.victim,
      targets.filter((target) => this.view.getPiece(target)),
    );
    return this.held !== undefined;
  }

  private movesOf(start: string): NamedMove[] {
    return this.onMove ? this.state.legalMoves.filter(({ move }) => move.startsWith(start)) : [];
  }

  private mark(type: MarkerType, squares: readonly string[]): void {
    this.view.removeMarkers(type);
    for (const square of squares) this.view.addMarker(type, square);
  }

  describe(square: string): string {
    const piece = this.view.getPiece(square);
    const content = piece ? `${piece[0] === "w" ? "white" : "black"} ${PIECE_NAMES[piece[1]]}` : "empty";
    return `${square}, ${content}${square === this.held ? ", picked up" : ""}`;
  }
}

function colorOf(side: Side): "w" | "b" {
  return side === "white" ? "w" : "b";
}
