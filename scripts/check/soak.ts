/**
 * `npm run check:soak [-- NAME...]`: 1,000 fast games, played to the end with no time margin. In each stretch one
 * process speaks xboard and one UCI throughout. It fails on a forfeit, on any complaint from an engine
 * (which is how a crashed thread shows), or if a process's memory grows.
 */
import { execFile } from "node:child_process";
import { mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { playMatch } from "../../tools/match/match";
import { planFromArguments } from "../../tools/shared/games/plan";
import { describeForfeits } from "../../tools/match/report";
import { interruptible } from "../../tools/shared/interrupt";
import { BUILD, chooseAmong, runScript } from "../shared";

const CONDITIONS =
  "--tc 0.5+0.005 --no-adjudication --hash 16 --random-plies 2 --protocol1 xboard --protocol2 uci";
const SAMPLE_EVERY_MS = 2000;
/** V8's heaps swell and shrink by a few megabytes between collections. */
const TOLERATED_GROWTH_MB = 16;

interface Stretch {
  games: number;
  engines?: [string, string];
  flags?: string[];
}

const STRETCHES: Record<string, Stretch> = {
  default: { games: 400 },
  chess960: { games: 120, flags: ["--chess960"] },
  "snail-nagaskaki": {
    games: 140,
    engines: ["snail --set Preset=classic", "snail --set Evaluator=nagaskaki"],
  },
  "tapered-mobility": {
    games: 140,
    engines: ["snail --set Evaluator=tapered", "snail --set Evaluator=mobility"],
  },
  ponder: { games: 100, flags: ["--ponder"] },
  "two-threads": { games: 100, flags: ["--set", "Threads=2"] },
};

/** The resident megabytes of each engine that this process has started, over time. */
class MemoryWatch {
  private readonly samples = new Map<string, number[]>();
  private readonly timer = setInterval(() => void this.sample(), SAMPLE_EVERY_MS).unref();

  /** Each engine's peak in the second quarter of its life, when it has warmed up, and in the last. */
  finish(): { early: number; late: number }[] {
    clearInterval(this.timer);
    const watched = [...this.samples.values()].filter((sizes) => sizes.length > 1);
    return watched.map((sizes) => {
      const quarter = Math.ceil(sizes.length / 4);
      return {
        early: Math.max(...sizes.slice(quarter, 2 * quarter)),
        late: Math.max(...sizes.slice(-quarter)),
      };
    });
  }

  private async sample(): Promise<void> {
    const { stdout } = await promisify(execFile)("ps", ["-A", "-ww", "-o", "pid=,ppid=,rss=,args="]);
    for (const line of stdout.split("\n")) {
      const [pid, parent, kilobytes] = line.trim().split(/\s+/);
      if (Number(parent) !== process.pid || !line.includes("LogDir=")) continue;
      this.samples.set(pid, [...(this.samples.get(pid) ?? []), Math.round(Number(kilobytes) / 1024)]);
    }
  }
}

/** Prints the stretch's row, and tells whether it passed. */
async function soak(name: string, signal: AbortSignal): Promise<boolean> {
  const { games, engines = ["snail", "snail"], flags = [] } = STRETCHES[name];
  const folder = join(BUILD, "soak", name);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  const files = ["--pgn", join(folder, "games.pgn"), "--set", `LogDir=${join(folder, "logs")}`];
  const plan = planFromArguments([
    ...engines,
    `--games=${games}`,
    ...CONDITIONS.split(" "),
    ...files,
    ...flags,
  ]);

  const watch = new MemoryWatch();
  const complaints = new Set<string>();
  const report = await playMatch({ ...plan, onRemark: (remark) => complaints.add(remark) }, signal);
  for (const complaint of complaints) console.error(`Snail says: ${complaint}`);
  const memory = watch.finish();
  const forfeits = report.engines.map((engine) => describeForfeits(engine.forfeits));
  const sizes = memory.map(({ early, late }) => `${early} → ${late}`);
  console.log(`| ${name} | ${report.games} | ${forfeits.join("; ")} | ${sizes.join("; ")} |`);
  return (
    report.complete &&
    complaints.size === 0 &&
    report.engines.every((engine) => Object.values(engine.forfeits).every((count) => count === 0)) &&
    memory.length === engines.length &&
    memory.every(({ early, late }) => late - early <= TOLERATED_GROWTH_MB)
  );
}

runScript(async () => {
  const names = chooseAmong(Object.keys(STRETCHES), process.argv.slice(2), "stretch");
  console.log("| Stretch | Games | Forfeits | Each process's megabytes |\n| --- | --- | --- | --- |");
  const failed: string[] = [];
  await interruptible(async (signal) => {
    for (const name of names) if (!signal.aborted && !(await soak(name, signal))) failed.push(name);
  });
  if (failed.length > 0)
    throw new Error(`Failed: ${failed.join(", ")}. The games and logs are under build/soak.`);
});
