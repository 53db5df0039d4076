import { InputError } from "../../errors/input-error";
import { CachedFile, PageCache } from "./page-cache";

/** A file is a multiple of this long, and then its checksum. Each sub-table's blocks start at one too. */
export const ALIGNMENT = 64;
const CHECKSUM_BYTES = 16;

export function damaged(cause: string): InputError {
  return new InputError(`it is damaged (${cause})`);
}

/** Walks through a file's parts in order, and refuses to step past its end. Numbers are little-endian. */
export class Cursor {
  position = 0;
  private readonly size: number;

  constructor(
    readonly cache: PageCache,
    readonly file: CachedFile,
  ) {
    this.size = cache.sizeOf(file);
    if (this.size % ALIGNMENT !== CHECKSUM_BYTES) {
      throw new InputError(`it is cut short or damaged (no table is ${this.size} bytes long)`);
    }
  }

  /** Returns where the skipped part starts. */
  skip(bytes: number): number {
    const start = this.position;
    this.position += bytes;
    if (this.position > this.size - CHECKSUM_BYTES) {
      throw new InputError(`it is cut short or damaged (its contents need more than its ${this.size} bytes)`);
    }
    return start;
  }

  align(multiple: number): void {
    this.skip((multiple - (this.position % multiple)) % multiple);
  }

  number(bytes: number): number {
    const start = this.cache.locate(this.file, this.skip(bytes), bytes);
    let value = 0;
    for (let byte = bytes - 1; byte >= 0; byte--)
      value = value * 256 + this.cache.view.getUint8(start + byte);
    return value;
  }

  numbers(count: number, bytes: number): number[] {
    return Array.from({ length: count }, () => this.number(bytes));
  }
}
