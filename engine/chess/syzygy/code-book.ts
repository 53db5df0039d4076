import { Cursor, damaged } from "./cursor";

const LONGEST_CODE = 32;
const MOST_SYMBOLS = 4096;
const MOST_VALUES_IN_SYMBOL = 256;
/** In place of a right child: the symbol is one value, which stands in place of the left child. */
const LEAF = 0xfff;
/** The decoder looks at this many bytes at once, so it may look past a block's end. */
const WINDOW_BYTES = 5;

/**
 * A sub-table's compression. A block is a run of canonical Huffman codes, in which longer codes are smaller
 * numbers. Each code is a symbol, and a symbol is one value or a pair of symbols.
 */
export class CodeBook {
  /** By a code's length: the least code of that length, moved to the top of 32 bits. */
  private readonly floors = new Float64Array(LONGEST_CODE + 1);
  /** By a code's length: what to add to the code to get its symbol. */
  private readonly symbolBases = new Int32Array(LONGEST_CODE + 1);
  /** By a code's first eight bits: its least possible length. */
  private readonly leastLengths = new Uint8Array(256);
  /** The left child in the low 12 bits, and the right child above them. */
  private readonly children: Int32Array;
  private readonly valueCounts: Uint16Array;

  constructor(cursor: Cursor) {
    this.readCodes(cursor);
    const symbols = cursor.number(2);
    if (symbols > MOST_SYMBOLS) throw damaged("it has too many symbols");
    this.children = Int32Array.from(cursor.numbers(symbols, 3));
    cursor.skip(symbols & 1);
    this.valueCounts = new Uint16Array(symbols);
    for (let symbol = 0; symbol < symbols; symbol++) this.countValues(symbol, 0);
  }

  get bytesHeld(): number {
    const arrays = [this.floors, this.symbolBases, this.leastLengths, this.children, this.valueCounts];
    return arrays.reduce((sum, array) => sum + array.byteLength, 0);
  }

  /** The value at `offset` in the block that starts at `start` in `view`. */
  valueAt(view: DataView, start: number, blockBytes: number, offset: number): number {
    const { floors, symbolBases, leastLengths, valueCounts } = this;
    for (let bit = 0; bit < 8 * blockBytes;) {
      const byte = start + (bit >> 3);
      const window =
        (view.getInt32(byte) << (bit & 7)) | (view.getUint8(byte + WINDOW_BYTES - 1) >> (8 - (bit & 7)));
      let length = leastLengths[window >>> 24];
      while (window >>> 0 < floors[length]) length++;
      const symbol = (symbolBases[length] + (window >>> (LONGEST_CODE - length))) | 0;
      if (symbol < 0 || symbol >= valueCounts.length) throw damaged("a block holds a code with no symbol");
      if (offset < valueCounts[symbol]) return this.valueInSymbol(symbol, offset);
      offset -= valueCounts[symbol];
      bit += length;
    }
    throw damaged("a block holds too few values");
  }

  private valueInSymbol(symbol: number, offset: number): number {
    const { children, valueCounts } = this;
    while (children[symbol] >> 12 !== LEAF) {
      const left = children[symbol] & 0xfff;
      if (offset < valueCounts[left]) symbol = left;
      else {
        offset -= valueCounts[left];
        symbol = children[symbol] >> 12;
      }
    }
    return children[symbol] & 0xfff;
  }

  private readCodes(cursor: Cursor): void {
    const [longest, shortest] = cursor.numbers(2, 1);
    if (shortest < 1 || shortest > longest || longest > LONGEST_CODE)
      throw damaged("its codes have impossible lengths");
    const firstSymbols = cursor.numbers(longest - shortest + 1, 2);
    let floor = 0;
    for (let length = longest; length >= shortest; length--) {
      const first = firstSymbols[length - shortest];
      if (length < longest) floor = Math.floor((floor + first - firstSymbols[length + 1 - shortest]) / 2);
      this.floors[length] = floor * 2 ** (LONGEST_CODE - length);
      this.symbolBases[length] = first - floor;
    }
    for (let byte = 255, length = shortest; byte >= 0; byte--) {
      while ((byte + 1) * 2 ** 24 <= this.floors[length]) length++;
      this.leastLengths[byte] = length;
    }
  }

  /** A symbol may name later ones. The limit on `depth` also stops one that names itself. */
  private countValues(symbol: number, depth: number): number {
    if (symbol >= this.children.length || depth > MOST_VALUES_IN_SYMBOL)
      throw damaged("a symbol has no meaning");
    if (this.valueCounts[symbol] !== 0) return this.valueCounts[symbol];
    const [left, right] = [this.children[symbol] & 0xfff, this.children[symbol] >> 12];
    const count = right === LEAF ? 1 : this.countValues(left, depth + 1) + this.countValues(right, depth + 1);
    if (count > MOST_VALUES_IN_SYMBOL) throw damaged("a symbol is too long");
    return (this.valueCounts[symbol] = count);
  }
}
