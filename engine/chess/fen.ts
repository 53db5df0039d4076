import { Board } from "../core/board/board";
import { CASTLING_RIGHTS, castlingRight, ownerOf } from "../core/board/castling";
import {
  BLACK,
  Color,
  EMPTY,
  KING,
  makePiece,
  opponent,
  PAWN,
  Piece,
  ROOK,
  WHITE,
} from "../core/board/pieces";
import {
  BOARD_SIZE,
  fileOf,
  forward,
  NO_SQUARE,
  relativeRank,
  relativeSquare,
  Square,
  squareAt,
} from "../core/board/squares";
import { InputError } from "../errors/input-error";
import { fileLetter, parseFile, parsePiece, parseSquare, pieceLetter, squareName } from "./names";
import { loadSetup, Setup, setupOf, validateSetup } from "./setup";

export const START_FEN = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

/** Larger counters are cut to this, which keeps them far inside 32 bits. */
const MAX_COUNTER = 1_000_000;
const KING_HOME_FILE = 4;

/**
 * Reads a FEN of one to six fields. Castling and en-passant flags that the position contradicts are
 * dropped, since GUIs often send stale ones. File letters as castling rights make it Chess960 by
 * themselves; `KQkq` means the outermost rooks only when `chess960` is set.
 *
 * @throws InputError naming the cause, if the text is no FEN or the position is impossible.
 */
export function parseFen(text: string, chess960 = false): Setup {
  const fields = text.trim().split(/\s+/);
  if (fields.length > 6) throw new InputError(`a FEN has six fields, but this has ${fields.length}`);
  const [placement, side = "w", castling = "-", enPassant = "-", halfmoves = "0", fullmoves = "1"] = fields;
  const pieces = parsePlacement(placement);
  const sideToMove = parseSide(side);
  const isChess960 = chess960 || /[a-h]/i.test(castling);
  const setup: Setup = {
    pieces,
    sideToMove,
    castlingRooks: parseCastling(castling, pieces, isChess960),
    enPassant: parseEnPassant(enPassant, pieces, sideToMove),
    halfmoveClock: parseCounter(halfmoves, "halfmove clock"),
    fullmoveNumber: Math.max(1, parseCounter(fullmoves, "move number")),
    chess960: isChess960,
  };
  validateSetup(setup);
  return setup;
}

/** Pass a `board` to reuse when reading many positions: making one costs more than reading a FEN. */
export function boardFromFen(text: string, chess960 = false, board = new Board()): Board {
  loadSetup(board, parseFen(text, chess960));
  return board;
}

export function makeFen(setup: Setup): string {
  const ranks: string[] = [];
  for (let rank = 7; rank >= 0; rank--) {
    const letters = setup.pieces.slice(squareAt(0, rank), squareAt(7, rank) + 1).map(pieceLetter);
    ranks.push(letters.join("").replace(/\.+/g, (gap) => String(gap.length)));
  }
  const rights = setup.castlingRooks.map((rook, right) => {
    if (rook === NO_SQUARE) return "";
    if (!setup.chess960) return "KQkq"[right];
    return ownerOf(right) === WHITE ? fileLetter(rook).toUpperCase() : fileLetter(rook);
  });
  return [
    ranks.join("/"),
    setup.sideToMove === WHITE ? "w" : "b",
    rights.join("") || "-",
    setup.enPassant === NO_SQUARE ? "-" : squareName(setup.enPassant),
    setup.halfmoveClock,
    setup.fullmoveNumber,
  ].join(" ");
}

export function fenOf(board: Board, chess960 = false): string {
  return makeFen(setupOf(board, chess960));
}

function parsePlacement(text: string): Piece[] {
  const ranks = text.replace(/\/$/, "").split("/");
  if (ranks.length !== 8)
    throw new InputError(`a FEN has 8 ranks, but this has ${text ? ranks.length : "none"}`);
  const pieces = new Array<Piece>(BOARD_SIZE).fill(EMPTY);
  ranks.forEach((row, index) => {
    const rank = 7 - index;
    let file = 0;
    for (const letter of row) {
      const piece = parsePiece(letter);
      if (piece && file < 8) pieces[squareAt(file, rank)] = piece;
      if (!piece && !/\d/.test(letter))
        throw new InputError(`${JSON.stringify(letter)} on rank ${rank + 1} is not a piece`);
      file += piece ? 1 : Number(letter);
    }
    if (file !== 8) throw new InputError(`rank ${rank + 1} has ${file} squares instead of 8`);
  });
  return pieces;
}

function parseSide(text: string): Color {
  if (/^[wb]$/i.test(text)) return text.toLowerCase() === "w" ? WHITE : BLACK;
  throw new InputError(`the side to move must be w or b, not ${JSON.stringify(text)}`);
}

function parseCastling(text: string, pieces: Piece[], chess960: boolean): Square[] {
  if (!/^[-kqa-h]+$/i.test(text))
    throw new InputError(`${JSON.stringify(text)} is not a set of castling rights`);
  const rooks = new Array<Square>(CASTLING_RIGHTS).fill(NO_SQUARE);
  for (const letter of text.replaceAll("-", "")) {
    const color = letter === letter.toUpperCase() ? WHITE : BLACK;
    const king = pieces.indexOf(makePiece(color, KING));
    if (king < 0 || relativeRank(color, king) !== 0 || (!chess960 && fileOf(king) !== KING_HOME_FILE))
      continue;
    const rook = candidateRookFiles(letter.toLowerCase(), fileOf(king), chess960)
      .map((file) => relativeSquare(color, squareAt(file, 0)))
      .find((square) => pieces[square] === makePiece(color, ROOK));
    if (rook !== undefined) rooks[castlingRight(color, rook > king)] = rook;
  }
  return rooks;
}

/** The files on which the rook of a castling letter may stand, outermost first. */
function candidateRookFiles(letter: string, kingFile: number, chess960: boolean): number[] {
  if (letter === "k") return chess960 ? [7, 6, 5, 4, 3, 2, 1].filter((file) => file > kingFile) : [7];
  if (letter === "q") return chess960 ? [0, 1, 2, 3, 4, 5, 6].filter((file) => file < kingFile) : [0];
  return [parseFile(letter)];
}

function parseEnPassant(text: string, pieces: Piece[], us: Color): Square {
  if (text === "-") return NO_SQUARE;
  const target = parseSquare(text.toLowerCase());
  if (target === undefined) throw new InputError(`${JSON.stringify(text)} is not an en-passant square`);
  const followsDoubleStep =
    relativeRank(us, target) === 5 &&
    pieces[target - forward(us)] === makePiece(opponent(us), PAWN) &&
    pieces[target] === EMPTY &&
    pieces[target + forward(us)] === EMPTY;
  return followsDoubleStep ? target : NO_SQUARE;
}

function parseCounter(text: string, name: string): number {
  if (text === "-") return 0;
  if (!/^\d+$/.test(text))
    throw new InputError(`the ${name} must be a whole number, not ${JSON.stringify(text)}`);
  return Math.min(Number(text), MAX_COUNTER);
}
