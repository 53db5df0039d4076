/** From settings to a running pool, settling for less where the system will not give all that they ask. */
import { MEGABYTE } from "../core/addresses";
import { Notify, reasonOf } from "../errors/notices";
import { Host } from "../host/host";
import { SETTING_KEYS, SettingKey, Settings, SETTINGS } from "../settings/table";
import { TUNABLES } from "../settings/tunables";
import { Backend, BackendKind, chooseBackend, makeBackend } from "./backend";
import { chooseRecipe } from "./evaluators";
import { Pool } from "./pool";
import { warmUp } from "./warm-up";

/** The hash table takes no more than this part of the machine's memory. */
const MOST_OF_MACHINE = 0.5;

/** The move waits for every thread to stop, and with more than this each waits too long for its turn. */
const MOST_THREADS_A_CORE = 4;

/** Below this, a refusal is not for want of memory. */
const SMALLEST_FALLBACK_MEGABYTES = 16;

/** Scores of another evaluator would not mix with those in the hash table, so it starts afresh too. */
const POOL_KEYS: readonly SettingKey[] = [
  ...(["Backend", "Hash", "Threads", "Evaluator", "WeightsFile", "NetFile"] as const),
  ...SETTING_KEYS.filter((key) => SETTINGS[key].evaluator !== undefined),
];

/** Whether a pool launched for one set of settings can serve the other. */
export function canSharePool(a: Settings, b: Settings): boolean {
  return POOL_KEYS.every((key) => a[key] === b[key]);
}

/** As much of `wanted` as the pool launched for `current` can serve. */
export function withoutRestart(current: Settings, wanted: Settings): Settings {
  return { ...wanted, ...Object.fromEntries(POOL_KEYS.map((key) => [key, current[key]])) };
}

export function tunablesOf(settings: Settings): number[] {
  return TUNABLES.map(({ name }) => Number(settings[name as SettingKey]));
}

export async function launchPool(host: Host, settings: Settings, notify: Notify): Promise<Pool> {
  const evaluator = chooseRecipe(host, settings, notify);
  let kind = chooseBackend(host, settings.Backend, notify);
  let threads = affordableThreads(host, settings.Threads, notify);
  for (;;) {
    try {
      const pool = await Pool.start(host, await allocate(host, kind, threads, settings.Hash, notify), {
        evaluator,
        tunables: tunablesOf(settings),
      });
      if (kind === "wasm" && !host.optimisesAhead) await warmUp(pool, settings);
      return pool;
    } catch (error) {
      // Each thread has a heap of its own, so a want of memory may be a want of room for them.
      const { name, code } = error as { name?: string; code?: string };
      const isForWantOfThreads = name === "RangeError" || code === "ERR_WORKER_INIT_FAILED";
      if (threads > 1 && (isForWantOfThreads || kind === "js")) {
        notify(`${threads} threads could not start (${reasonOf(error)}); trying ${threads >> 1}`);
        threads >>= 1;
      } else if (kind === "native") {
        notify(`the native back end could not start (${reasonOf(error)}); using WebAssembly`);
        kind = "wasm";
      } else if (kind === "wasm") {
        notify(`WebAssembly could not start (${reasonOf(error)}); using the slower JavaScript back end`);
        kind = "js";
      } else throw error;
    }
  }
}

function affordableThreads(host: Host, wanted: number, notify: Notify): number {
  if (wanted > 1 && !host.sharesMemory) {
    notify(`${wanted} threads need a page that is cross-origin isolated and has SharedArrayBuffer; using 1`);
    return 1;
  }
  const most = host.cores * MOST_THREADS_A_CORE;
  if (wanted > most) notify(`the system has too few cores for ${wanted} threads; using ${most}`);
  return Math.min(wanted, most);
}

async function allocate(
  host: Host,
  kind: BackendKind,
  threads: number,
  wanted: number,
  notify: Notify,
): Promise<Backend> {
  const available = Math.floor((host.memoryBytes * MOST_OF_MACHINE) / MEGABYTE);
  for (let megabytes = Math.min(wanted, available); ; megabytes >>= 1) {
    try {
      const backend = await makeBackend(host, kind, threads, megabytes);
      if (megabytes < wanted)
        notify(`the system cannot spare ${wanted} MB for the hash table; using ${megabytes} MB`);
      return backend;
    } catch (error) {
      if (!(error instanceof RangeError) || megabytes <= SMALLEST_FALLBACK_MEGABYTES) throw error;
    }
  }
}
