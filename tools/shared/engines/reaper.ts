/**
 * Makes sure that no engine outlives us, however we end. On Windows, Node's job object already does that.
 * Elsewhere each engine leads a process group, which takes in whatever a wrapper script starts and keeps the
 * terminal's Ctrl-C away from it. A tiny watcher holds the list of groups and ends them when our pipe closes,
 * which happens even on SIGKILL.
 */
import { ChildProcess, spawn, SpawnOptions } from "node:child_process";
import { Socket } from "node:net";

const HAS_GROUPS = process.platform !== "win32";
const WATCHER_SCRIPT = 'while read line; do all=$line; done; for id in $all; do kill -s KILL -- "-$id"; done';

const living = new Set<ChildProcess>();
let watcher: ChildProcess | undefined;

export function spawnMortal(program: string, args: string[], options: SpawnOptions): ChildProcess {
  const child = spawn(program, args, { ...options, detached: HAS_GROUPS, windowsHide: true });
  if (child.pid === undefined) return child;
  living.add(child);
  tellWatcher();
  child.once("exit", () => killFamily(child));
  return child;
}

/** Ends a child of `spawnMortal`, with every process that it started. */
export function killFamily(child: ChildProcess): void {
  if (!living.delete(child)) return;
  try {
    if (HAS_GROUPS) process.kill(-child.pid!, "SIGKILL");
    else child.kill("SIGKILL");
  } catch {
    // The whole group has already gone.
  }
  tellWatcher();
}

function tellWatcher(): void {
  if (!HAS_GROUPS) return;
  watcher ??= startWatcher();
  watcher.stdin?.write(`${[...living].map((child) => child.pid).join(" ")}\n`);
}

function startWatcher(): ChildProcess {
  process.once("exit", () => living.forEach(killFamily));
  const child = spawn("/bin/sh", ["-c", WATCHER_SCRIPT], {
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
  });
  // Without a shell we still have the exit hook, and engines still see their input close.
  child.on("error", () => {});
  child.stdin.on("error", () => {});
  child.unref();
  (child.stdin as Socket).unref();
  return child;
}
