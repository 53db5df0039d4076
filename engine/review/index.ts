/** Reviews the games of a PGN text or of a Snail log, with a search that the caller provides. */
import { openingName } from "../chess/openings";
import { ReadGame, readTree } from "../chess/pgn/reader";
import { GameScanner, PgnFault, PgnScanner, scanGames } from "../chess/pgn/scanner";
import { writeTree } from "../chess/pgn/writer";
import { lineAfter, ROOT } from "../chess/tree";
import { mainGame } from "../chess/tree-moves";
import { isLog, LogScanner } from "../formats/log";
import { annotate } from "./annotate";
import { findBestLines, Searching } from "./best-lines";
import { addDifficulties, HumanMoves } from "./difficulty";
import { judgeGame, judgeSide } from "./judge";
import { Review } from "./types";

/** For each position. It keeps a game of forty moves under ten seconds on two cores. */
export const DEFAULT_NODES = 50_000;

export interface ReviewOptions extends Searching {
  humanMoves?: HumanMoves;
  /** Counts the positions of one game, from 0. */
  onProgress?: (progress: { game: number; done: number; total: number }) => void;
  /** The games that it refuses are passed over, but keep their numbers. */
  isWanted?: (tags: Review["tags"]) => boolean;
  /** Hears why a game is skipped, or is reviewed only in part. */
  onFault?: (fault: PgnFault & { game: number }) => void;
}

/** The first piece of the text must hold all of a log's header. Lines end with `\n`, as `decodeText` leaves them. */
export function reviewGames(
  text: string | AsyncIterable<string>,
  options: ReviewOptions,
): AsyncGenerator<Review> {
  async function* games(): AsyncGenerator<ReadGame> {
    for await (const scanned of scanGames(typeof text === "string" ? [text] : text, logOrPgnScanner()))
      yield readTree(scanned);
  }
  return reviewTrees(games(), options);
}

/** Each tree gains its review's notes. */
export async function* reviewTrees(
  games: Iterable<ReadGame> | AsyncIterable<ReadGame>,
  options: ReviewOptions,
): AsyncGenerator<Review> {
  let number = 0;
  for await (const { tree, fault } of games) {
    if (options.signal?.aborted) return;
    number++;
    if (fault) options.onFault?.({ game: number, line: fault.line, reason: fault.reason });
    if (!tree || options.isWanted?.(tree.tags) === false) continue;
    const game = mainGame(tree);
    const onProgress = (done: number, total: number): void =>
      options.onProgress?.({ game: number, done, total });
    const lines = game ? await findBestLines(game, options, onProgress) : [];
    const { start, moves } = game ? judgeGame(game, lines) : { start: undefined, moves: [] };
    lineAfter(tree, ROOT).forEach((id, index) => {
      const { clock } = tree.nodes[id];
      if (clock !== undefined && index < moves.length) moves[index].clock = clock;
    });
    if (game && options.humanMoves)
      await addDifficulties(game, { tags: tree.tags, moves }, options.humanMoves, options);
    const opening = game && openingName(game);
    const review = {
      ...{ number, tags: { ...tree.tags }, start, moves },
      ...(opening && { opening }),
      ...{ white: judgeSide("white", { start, moves }), black: judgeSide("black", { start, moves }) },
      complete: !game || lines.length > game.moves.length,
    };
    annotate(tree, review);
    yield { ...review, pgn: writeTree(tree, { unplayableAsComment: true }) };
  }
}

function logOrPgnScanner(): GameScanner {
  let scanner: GameScanner | undefined;
  return {
    scan: (piece, isLast) =>
      (scanner ??= isLog(piece) ? new LogScanner() : new PgnScanner(true)).scan(piece, isLast),
    end: () => scanner?.end() ?? [],
  };
}
