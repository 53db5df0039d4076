/** `npx ts-node scripts/measure/levels.ts GAMES`: compares the levels with people, and with each other. */
import { Command } from "commander";
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { makeCoordinates } from "../../engine/chess/coordinates";
import { Game } from "../../engine/chess/game";
import { makePgn } from "../../engine/chess/pgn";
import { Score } from "../../engine/chess/score";
import { Move } from "../../engine/core/board/move";
import { programHost } from "../../engine/host/node/program";
import { People } from "../../engine/runtime/human";
import { ratingOf } from "../../engine/runtime/levels";
import { resolveSettings } from "../../engine/settings/presets";
import { FULL_STRENGTH, MAX_ELO, MIN_ELO, Settings } from "../../engine/settings/table";
import { wholeNumber } from "../../tools/shared/command";
import { engineCommand } from "../../tools/shared/engines/command-line";
import { EngineProcess } from "../../tools/shared/engines/engine-process";
import { parseUciInfo, READY_TIMEOUT_MS, uciHandshake } from "../../tools/shared/engines/uci";
import { readEpd } from "../../tools/shared/formats/epd";
import { Random } from "../../tools/shared/random";
import { FIRST_JUDGED_PLY, openEngine, openScorer, RatedGame, readRatedGames } from "../fit/human/games";
import { points } from "../fit/human/sharpness";
import { asTyped, chooseAmong, runScript } from "../shared";

/** Each band of ratings starts at one of these. */
const BANDS = [0, 1200, 1400, 1600, 1800, 2000];
/** In points. */
const BLUNDER = 20;
const JUDGE_DEPTH = 9;
const DEFENDERS_NODES = 3000;

const command = new Command("npx ts-node scripts/measure/levels.ts")
  .argument("<games>", "people's games that the model was not fitted to", asTyped)
  .option("--only <tables>", "some of foresight, losses, habits, order and mates, with commas between")
  .option(
    "--positions <count>",
    "in each band, for the losses; five times as many for foresight",
    wholeNumber(2),
    1000,
  )
  .option("--games <count>", "for each row of the habits and of the order", wholeNumber(2), 60)
  .option("--judge <program>", "the UCI engine that judges the losses", "stockfish")
  .option("--pgn <file>", "gets the games that show the habits", asTyped)
  .parse();
const flags = command.opts<{
  only?: string;
  positions: number;
  games: number;
  judge: string;
  pgn?: string;
}>();

const engine = openEngine();

const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;
const percent = (facts: (boolean | number)[]): string =>
  withError(
    facts.map((fact) => 100 * Number(fact)),
    1,
  );

/** The mean, and its 95% error. */
function withError(values: number[], digits: number): string {
  const middle = mean(values);
  const error = 1.96 * Math.sqrt(mean(values.map((value) => (value - middle) ** 2)) / values.length);
  return `${middle.toFixed(digits)} ± ${error.toFixed(digits)}`;
}

/** Of the two means, which are over the same positions. */
function ratio(ours: number[], theirs: number[]): string {
  const [base, factor] = [mean(theirs), mean(ours) / mean(theirs)];
  return withError(
    ours.map((value, at) => factor + (value - factor * theirs[at]) / base),
    2,
  );
}

function atElo(elo: number): Partial<Settings> {
  return { LimitStrength: true, Elo: Math.min(Math.max(elo, MIN_ELO), MAX_ELO) };
}

async function moveOf({ start, moves }: Game, settings: Partial<Settings>, nodes?: number): Promise<Move> {
  return (await engine.search({ setup: start, moves, limits: { nodes }, settings }).result).move;
}

async function playOut(sides: Partial<Settings>[], game = new Game(), plies = Infinity): Promise<Game> {
  engine.newGame();
  while (!game.outcome() && game.moves.length < plies)
    game.play(
      await moveOf(
        game,
        sides[game.board.sideToMove],
        sides[game.board.sideToMove].Level === FULL_STRENGTH ? DEFENDERS_NODES : undefined,
      ),
    );
  return game;
}

function* positionsIn(games: RatedGame[], band: number, count: number): Generator<[Game, number, Move]> {
  const all = games.flatMap(({ setup, moves, ratings }) =>
    moves
      .map((_, ply) => ({ setup, moves, ply, elo: ratings[(setup.sideToMove + ply) % 2] }))
      .filter(({ ply, elo }) => ply >= FIRST_JUDGED_PLY && BANDS.findLast((from) => from <= elo) === band),
  );
  for (const { setup, moves, ply, elo } of new Random(1).shuffle(all).slice(0, count))
    yield [new Game(setup, moves.slice(0, ply)), elo, moves[ply]];
}

async function foresight(games: RatedGame[]): Promise<void> {
  const score = await openScorer();
  for (const band of BANDS) {
    const hits = Array.from(
      positionsIn(games, band, 5 * flags.positions),
      ([game, elo, played]) => People.of(programHost).moves(game, elo, score(game))[0].move === played,
    );
    console.log(
      `From ${band}: the likeliest move was played in ${percent(hits)}% of ${hits.length} positions`,
    );
  }
}

async function losses(games: RatedGame[]): Promise<void> {
  const judge = new EngineProcess(engineCommand(flags.judge));
  await uciHandshake(judge);
  const ask = (game: Game, only = ""): Promise<[number, string]> => {
    let score: Score;
    judge.send(`position fen ${game.fen()}`, `go depth ${JUDGE_DEPTH}${only && ` searchmoves ${only}`}`);
    return judge.readUntil((line) => {
      if (line.includes(" score ")) score = parseUciInfo(line) as Score;
      return line.startsWith("bestmove") ? [points(score), line.split(" ")[1]] : undefined;
    }, READY_TIMEOUT_MS);
  };
  for (const band of BANDS) {
    const [ours, theirs]: number[][] = [[], []];
    for (const [game, elo, played] of positionsIn(games, band, flags.positions)) {
      const [most, best] = await ask(game);
      const lost = new Map([[best, 0]]);
      for (const [list, move] of [
        [theirs, played],
        [ours, await moveOf(game, atElo(elo))],
      ] as const) {
        const text = makeCoordinates(move, game.chess960);
        if (!lost.has(text)) lost.set(text, Math.max(most - (await ask(game, text))[0], 0));
        list.push(lost.get(text)!);
      }
    }
    const [ourBlunders, theirBlunders] = [ours, theirs].map((list) =>
      list.map((loss) => Number(loss >= BLUNDER)),
    );
    console.log(
      `From ${band}: people lose ${withError(theirs, 1)} points a move, and a level ${ratio(ours, theirs)} times that; ` +
        `they blunder ${percent(theirBlunders)}%, and a level ${ratio(ourBlunders, theirBlunders)} times as often`,
    );
  }
  await judge.quit();
}

/** Of the games that last 20 moves, for castling. */
function describeHabits(games: Game[]): string {
  const sans = games.map((game) => game.sanMoves());
  const castled = sans
    .filter((moves) => moves.length >= 40)
    .flatMap((moves) =>
      [0, 1].map((side) => moves.some((san, ply) => ply < 40 && ply % 2 === side && san.startsWith("O-O"))),
    );
  return `${percent(sans.map(([first]) => first === "e4" || first === "d4"))}% open 1.e4 or 1.d4, and ${percent(castled)}% castle by move 20`;
}

async function habits(games: RatedGame[]): Promise<void> {
  for (const elo of [1050, 1500, 2100]) {
    const peers = games.filter(({ ratings }) => Math.abs(mean(ratings) - elo) <= 100);
    const own: Game[] = [];
    while (own.length < flags.games)
      own.push(await playOut([atElo(elo), atElo(elo)], new Game(), flags.pgn ? Infinity : 40));
    console.log(
      `People of ${elo}: ${describeHabits(peers.map(({ setup, moves }) => new Game(setup, moves)))}`,
    );
    console.log(`Elo ${elo}: ${describeHabits(own)}`);
    for (const game of flags.pgn ? own : []) {
      const tags = { White: `Elo ${elo}`, Black: `Elo ${elo}`, Result: game.outcome()!.result };
      appendFileSync(flags.pgn!, makePgn({ tags, moves: game.sanMoves().map((san) => ({ san })) }));
    }
  }
}

async function order(): Promise<void> {
  for (let Level = 3; Level < FULL_STRENGTH; Level++) {
    const scores: number[] = [];
    for (let side = 0; scores.length < flags.games; side ^= 1) {
      const game = await playOut([{ Level: Level - 2 * side }, { Level: Level - 2 + 2 * side }]);
      const forWhite = { "1-0": 1, "1/2-1/2": 0.5, "0-1": 0 }[game.outcome()!.result];
      scores.push(Math.abs(side - forWhite));
    }
    console.log(`Level ${Level} scores ${percent(scores)}% against level ${Level - 2}`);
  }
}

async function mates(): Promise<void> {
  for (const Level of [1, 7, 11]) {
    const won: boolean[] = [];
    for await (const { setup } of readEpd(join(__dirname, "won-endings.epd"), { onSkip: console.error })) {
      const sides = [0, 1].map((side) => ({ Level: side === setup.sideToMove ? Level : FULL_STRENGTH }));
      won.push((await playOut(sides, new Game(setup))).outcome()!.kind === "mate");
    }
    console.log(
      `Elo ${ratingOf(resolveSettings({ Level }))} wins ${won.filter(Boolean).length} of ${won.length} won endings`,
    );
  }
}

runScript(async () => {
  const tables = { foresight, losses, habits, order, mates };
  const wanted = chooseAmong(Object.keys(tables), flags.only?.split(",") ?? [], "table");
  const games = await readRatedGames(command.processedArgs[0] as string);
  for (const name of wanted) await tables[name as keyof typeof tables](games);
  await engine.close();
});
