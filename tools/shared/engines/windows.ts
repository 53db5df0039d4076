/** What it takes to start and to end an engine on Windows. */
import { ChildProcess, spawn, SpawnOptions, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { text } from "node:stream/consumers";
import { InputError } from "../../../engine/errors/input-error";
import { quote } from "../../../engine/errors/printable";

export const BATCH_FILE = /\.(cmd|bat)$/i;

/** The last line of the `.cmd` file that npm writes for a Node program. It names the script. */
const NPM_SHIM = /SET "_prog=node"[^]*"%_prog%" +"%dp0%\\([^"%]+)" %\*\s*$/;

/** The script behind an npm shim. Run directly, it gets any argument unchanged, and is our own child. */
export function scriptOfShim(path: string): string | undefined {
  const script = NPM_SHIM.exec(readFileSync(path, "utf8"))?.[1];
  return script && resolve(dirname(path), ...script.split("\\"));
}

/** Only cmd.exe can run a batch file. cross-spawn quotes for it, but a batch file may expand `%` once more. */
export function spawnBatchFile(path: string, args: string[], options: SpawnOptions): ChildProcess {
  const unsafe = args.find((argument) => /[%\r\n]/.test(argument));
  if (unsafe !== undefined) {
    throw new InputError(`a batch file cannot be given a % or a line break, as in ${quote(unsafe)}`);
  }
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- It has no types of its own.
  return (require("cross-spawn") as typeof spawn)(path, args, options);
}

/** Ends a running child and all that it started. It does not block, since other games' clocks are running. */
export async function killTree(child: ChildProcess): Promise<void> {
  await outputOf("taskkill", taskkillFlags(child));
  // Wine's taskkill has no /t.
  if (isRunning(child)) (await descendantsOf(child.pid!)).forEach(killQuietly);
  child.kill();
}

export function killTreeAtExit(child: ChildProcess): void {
  spawnSync("taskkill", taskkillFlags(child), { windowsHide: true });
}

export function killQuietly(pid: number): void {
  try {
    process.kill(pid, "SIGKILL");
  } catch {
    // It has already gone.
  }
}

/** Asks the system, as Node may not have heard yet. */
export function isRunning(child: ChildProcess): boolean {
  return child.kill(0);
}

function taskkillFlags(child: ChildProcess): string[] {
  return ["/f", "/t", "/pid", String(child.pid)];
}

/** The list is in order of birth, so one pass leaves out the orphans of an earlier holder of the same id. */
async function descendantsOf(root: number): Promise<number[]> {
  const table = await outputOf("wmic", ["process", "get", "ParentProcessId,ProcessId"]);
  const family: number[] = [];
  for (const row of table.replaceAll("\0", "").matchAll(/(\d+) +(\d+)/g)) {
    const [, parent, pid] = row.map(Number);
    if (pid === root || family.includes(parent)) family.push(pid);
  }
  return family.slice(1);
}

/** Empty if the program is missing. Its stderr is no pipe, as a service that it starts would hold that open. */
function outputOf(program: string, args: string[]): Promise<string> {
  const child = spawn(program, args, { stdio: ["ignore", "pipe", "ignore"], windowsHide: true });
  child.on("error", () => {});
  return text(child.stdout).catch(() => "");
}
