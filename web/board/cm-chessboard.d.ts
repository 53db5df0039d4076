/** The part of cm-chessboard that the page uses. It has no types of its own. */
declare module "cm-chessboard/src/Chessboard.js" {
  export interface MoveInputEvent {
    type:
      | "moveInputStarted"
      | "movingOverSquare"
      | "validateMoveInput"
      | "moveInputCanceled"
      | "moveInputFinished";
    squareFrom: string;
    squareTo: string;
    legalMove?: boolean;
    animate?: boolean;
  }

  /** `slice` is an id in the sprite. */
  export interface MarkerType {
    class: string;
    slice: string;
  }

  export class Chessboard {
    constructor(context: HTMLElement, props: object);
    state: {
      orientation: "w" | "b";
      position: { setFen(fen: string): void; movePiece(from: string, to: string): void };
    };
    view: { svg: SVGElement; redrawBoard(): void; redrawPieces(): void };
    movePiece(from: string, to: string, isAnimated: boolean): Promise<void>;
    /** Such as `wp`. */
    getPiece(square: string): string | null;
    enableMoveInput(handler: (event: MoveInputEvent) => boolean, color: "w" | "b"): void;
    disableMoveInput(): void;
    cancelMoveInput(): void;
    addMarker(type: MarkerType, square: string): void;
    removeMarkers(type?: MarkerType): void;
    addArrow(type: { class: string }, from: string, to: string): void;
    removeArrows(): void;
  }
}

declare module "cm-chessboard/src/extensions/markers/Markers.js" {
  export const Markers: unknown;
}

declare module "cm-chessboard/src/extensions/arrows/Arrows.js" {
  export const Arrows: unknown;
}
