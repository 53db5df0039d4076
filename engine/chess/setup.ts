import { isAttacked } from "../core/board/attacks";
import { Board } from "../core/board/board";
import { CASTLING_RIGHTS } from "../core/board/castling";
import { SLOTS_PER_SIDE } from "../core/board/piece-list";
import {
  belongsTo,
  BLACK,
  Color,
  EMPTY,
  KING,
  makePiece,
  opponent,
  PAWN,
  Piece,
  typeOf,
  WHITE,
} from "../core/board/pieces";
import { BOARD_SIZE, FIRST_RANK, LAST_RANK, nextSquare, rankOf, Square } from "../core/board/squares";
import { InputError } from "../errors/input-error";
import { colorName, squareName } from "./names";

/** A position as plain data, which can be sent to a worker. */
export interface Setup {
  /** Indexed by 0x88 square. */
  pieces: Piece[];
  sideToMove: Color;
  /** Indexed by `CastlingRight`; `NO_SQUARE` where the right is gone. */
  castlingRooks: Square[];
  enPassant: Square;
  halfmoveClock: number;
  fullmoveNumber: number;
  /** Whether castling is written the Chess960 way. The rules are the same. */
  chess960: boolean;
}

/** A `Board`, or the board inside a back end. */
export type SetupTarget = Pick<Board, "place" | "setCastlingRook" | "finishSetUp">;

export function loadSetup(target: SetupTarget, setup: Setup): void {
  for (let square = 0; square < BOARD_SIZE; square = nextSquare(square))
    target.place(square, setup.pieces[square]);
  setup.castlingRooks.forEach((rook, right) => target.setCastlingRook(right, rook));
  target.finishSetUp((setup.fullmoveNumber - 1) * 2 + setup.sideToMove, setup.enPassant, setup.halfmoveClock);
}

export function setupOf(board: Board, chess960 = false): Setup {
  const pieces = new Array<Piece>(BOARD_SIZE).fill(EMPTY);
  for (let square = 0; square < BOARD_SIZE; square = nextSquare(square))
    pieces[square] = board.pieceOn(square);
  return {
    pieces,
    sideToMove: board.sideToMove,
    castlingRooks: Array.from({ length: CASTLING_RIGHTS }, (_, right) => board.castlingRook(right)),
    enPassant: board.state.enPassant,
    halfmoveClock: board.state.halfmoveClock,
    fullmoveNumber: board.moveNumber(),
    chess960,
  };
}

let trialBoard: Board | undefined;

/**
 * Refuses a position that cannot be played from. One that no game could reach, such as nine pawns a
 * side, is let through. WebAssembly checks no bounds, so every position must pass here first.
 */
export function validateSetup(setup: Setup): void {
  for (const color of [WHITE, BLACK]) {
    const men = setup.pieces.filter((piece) => belongsTo(piece, color));
    const kings = men.filter((piece) => piece === makePiece(color, KING)).length;
    if (kings !== 1)
      throw new InputError(`${colorName(color)} has ${kings === 0 ? "no king" : `${kings} kings`}`);
    if (men.length > SLOTS_PER_SIDE) {
      throw new InputError(`${colorName(color)} has ${men.length} men, and the most is ${SLOTS_PER_SIDE}`);
    }
  }
  const stray = setup.pieces.findIndex(
    (piece, square) => typeOf(piece) === PAWN && [FIRST_RANK, LAST_RANK].includes(rankOf(square)),
  );
  if (stray >= 0) throw new InputError(`a pawn cannot stand on ${squareName(stray)}`);

  trialBoard ??= new Board();
  loadSetup(trialBoard, setup);
  const waiting = opponent(setup.sideToMove);
  if (isAttacked(trialBoard, trialBoard.kingSquare(waiting), setup.sideToMove)) {
    throw new InputError(
      `${colorName(waiting)} is in check, but it is ${colorName(setup.sideToMove)}'s move`,
    );
  }
}
