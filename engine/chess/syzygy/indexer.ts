import { Board } from "../../core/board/board";
import { colorOf, KING, PAWN, Piece, typeOf } from "../../core/board/pieces";
import { index64, LAST_RANK } from "../../core/board/squares";
import { lowestBit } from "../../core/platform";
import { damaged } from "./cursor";
import { MOST_MEN } from "./material";
import {
  aboveDiagonal,
  choose,
  KING_PAIRS,
  kingPairNumber,
  MIRROR_FILES,
  MIRROR_RANKS,
  pawnFileOf,
  pawnPlacingsBelow,
  pawnWeight,
  transpose,
  tripleNumber,
  TRIPLES,
} from "./numbering";

/** How a sub-table orders its men, and the digits of its index. */
export interface Arrangement {
  readonly men: readonly Piece[];
  /** The place of the lead group's digit, 0 being the least significant. */
  readonly leadPlace: number;
  /** The place of the other side's pawns, if both sides have some. */
  readonly otherPawnsPlace?: number;
}

/** 1 if the board's colours are the reverse of the table's, and otherwise 0. */
export type Swap = number;

/** A run of the list of men that gives one digit of the index. */
interface Group {
  readonly start: number;
  readonly end: number;
  /** Pawns number their squares from a2, not a1. */
  readonly firstSquare: number;
  readonly size: number;
  multiplier: number;
}

const PAWN_SQUARES = 48;

/** The men's squares, in the order of the list. */
const squares = new Int32Array(MOST_MEN);

/** Writes the squares of all men of one kind from `start` on, and says where they end. */
function gather(board: Board, piece: Piece, swap: Swap, start: number): number {
  let end = start;
  for (let set = board.slotsOf(colorOf(piece) ^ swap, typeOf(piece)); set !== 0; set &= set - 1) {
    squares[end++] = index64(board.squareOf(lowestBit(set))) ^ (swap * MIRROR_RANKS);
  }
  return end;
}

/** Which of a table's four pawn files holds the position: that of the leading pawn nearest an edge. */
export function choosePawnFile(board: Board, leadingPawn: Piece, swap: Swap): number {
  let file = 3;
  for (let man = gather(board, leadingPawn, swap, 0) - 1; man >= 0; man--) {
    file = Math.min(file, pawnFileOf(squares[man]));
  }
  return file;
}

function sortSquares(start: number, end: number): void {
  for (let next = start + 1; next < end; next++) {
    const square = squares[next];
    let place = next;
    for (; place > start && squares[place - 1] > square; place--) squares[place] = squares[place - 1];
    squares[place] = square;
  }
}

/** The number of a group's squares among those that the earlier groups leave free. */
function laterDigit({ start, end, firstSquare }: Group): number {
  sortSquares(start, end);
  let digit = 0;
  for (let man = start; man < end; man++) {
    let lowered = squares[man] - firstSquare;
    for (let earlier = 0; earlier < start; earlier++) lowered -= squares[earlier] < squares[man] ? 1 : 0;
    digit += choose(lowered, man - start + 1);
  }
  return digit;
}

/**
 * Numbers the positions of one sub-table. An index has a digit for each group of men. It passes 2^32 with six
 * men, so it is a double and must meet no bitwise operator.
 */
export class Indexer {
  readonly positions: number;
  private readonly men: readonly Piece[];
  private readonly hasPawns: boolean;
  private readonly groups: Group[];

  /** Like men must be neighbours in the list. */
  constructor(arrangement: Arrangement, pawnFile: number) {
    this.men = arrangement.men;
    this.hasPawns = this.men.some((piece) => typeOf(piece) === PAWN);
    this.groups = [this.leadGroup(pawnFile)];
    for (let start = this.groups[0].end; start < this.men.length; start = this.groups.at(-1)!.end) {
      this.groups.push(this.laterGroup(start));
    }
    this.positions = this.placeDigits(arrangement);
  }

  indexOf(board: Board, swap: Swap): number {
    const { men, groups } = this;
    for (let man = 0; man < men.length;) man = gather(board, men[man], swap, man);
    const lead = groups[0];
    let index = (this.hasPawns ? this.pawnDigit(lead.end) : this.pawnlessDigit(lead.end)) * lead.multiplier;
    for (let group = 1; group < groups.length; group++)
      index += laterDigit(groups[group]) * groups[group].multiplier;
    return index;
  }

  private pawnDigit(count: number): number {
    let chief = squares[0];
    for (let man = 1; man < count; man++)
      if (pawnWeight(squares[man]) > pawnWeight(chief)) chief = squares[man];
    if ((chief & 7) > 3) this.mirror(MIRROR_FILES);
    let digit = pawnPlacingsBelow(pawnFileOf(chief), chief >> 3, count);
    for (let man = 0; man < count; man++) {
      const weight = pawnWeight(squares[man]);
      let place = 1;
      for (let other = 0; other < count; other++) if (pawnWeight(squares[other]) < weight) place++;
      // The last place is the chief's.
      if (place < count) digit += choose(weight, place);
    }
    return digit;
  }

  private pawnlessDigit(count: number): number {
    this.mirror(((squares[0] & 7) > 3 ? MIRROR_FILES : 0) | (squares[0] >> 3 > 3 ? MIRROR_RANKS : 0));
    let height = 0;
    for (let man = 0; man < count && height === 0; man++) height = aboveDiagonal(squares[man]);
    if (height > 0) for (let man = 0; man < this.men.length; man++) squares[man] = transpose(squares[man]);
    return count === 3
      ? tripleNumber(squares[0], squares[1], squares[2])
      : kingPairNumber(squares[0], squares[1]);
  }

  private mirror(bits: number): void {
    for (let man = 0; man < this.men.length; man++) squares[man] ^= bits;
  }

  private leadGroup(pawnFile: number): Group {
    const men = this.men;
    const lead = (end: number, size: number): Group => ({
      start: 0,
      end,
      firstSquare: 0,
      size,
      multiplier: 0,
    });
    if (this.hasPawns) {
      const pawns = men.filter((piece) => typeOf(piece) === PAWN);
      if (pawns.some((pawn, man) => pawn !== men[man])) throw damaged("its pawns do not come first");
      const count = men.lastIndexOf(men[0]) + 1;
      return lead(count, pawnPlacingsBelow(pawnFile, LAST_RANK, count));
    }
    const loneMen = men.filter((piece) => men.indexOf(piece) === men.lastIndexOf(piece));
    if (loneMen.length >= 3) return lead(3, TRIPLES);
    if (typeOf(men[0]) !== KING || typeOf(men[1]) !== KING) throw damaged("its kings do not come first");
    return lead(2, KING_PAIRS);
  }

  private laterGroup(start: number): Group {
    const end = this.men.lastIndexOf(this.men[start]) + 1;
    const arePawns = typeOf(this.men[start]) === PAWN;
    const size = choose((arePawns ? PAWN_SQUARES : 64) - start, end - start);
    return { start, end, firstSquare: arePawns ? 8 : 0, size, multiplier: 0 };
  }

  /** Gives each group its multiplier, and returns the number of positions. */
  private placeDigits({ leadPlace, otherPawnsPlace }: Arrangement): number {
    const fixedPlaces = otherPawnsPlace === undefined ? [leadPlace] : [leadPlace, otherPawnsPlace];
    if (leadPlace === otherPawnsPlace || Math.max(...fixedPlaces) >= this.groups.length) {
      throw damaged("its groups of men have no order");
    }
    let nextFree = fixedPlaces.length;
    let positions = 1;
    for (let place = 0; place < this.groups.length; place++) {
      const group = this.groups[fixedPlaces.includes(place) ? fixedPlaces.indexOf(place) : nextFree++];
      group.multiplier = positions;
      positions *= group.size;
    }
    return positions;
  }
}
