/**
 * Measures what a GUI feels of the built program: launch, prompt answers, leaving, and its use of the machine.
 * Arguments name another engine command to measure, such as `build/snail`. Fails if a limit is missed.
 */
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { thisProgram } from "../../engine/host/node/assets";
import { median, runScript } from "../shared";

const [PROGRAM, ...PROGRAM_ARGS] = process.argv.length > 2 ? process.argv.slice(2) : thisProgram();
const TRIALS = 21;
const SEARCH_BEFORE_STOP_MS = 100;
const BUSY_BEFORE_EXIT_MS = 500;
const WATCH_MS = 3000;
/** V8 compacts its heaps once, about eight seconds after they last grew. That is not the cost of idling. */
const SETTLE_MS = 10_000;
/** Small enough for the search to touch all of it, so that untouched pages cannot hide other memory. */
const HASH_MB = 16;
/** Linux counts CPU time in hundredths of a second. */
const TICK_MS = 10;

const LIMITS = {
  launchRatio: 3,
  stopMs: 10,
  idleMs: TICK_MS,
  cores: 1.05,
  extraMb: 100,
  moveMs: 100,
  exitMs: 250,
};

const MATE_IN_ONE = "fen k7/8/1K6/8/8/8/8/7R w - - 0 1";
const AWKWARD_POSITIONS = {
  "a game of 5,000 plies": `startpos moves ${"g1f3 g8f6 f3g1 f6g8 ".repeat(1250)}`,
  "218 legal moves": "fen R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - - 0 1",
  "eighteen queens": "fen kqqqqqqq/qq6/8/8/8/8/6QQ/QQQQQQQK w - - 0 1",
};

class Subject {
  readonly child = spawn(
    PROGRAM,
    [...PROGRAM_ARGS, "--hash", String(HASH_MB), "--set", "Threads=1", "--set", "Log=off"],
    { stdio: ["pipe", "pipe", "inherit"] },
  );
  private readonly lines = createInterface({ input: this.child.stdout })[Symbol.asyncIterator]();

  /** Milliseconds from sending `commands` until a line holds `answer`. */
  async ask(commands: string, answer: string): Promise<number> {
    const start = performance.now();
    this.child.stdin.write(`${commands}\n`);
    for (let line = await this.lines.next(); !line.done; line = await this.lines.next())
      if (line.value.includes(answer)) return performance.now() - start;
    throw new Error(`The engine ended without saying ${answer}.`);
  }

  /** Milliseconds of CPU time that all its threads use in the next `WATCH_MS`. */
  async watchCpu(): Promise<number> {
    const ticks = (): number => {
      const [user, system] = this.fact("stat").split(") ").at(-1)!.split(" ").slice(11, 13);
      return Number(user) + Number(system);
    };
    const before = ticks();
    await sleep(WATCH_MS);
    return (ticks() - before) * TICK_MS;
  }

  /** The most that it has held in RAM; where the kernel keeps no such mark, what it holds now. */
  peakMegabytes(): number {
    const sizes = [...this.fact("status").matchAll(/^Vm(?:HWM|RSS):\s*(\d+)/gm)];
    return Math.max(...sizes.map((size) => Number(size[1]))) / 1024;
  }

  /** Milliseconds from closing its input until it is gone. */
  async hangUp(): Promise<number> {
    const start = performance.now();
    this.child.stdin.end();
    await once(this.child, "exit");
    return performance.now() - start;
  }

  async quit(): Promise<void> {
    this.child.stdin.write("quit\n");
    await once(this.child, "exit");
  }

  private fact(name: string): string {
    return readFileSync(`/proc/${this.child.pid}/${name}`, "utf8");
  }
}

/** The two take turns, so that a busy spell slows both. */
async function measureLaunch(): Promise<void> {
  const bare: number[] = [];
  const ours: number[] = [];
  for (let trial = 0; trial < TRIALS; trial++) {
    const bareStart = performance.now();
    spawnSync(process.execPath, ["-e", "0"]);
    const start = performance.now();
    const subject = new Subject();
    await subject.ask("xboard\nprotover 2", "done=1");
    ours.push(performance.now() - start);
    bare.push(start - bareStart);
    await subject.quit();
  }
  const times = `${median(ours).toFixed(0)} ms against ${median(bare).toFixed(0)} ms`;
  report(`Launch to done=1, over node -e 0 (${times})`, median(ours) / median(bare), LIMITS.launchRatio);
}

async function measureStop(subject: Subject): Promise<void> {
  const delays: number[] = [];
  for (let trial = 0; trial < TRIALS; trial++) {
    await subject.ask("position startpos\ngo infinite", "info depth");
    await sleep(SEARCH_BEFORE_STOP_MS);
    delays.push(await subject.ask("stop", "bestmove"));
  }
  const name = `Milliseconds to answer stop, worst of ${TRIALS} (median ${median(delays).toFixed(2)})`;
  report(name, Math.max(...delays), LIMITS.stopMs);
}

async function measureLoad(subject: Subject): Promise<void> {
  await subject.ask("position startpos moves e2e4\ngo infinite", "info depth");
  report("Cores used in a search with Threads 1", (await subject.watchCpu()) / WATCH_MS, LIMITS.cores);
  report(`Megabytes beyond Hash ${HASH_MB}`, subject.peakMegabytes() - HASH_MB, LIMITS.extraMb);
  await subject.ask("stop", "bestmove");
  await sleep(SETTLE_MS);
  report(`Milliseconds of CPU in ${WATCH_MS / 1000} idle seconds`, await subject.watchCpu(), LIMITS.idleMs);
  await subject.ask(`position ${MATE_IN_ONE}\ngo infinite`, "mate 1");
  await sleep(SETTLE_MS);
  report("The same while analysing a proven mate", await subject.watchCpu(), LIMITS.idleMs);
  await subject.ask("stop", "bestmove");
}

async function measureAwkwardPositions(subject: Subject): Promise<void> {
  const { moveMs } = LIMITS;
  for (const [name, position] of Object.entries(AWKWARD_POSITIONS)) {
    const used = await subject.ask(`position ${position}\ngo wtime ${moveMs} btime ${moveMs}`, "bestmove");
    report(`Milliseconds used of a short clock, with ${name}`, used, moveMs);
  }
}

async function measureExit(doing: string, commands: string): Promise<void> {
  const subject = new Subject();
  await subject.ask("uci\nisready", "readyok");
  subject.child.stdin.write(`${commands}\n`);
  await sleep(BUSY_BEFORE_EXIT_MS);
  report(`Milliseconds to leave a closed pipe, while ${doing}`, await subject.hangUp(), LIMITS.exitMs);
}

function report(name: string, value: number, limit: number): void {
  const holds = value <= limit;
  if (!holds) process.exitCode = 1;
  console.log(`${name.padEnd(66)}${value.toFixed(2).padStart(7)}  limit ${limit}${holds ? "" : ": MISSED"}`);
}

runScript(async () => {
  await measureLaunch();
  const subject = new Subject();
  await subject.ask("uci\nisready", "readyok");
  await measureStop(subject);
  if (existsSync("/proc/self/stat")) await measureLoad(subject);
  else console.log("CPU and memory are measured only on Linux.");
  await measureAwkwardPositions(subject);
  await subject.quit();
  await measureExit("searching", "go infinite");
  await measureExit("clearing 2 GB", "setoption name Hash value 2048\nisready");
});
