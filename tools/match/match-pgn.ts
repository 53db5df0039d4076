/** The match's PGN file, which is also all that is needed to resume it. */
import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { InputError } from "../../engine/notation/input-error";
import { makePgn, makePgnDate } from "../../engine/notation/pgn";
import { describeLimits, formatTimeControl, Limits } from "./clock";
import { Forfeit, Outcome } from "./play-game";
import { RefereedGame, Result } from "./referee/game";
import { STANDARD_FEN, writePosition } from "./referee/notation";
import { SIDE_NAMES } from "./referee/position";
import { FinishedGame } from "./standings";

export class MatchPgn {
  /** `id` stands for the match's conditions, and tells its games from others in the same file. */
  constructor(
    private readonly path: string,
    private readonly id: string,
  ) {
    // A file that cannot be written should be found out before the first game, not after it.
    appendFileSync(path, "");
  }

  /** `sides` are White and Black. One write, so that an interruption leaves whole games. */
  append(
    index: number,
    game: RefereedGame,
    outcome: Outcome,
    sides: { name: string; limits: Limits }[],
  ): void {
    const fen = writePosition(game.start, false);
    const tags: Record<string, string> = {
      Event: "Snail match",
      Date: makePgnDate(new Date()),
      Round: String(index + 1),
      White: sides[0].name,
      Black: sides[1].name,
      Result: outcome.result,
      ...(game.chess960 && { Variant: "Chess960" }),
      ...((game.chess960 || fen !== STANDARD_FEN) && { SetUp: "1", FEN: fen }),
      ...limitTags(sides.map((side) => side.limits)),
      PlyCount: String(game.moves.length),
      Termination: outcome.termination,
      ...(outcome.forfeit && { Forfeit: outcome.forfeit }),
      MatchId: this.id,
    };
    appendFileSync(this.path, makePgn({ tags, moves: game.moves, closingComment: outcome.reason }));
  }

  async finishedGames(_warn: (message: string) => void): Promise<FinishedGame[]> {
    const games = existsSync(this.path) ? readFileSync(this.path, "utf8").split("[Event ").slice(1) : [];
    const all = games.map((text) =>
      Object.fromEntries([...text.matchAll(/^\[(\w+) "(.*)"\]/gm)].map((m) => [m[1], m[2]])),
    );
    const ours = all.filter((tags) => tags.MatchId === this.id);
    if (all.length > 0 && ours.length === 0) {
      throw new InputError(
        `cannot resume: the games in ${this.path} were played with other engines, options, limits or openings`,
      );
    }
    return ours.map((tags) => ({
      index: Number(tags.Round) - 1,
      result: tags.Result as Result,
      forfeit: tags.Forfeit as Forfeit | undefined,
    }));
  }
}

/** PGN's own tag can state only a clock that both sides share. */
function limitTags(limits: Limits[]): Record<string, string> {
  const [white, black] = limits.map(describeLimits);
  if (white !== black) return { [`${SIDE_NAMES[0]}Limits`]: white, [`${SIDE_NAMES[1]}Limits`]: black };
  const clock = limits[0].timeControl ? formatTimeControl(limits[0].timeControl) : "-";
  return { TimeControl: clock, ...(white !== clock && { Limits: white }) };
}
