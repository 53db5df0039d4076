import { BUCKET_BYTES, RECORD_BYTES } from "../core/hash/table";
import { Notify, reasonOf } from "../errors/notices";
import { Settings } from "../settings/table";
import { canSharePool, launchPool, reclaimMemory } from "./launch";
import { Pool } from "./pool";
import { SearchRun } from "./search-run";
import { RunningSearch, SearchRequest } from "./search-types";

export interface Resources {
  hashBytes: number;
  hashRecords: number;
  threads: number;
  backend: Settings["Backend"];
}

/** A job is tried on the usual pool, and after a worker's death once more on a new one. */
const ATTEMPTS = 2;

function randomSeed(): number {
  return Math.floor(Math.random() * 2 ** 31);
}

/**
 * The facade between the protocols and the search. Every call returns at once, and the work is done
 * in the order asked. The threads start with the first call that needs them, so that a burst of
 * settings costs only one set-up.
 */
export class Engine {
  /** What was really allocated; valid after `ready`. */
  resources: Resources;

  private running?: { pool: Pool; settings: Settings };
  private queue: Promise<void> = Promise.resolve();
  private readonly searches = new Set<SearchRun>();
  /** New for each game, so that a weak level does not repeat its mistakes. */
  private seed = randomSeed();
  private hasSearched = false;
  private distrustsWasm = false;
  private isClosed = false;

  /** `notify` hears of fall-backs and refused files. */
  constructor(
    private settings: Settings,
    private readonly notify: Notify,
  ) {
    this.resources = { hashBytes: 0, hashRecords: 0, threads: 0, backend: settings.Backend };
  }

  /** Holds for the searches asked for after it. The hash table lasts unless the threads must restart. */
  configure(settings: Settings): void {
    this.settings = settings;
  }

  /** Settles when no set-up is left to do, and no search. */
  async ready(): Promise<void> {
    await this.enqueue(async () => {});
  }

  /** Forgets what earlier searches learnt, and the hash table too unless `KeepHash` is on. */
  newGame(): void {
    this.seed = randomSeed();
    if (!this.hasSearched) return;
    void this.enqueue((pool) => pool.run({ type: "forget" }));
    if (!this.settings.KeepHash) this.clearHash();
  }

  clearHash(): void {
    if (this.hasSearched) void this.enqueue((pool) => pool.run({ type: "clearHash" }));
  }

  search(request: SearchRequest): RunningSearch {
    const run = new SearchRun(request, this.settings, this.seed);
    this.hasSearched = true;
    this.searches.add(run);
    void this.enqueue((pool) => run.runOn(pool)).then((succeeded) => {
      this.searches.delete(run);
      if (!succeeded) run.giveUp();
    });
    return run;
  }

  /** Stops any search, which still gives its result, and ends the threads. */
  async close(): Promise<void> {
    for (const run of this.searches) run.stop();
    this.queue = this.queue.then(() => {
      this.isClosed = true;
      return this.closePool();
    });
    await this.queue;
  }

  /** Resolves to whether the job could be done. */
  private enqueue(job: (pool: Pool) => Promise<unknown>): Promise<boolean> {
    const settings = this.settings;
    const outcome = this.queue.then(async () => {
      for (let attempt = 0; attempt < ATTEMPTS && !this.isClosed; attempt++) {
        try {
          await job(await this.poolFor(settings));
          return true;
        } catch (error) {
          this.notify(`a search thread failed (${reasonOf(error)}); restarting on the JavaScript back end`);
          this.distrustsWasm = true;
          await this.closePool();
        }
      }
      return false;
    });
    this.queue = outcome.then(() => {});
    return outcome;
  }

  private async poolFor(settings: Settings): Promise<Pool> {
    if (this.running && canSharePool(this.running.settings, settings)) return this.running.pool;
    if (this.running) await this.closePool().then(reclaimMemory);
    const pool = await launchPool(
      this.distrustsWasm ? { ...settings, Backend: "js" } : settings,
      this.notify,
    );
    const hashBytes = pool.backend.hashBuckets * BUCKET_BYTES;
    const backend = pool.backend.wasm ? "wasm" : "js";
    this.resources = { hashBytes, hashRecords: hashBytes / RECORD_BYTES, threads: pool.size, backend };
    this.running = { pool, settings };
    return pool;
  }

  private async closePool(): Promise<void> {
    const closing = this.running?.pool.close();
    this.running = undefined;
    await closing;
  }
}
