/** The referee's own reading and writing of positions and moves, as independent of the engine's as its rules. */
import { InputError } from "../../../../engine/errors/input-error";
import {
  BLACK,
  castlingTargets,
  EMPTY,
  fileOf,
  homeRank,
  Move,
  NO_SQUARE,
  otherSide,
  pieceOf,
  Position,
  rankOf,
  sideOf,
  WHITE,
} from "./position";

export const STANDARD_FEN = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

const FILES = "abcdefgh";

export function squareName(square: number): string {
  return `${FILES[fileOf(square)]}${rankOf(square) + 1}`;
}

function squareNamed(name: string): number {
  return FILES.indexOf(name[0]) + 8 * (Number(name[1]) - 1);
}

/** Reads FEN, X-FEN or Shredder-FEN. Rights that the pieces rule out are dropped. */
export function readPosition(fen: string, chess960: boolean): Position {
  const [placement, turnLetter, rights = "-", skippedName = "-", clock, moveNumber] = fen.trim().split(/\s+/);
  const ranks = placement.split("/").map((rank) => rank.replace(/[1-8]/g, (run) => ".".repeat(Number(run))));
  const isWellFormed = ranks.length === 8 && ranks.every((rank) => /^[pnbrqk.]{8}$/i.test(rank));
  if (!isWellFormed || !/^[wb]$/.test(turnLetter)) throw new InputError(`not a FEN: ${fen}`);
  const squares = [...ranks.reverse().join("")].map((letter) => (letter === "." ? EMPTY : letter));
  const turn = turnLetter === "w" ? WHITE : BLACK;

  const rooks = [...rights].map((letter) => castlingRook(squares, letter, chess960));
  const skipped = (turn === WHITE ? /^[a-h]6$/ : /^[a-h]3$/).test(skippedName)
    ? squareNamed(skippedName)
    : -1;
  const hasSkipper = squares[skipped + (turn === WHITE ? -8 : 8)] === pieceOf(otherSide(turn), "p");
  const position = new Position(
    squares,
    turn,
    [...new Set(rooks)].filter((rook) => rook !== NO_SQUARE),
    hasSkipper && squares[skipped] === EMPTY ? skipped : NO_SQUARE,
    Number(clock) || 0,
    Number(moveNumber) || 1,
  );
  const hasBothKings =
    placement.replace(/[^kK]/g, "").length === 2 && /k/.test(placement) && /K/.test(placement);
  if (!hasBothKings || /p/i.test(ranks[0] + ranks[7]) || position.isInCheck(otherSide(turn))) {
    throw new InputError(`not a legal position: ${fen}`);
  }
  return position;
}

function castlingRook(squares: readonly string[], letter: string, chess960: boolean): number {
  const side = sideOf(letter);
  const home = squares.slice(homeRank(side) * 8, homeRank(side) * 8 + 8);
  const king = home.indexOf(pieceOf(side, "k"));
  const rook = pieceOf(side, "r");
  const right = letter.toLowerCase();
  const outermost = { k: chess960 ? home.lastIndexOf(rook) : 7, q: chess960 ? home.indexOf(rook) : 0 };
  const file = right === "k" || right === "q" ? outermost[right] : FILES.indexOf(right);
  const isOnWrongWing = right === "k" ? file < king : right === "q" && file > king;
  if (king < 0 || home[file] !== rook || isOnWrongWing) return NO_SQUARE;
  if (chess960 || (king === 4 && file % 7 === 0)) return homeRank(side) * 8 + file;
  if (FILES.includes(right)) throw new InputError("a Chess960 position needs --chess960");
  return NO_SQUARE;
}

/** With `rookFiles` the rights are Shredder-FEN's letters; without, only where `KQkq` would be ambiguous. */
export function writePosition(position: Position, rookFiles: boolean): string {
  const { squares, halfmoveClock, moveNumber } = position;
  const ranks = [7, 6, 5, 4, 3, 2, 1, 0].map((rank) =>
    squares
      .slice(rank * 8, rank * 8 + 8)
      .map((piece) => piece || ".")
      .join("")
      .replace(/\.+/g, (run) => String(run.length)),
  );
  const rights = [...position.castlingRooks]
    .sort((one, other) => rankOf(one) - rankOf(other) || other - one)
    .map((rook) => {
      const side = sideOf(squares[rook]);
      const wing = pieceOf(side, rook > position.kingOf(side) ? "k" : "q");
      const isOutermost = castlingRook(squares, wing, true) === rook;
      return isOutermost && !rookFiles ? wing : pieceOf(side, FILES[fileOf(rook)]);
    });
  const enPassant = position.enPassantSquare();
  const target = enPassant === NO_SQUARE ? "-" : squareName(enPassant);
  return [
    ranks.join("/"),
    "wb"[position.turn],
    rights.join("") || "-",
    target,
    halfmoveClock,
    moveNumber,
  ].join(" ");
}

/** The legal move that `text` names in coordinates, SAN or long algebraic, if there is exactly one. */
export function readMove(position: Position, text: string, chess960: boolean): Move | undefined {
  const matches = candidates(position, text.replace(/(?<![+#!?])[+#!?]+$/, ""), chess960);
  const legal = matches.filter((move) => position.isLegal(move));
  return legal.length === 1 ? legal[0] : undefined;
}

function candidates(position: Position, text: string, chess960: boolean): Move[] {
  const king = position.kingOf(position.turn);
  const castlings = position.castlingRooks
    .map((rook) => ({ from: king, to: rook, promotion: "" }))
    .filter((move) => position.isCastling(move));
  if (/^[O0o]-[O0o](-[O0o])?$/.test(text))
    return castlings.filter(({ to }) => to > king === (text.length === 3));

  const parts = /^([PNBRQK])?([a-h])?([1-8])?[-x]?([a-h][1-8])=?([nbrqNBRQ])?$/.exec(text);
  if (!parts) return [];
  const [, letter, file, rank, target, promoted = ""] = parts;
  const to = squareNamed(target);
  const promotion = promoted.toLowerCase();
  if (file && rank && !letter) {
    const from = squareNamed(file + rank);
    const isKingsLeap = !chess960 && from === king && Math.abs(to - from) === 2 && !promotion;
    return isKingsLeap
      ? castlings.filter((move) => castlingTargets(move)[0] === to)
      : [{ from, to, promotion }];
  }
  return squaresOf(position, pieceOf(position.turn, letter?.toLowerCase() ?? "p"))
    .filter((from) => (!file || squareName(from)[0] === file) && (!rank || squareName(from)[1] === rank))
    .map((from) => ({ from, to, promotion }));
}

function squaresOf(position: Position, piece: string): number[] {
  const found: number[] = [];
  for (let square = 0; square < 64; square++) if (position.squares[square] === piece) found.push(square);
  return found;
}

/** UCI's form, in which Chess960 castling is the king taking its own rook. */
export function writeCoordinates(position: Position, move: Move, chess960: boolean): string {
  const to = position.isCastling(move) && !chess960 ? castlingTargets(move)[0] : move.to;
  return squareName(move.from) + squareName(to) + move.promotion;
}

/** SAN, less the sign for check or mate. */
export function writeSan(position: Position, move: Move): string {
  const { from, to, promotion } = move;
  if (position.isCastling(move)) return to > from ? "O-O" : "O-O-O";
  const [file, rank] = squareName(from);
  if (position.kindAt(from) === "p") {
    const capture = fileOf(from) === fileOf(to) ? "" : `${file}x`;
    return capture + squareName(to) + (promotion && `=${promotion.toUpperCase()}`);
  }
  const rivals = squaresOf(position, position.squares[from]).filter(
    (square) => square !== from && position.isLegal({ ...move, from: square }),
  );
  const isUnique = (origin: string): boolean => !rivals.some((rival) => squareName(rival).includes(origin));
  const origin = ["", file, rank].find(isUnique) ?? file + rank;
  return position.squares[from].toUpperCase() + origin + (position.squares[to] ? "x" : "") + squareName(to);
}
