/** The page's one engine, and the one job that it is doing. */
import { createEngine, SettingValues, Snail } from "../../engine";
import { dismissNotice, notify, sentence } from "./notice";

/** One is left to the page. */
export const CORES = Math.min(Math.max(navigator.hardwareConcurrency - 1, 1), 4);

const SHARES_MEMORY = crossOriginIsolated && "SharedArrayBuffer" in globalThis;

/** Without shared memory each stop makes a new hash table, so it is kept small. */
export const ANALYST: SettingValues = { Hash: 32, Threads: SHARES_MEMORY ? CORES : 1 };

let current: { engine: Snail; key: string } | undefined;
let job: AbortController | undefined;

export function stopThinking(): void {
  job?.abort();
  dismissNotice("engine");
}

/** Takes the place of the job before it. A job that is stopped ends in silence, and a failure offers a retry. */
export function think(work: (signal: AbortSignal) => Promise<void>, onFailure?: () => void): void {
  stopThinking();
  const { signal } = (job = new AbortController());
  work(signal).catch((error: unknown) => {
    if (signal.aborted) return;
    void current?.engine.close();
    current = undefined;
    onFailure?.();
    notify(sentence(error), { label: "Try again", act: () => think(work, onFailure) }, "engine");
  });
}

/** Closes the engine before it, if that had other settings. */
export function engineWith(settings: SettingValues): Snail {
  const key = JSON.stringify(settings);
  if (current?.key === key) return current.engine;
  void current?.engine.close();
  current = { key, engine: createEngine({ settings, onNotice }) };
  return current.engine;
}

/** That a setting has no effect is said beside the setting, and some are not the user's. */
function onNotice(message: string): void {
  if (!message.includes("has no effect")) notify(sentence(message));
}

/** Waits, so that a run of key presses starts one search and not one each. */
export async function settle(signal: AbortSignal, milliseconds = 120): Promise<void> {
  await new Promise((resolve) => setTimeout(resolve, milliseconds));
  signal.throwIfAborted();
}
