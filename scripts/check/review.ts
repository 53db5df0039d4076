/**
 * Has Stockfish judge `snail review`, on real games and on blunders planted in their level positions. Each planted
 * move is the least bad of those that lose over three pawns. Run it after `npm run build`. Fails if a floor is missed.
 */
import { Command } from "commander";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { findCoordinates, makeCoordinates } from "../../engine/chess/coordinates";
import { parseFen } from "../../engine/chess/fen";
import { Game } from "../../engine/chess/game";
import { makePgn } from "../../engine/chess/pgn";
import { Review } from "../../engine/review/types";
import { wholeNumber } from "../../tools/shared/command";
import { engineCommand } from "../../tools/shared/engines/command-line";
import { EngineProcess } from "../../tools/shared/engines/engine-process";
import { parseUciInfo, uciHandshake } from "../../tools/shared/engines/uci";
import { readPgn } from "../../tools/shared/formats/pgn";
import { DIST, runScript } from "../shared";

const CENTIPAWNS = { level: 100, blunder: 300, sound: 20, mate: 10_000 };
const FLOORS = { leastCaught: 0.9, mostFalse: 0.03 };
const PLANT_EVERY = 5;
const GAME_STRIDE = 97;
const SEARCH_TIMEOUT_MS = 600_000;

const command = new Command("ts-node scripts/check/review.ts")
  .argument("<games>", "a PGN file of real games")
  .option("--games <n>", "how many to take", wholeNumber(1), 6)
  .option("--judge <program>", "a UCI engine", "stockfish")
  .option("--judge-nodes <n>", "for each position", wholeNumber(1), 150_000)
  .parse();
const flags = command.opts<{ games: number; judge: string; judgeNodes: number }>();

interface Choice {
  move: string;
  cp: number;
}

/** A game, with what the judge says that each move lost, and whether the position was level before it. */
interface Trial {
  game: Game;
  moves: { loss: number; wasLevel: boolean }[];
}

/** Best first. */
async function choices(judge: EngineProcess, game: Game, count: number): Promise<Choice[]> {
  const found: Choice[] = [];
  judge.send(
    `setoption name MultiPV value ${count}`,
    `position fen ${game.fen()}`,
    `go nodes ${flags.judgeNodes}`,
  );
  return judge.readUntil((line) => {
    const { multipv = 1, cp, mate, pv } = parseUciInfo(line);
    if (cp !== undefined || mate !== undefined)
      found[multipv - 1] = { move: pv[0], cp: cp ?? (mate! > 0 ? 1 : -1) * CENTIPAWNS.mate };
    return line.startsWith("bestmove") ? found : undefined;
  }, SEARCH_TIMEOUT_MS);
}

async function plant(judge: EngineProcess, fen: string, best: Choice): Promise<Trial[]> {
  const game = new Game(parseFen(fen));
  const blunder = (await choices(judge, game, 99)).find(({ cp }) => best.cp - cp > CENTIPAWNS.blunder);
  if (!blunder) return [];
  game.play(findCoordinates(game.board, blunder.move));
  const [reply] = await choices(judge, game, 1);
  const loss = best.cp + reply.cp;
  return loss > CENTIPAWNS.blunder ? [{ game, moves: [{ loss, wasLevel: true }] }] : [];
}

async function trialsFrom(judge: EngineProcess, whole: Game): Promise<Trial[]> {
  const trials: Trial[] = [{ game: new Game(whole.start), moves: [] }];
  const [{ game, moves }] = trials;
  let [best] = await choices(judge, game, 1);
  for (const move of whole.moves) {
    const wasLevel = Math.abs(best.cp) <= CENTIPAWNS.level;
    if (wasLevel && moves.length % PLANT_EVERY === PLANT_EVERY - 1)
      trials.push(...(await plant(judge, game.fen(), best)));
    game.play(move);
    const [reply] = await choices(judge, game, 1);
    moves.push({ loss: best.move === makeCoordinates(move) ? 0 : best.cp + reply.cp, wasLevel });
    best = reply;
  }
  return trials;
}

function review(trials: readonly Trial[]): Review[] {
  const folder = mkdtempSync(join(tmpdir(), "snail-review-"));
  const file = join(folder, "games.pgn");
  const pgnOf = ({ game }: Trial): string =>
    makePgn({ tags: game.startTags(), moves: game.sanMoves().map((san) => ({ san })) });
  try {
    writeFileSync(file, trials.map(pgnOf).join(""));
    const args = [join(DIST, "snail.js"), "review", file, "--json"];
    return JSON.parse(execFileSync(process.execPath, args, { encoding: "utf8", maxBuffer: Infinity })).games;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

runScript(async () => {
  const judge = new EngineProcess(engineCommand(flags.judge));
  const { name } = await uciHandshake(judge);
  const trials: Trial[] = [];
  let read = 0;
  for await (const { setup, moves } of readPgn(command.args[0], { onSkip: console.error })) {
    if (read++ % GAME_STRIDE === 0) trials.push(...(await trialsFrom(judge, new Game(setup, moves))));
    if (read > (flags.games - 1) * GAME_STRIDE) break;
  }
  await judge.quit();

  const moves = review(trials).flatMap((each, index) =>
    each.moves.map(({ mark, ply }) => ({ mark, ...trials[index].moves[ply - 1] })),
  );
  const markedShare = (what: string, chosen: typeof moves): number => {
    const marked = chosen.filter(({ mark }) => mark).length;
    const blunders = chosen.filter(({ mark }) => mark === "blunder").length;
    const percent = ((100 * marked) / chosen.length).toFixed(1);
    console.log(`${what}: ${marked} of ${chosen.length} marked (${percent}%), ${blunders} as blunders`);
    return marked / chosen.length;
  };
  console.log(`Judged by ${name} at ${flags.judgeNodes} nodes`);
  const caught = markedShare(
    "Losses over three pawns in level positions",
    moves.filter(({ loss, wasLevel }) => wasLevel && loss > CENTIPAWNS.blunder),
  );
  const falseAlarms = markedShare(
    "Sound moves",
    moves.filter(({ loss }) => loss <= CENTIPAWNS.sound),
  );
  if (!(caught >= FLOORS.leastCaught && falseAlarms <= FLOORS.mostFalse))
    throw new Error("A floor is missed.");
});
