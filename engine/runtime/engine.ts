import { Book, BookMove } from "../chess/book";
import { Game } from "../chess/game";
import { BUCKET_BYTES, RECORD_BYTES } from "../core/hash/table";
import { Notify, reasonOf } from "../errors/notices";
import { Host } from "../host/host";
import { Settings } from "../settings/table";
import { BackendKind } from "./backend";
import { evaluatorStamp, isUsableAgain } from "./evaluators";
import { canSharePool, launchPool, tunablesOf } from "./launch";
import { settingsInForce } from "./levels";
import { Pool } from "./pool";
import { SearchRun } from "./search-run";
import { RunningSearch, SearchRequest } from "./search-types";
import { TableFolders } from "./table-folders";

export interface Resources {
  hashBytes: number;
  hashRecords: number;
  threads: number;
  backend: BackendKind;
}

/**
 * The facade between the protocols and the search. Every call returns at once, and the work is done
 * in the order asked. The threads start with the first call that needs them, so that a burst of
 * settings costs only one set-up.
 */
export class Engine {
  /** What was really allocated; valid after `ready`. */
  resources: Resources;

  private readonly book: Book;
  private readonly tables: TableFolders;
  private running?: { pool: Pool; settings: Settings; stamp: string };
  private queue: Promise<Error | undefined> = Promise.resolve(undefined);
  private readonly searches = new Set<SearchRun>();
  private mayHaveNewFiles = false;
  private hasSearched = false;
  /** From a thread's death until the next game. */
  private distrustsWasm = false;
  private isClosed = false;

  /** `notify` hears of fall-backs and refused files. */
  constructor(
    private readonly host: Host,
    private settings: Settings,
    private readonly notify: Notify,
  ) {
    this.book = new Book(host.files, notify);
    this.tables = new TableFolders(host.files, notify);
    this.resources = { hashBytes: 0, hashRecords: 0, threads: 0, backend: "wasm" };
  }

  /** Holds for the searches asked for after it. The hash table lasts unless the threads must restart. */
  configure(settings: Settings): void {
    this.settings = settings;
  }

  /** Has the next job read again any book, net, weights or tables that have changed under the same path. */
  refreshFiles(): void {
    this.book.refresh();
    this.mayHaveNewFiles = true;
  }

  /** Settles when no set-up is left to do, and no search. Gives the cause if no thread will start. */
  ready(): Promise<Error | undefined> {
    return this.enqueue(async () => {});
  }

  /** Forgets what earlier searches learnt, and the hash table too unless `KeepHash` is on. */
  newGame(): void {
    if (this.distrustsWasm) void this.closePoolInTurn(() => (this.distrustsWasm = false));
    if (!this.hasSearched) return;
    void this.enqueue((pool) => pool.run({ type: "forget" }));
    if (!this.settings.KeepHash) this.clearHash();
  }

  clearHash(): void {
    if (this.hasSearched) void this.enqueue((pool) => pool.run({ type: "clearHash" }));
  }

  search(request: SearchRequest): RunningSearch {
    const settings = settingsInForce({ ...this.settings, ...request.settings });
    const run = new SearchRun(request, settings);
    this.hasSearched = true;
    this.searches.add(run);
    void this.enqueue((pool) => run.runOn(pool, this.book, this.host), settings).then((failure) => {
      this.searches.delete(run);
      if (failure) run.fail(failure);
    });
    return run;
  }

  bookMoves(game: Game): BookMove[] {
    this.book.configure(this.settings);
    return this.book.moves(game);
  }

  /** Stops any search, which still gives its result, and ends the threads. */
  async close(): Promise<void> {
    for (const run of this.searches) run.stop();
    await this.closePoolInTurn(() => (this.isClosed = true));
  }

  /** Resolves to the cause if the job could not be done. Only a thread's death earns it another try. */
  private enqueue(job: (pool: Pool) => Promise<unknown>, ofSearch?: Settings): Promise<Error | undefined> {
    const { mayHaveNewFiles, settings: chosen } = this;
    this.mayHaveNewFiles = false;
    return (this.queue = this.queue.then(async () => {
      const settings = ofSearch ?? this.settingsBetweenSearches(chosen);
      for (let isRetry = false; !this.isClosed; isRetry = true) {
        try {
          this.book.configure(settings);
          const pool = await this.poolFor(settings, mayHaveNewFiles);
          await this.tables.open(pool, settings.SyzygyPath, mayHaveNewFiles);
          await job(pool);
          return undefined;
        } catch (cause) {
          const hasDied = this.running?.pool.hasDied;
          // Its other threads may still be at work.
          await this.closePool();
          const message = `${hasDied ? "a search thread" : "the search"} failed (${reasonOf(cause)})`;
          if (!hasDied || isRetry) return new Error(message, { cause });
          this.notify(`${message}; using the slower JavaScript back end until the next game`);
          this.distrustsWasm = true;
        }
      }
      return new Error("the engine is closed");
    }));
  }

  /** A level and an analysis may need different pools. Until the next search says which, the one that is running stays. */
  private settingsBetweenSearches(chosen: Settings): Settings {
    return this.running && canSharePool(this.running.settings, chosen) ? chosen : settingsInForce(chosen);
  }

  private async poolFor(settings: Settings, mayHaveNewFiles: boolean): Promise<Pool> {
    const isRestart =
      this.running &&
      canSharePool(this.running.settings, settings) &&
      !(mayHaveNewFiles && this.hasNewEvaluator(this.running));
    if (isRestart) await this.running?.pool.retune(tunablesOf(settings));
    if (isRestart && this.running?.pool.isClosed === false) return this.running.pool;
    if (this.running) await this.closePool().then(this.host.reclaimMemory);
    const Backend = this.distrustsWasm ? "js" : settings.Backend;
    const stamp = evaluatorStamp(this.host, settings);
    const pool = await launchPool(this.host, { ...settings, Backend }, isRestart ? () => {} : this.notify);
    const { hashBuckets, threads, kind } = pool.backend;
    const hashBytes = hashBuckets * BUCKET_BYTES;
    this.resources = {
      hashBytes,
      hashRecords: hashBytes / RECORD_BYTES,
      threads,
      backend: kind,
    };
    this.running = { pool, settings, stamp };
    return pool;
  }

  private hasNewEvaluator(running: { settings: Settings; stamp: string }): boolean {
    const before = running.stamp;
    running.stamp = evaluatorStamp(this.host, running.settings);
    return running.stamp !== before && isUsableAgain(this.host, running.settings, this.notify);
  }

  private closePoolInTurn(first: () => void): Promise<unknown> {
    return (this.queue = this.queue.then(async () => {
      first();
      await this.closePool();
      return undefined;
    }));
  }

  private async closePool(): Promise<void> {
    const closing = this.running?.pool.close();
    this.running = undefined;
    await closing;
  }
}
