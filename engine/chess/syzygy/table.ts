import { Board } from "../../core/board/board";
import { BLACK, KING, makePiece, PAWN, Piece, typeOf, WHITE } from "../../core/board/pieces";
import { InputError } from "../../errors/input-error";
import { Cursor, damaged } from "./cursor";
import { Arrangement, choosePawnFile, Indexer, Swap } from "./indexer";
import { Material, materialOf, menOfName, swapColors } from "./material";
import { SubTable } from "./sub-table";
import { NO_ANSWER, Wdl } from "./wdl";

export type TableKind = "wdl" | "dtz";

/** In place of a DTZ, when the table holds only the other side to move. */
export const OTHER_SIDE = NO_ANSWER + 1;

const MAGIC: Readonly<Record<TableKind, number>> = { wdl: 0x5d23e871, dtz: 0xa50c66d7 };
const PAWN_FILES = 4;
/** Roughly what a sub-table's objects take, beside its arrays. */
const SUB_TABLE_BYTES = 2048;

/** One file, with its header read. Every method throws an `InputError` at what no sound file holds. */
export class Table {
  readonly bytesHeld: number;
  /** With the colours as stored, which may be the reverse of the name's. */
  private readonly material: Material;
  private readonly isSymmetric: boolean;
  private readonly hasPawns: boolean;
  private readonly firstMan: Piece;
  private readonly sides: number;
  /** By pawn file, and within that by side. */
  private readonly subTables: SubTable[];

  constructor(cursor: Cursor, kind: TableKind, name: string) {
    const men = menOfName(name);
    this.isSymmetric = materialOf(men) === swapColors(materialOf(men));
    this.hasPawns = men.some((piece) => typeOf(piece) === PAWN);
    this.sides = kind === "wdl" && !this.isSymmetric ? 2 : 1;

    if (cursor.number(4) !== MAGIC[kind])
      throw new InputError(`it is not a Syzygy ${kind.toUpperCase()} table`);
    const shape = (men.length << 4) | (this.hasPawns ? 2 : 0) | (this.isSymmetric ? 0 : 1);
    if (cursor.number(1) !== shape) throw otherMen(name);
    const arrangements = this.readArrangements(cursor, men);
    this.material = materialOf(arrangements[0].men);
    this.firstMan = arrangements[0].men[0];
    const asStored = this.material === materialOf(men) ? men : men.map((piece) => piece ^ BLACK);
    if (!arrangements.every((arrangement) => this.isListOf(asStored, arrangement.men))) throw otherMen(name);

    cursor.align(2);
    this.subTables = arrangements.map(
      (arrangement, number) =>
        new SubTable(new Indexer(arrangement, Math.floor(number / this.sides)), cursor),
    );
    if (kind === "dtz") for (const subTable of this.subTables) subTable.readMaps(cursor);
    cursor.align(2);
    for (const { packed, indexer } of this.subTables) packed?.placeSparseIndex(cursor, indexer.positions);
    for (const { packed } of this.subTables) packed?.placeLengths(cursor);
    for (const { packed } of this.subTables) packed?.placeBlocks(cursor);
    this.bytesHeld = this.subTables.reduce((sum, subTable) => sum + SUB_TABLE_BYTES + subTable.bytesHeld, 0);
  }

  /** The stored value, which is too low where a capture is best. `material` is the board's. */
  wdl(board: Board, material: Material): Wdl {
    const swap = this.swapFor(board, material);
    return this.subTables[this.pawnFile(board, swap) * this.sides + (board.sideToMove ^ swap)].wdl(
      board,
      swap,
    );
  }

  /** The stored value, which means nothing where a winning move zeroes the clock; or `OTHER_SIDE`. */
  dtz(board: Board, material: Material, wdl: Wdl): number {
    const swap = this.swapFor(board, material);
    const subTable = this.subTables[this.pawnFile(board, swap)];
    const servesBothSides = this.isSymmetric && !this.hasPawns;
    if (!servesBothSides && subTable.storedSide !== (board.sideToMove ^ swap)) return OTHER_SIDE;
    return subTable.dtz(board, swap, wdl);
  }

  /** Equal material is stored only with White to move. */
  private swapFor(board: Board, material: Material): Swap {
    return (this.isSymmetric ? board.sideToMove === BLACK : material !== this.material) ? 1 : 0;
  }

  private pawnFile(board: Board, swap: Swap): number {
    return this.hasPawns ? choosePawnFile(board, this.firstMan, swap) : 0;
  }

  /** In each byte of a pawn file's descriptor, the low four bits are side 0's and the high four side 1's. */
  private readArrangements(cursor: Cursor, men: readonly Piece[]): Arrangement[] {
    const bothHavePawns = [WHITE, BLACK].every((color) => men.includes(makePiece(color, PAWN)));
    const arrangements: Arrangement[] = [];
    for (let file = 0; file < (this.hasPawns ? PAWN_FILES : 1); file++) {
      const [places, codes] = [cursor.numbers(bothHavePawns ? 2 : 1, 1), cursor.numbers(men.length, 1)];
      for (let side = 0; side < this.sides; side++) {
        const half = (byte: number): number => (byte >> (4 * side)) & 15;
        const [leadPlace, otherPawnsPlace] = places.map(half);
        arrangements.push({ men: codes.map(half).map(pieceOfCode), leadPlace, otherPawnsPlace });
      }
    }
    return arrangements;
  }

  /** Whether `list` holds just these men, like ones together, and is led by the same pawns as every other list. */
  private isListOf(men: readonly Piece[], list: readonly Piece[]): boolean {
    return (
      list.toSorted().join() === men.toSorted().join() &&
      list.every((piece, man) => list.indexOf(piece) === man || list[man - 1] === piece) &&
      (!this.hasPawns || list[0] === this.firstMan)
    );
  }
}

/** 1 to 6 are White's pawn to king, and Black's are 8 more. */
function pieceOfCode(code: number): Piece {
  const type = code & 7;
  if (type < PAWN || type > KING) throw damaged("it lists a man that chess lacks");
  return makePiece(code >> 3, type);
}

function otherMen(name: string): InputError {
  return new InputError(`it is misnamed or damaged (its men are not those of ${name})`);
}
