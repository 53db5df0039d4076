import { Board } from "../../core/board/board";
import { describeFileFault } from "../../errors/file-fault";
import { Notify } from "../../errors/notices";
import { printable } from "../../errors/printable";
import { Files } from "../../host/files";
import { Cursor, damaged } from "./cursor";
import { TableListing } from "./listing";
import { BARE_KINGS, Material, materialOf, materialOnBoard, menOfName, nameOf, swapColors } from "./material";
import { CachedFile, PageCache } from "./page-cache";
import { Table, TableKind } from "./table";
import { DRAW, NO_ANSWER, Wdl } from "./wdl";

/** The most that one thread holds at a time. */
export interface CacheLimits {
  readonly pageBytes: number;
  readonly headerBytes: number;
  readonly openFiles: number;
}

interface Entry extends CachedFile {
  readonly kind: TableKind;
  readonly name: string;
  table: Table | undefined;
  isRefused: boolean;
}

/** The values that the files store. A table is read when first needed, and left alone after its first fault. */
export class TableSet {
  /** Each table is here under both colourings. */
  private readonly wdlEntries = new Map<Material, Entry>();
  private readonly dtzEntries = new Map<Material, Entry>();
  /** Those whose header is in memory, the oldest first. */
  private readonly loaded = new Set<Entry>();
  private headerBytes = 0;
  private cache: PageCache | undefined;

  constructor(
    private readonly files: Files,
    listing: TableListing,
    private readonly notify: Notify,
    private readonly limits: CacheLimits,
  ) {
    for (const kind of ["wdl", "dtz"] as const) {
      for (const [name, path] of Object.entries(listing[kind])) this.add(kind, name, path);
    }
  }

  /** Says nothing if there is none. */
  hasWdl(board: Board): boolean {
    const material = materialOnBoard(board);
    return material === BARE_KINGS || this.wdlEntries.get(material)?.isRefused === false;
  }

  /** `Table.wdl`, or `NO_ANSWER`. */
  wdl(board: Board): Wdl {
    const material = materialOnBoard(board);
    if (material === BARE_KINGS) return DRAW;
    const entry = this.wdlEntries.get(material) ?? this.reportMissing("wdl", material);
    if (entry.isRefused) return NO_ANSWER;
    try {
      return (entry.table ?? this.load(entry)).wdl(board, material);
    } catch (error) {
      return this.refuse(entry, error);
    }
  }

  /** `Table.dtz`, or `NO_ANSWER`. */
  dtz(board: Board, wdl: Wdl): number {
    const material = materialOnBoard(board);
    const entry = this.dtzEntries.get(material) ?? this.reportMissing("dtz", material);
    if (entry.isRefused) return NO_ANSWER;
    try {
      return (entry.table ?? this.load(entry)).dtz(board, material, wdl);
    } catch (error) {
      return this.refuse(entry, error);
    }
  }

  /** These two are for a fault that shows only across several answers. They return `NO_ANSWER`. */
  refuseWdl(board: Board, cause: string): number {
    return this.refuse(this.wdlEntries.get(materialOnBoard(board))!, damaged(cause));
  }

  refuseDtz(board: Board, cause: string): number {
    return this.refuse(this.dtzEntries.get(materialOnBoard(board))!, damaged(cause));
  }

  close(): void {
    this.cache?.closeAll();
  }

  private add(kind: TableKind, name: string, path: string): Entry {
    const id = this.wdlEntries.size + this.dtzEntries.size;
    const entry: Entry = { id, path, kind, name, table: undefined, isRefused: false };
    const material = materialOf(menOfName(name));
    (kind === "wdl" ? this.wdlEntries : this.dtzEntries)
      .set(material, entry)
      .set(swapColors(material), entry);
    return entry;
  }

  private reportMissing(kind: TableKind, material: Material): Entry {
    const name = nameOf(material);
    const entry = this.add(kind, name, `${name}.${kind === "wdl" ? "rtbw" : "rtbz"}`);
    entry.isRefused = true;
    this.notify(`The Syzygy table ${entry.path} is needed, but is in none of the folders.`);
    return entry;
  }

  private load(entry: Entry): Table {
    this.cache ??= new PageCache(this.files, this.limits.pageBytes, this.limits.openFiles);
    const table = new Table(new Cursor(this.cache, entry), entry.kind, entry.name);
    this.headerBytes += table.bytesHeld;
    for (const oldest of this.loaded) {
      if (this.headerBytes <= this.limits.headerBytes) break;
      this.unload(oldest);
    }
    this.loaded.add(entry);
    return (entry.table = table);
  }

  private unload(entry: Entry): void {
    this.headerBytes -= entry.table?.bytesHeld ?? 0;
    entry.table = undefined;
    this.loaded.delete(entry);
  }

  private refuse(entry: Entry, error: unknown): number {
    entry.isRefused = true;
    this.unload(entry);
    this.cache?.close(entry);
    this.notify(`The Syzygy table ${printable(entry.path)} is left out: ${describeFileFault(error)}.`);
    return NO_ANSWER;
  }
}
