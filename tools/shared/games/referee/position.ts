/**
 * The rules of chess and Chess960, for the referee. It shares nothing with the engine's board, so a fault there
 * cannot hide here. It asks "may this piece go there?" of plain geometry, which makes checking one move cheap.
 * Squares run from a1 = 0 to h8 = 63, and pieces are FEN letters.
 */
export type Side = 0 | 1;
export const WHITE: Side = 0;
export const BLACK: Side = 1;
export const SIDE_NAMES = ["White", "Black"];
export const EMPTY = "";
export const NO_SQUARE = -1;

/** Castling is the king moving onto its own rook. `promotion` is a lower-case letter, or empty. */
export interface Move {
  from: number;
  to: number;
  promotion: string;
}

export const otherSide = (side: Side): Side => (side === WHITE ? BLACK : WHITE);
export const fileOf = (square: number): number => square % 8;
export const rankOf = (square: number): number => square >> 3;
export const sideOf = (piece: string): Side => (piece < "a" ? WHITE : BLACK);
export const pieceOf = (side: Side, kind: string): string => (side === WHITE ? kind.toUpperCase() : kind);
export const homeRank = (side: Side): number => (side === WHITE ? 0 : 7);

const PROMOTIONS = ["q", "r", "b", "n"];

export class Position {
  constructor(
    readonly squares: readonly string[],
    readonly turn: Side,
    /** Where the rooks stand that may still castle. */
    readonly castlingRooks: readonly number[],
    /** The square that a pawn has just skipped, whether or not it can be taken. */
    readonly skipped: number,
    readonly halfmoveClock: number,
    readonly moveNumber: number,
  ) {}

  kindAt(square: number): string {
    return this.squares[square].toLowerCase();
  }

  holds(side: Side, square: number): boolean {
    return this.squares[square] !== EMPTY && sideOf(this.squares[square]) === side;
  }

  kingOf(side: Side): number {
    return this.squares.indexOf(pieceOf(side, "k"));
  }

  isInCheck(side = this.turn): boolean {
    return this.isAttacked(this.kingOf(side), otherSide(side));
  }

  isCastling({ from, to }: Move): boolean {
    return this.kindAt(from) === "k" && this.castlingRooks.includes(to) && this.holds(this.turn, to);
  }

  isLegal(move: Move): boolean {
    if (!this.holds(this.turn, move.from)) return false;
    if (this.promotes(move.from, move.to) ? !PROMOTIONS.includes(move.promotion) : move.promotion)
      return false;
    const isPossible = this.isCastling(move) ? this.mayCastle(move) : this.reaches(move.from, move.to);
    return isPossible && !this.after(move).isInCheck(this.turn);
  }

  /** Lazy, since the referee mostly wants to know whether there is one. */
  *legalMoves(): Generator<Move> {
    for (let from = 0; from < 64; from++) {
      if (!this.holds(this.turn, from)) continue;
      for (let to = 0; to < 64; to++) {
        if (!this.reaches(from, to) && !this.castlingRooks.includes(to)) continue;
        for (const promotion of this.promotes(from, to) ? PROMOTIONS : [""]) {
          if (this.isLegal({ from, to, promotion })) yield { from, to, promotion };
        }
      }
    }
  }

  after(move: Move): Position {
    const { from, to, promotion } = move;
    const squares = this.squares.slice();
    const kind = this.kindAt(from);
    squares[from] = EMPTY;
    if (this.isCastling(move)) {
      const [kingTo, rookTo] = castlingTargets(move);
      squares[to] = EMPTY;
      squares[kingTo] = this.squares[from];
      squares[rookTo] = this.squares[to];
    } else {
      squares[to] = pieceOf(this.turn, promotion || kind);
      if (kind === "p" && to === this.skipped) squares[rankOf(from) * 8 + fileOf(to)] = EMPTY;
    }
    const keepsRight = (rook: number): boolean =>
      rook !== from && rook !== to && !(kind === "k" && rankOf(rook) === homeRank(this.turn));
    return new Position(
      squares,
      otherSide(this.turn),
      this.castlingRooks.filter(keepsRight),
      kind === "p" && Math.abs(to - from) === 16 ? (from + to) / 2 : NO_SQUARE,
      kind === "p" || this.holds(otherSide(this.turn), to) ? 0 : this.halfmoveClock + 1,
      this.moveNumber + this.turn,
    );
  }

  /** The skipped square, but only if a pawn may really capture there. */
  enPassantSquare(): number {
    const to = this.skipped;
    if (to === NO_SQUARE) return NO_SQUARE;
    const captures = (_: string, from: number): boolean =>
      this.kindAt(from) === "p" && this.isLegal({ from, to, promotion: "" });
    return this.squares.some(captures) ? to : NO_SQUARE;
  }

  /** Equal for two positions exactly when they count as a repetition. */
  repetitionKey(): string {
    return `${this.squares.join()} ${this.turn} ${this.castlingRooks.join()} ${this.enPassantSquare()}`;
  }

  hasBareKing(side: Side): boolean {
    return this.squares.every((_, square) => !this.holds(side, square) || this.kindAt(square) === "k");
  }

  /** Bare kings, one minor piece, or only bishops that all stand on one colour. */
  hasInsufficientMaterial(): boolean {
    const bishopColours = new Set<number>();
    let knights = 0;
    for (let square = 0; square < 64; square++) {
      const kind = this.kindAt(square);
      if (kind === "n") knights++;
      else if (kind === "b") bishopColours.add((fileOf(square) + rankOf(square)) % 2);
      else if (kind !== "k" && kind !== EMPTY) return false;
    }
    return knights + bishopColours.size <= 1;
  }

  private promotes(from: number, to: number): boolean {
    return this.kindAt(from) === "p" && rankOf(to) === homeRank(otherSide(this.turn));
  }

  /** Whether the piece can move there, castling and the safety of its king aside. */
  private reaches(from: number, to: number): boolean {
    if (this.holds(this.turn, to)) return false;
    if (this.kindAt(from) !== "p") return this.attacks(from, to);
    if (this.squares[to] !== EMPTY || to === this.skipped) return this.attacks(from, to);
    const step = this.turn === WHITE ? 8 : -8;
    const isUnmoved = rankOf(from - step) === homeRank(this.turn);
    return to === from + step || (to === from + 2 * step && isUnmoved && this.squares[from + step] === EMPTY);
  }

  private attacks(from: number, to: number): boolean {
    const across = fileOf(to) - fileOf(from);
    const up = rankOf(to) - rankOf(from);
    const distance = Math.max(Math.abs(across), Math.abs(up));
    const isStraight = across === 0 || up === 0;
    const isDiagonal = Math.abs(across) === Math.abs(up);
    if (distance === 0 || (distance > 2 && !isStraight && !isDiagonal)) return false;
    const kind = this.kindAt(from);
    if (kind === "n") return !isStraight && !isDiagonal;
    if (kind === "k") return distance === 1;
    if (kind === "p") return isDiagonal && up === (this.holds(WHITE, from) ? 1 : -1);
    if (!((isStraight && kind !== "b") || (isDiagonal && kind !== "r"))) return false;
    const step = (to - from) / distance;
    for (let square = from + step; square !== to; square += step) {
      if (this.squares[square] !== EMPTY) return false;
    }
    return true;
  }

  private isAttacked(square: number, by: Side): boolean {
    for (let from = 0; from < 64; from++) {
      if (this.holds(by, from) && this.attacks(from, square)) return true;
    }
    return false;
  }

  private mayCastle(move: Move): boolean {
    const { from: king, to: rook } = move;
    const [kingTo, rookTo] = castlingTargets(move);
    const isFree = (square: number): boolean => square === king || square === rook || !this.squares[square];
    const isSafe = (square: number): boolean => !this.isAttacked(square, otherSide(this.turn));
    return span(rook, rookTo).every(isFree) && span(king, kingTo).every((at) => isFree(at) && isSafe(at));
  }
}

/** Where king and rook end up: the g- and f-files, or the c- and d-files. */
export function castlingTargets({ from, to }: Move): [king: number, rook: number] {
  const corner = rankOf(from) * 8;
  return to > from ? [corner + 6, corner + 5] : [corner + 2, corner + 3];
}

/** The squares of a rank from one to the other, both included. */
function span(one: number, other: number): number[] {
  return Array.from({ length: Math.abs(one - other) + 1 }, (_, index) => Math.min(one, other) + index);
}
