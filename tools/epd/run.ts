import { programHost } from "../../engine/host/node/program";
import { Engine } from "../../engine/runtime/engine";
import { Limits, PvLine } from "../../engine/runtime/search-types";
import { Settings } from "../../engine/settings/table";
import { judge, Verdict } from "./judge";
import { Problem } from "./suite";

export interface SuiteRun {
  settings: Settings;
  limits: Limits;
  concurrency: number;
  signal: AbortSignal;
  /** Hears the verdicts in the problems' order. */
  onVerdict: (verdict: Verdict) => void;
  onNotice: (message: string) => void;
}

/** A search that an interruption cuts short gets no verdict. */
export async function runSuite(problems: readonly Problem[], run: SuiteRun): Promise<void> {
  // A suite tests the search, so each position starts afresh and gets all of its time.
  const settings: Settings = { ...run.settings, KeepHash: false, MoveOverhead: 0 };
  const engines = Array.from(
    { length: Math.min(run.concurrency, problems.length) },
    (_, index) => new Engine(programHost, settings, index === 0 ? run.onNotice : () => {}),
  );
  const verdicts = new Array<Verdict | undefined>(problems.length);
  let started = 0;
  let reported = 0;
  const work = async (engine: Engine): Promise<void> => {
    while (started < problems.length && !run.signal.aborted) {
      const index = started++;
      verdicts[index] = await attempt(engine, problems[index], run);
      for (; verdicts[reported]; reported++) run.onVerdict(verdicts[reported]!);
    }
  };
  try {
    await Promise.all(engines.map(work));
    for (const verdict of verdicts.slice(reported)) if (verdict) run.onVerdict(verdict);
  } finally {
    await Promise.all(engines.map((engine) => engine.close()));
  }
}

async function attempt(engine: Engine, problem: Problem, run: SuiteRun): Promise<Verdict | undefined> {
  const { limits, signal } = run;
  engine.newGame();
  await engine.ready();
  if (signal.aborted) return undefined;
  const lines: PvLine[] = [];
  const onLine = (line: PvLine): void => {
    if (line.rank === 1) lines.push(line);
  };
  const search = engine.search({ setup: problem.setup, limits, onLine });
  const stop = (): void => search.stop();
  signal.addEventListener("abort", stop);
  const { line } = await search.result;
  signal.removeEventListener("abort", stop);
  return signal.aborted ? undefined : judge(problem, [...lines, line]);
}
