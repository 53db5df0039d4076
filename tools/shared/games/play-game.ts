import { printable } from "../../../engine/errors/printable";
import { Clock } from "../clock";
import { EngineFailure } from "../engines/engine-process";
import { AdjudicationRules, Adjudicator } from "./adjudication";
import { Player, Score } from "./players/player";
import { Seat } from "./players/seat";
import { DRAW, lossFor, RefereedGame, Verdict } from "./referee/game";
import { BLACK, otherSide, Side, SIDE_NAMES, WHITE } from "./referee/position";

/** Each way to forfeit a game, with its PGN Termination. */
export const FORFEITS = {
  crash: "abandoned",
  hang: "abandoned",
  "illegal move": "rules infraction",
  time: "time forfeit",
  "false claim": "rules infraction",
};
export type Forfeit = keyof typeof FORFEITS;

export interface GameEnd extends Verdict {
  termination: string;
  /** Why the loser forfeited, if it did. */
  forfeit?: Forfeit;
}

const FLAG_AGAINST_BARE_KING: GameEnd = {
  result: DRAW,
  reason: "Draw: the flag fell against a bare king",
  termination: FORFEITS.time,
};

export interface GameRules {
  adjudication: AdjudicationRules;
  /** How far an engine may overstep its time. */
  timeMarginMs: number;
  /** How long past its time we wait for an engine. A late move loses on time; none at all is a hang. */
  patienceMs: number;
}

/** Plays `game` on from its opening. `seats` are White's and Black's. */
export async function playGame(
  game: RefereedGame,
  seats: readonly Seat[],
  rules: GameRules,
): Promise<GameEnd> {
  const players: Player[] = [];
  const failures = await Promise.all(
    [WHITE, BLACK].map((side) =>
      forfeitOnFailure(side, seats[side], async () => {
        const player = await seats[side].occupant();
        await player.newGame(game);
        players[side] = player;
        return undefined;
      }),
    ),
  );
  const end = failures.find(Boolean) ?? (await new GameLoop(game, seats, players, rules).toTheEnd());
  await Promise.all(
    players.map((player, side) =>
      forfeitOnFailure(side as Side, seats[side], async () => {
        await player.endGame(end.result, end.reason);
        if (!player.isReusable) await seats[side].vacate("quit");
        return undefined;
      }),
    ),
  );
  return end;
}

class GameLoop {
  private readonly clocks: Clock[];
  private readonly adjudicator: Adjudicator;

  constructor(
    private readonly game: RefereedGame,
    private readonly seats: readonly Seat[],
    private readonly players: readonly Player[],
    private readonly rules: GameRules,
  ) {
    this.adjudicator = new Adjudicator(rules.adjudication);
    this.clocks = seats.map((seat, side) => {
      const openingMoves = Math.floor((game.moves.length + (side === game.start.turn ? 1 : 0)) / 2);
      return new Clock(seat.spec.limits, openingMoves);
    });
  }

  async toTheEnd(): Promise<GameEnd> {
    for (;;) {
      const side = this.game.position.turn;
      const end = await forfeitOnFailure(side, this.seats[side], () => this.takeTurn(side));
      if (end) return this.isDrawnByFlag(side, end) ? FLAG_AGAINST_BARE_KING : end;
    }
  }

  /** An engine that hangs on a clock has run out of time as well. */
  private isDrawnByFlag(side: Side, { forfeit }: GameEnd): boolean {
    const hasFlagFallen =
      forfeit === "time" || (forfeit === "hang" && this.clocks[side].allowanceMs < Infinity);
    return hasFlagFallen && this.game.position.hasBareKing(otherSide(side));
  }

  private async takeTurn(side: Side): Promise<GameEnd | undefined> {
    const { game, clocks, rules } = this;
    const allowedMs = clocks[side].allowanceMs + rules.timeMarginMs;
    const timeoutMs = (allowedMs === Infinity ? 0 : allowedMs) + rules.patienceMs;
    const answer = await this.players[side].think(game, clocks, timeoutMs);
    if (answer.elapsedMs > allowedMs) {
      return forfeit(side, "time", `${Math.ceil(answer.elapsedMs - clocks[side].allowanceMs)} ms over`);
    }
    if (answer.kind === "claim") return forfeit(side, "false claim", answer.text);
    if (answer.kind === "resign") {
      return { result: lossFor(side), reason: `${SIDE_NAMES[side]} resigns`, termination: "normal" };
    }
    const move = game.find(answer.text);
    if (!move) return forfeit(side, "illegal move", answer.text);

    clocks[side].charge(answer.elapsedMs);
    game.play(move, comment(answer.score, answer.elapsedMs));
    if (game.verdict) return { ...game.verdict, termination: "normal" };
    const verdict = this.adjudicator.judge(side, answer.score, game.moves.length);
    if (verdict) return { ...verdict, termination: "adjudication" };
    this.players[side].ponder?.(game, clocks);
    return undefined;
  }
}

/** An engine that has forfeited may be in any state, even still thinking, so its process is replaced. */
async function forfeitOnFailure(
  side: Side,
  seat: Seat,
  step: () => Promise<GameEnd | undefined>,
): Promise<GameEnd | undefined> {
  let end: GameEnd | undefined;
  try {
    end = await step();
  } catch (error) {
    if (!(error instanceof EngineFailure)) throw error;
    end = forfeit(side, error.kind, error.message);
  }
  if (end?.forfeit) await seat.vacate("kill");
  return end;
}

const LONGEST_DETAIL = 160;

/** `detail` may quote the engine, and ends up on a terminal. */
function forfeit(side: Side, cause: Forfeit, detail: string): GameEnd {
  const reason = `${SIDE_NAMES[side]} forfeits (${cause}): ${printable(detail, LONGEST_DETAIL)}`;
  return { result: lossFor(side), reason, termination: FORFEITS[cause], forfeit: cause };
}

/** `+0.31/12 0.084s` or `+M3/20 0.002s`, as other match runners write it. They count a mate in plies. */
function comment(score: Score | undefined, elapsedMs: number): string {
  const time = `${(elapsedMs / 1000).toFixed(3)}s`;
  const { cp, mate, depth = 0 } = score ?? {};
  if (mate !== undefined) return `${mate > 0 ? `+M${2 * mate - 1}` : `-M${-2 * mate}`}/${depth} ${time}`;
  return cp === undefined ? time : `${cp > 0 ? "+" : ""}${(cp / 100).toFixed(2)}/${depth} ${time}`;
}
