/** Reviews people's games: how often a mark has a reason, and how accuracy follows rating. */
import { makePgn } from "../../../engine/chess/pgn";
import { Game } from "../../../engine/chess/game";
import { mean } from "../../../engine/review/accuracy";
import { MARK_NAMES } from "../../../engine/review/marks";
import { table } from "../../../tools/shared/figures";
import { readPgn } from "../../../tools/shared/formats/pgn";
import { Effort, reviewAll, share } from "./reviewer";

const BAND_STARTS = [0, 1200, 1400, 1600, 1800, 2000, 2200];

async function* gamesOf(file: string): AsyncGenerator<{ rating: number; pgn: () => string }> {
  for await (const { tags, setup, moves } of readPgn(file, { onSkip: console.error })) {
    const game = new Game(setup, moves);
    yield {
      rating: mean(["WhiteElo", "BlackElo"].map((name) => Number(tags.get(name)))),
      pgn: () => makePgn({ tags: game.startTags(), moves: game.sanMoves().map((san) => ({ san })) }),
    };
  }
}

export async function measureReasons(file: string, count: number, effort: Effort): Promise<string[]> {
  const games: string[] = [];
  for await (const { pgn } of gamesOf(file)) if (games.push(pgn()) === count) break;
  const moves = (await reviewAll(games, effort)).flatMap((review) => review.moves);
  const rows = MARK_NAMES.map((name) => {
    const marked = moves.filter(({ mark }) => mark === name);
    const themed = marked.filter(({ allows, misses }) => allows!.length + misses!.length > 0);
    const shares = [marked.filter(({ reason }) => reason), themed].map((some) =>
      share(some.length, marked.length),
    );
    return [name, String(marked.length), ...shares];
  });
  return table([[`${games.length} games`, "Moves", "With a reason", "With a theme"], ...rows]);
}

/** `count` games of each band, by the mean of their two ratings. */
export async function measureAccuracy(file: string, count: number, effort: Effort): Promise<string[]> {
  const bands = BAND_STARTS.map((): string[] => []);
  for await (const { rating, pgn } of gamesOf(file)) {
    const band =
      bands[
        Math.max(
          0,
          BAND_STARTS.findLastIndex((start) => rating >= start),
        )
      ];
    if (band.length < count && rating > 0) band.push(pgn());
    if (bands.every(({ length }) => length === count)) break;
  }
  const rows = [["From rating", "Games", "Accuracy", "Standard error"]];
  for (const [index, games] of bands.entries()) {
    const reviews = (await reviewAll(games, effort)).filter(({ moves }) => moves.length > 1);
    const values = reviews.map(({ white, black }) => mean([white.accuracy!, black.accuracy!]));
    const middle = mean(values);
    const error = Math.sqrt(mean(values.map((value) => (value - middle) ** 2)) / values.length);
    rows.push([String(BAND_STARTS[index]), String(values.length), middle.toFixed(1), error.toFixed(1)]);
  }
  return table(rows);
}
