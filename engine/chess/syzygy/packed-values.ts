import { CodeBook } from "./code-book";
import { ALIGNMENT, Cursor, damaged } from "./cursor";
import { CachedFile, PageCache } from "./page-cache";

const LARGEST_BLOCK_BITS = 10;
const LARGEST_SPAN_BITS = 30;
/** A block's number in four bytes, and an offset into it in two. */
const SPARSE_ENTRY_BYTES = 6;
const LENGTH_ENTRY_BYTES = 2;

/**
 * The values of a sub-table that is not constant. Only the code book is held in memory: the sparse index and the
 * blocks' lengths run to gigabytes with seven men, so they come through the cache as the blocks do.
 */
export class PackedValues {
  readonly codeBook: CodeBook;
  private readonly cache: PageCache;
  private readonly file: CachedFile;
  private readonly blockBytes: number;
  /** The sparse index has an entry for the middle of each run of this many positions. */
  private readonly span: number;
  private readonly blocks: number;
  /** More than `blocks`, since the middle of the last span may lie past the last position. */
  private readonly lengthEntries: number;
  private sparseIndexAt = 0;
  private lengthsAt = 0;
  private blocksAt = 0;

  /** Reads a coding record, from after its flags. The three `place` methods must follow. */
  constructor(cursor: Cursor) {
    this.cache = cursor.cache;
    this.file = cursor.file;
    const [blockBits, spanBits, spareEntries] = cursor.numbers(3, 1);
    if (blockBits > LARGEST_BLOCK_BITS || spanBits < 1 || spanBits > LARGEST_SPAN_BITS) {
      throw damaged("its blocks have an impossible size");
    }
    this.blockBytes = 1 << blockBits;
    this.span = 1 << spanBits;
    this.blocks = cursor.number(4);
    this.lengthEntries = this.blocks + spareEntries;
    this.codeBook = new CodeBook(cursor);
  }

  placeSparseIndex(cursor: Cursor, positions: number): void {
    this.sparseIndexAt = cursor.skip(Math.ceil(positions / this.span) * SPARSE_ENTRY_BYTES);
  }

  placeLengths(cursor: Cursor): void {
    this.lengthsAt = cursor.skip(this.lengthEntries * LENGTH_ENTRY_BYTES);
  }

  placeBlocks(cursor: Cursor): void {
    cursor.align(ALIGNMENT);
    this.blocksAt = cursor.skip(this.blocks * this.blockBytes);
  }

  valueAt(index: number): number {
    const { cache, file, span, blockBytes } = this;
    const entry = Math.floor(index / span);
    const at = cache.locate(file, this.sparseIndexAt + entry * SPARSE_ENTRY_BYTES, SPARSE_ENTRY_BYTES);
    let block = cache.view.getUint32(at, true);
    let offset = (cache.view.getUint16(at + 4, true) + (index - entry * span) - (span >> 1)) | 0;
    while (offset < 0) offset += this.valuesIn(--block);
    for (let count = this.valuesIn(block); offset >= count; count = this.valuesIn(++block)) offset -= count;
    if (block >= this.blocks) throw damaged("its index leads past its blocks");
    const start = cache.locate(file, this.blocksAt + block * blockBytes, blockBytes);
    return this.codeBook.valueAt(cache.view, start, blockBytes, offset);
  }

  private valuesIn(block: number): number {
    if (block < 0 || block >= this.lengthEntries) throw damaged("its index leads past its blocks");
    const at = this.cache.locate(this.file, this.lengthsAt + block * LENGTH_ENTRY_BYTES, LENGTH_ENTRY_BYTES);
    return this.cache.view.getUint16(at, true) + 1;
  }
}
