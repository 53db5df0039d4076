import { Board } from "../../core/board/board";
import { BLACK, Color, WHITE } from "../../core/board/pieces";
import { Cursor, damaged } from "./cursor";
import { Indexer, Swap } from "./indexer";
import { PackedValues } from "./packed-values";
import { BLESSED_LOSS, CURSED_WIN, LOSS, Wdl, WIN, zeroingDtz } from "./wdl";

/** The flags of a coding record. All but the last matter only for DTZ. */
const STORES_BLACK = 1;
const MAPPED = 2;
const WINS_IN_PLIES = 4;
const LOSSES_IN_PLIES = 8;
const WIDE_MAP = 16;
const CONSTANT = 128;

const MAP_ORDER: readonly Wdl[] = [WIN, LOSS, CURSED_WIN, BLESSED_LOSS];

/** A table's values for one pawn file and one side to move. */
export class SubTable {
  readonly packed: PackedValues | undefined;
  private readonly flags: number;
  private readonly constant: number = 0;
  /** The lists that turn a stored value into a distance, in `MAP_ORDER`. */
  private maps: Uint16Array[] = [];

  /** Reads a coding record. */
  constructor(
    readonly indexer: Indexer,
    cursor: Cursor,
  ) {
    this.flags = cursor.number(1);
    this.packed = this.has(CONSTANT) ? undefined : new PackedValues(cursor);
    if (!this.packed) this.constant = cursor.number(1);
  }

  /** The side to move that a DTZ sub-table answers for. */
  get storedSide(): Color {
    return this.has(STORES_BLACK) ? BLACK : WHITE;
  }

  get bytesHeld(): number {
    return this.maps.reduce((sum, map) => sum + map.byteLength, this.packed?.codeBook.bytesHeld ?? 0);
  }

  readMaps(cursor: Cursor): void {
    if (!this.has(MAPPED)) return;
    const width = this.has(WIDE_MAP) ? 2 : 1;
    cursor.align(width);
    this.maps = MAP_ORDER.map(() => Uint16Array.from(cursor.numbers(cursor.number(width), width)));
  }

  wdl(board: Board, swap: Swap): Wdl {
    const wdl = (this.packed ? this.packed.valueAt(this.indexer.indexOf(board, swap)) : this.constant) + LOSS;
    if (wdl > WIN) throw damaged("it holds a value that is no result");
    return wdl;
  }

  /** `wdl` is the position's own, and no draw. */
  dtz(board: Board, swap: Swap, wdl: Wdl): number {
    let value = this.packed ? this.packed.valueAt(this.indexer.indexOf(board, swap)) : 0;
    if (this.has(MAPPED)) {
      const map = this.maps[MAP_ORDER.indexOf(wdl)];
      if (value >= map.length)
        throw damaged("it holds a value that its map lacks, or its .rtbw file is wrong");
      value = map[value];
    }
    const isInPlies = (wdl === WIN && this.has(WINS_IN_PLIES)) || (wdl === LOSS && this.has(LOSSES_IN_PLIES));
    return zeroingDtz(wdl) + Math.sign(wdl) * (isInPlies ? value : 2 * value);
  }

  private has(flag: number): boolean {
    return (this.flags & flag) !== 0;
  }
}
