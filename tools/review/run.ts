/** A review on all cores, with its progress on stderr. */
import { setMaxListeners } from "node:events";
import { programHost } from "../../engine/host/node/program";
import { DEFAULT_NODES, reviewGames, ReviewOptions } from "../../engine/review";
import { Review } from "../../engine/review/types";
import { ReviewEngines } from "../../engine/runtime/review-engines";
import { Limits } from "../../engine/runtime/search-types";
import { Settings } from "../../engine/settings/table";
import { notify } from "../shared/failure";
import { Progress } from "../shared/progress";
import { describeReview } from "./report";

export interface ReviewRun extends Pick<ReviewOptions, "signal" | "onFault" | "isWanted"> {
  settings: Settings;
  limits?: Limits;
}

/** No bar is showing while the caller has a review in hand, so it may print. */
export async function* runReview(
  text: string | AsyncIterable<string>,
  run: ReviewRun,
): AsyncGenerator<Review> {
  const { settings, limits = { nodes: DEFAULT_NODES }, ...asked } = run;
  const engines = new ReviewEngines(programHost, settings, limits, programHost.cores, notify);
  if (run.signal) setMaxListeners(0, run.signal);
  let progress: Progress | undefined;
  const onProgress: ReviewOptions["onProgress"] = ({ game, done, total }) => {
    if (done === 0) progress = new Progress({ unit: "positions", total });
    progress?.update(done, `game ${game}`);
  };
  try {
    const { search, humanMoves, count } = engines;
    const options = { search, humanMoves, concurrency: count, onProgress, ...asked };
    for await (const review of reviewGames(text, options)) {
      progress?.stop();
      yield review;
    }
  } finally {
    progress?.stop();
    await engines.close();
  }
}

/** For a game that has just been played: prints its summary, and gives its review. */
export async function printReview(
  pgn: string,
  run: ReviewRun,
  print: (text: string) => void = console.log,
): Promise<Review | undefined> {
  for await (const review of runReview(pgn, run)) {
    print(describeReview(review));
    return review;
  }
  return undefined;
}
