/** The match's PGN file, which is also all that is needed to resume it. */
import { appendFileSync, closeSync, fstatSync, openSync, readSync } from "node:fs";
import { makePgn, makePgnDate } from "../../engine/chess/pgn";
import { InputError } from "../../engine/errors/input-error";
import { readPgn } from "../shared/formats/pgn";
import { describeLimits, formatTimeControl, Limits } from "./clock";
import { Forfeit, FORFEITS, GameEnd } from "./play-game";
import { RefereedGame } from "./referee/game";
import { STANDARD_FEN, writePosition } from "./referee/notation";
import { SIDE_NAMES } from "./referee/position";
import { FinishedGame } from "./standings";

export class MatchPgn {
  /** `id` stands for the match's conditions, and tells its games from others in the same file. */
  constructor(
    private readonly path: string,
    private readonly id: string,
  ) {
    if (/\.gz$/i.test(path)) throw new InputError(`games are written as plain text, so not to ${path}`);
    // A file that cannot be written should be found out before the first game, not after it.
    const file = openSync(path, "a+");
    endLastLine(file);
    closeSync(file);
  }

  /** `sides` are White and Black. One write, so that an interruption leaves whole games. */
  append(index: number, game: RefereedGame, end: GameEnd, sides: { name: string; limits: Limits }[]): void {
    const fen = writePosition(game.start, false);
    const tags: Record<string, string> = {
      Event: "Snail match",
      Date: makePgnDate(new Date()),
      Round: String(index + 1),
      White: sides[0].name,
      Black: sides[1].name,
      Result: end.result,
      ...(game.chess960 && { Variant: "Chess960" }),
      ...((game.chess960 || fen !== STANDARD_FEN) && { SetUp: "1", FEN: fen }),
      ...limitTags(sides.map((side) => side.limits)),
      PlyCount: String(game.moves.length),
      Termination: end.termination,
      ...(end.forfeit && { Forfeit: end.forfeit }),
      MatchId: this.id,
    };
    appendFileSync(this.path, makePgn({ tags, moves: game.moves, closingComment: end.reason }));
  }

  async finishedGames(warn: (message: string) => void): Promise<FinishedGame[]> {
    const games: FinishedGame[] = [];
    let others = 0;
    for await (const { tags, result } of readPgn(this.path, { plies: 0, onSkip: warn })) {
      const index = Number(tags.get("Round")) - 1;
      const forfeit = (Object.keys(FORFEITS) as Forfeit[]).find((cause) => cause === tags.get("Forfeit"));
      if (tags.get("MatchId") !== this.id) others++;
      else if (result !== "*" && Number.isInteger(index) && index >= 0)
        games.push({ index, result, forfeit });
    }
    if (others > 0 && games.length === 0) {
      throw new InputError(
        `cannot resume: the games in ${this.path} were played with other engines, options, limits or openings`,
      );
    }
    return games;
  }
}

/** A game appended straight after an unfinished line would be lost to every reader. */
function endLastLine(file: number): void {
  const { size } = fstatSync(file);
  const last = Buffer.from("\n");
  if (size > 0) readSync(file, last, 0, 1, size - 1);
  if (last.toString() !== "\n") appendFileSync(file, "\n\n");
}

/** PGN's own tag can state only a clock that both sides share. */
function limitTags(limits: Limits[]): Record<string, string> {
  const [white, black] = limits.map(describeLimits);
  if (white !== black) return { [`${SIDE_NAMES[0]}Limits`]: white, [`${SIDE_NAMES[1]}Limits`]: black };
  const clock = limits[0].timeControl ? formatTimeControl(limits[0].timeControl) : "-";
  return { TimeControl: clock, ...(white !== clock && { Limits: white }) };
}
