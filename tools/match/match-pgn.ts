/** The match's PGN file, which is also all that is needed to resume it. */
import { makePgn, makePgnDate } from "../../engine/chess/pgn";
import { InputError } from "../../engine/errors/input-error";
import { describeLimits, formatTimeControl, Limits } from "../shared/clock";
import { readPgn } from "../shared/formats/pgn";
import { AppendedFile } from "../shared/output-file";
import { Forfeit, FORFEITS, GameEnd } from "../shared/games/play-game";
import { RefereedGame } from "../shared/games/referee/game";
import { STANDARD_FEN, writePosition } from "../shared/games/referee/notation";
import { SIDE_NAMES } from "../shared/games/referee/position";
import { FinishedGame } from "./standings";

const EVENT = "Snail match";

/** More than the longest game. */
const TAIL_BYTES = 1 << 20;

export class MatchPgn {
  private readonly file: AppendedFile;
  private lastTags?: ReadonlyMap<string, string>;

  constructor(
    private readonly path: string,
    private readonly warn: (message: string) => void,
  ) {
    if (/\.gz$/i.test(path)) throw new InputError(`games are written as plain text, so not to ${path}`);
    this.file = new AppendedFile(path);
    this.endLastGame();
  }

  close(): void {
    this.file.close();
  }

  /** `sides` are White and Black. One write, so that an interruption leaves whole games. */
  append(
    id: string,
    index: number,
    game: RefereedGame,
    end: GameEnd,
    sides: { name: string; limits: Limits }[],
  ): void {
    const fen = writePosition(game.start, false);
    const tags: Record<string, string> = {
      Event: EVENT,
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
      MatchId: id,
    };
    this.file.append(makePgn({ tags, moves: game.moves, closingComment: end.reason }));
  }

  /** By the id of their match, since several may share a file. */
  async finishedGames(): Promise<Map<string, FinishedGame[]>> {
    const matches = new Map<string, FinishedGame[]>();
    for await (const { tags, result } of readPgn(this.path, { plies: 0, onSkip: this.warn })) {
      this.lastTags = tags;
      const id = tags.get("MatchId") ?? "";
      const index = Number(tags.get("Round")) - 1;
      const forfeit = (Object.keys(FORFEITS) as Forfeit[]).find((cause) => cause === tags.get("Forfeit"));
      if (!matches.has(id)) matches.set(id, []);
      if (result !== "*" && Number.isInteger(index) && index >= 0)
        matches.get(id)!.push({ index, result, forfeit });
    }
    return matches;
  }

  /** Whether the last of `finishedGames` has these engines' names and limits. Snail's version may differ. */
  wasPlayedBy(engines: { name: string; limits: Limits }[]): boolean {
    const sides = Number(this.lastTags?.get("Round")) % 2 === 1 ? engines : engines.toReversed();
    const tags = {
      White: sides[0].name,
      Black: sides[1].name,
      ...limitTags(sides.map(({ limits }) => limits)),
    };
    const plain = (text?: string): string | undefined => text?.replace(/^Snail \d\S*/, "Snail");
    return Object.entries(tags).every(([name, value]) => plain(this.lastTags?.get(name)) === plain(value));
  }

  /** A game that was cut short would swallow the next. Ours is dropped, to be played again; another's is closed. */
  private endLastGame(): void {
    const { file } = this;
    const tail = file.bytesAt(Math.max(0, file.size - TAIL_BYTES), TAIL_BYTES);
    const lastGame = tail.split(/(?<=\n\r?\n)(?=\[)/).at(-1)!;
    const moves = lastGame.replace(/^\[.*|\{[^}]*\}/gm, "");
    const isCutShort = lastGame.startsWith("[") && !/^[^{]*(1-0|0-1|1\/2-1\/2|\*)/.test(moves);
    const firstTag = `[Event "${EVENT}"]`;
    if (isCutShort && firstTag.startsWith(lastGame.slice(0, firstTag.length))) {
      file.dropLast(lastGame.length);
      this.warn(`${this.path} ended in half a game, which was removed`);
    } else if (isCutShort) file.append(`${moves.includes("{") ? "}" : ""}\n*\n\n`);
    else if (/[^\n]$/.test(tail)) file.append("\n\n");
  }
}

/** PGN's own tag can state only a clock that both sides share. */
function limitTags(limits: Limits[]): Record<string, string> {
  const [white, black] = limits.map(describeLimits);
  if (white !== black) return { [`${SIDE_NAMES[0]}Limits`]: white, [`${SIDE_NAMES[1]}Limits`]: black };
  const clock = limits[0].timeControl ? formatTimeControl(limits[0].timeControl) : "-";
  return { TimeControl: clock, ...(white !== clock && { Limits: white }) };
}
