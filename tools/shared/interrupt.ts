/** Stopping a long-running tool tidily on Ctrl-C. */
import { setImmediate } from "node:timers/promises";

/** The status that shells give a program ended by Ctrl-C. */
const INTERRUPTED_EXIT_CODE = 130;

/**
 * Runs `work` with a signal that Ctrl-C, SIGTERM or a closed terminal aborts, so that it can save what it has
 * finished and return. The exit status is then 130. A second Ctrl-C ends the program at once.
 */
export async function interruptible<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const controller = new AbortController();
  let interruptedAt = Infinity;
  const interrupt = (): void => {
    // npm passes on a signal that the terminal has already sent us, so one Ctrl-C can arrive twice.
    const ECHO_MS = 500;
    if (Date.now() - interruptedAt > ECHO_MS) process.exit(INTERRUPTED_EXIT_CODE);
    interruptedAt = Math.min(interruptedAt, Date.now());
    process.exitCode = INTERRUPTED_EXIT_CODE;
    controller.abort();
  };
  const names = ["SIGINT", "SIGTERM", "SIGHUP"];
  for (const name of names) process.on(name, interrupt);
  try {
    return await work(controller.signal);
  } finally {
    for (const name of names) process.off(name, interrupt);
  }
}

/** Node handles a Ctrl-C only between turns of its event loop, so this gives it one. */
export async function isAborted(signal: AbortSignal): Promise<boolean> {
  await setImmediate();
  return signal.aborted;
}
