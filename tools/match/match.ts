import { InputError } from "../../engine/errors/input-error";
import { printable } from "../../engine/errors/printable";
import { remarkPrinter } from "../shared/engines/remarks";
import { WriteFailure } from "../shared/output-file";
import { Progress } from "../shared/progress";
import { Conditions, conditionsOf, UNCHECKED_WARNING } from "../shared/games/conditions";
import { MatchPgn } from "./match-pgn";
import { Openings } from "../shared/games/openings";
import { MatchPlan } from "../shared/games/plan";
import { FORFEITS, playGame } from "../shared/games/play-game";
import { Seat } from "../shared/games/players/seat";
import { describeStandings, MatchReport, reportOn } from "./report";
import { FinishedGame, Standings } from "./standings";
import { sprt } from "../shared/games/statistics";

/** A file could not be written, which stopped the match. */
export class MatchCutShort extends InputError {
  constructor(
    cause: WriteFailure,
    readonly report: MatchReport,
  ) {
    super(cause.message);
  }
}

/** Plays until the games are done, the SPRT has decided, or `signal` aborts. Games in progress are then dropped. */
export async function playMatch(plan: MatchPlan, signal: AbortSignal): Promise<MatchReport> {
  const warn = (message: string): void => console.error(message);
  const book = await Openings.load(plan.openings, warn);
  const pgn = plan.pgn === undefined ? undefined : new MatchPgn(plan.pgn, warn);
  try {
    const saved = (plan.resume && (await pgn?.finishedGames())) || new Map<string, FinishedGame[]>();
    const conditions = conditionsOf(plan, book, [...saved.keys()]);
    if (saved.size > 0 && !saved.has(conditions.id)) throw otherConditions(plan);
    if (plan.games > 2 * conditions.openings.variety) {
      warn(
        `The openings repeat after ${2 * conditions.openings.variety} games, and games that repeat make the error ` +
          "bars too narrow. Use a larger --openings file, or --random-plies.",
      );
    }
    const standings = new Standings();
    for (const game of saved.get(conditions.id) ?? []) if (!standings.has(game.index)) standings.add(game);
    return await new Match(plan, conditions, standings, pgn).play(signal);
  } finally {
    pgn?.close();
  }
}

function otherConditions({ pgn }: MatchPlan): InputError {
  return new InputError(
    `cannot resume: the games in ${pgn} were played with other engines, options, limits or openings`,
  );
}

class Match {
  /** Each board has a seat for each engine. */
  private readonly boards: Seat[][];
  private names: string[];
  private nextGame = 0;
  private movesPlayed = 0;
  private isStopped = false;
  private failure?: WriteFailure;

  constructor(
    private readonly plan: MatchPlan,
    private readonly conditions: Conditions,
    private readonly standings: Standings,
    private readonly pgn?: MatchPgn,
  ) {
    const { engines, rules, trace } = plan;
    this.names = engines.map((spec) => printable(spec.name ?? spec.label));
    const printers = this.names.map(remarkPrinter);
    this.boards = Array.from({ length: Math.min(plan.concurrency, plan.games) }, (_, board) =>
      engines.map((spec, engine) => {
        const prefix = `board ${board + 1} engine ${engine + 1}`;
        return new Seat(spec, rules.patienceMs, {
          trace: trace && ((way, line) => this.write(() => trace(`${prefix} ${way} ${line}`))),
          onRemark: plan.onRemark ?? printers[engine],
        });
      }),
    );
  }

  async play(signal: AbortSignal): Promise<MatchReport> {
    const stop = (): void => void this.close("kill");
    signal.addEventListener("abort", stop);
    let runnerMs = 0;
    try {
      if (!signal.aborted) {
        await this.meetEngines();
        runnerMs = await this.playGames();
      }
    } catch (error) {
      if (!signal.aborted && !this.failure) throw error;
    } finally {
      await this.close("quit");
      signal.removeEventListener("abort", stop);
    }
    const report = reportOn(this.plan, this.names, this.standings, { moves: this.movesPlayed, runnerMs });
    if (this.failure) throw new MatchCutShort(this.failure, report);
    return report;
  }

  /** A failure stops the match as Ctrl-C does. Thrown from a trace, it would break off the talk with an engine. */
  private write(action: () => void): void {
    try {
      if (!this.failure) action();
    } catch (error) {
      if (!(error instanceof WriteFailure)) throw error;
      this.failure = error;
      void this.close("kill");
    }
  }

  /** An engine that cannot even start is a mistake in the command, not a lost game. */
  private async meetEngines(): Promise<void> {
    const players = await Promise.all(this.boards[0].map((seat) => seat.occupant()));
    const { engines } = this.plan;
    for (const [name] of engines[0].settings) {
      const isTaken = players.some((player, engine) => engines[engine].isSnail || player.offers(name));
      if (!isTaken) throw new InputError(`neither engine has an option "${name}"`);
    }
    const ownNames = engines.map((spec, engine) =>
      printable(spec.name ?? players[engine].ownName ?? spec.label),
    );
    const numbered = ownNames.map((name, engine) => `${name} (${engine + 1})`);
    this.names = [ownNames, this.names, numbered].find(([first, second]) => first !== second)!;
    const sides = engines.map(({ limits }, engine) => ({ name: this.names[engine], limits }));
    if (!this.conditions.isUnchecked) return;
    if (!this.pgn?.wasPlayedBy(sides)) throw otherConditions(this.plan);
    console.error(UNCHECKED_WARNING);
  }

  /** Returns the processor time that this process used meanwhile. */
  private async playGames(): Promise<number> {
    const progress = new Progress({ unit: "games", total: this.plan.games, done: this.standings.games });
    const before = process.cpuUsage();
    try {
      if (!this.isDecided()) await Promise.all(this.boards.map((seats) => this.keepBusy(seats, progress)));
    } finally {
      progress.stop();
    }
    const { user, system } = process.cpuUsage(before);
    return (user + system) / 1000;
  }

  private async keepBusy(seats: Seat[], progress: Progress): Promise<void> {
    const { plan, standings } = this;
    while (!this.isStopped && this.nextGame < plan.games) {
      const index = this.nextGame++;
      if (standings.has(index)) continue;
      const order = index % 2 === 0 ? [0, 1] : [1, 0];
      const game = this.conditions.openings.startGame(Math.floor(index / 2));
      const openingLength = game.moves.length;
      const end = await playGame(
        game,
        order.map((engine) => seats[engine]),
        plan.rules,
      );
      this.movesPlayed += game.moves.length - openingLength;
      // Stopping kills the engines, which must not count against them.
      if (this.isStopped) return;

      const sides = order.map((engine) => ({
        name: this.names[engine],
        limits: plan.engines[engine].limits,
      }));
      this.write(() => this.pgn?.append(this.conditions.id, index, game, end, sides));
      // The score is that of the games in the file.
      if (this.failure) return;
      standings.add({ index, ...end });
      if (Object.values(FORFEITS).includes(end.termination))
        progress.log(`Game ${index + 1}, ${sides[0].name} - ${sides[1].name}: ${end.reason}`);
      progress.update(standings.games, describeStandings(standings, plan.sprt));
      if (this.isDecided()) await this.close("kill");
    }
  }

  private isDecided(): boolean {
    return this.plan.sprt !== undefined && sprt(this.standings.pairs, this.plan.sprt).accepted !== null;
  }

  private async close(manner: "quit" | "kill"): Promise<void> {
    this.isStopped = true;
    await Promise.all(this.boards.flat().map((seat) => seat.close(manner)));
  }
}
