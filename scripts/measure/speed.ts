/**
 * `npm run bench:speed [-- NAME...]`: Snail's nodes per second beside its other back ends, its evaluators and
 * its peers. Names choose among the table's rows.
 */
import { spawnSync } from "node:child_process";
import { host } from "../../engine/host/node";
import { findAddon } from "../../engine/host/node/native";
import { EVALUATOR_NAMES } from "../../engine/settings/table";
import { BENCH_POSITIONS } from "../../tools/bench/positions";
import { engineCommand, findProgram } from "../../tools/shared/engines/command-line";
import { EngineProcess } from "../../tools/shared/engines/engine-process";
import {
  parseUciInfo,
  READY_TIMEOUT_MS,
  setUciOption,
  UciInfo,
  uciHandshake,
  uciReady,
} from "../../tools/shared/engines/uci";
import { chooseAmong, median, runScript } from "../shared";

/** The contenders take turns, so that a slow spell of the machine falls on all alike. */
const ROUNDS = 9;
const SHALLOW = "classic to depth 6";
const MODERN = "snail --set Preset=modern --set Log=off";
const MILLISECONDS_A_POSITION = 100;
/** A larger table is slower to probe, so engines that are compared over UCI all get the size used in matches. */
const HASH_MEGABYTES = 32;

interface Contender {
  name: string;
  measure(): number | Promise<number>;
  /** The contender that this one is compared with. */
  versus?: string;
}

function speedPrintedBy(commandLine: string, pattern: RegExp): number {
  const [program, ...args] = engineCommand(commandLine);
  const { stdout, stderr } = spawnSync(program, args, { encoding: "utf8" });
  const speed = pattern.exec(stdout + stderr)?.[1];
  if (speed === undefined) throw new Error(`${commandLine} printed no speed:\n${stderr}`);
  return Number(speed);
}

function snailBench(flags: string): () => number {
  return () => speedPrintedBy(`snail bench --set Backend=wasm ${flags}`, /(\d+) nps/);
}

/** Any UCI engine, on the positions of `snail bench`. */
async function speedOverUci(commandLine: string): Promise<number> {
  const engine = new EngineProcess(engineCommand(commandLine), { name: commandLine });
  setUciOption(engine, await uciHandshake(engine), "Hash", String(HASH_MEGABYTES));
  let nodes = 0;
  let time = 0;
  for (const fen of BENCH_POSITIONS) {
    engine.send("ucinewgame");
    await uciReady(engine);
    engine.send(`position fen ${fen}`);
    engine.send(`go movetime ${MILLISECONDS_A_POSITION}`);
    let last: UciInfo | undefined;
    await engine.readUntil((line) => {
      if (line.includes(" nodes ")) last = parseUciInfo(line);
      return line.startsWith("bestmove") || undefined;
    }, READY_TIMEOUT_MS);
    nodes += last?.nodes ?? 0;
    time += last?.time ?? 0;
  }
  await engine.quit();
  return (nodes * 1000) / time;
}

function contenders(): Contender[] {
  const ifInstalled = (program: string, contender: Contender): Contender[] =>
    findProgram(program) ? [contender] : [];
  const native = {
    name: "modern in native code",
    measure: () => speedOverUci(`${MODERN} --set Backend=native`),
    versus: "modern",
  };
  return [
    ...ifInstalled("stockfish", {
      name: "stockfish bench",
      measure: () => speedPrintedBy("stockfish bench", /Nodes\/second\s*:\s*(\d+)/),
    }),
    { name: "classic", measure: snailBench("--set Preset=classic"), versus: "stockfish bench" },
    // The slower searches go a ply less deep, so they get a yardstick of their own.
    { name: SHALLOW, measure: snailBench("6 --set Preset=classic") },
    {
      name: "classic in JavaScript",
      measure: snailBench("6 --set Preset=classic --set Backend=js"),
      versus: SHALLOW,
    },
    ...EVALUATOR_NAMES.filter((name) => name !== "snail").map((name) => ({
      name: `classic with ${name}`,
      measure: snailBench(`6 --set Preset=classic --set Evaluator=${name}`),
      versus: SHALLOW,
    })),
    ...ifInstalled("ethereal-chess", { name: "Ethereal", measure: () => speedOverUci("ethereal-chess") }),
    {
      name: "modern",
      measure: () => speedOverUci(`${MODERN} --set Backend=wasm`),
      versus: "Ethereal",
    },
    {
      name: "modern on two threads",
      measure: () => speedOverUci(`${MODERN} --set Backend=wasm --set Threads=2`),
      versus: "modern",
    },
    ...(findAddon(host, "core") ? [native] : []),
  ];
}

runScript(async () => {
  const offered = contenders();
  const wanted = chooseAmong(
    offered.map(({ name }) => name),
    process.argv.slice(2),
    "row",
  );
  const all = offered.filter(({ name }) => wanted.includes(name));
  const speeds = new Map(all.map(({ name }) => [name, [] as number[]]));
  for (let round = 0; round < ROUNDS; round++) {
    console.error(`Round ${round + 1} of ${ROUNDS}`);
    for (const { name, measure } of all) speeds.get(name)?.push(await measure());
  }
  console.log("| Search | Million nodes/s | Ratio |\n| --- | --- | --- |");
  for (const { name, versus } of all) {
    const [speed, other] = [name, versus].map((row = "") => median(speeds.get(row) ?? []));
    console.log(
      `| ${name} | ${(speed / 1e6).toFixed(2)} | ${other ? `${(speed / other).toFixed(2)} × ${versus}` : ""} |`,
    );
  }
});
