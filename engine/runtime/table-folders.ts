import { listTables } from "../chess/syzygy/listing";
import { Notify, onceEach } from "../errors/notices";
import { Files } from "../host/files";
import { Pool } from "./pool";

/** Keeps the threads' tablebases in step with `SyzygyPath`, and with what its folders hold. */
export class TableFolders {
  private opened?: { pool: Pool; path: string; stamp: string; notify: Notify };

  constructor(
    private readonly files: Files,
    private readonly notify: Notify,
  ) {}

  /** Unless it `looksAgain`, the same path is taken to hold the same tables. */
  async open(pool: Pool, path: string, looksAgain: boolean): Promise<void> {
    const { opened, files } = this;
    const isSamePool = opened?.pool === pool;
    if (isSamePool && opened.path === path && !looksAgain) return;
    const problems: string[] = [];
    const listing = listTables(files, path, (problem) => problems.push(problem));
    const tables = [...Object.values(listing.wdl), ...Object.values(listing.dtz)];
    const stamp = tables.map((table) => table + files.stamp(table)).join();
    // Every thread meets the same bad table, and so does every later pool, but the user hears of it once.
    const notify = opened?.path === path && opened.stamp === stamp ? opened.notify : onceEach(this.notify);
    this.opened = { pool, path, stamp, notify };
    pool.onNotice = notify;
    problems.forEach((problem) => notify(problem));
    if (stamp === (isSamePool ? opened.stamp : "")) return;
    await pool.run({ type: "tables", listing });
    // Its scores rest on the tables that were there before, or on their absence.
    if (isSamePool) await pool.run({ type: "clearHash" });
  }
}
