import { InputError } from "../../errors/input-error";
import { Files, OpenFile } from "../../host/files";

const PAGE_BYTES = 4096;
/** A page may lie in any slot of one set. */
const SLOTS_PER_SET = 4;
const NO_FILE = -1;

/** A file as the cache knows it. No two have the same `id`. */
export interface CachedFile {
  readonly id: number;
  readonly path: string;
}

/** Reads any number of files of any size with a fixed amount of memory, and few of them open. */
export class PageCache {
  /** The slots, and after them one more, where a piece that lies across two pages is joined. */
  readonly view: DataView;
  private readonly bytes: Uint8Array;
  private readonly sets: number;
  private readonly fileIds: Int32Array;
  private readonly pages: Int32Array;
  private readonly lastUses: Float64Array;
  private readonly uses = new Float64Array(1);
  /** The one that was read longest ago comes first. */
  private readonly openFiles = new Map<CachedFile, OpenFile>();

  constructor(
    private readonly files: Files,
    mostBytes: number,
    private readonly mostOpenFiles: number,
  ) {
    this.sets = Math.ceil(mostBytes / (PAGE_BYTES * SLOTS_PER_SET));
    const slots = this.sets * SLOTS_PER_SET;
    this.bytes = new Uint8Array((slots + 1) * PAGE_BYTES);
    this.view = new DataView(this.bytes.buffer);
    this.fileIds = new Int32Array(slots).fill(NO_FILE);
    this.pages = new Int32Array(slots);
    this.lastUses = new Float64Array(slots);
  }

  sizeOf(file: CachedFile): number {
    return this.open(file).size;
  }

  /** Where in `view` a piece of the file lies until the next call. It must be inside the file, and short of a page. */
  locate(file: CachedFile, position: number, length: number): number {
    const page = Math.floor(position / PAGE_BYTES) | 0;
    const within = (position - page * PAGE_BYTES) | 0;
    const start = this.slotOf(file, page) * PAGE_BYTES + within;
    const inFirstPage = PAGE_BYTES - within;
    if (length <= inFirstPage) return start;
    const joined = this.bytes.length - PAGE_BYTES;
    this.bytes.copyWithin(joined, start, start + inFirstPage);
    const rest = this.slotOf(file, page + 1) * PAGE_BYTES;
    this.bytes.copyWithin(joined + inFirstPage, rest, rest + length - inFirstPage);
    return joined;
  }

  close(file: CachedFile): void {
    const opened = this.openFiles.get(file);
    this.openFiles.delete(file);
    try {
      opened?.close();
    } catch {
      // It was only read, so nothing is lost.
    }
  }

  closeAll(): void {
    for (const file of this.openFiles.keys()) this.close(file);
  }

  private slotOf(file: CachedFile, page: number): number {
    const first = (((Math.imul(file.id, 0x9e3779b1) + page) & 0x3fffffff) % this.sets) * SLOTS_PER_SET;
    let slot = first;
    while (slot < first + SLOTS_PER_SET && (this.pages[slot] !== page || this.fileIds[slot] !== file.id))
      slot++;
    if (slot === first + SLOTS_PER_SET) slot = this.load(file, page, this.leastRecentSlot(first));
    this.lastUses[slot] = ++this.uses[0];
    return slot;
  }

  private leastRecentSlot(first: number): number {
    let oldest = first;
    for (let slot = first + 1; slot < first + SLOTS_PER_SET; slot++) {
      if (this.lastUses[slot] < this.lastUses[oldest]) oldest = slot;
    }
    return oldest;
  }

  private load(file: CachedFile, page: number, slot: number): number {
    const opened = this.open(file);
    const [position, start] = [page * PAGE_BYTES, slot * PAGE_BYTES];
    const length = Math.min(PAGE_BYTES, opened.size - position);
    // A read that fails may have spoilt what the slot held.
    this.fileIds[slot] = NO_FILE;
    let done = 0;
    do {
      const count = opened.read(this.bytes.subarray(start + done, start + length), position + done);
      if (count === 0) throw new InputError("it was cut short while in use");
      done += count;
    } while (done < length);
    this.fileIds[slot] = file.id;
    this.pages[slot] = page;
    return slot;
  }

  private open(file: CachedFile): OpenFile {
    let opened = this.openFiles.get(file);
    if (opened) this.openFiles.delete(file);
    else {
      const [oldest] = this.openFiles.keys();
      if (this.openFiles.size >= this.mostOpenFiles) this.close(oldest);
      opened = this.files.open(file.path);
    }
    this.openFiles.set(file, opened);
    return opened;
  }
}
