/** From settings to a running pool, settling for less where the system will not give all that they ask. */
import { availableParallelism, totalmem } from "node:os";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { MEGABYTE } from "../core/addresses";
import { Notify, reasonOf } from "../errors/notices";
import { SETTING_KEYS, SettingKey, Settings, SETTINGS } from "../settings/table";
import { Backend, makeBackend } from "./backend";
import { chooseEvaluator } from "./evaluator-choice";
import { handicapOf } from "./levels";
import { Pool } from "./pool";

/** The hash table takes no more than this part of the machine's memory. */
const MOST_OF_MACHINE = 0.5;

/** The move waits for every thread to stop, and with more than this each waits too long for its turn. */
const MOST_THREADS_A_CORE = 4;

/** Below this, a refusal is not for want of memory. */
const SMALLEST_FALLBACK_MEGABYTES = 16;

/** Scores of another evaluator or level would not mix with those in the hash table, so it starts afresh too. */
const POOL_KEYS: readonly SettingKey[] = [
  ...(["Backend", "Hash", "Threads", "Evaluator", "WeightsFile", "NetFile"] as const),
  ...SETTING_KEYS.filter((key) => SETTINGS[key].evaluator !== undefined),
];

/** Whether a pool launched for one set of settings can serve the other. */
export function canSharePool(a: Settings, b: Settings): boolean {
  return POOL_KEYS.every((key) => a[key] === b[key]) && handicapOf(a)?.elo === handicapOf(b)?.elo;
}

/** As much of `wanted` as the pool launched for `current` can serve. */
export function withoutRestart(current: Settings, wanted: Settings): Settings {
  const keys = [...POOL_KEYS, "Level", "LimitStrength", "Elo"] as const;
  return { ...wanted, ...Object.fromEntries(keys.map((key) => [key, current[key]])) };
}

export async function launchPool(settings: Settings, notify: Notify): Promise<Pool> {
  const evaluator = chooseEvaluator(settings, notify);
  let kind = settings.Backend;
  // Helpers would use up a weak level's few nodes.
  let threads = handicapOf(settings) ? 1 : affordableThreads(settings.Threads, notify);
  for (;;) {
    try {
      return await Pool.start(await allocate(kind, threads, settings.Hash, notify), threads, evaluator);
    } catch (error) {
      // Each thread has a heap of its own, so a want of memory may be a want of room for them.
      const isForWantOfThreads =
        error instanceof RangeError || (error as NodeJS.ErrnoException).code === "ERR_WORKER_INIT_FAILED";
      if (threads > 1 && (isForWantOfThreads || kind === "js")) {
        notify(`${threads} threads could not start (${reasonOf(error)}); trying ${threads >> 1}`);
        threads >>= 1;
      } else if (kind === "wasm") {
        notify(`WebAssembly could not start (${reasonOf(error)}); using the slower JavaScript back end`);
        kind = "js";
      } else throw error;
    }
  }
}

function affordableThreads(wanted: number, notify: Notify): number {
  const most = availableParallelism() * MOST_THREADS_A_CORE;
  if (wanted > most) notify(`the system has too few cores for ${wanted} threads; using ${most}`);
  return Math.min(wanted, most);
}

async function allocate(
  kind: Settings["Backend"],
  threads: number,
  wanted: number,
  notify: Notify,
): Promise<Backend> {
  const machineBytes = Math.min(totalmem(), process.constrainedMemory() || Infinity);
  const available = Math.floor((machineBytes * MOST_OF_MACHINE) / MEGABYTE);
  for (let megabytes = Math.min(wanted, available); ; megabytes >>= 1) {
    try {
      const backend = await makeBackend(kind, threads, megabytes);
      if (megabytes < wanted)
        notify(`the system cannot spare ${wanted} MB for the hash table; using ${megabytes} MB`);
      return backend;
    } catch (error) {
      if (!(error instanceof RangeError) || megabytes <= SMALLEST_FALLBACK_MEGABYTES) throw error;
    }
  }
}

/** A closed pool's memory goes back only at a garbage collection, which a quiet engine never needs. */
export function reclaimMemory(): void {
  setFlagsFromString("--expose-gc");
  (runInNewContext("gc") as () => void)();
}
