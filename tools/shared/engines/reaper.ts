/**
 * Makes sure that no engine outlives us, however we end. Each engine leads a process group, which takes in
 * whatever a wrapper script starts and keeps the terminal's Ctrl-C away from it. A tiny watcher holds the list of
 * groups and ends them when our pipe closes, which happens even on SIGKILL.
 *
 * Windows has no groups. If we are killed outright there, Node's job object ends our own children, and an engine
 * behind a wrapper only sees its input close.
 */
import { ChildProcess, spawn, SpawnOptions } from "node:child_process";
import { Socket } from "node:net";
import { BATCH_FILE, isRunning, killQuietly, killTree, killTreeAtExit, spawnBatchFile } from "./windows";

const HAS_GROUPS = process.platform !== "win32";
const WATCHER_SCRIPT = 'while read line; do all=$line; done; for id in $all; do kill -s KILL -- "-$id"; done';

const living = new Set<ChildProcess>();
let watcher: ChildProcess | undefined;

process.once("exit", () => living.forEach(HAS_GROUPS ? killFamily : killTreeAtExit));

export function spawnMortal(program: string, args: string[], options: SpawnOptions): ChildProcess {
  const start = !HAS_GROUPS && BATCH_FILE.test(program) ? spawnBatchFile : spawn;
  const child = start(program, args, { ...options, detached: HAS_GROUPS, windowsHide: true });
  if (child.pid === undefined) return child;
  living.add(child);
  tellWatcher();
  child.once("exit", () => killFamily(child));
  return child;
}

/** Ends a child of `spawnMortal`, with every process that it started. */
export function killFamily(child: ChildProcess): void {
  if (!living.delete(child)) return;
  if (HAS_GROUPS) killQuietly(-child.pid!);
  else if (isRunning(child)) void killTree(child);
  tellWatcher();
}

function tellWatcher(): void {
  if (!HAS_GROUPS) return;
  watcher ??= startWatcher();
  watcher.stdin?.write(`${[...living].map((child) => child.pid).join(" ")}\n`);
}

function startWatcher(): ChildProcess {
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
