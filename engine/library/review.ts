/** A caller's review, on engines of its own, so that it neither waits for a search nor disturbs one. */
import { Notify } from "../errors/notices";
import { Host } from "../host/host";
import { DEFAULT_NODES, reviewGames, reviewTrees } from "../review";
import { Settings } from "../settings/table";
import { ReviewEngines } from "../runtime/review-engines";
import { Arguments } from "./arguments";
import { readOnSkip } from "./games";
import { readText } from "./given-text";
import { checkTree, isTree } from "./tree-checks";
import { Review, ReviewOptions } from "./types";

const KEYS = ["nodes", "moveTime", "concurrency", "onProgress", "onSkip", "signal"] as const;

export class LibraryReview {
  readonly signal?: AbortSignal;
  private readonly engines: ReviewEngines;
  private readonly reviews: AsyncGenerator<Review>;
  private readonly stopper = new AbortController();

  /** No thread starts before `next`. @throws InputError with the cause. */
  constructor(host: Host, settings: Settings, source: unknown, given: unknown, notify: Notify) {
    const options = new Arguments<ReviewOptions>(given, "review", "{ nodes: 100000 }");
    options.refuseOtherKeys(KEYS);
    const moveTime = options.whole("moveTime", 1);
    const nodes = options.whole("nodes", 1) ?? (moveTime ? undefined : DEFAULT_NODES);
    const concurrency = Math.min(options.whole("concurrency", 1) ?? settings.Threads, host.cores);
    this.signal = options.signal("signal");
    this.engines = new ReviewEngines(host, settings, { nodes, moveTime }, concurrency, notify);
    const searching = {
      search: this.engines.search,
      humanMoves: this.engines.humanMoves,
      concurrency,
      signal: this.stopper.signal,
      onProgress: options.callback("onProgress"),
      onFault: readOnSkip(options),
    };
    this.reviews = isTree(source)
      ? reviewTrees([{ tree: structuredClone(checkTree(source)) }], searching)
      : reviewGames(readText(source), searching);
  }

  async next(): Promise<Review | undefined> {
    return (await this.reviews.next()).value;
  }

  close(): Promise<void> {
    this.stopper.abort();
    return this.engines.close();
  }
}
