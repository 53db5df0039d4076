/** Plays Snail against each installed opponent in turn, and prints the results as a Markdown table. */
import { Command } from "commander";
import { existsSync, mkdirSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { InputError } from "../../engine/errors/input-error";
import { MatchCutShort, playMatch } from "../../tools/match/match";
import { planFromArguments } from "../../tools/shared/games/plan";
import {
  describeElo,
  describeForfeits,
  describeTally,
  MatchReport,
  percentScored,
} from "../../tools/match/report";
import { addSettingsFlags, SettingsFlags } from "../../tools/shared/command";
import { findProgram } from "../../tools/shared/engines/command-line";
import { interruptible } from "../../tools/shared/interrupt";
import { BUILD, chooseAmong, digest, DIST, ROOT, runScript } from "../shared";

const HASH = "Hash=32";
const ONE_THREAD = "Threads=1";
const NO_BOOK = "OwnBook=false";

/** The older opponents look at the clock only now and then. The ladder is about chess, so it forgives that. */
const TIME_MARGIN_MS = "100";

interface Opponent {
  id: string;
  /** Its CCRL rating, where that version has one. */
  rating?: string;
  locate?: () => string | undefined;
  args?: string;
  options?: string[];
  init?: string;
}

/** Weakest first. Each plays with one thread, 32 MB of hash where it has that option, and no book or learning. */
const OPPONENTS: Opponent[] = [
  { id: "hoichess", rating: "1798", init: "book close" },
  { id: "phalanx", rating: "2644", args: "-b- -l-", options: [HASH] },
  { id: "glaurung", rating: "about 2800", options: [HASH, ONE_THREAD, NO_BOOK] },
  { id: "toga2", options: [HASH, NO_BOOK] },
  { id: "lozza", locate: () => findProgram("lozza") ?? findProgram("lozza.js"), options: [HASH] },
  { id: "ethereal-chess", rating: "3406", options: [HASH] },
  { id: "stockfish-lite", locate: stockfishPackage, options: [HASH] },
];

interface LadderFlags extends SettingsFlags {
  engine: string;
  only?: string;
  games: string;
  tc: string;
  concurrency: string;
  openings?: string;
  randomPlies?: string;
  out?: string;
  json?: boolean;
}

type Rung = MatchReport & { opponent: string; rating?: string };

function stockfishPackage(): string | undefined {
  const folders = (require.resolve.paths("stockfish") ?? []).map((modules) =>
    join(modules, "stockfish", "bin"),
  );
  const folder = folders.find((path) => existsSync(path));
  const file = folder && readdirSync(folder).find((name) => name.endsWith("-lite-single.js"));
  return file && join(folder, file);
}

function installedOpponents(only?: string): (Opponent & { path: string })[] {
  const wanted = chooseAmong(
    OPPONENTS.map(({ id }) => id),
    only?.split(",").map((id) => id.trim()) ?? [],
    "opponent",
  );
  const installed = OPPONENTS.filter(({ id }) => wanted.includes(id)).flatMap((opponent) => {
    const path = opponent.locate ? opponent.locate() : findProgram(opponent.id);
    if (!path) console.error(`${opponent.id} is not installed`);
    return path ? [{ ...opponent, path }] : [];
  });
  if (installed.length === 0) throw new InputError("none of the opponents is installed");
  return installed;
}

/** Named for the build and the settings, so that a second run resumes the first but never mixes two Snails. */
function defaultFolder(engine: string, flags: LadderFlags): string {
  const { tc, openings, randomPlies, ini = join(ROOT, "snail.ini") } = flags;
  const built = readdirSync(DIST, { withFileTypes: true }).filter((entry) => entry.isFile());
  const files = [ini, ...built.map(({ name }) => join(DIST, name))];
  return join(BUILD, "ladder", digest(files, engine, tc, openings, randomPlies));
}

function quoted(word: string): string {
  return `"${word.replaceAll('"', `"'"'"`)}"`;
}

async function climb(flags: LadderFlags, signal: AbortSignal): Promise<Rung[]> {
  const given = (name: string, ...values: (string | undefined)[]): string[] =>
    values.flatMap((value) => (value === undefined ? [] : [`--${name}=${value}`]));
  const settings = [
    ...given("ini", flags.ini),
    ...given("hash", flags.hash),
    ...given("set", ...(flags.set ?? [])),
  ];
  const engine = [flags.engine, ...settings.map(quoted)].join(" ");
  const opponents = installedOpponents(flags.only);
  const folder = flags.out ?? defaultFolder(engine, flags);

  const rungs: Rung[] = [];
  for (const { id, rating, path, args = "", options = [], init } of opponents) {
    const pgn = join(folder, `${id}.pgn`);
    const plan = planFromArguments([
      ...[engine, `${quoted(path)} ${args}`, "--resume", "--pgn", pgn, "--time-margin", TIME_MARGIN_MS],
      ...(["games", "tc", "concurrency", "openings"] as const).flatMap((name) => given(name, flags[name])),
      ...given("random-plies", flags.randomPlies),
      ...given("option2", ...options),
      ...given("init2", init),
    ]);
    mkdirSync(dirname(pgn), { recursive: true });
    console.error(`Playing ${id}; the games are in ${pgn}`);
    try {
      rungs.push({ opponent: id, rating, ...(await playMatch(plan, signal)) });
    } catch (error) {
      // One opponent that will not start should not cost the results against the others.
      if (!(error instanceof InputError)) throw error;
      console.error(`ladder: ${error.message}`);
      process.exitCode = 1;
      if (error instanceof MatchCutShort) return [...rungs, { opponent: id, rating, ...error.report }];
    }
    if (signal.aborted) break;
  }
  return rungs;
}

function table(rungs: Rung[]): string {
  const head = [
    "Opponent",
    "CCRL",
    "Games",
    "Result",
    "Score",
    "Elo (95%)",
    "Snail's forfeits",
    "Opponent's forfeits",
  ];
  const rows = rungs.map((rung) => [
    rung.engines[1].name.replaceAll("|", "\\|"),
    rung.rating ?? "",
    String(rung.games),
    describeTally(rung),
    percentScored(rung),
    rung.elo ? describeElo(rung.elo) : "",
    ...rung.engines.map(({ forfeits }) => describeForfeits(forfeits)),
  ]);
  return [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

addSettingsFlags(new Command("npm run ladder --"))
  .description("Plays Snail against the installed opponents. Run it again to resume, or to add games.")
  .option("--only <names>", `some of ${OPPONENTS.map(({ id }) => id).join(", ")}, with commas between`)
  .option("--games <count>", "against each opponent", "100")
  .option("--tc <clock>", "[moves/]seconds[+increment]", "4+0.04")
  .option("--concurrency <count>", "games played at the same time", "1")
  .option("--openings <file>", "EPD, FEN lines or PGN (default: a built-in set)")
  .option("--random-plies <count>", "random moves added to each opening")
  .option("--engine <command>", "another build of Snail to measure", "snail")
  .option("--out <folder>", "where the games go (default: under build/ladder)")
  .option("--json", "print the results as JSON")
  .action((flags: LadderFlags) =>
    runScript(async () => {
      const rungs = await interruptible((signal) => climb(flags, signal));
      console.log(flags.json ? JSON.stringify(rungs, null, 2) : table(rungs));
    }),
  )
  .parse();
