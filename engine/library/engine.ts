/** The library's engine: it translates between a caller's strings and promises, and the facade. */
import { isBytes } from "./given-files";
import {
  Evaluation,
  HumanMove,
  HumanMovesOptions,
  Position,
  RatedLine,
  Review,
  ReviewOptions,
  SearchOptions,
  Snail,
  Why,
  WhyOptions,
} from "./types";
import { makeCoordinates } from "../chess/coordinates";
import { Game } from "../chess/game";
import { legalMoves } from "../chess/legal-moves";
import { makeSanLine } from "../chess/san";
import { wdl } from "../chess/winning-chances";
import { Notify } from "../errors/notices";
import { EvaluatorRecipe } from "../formats/evaluator-recipe";
import { Host } from "../host/host";
import { Settings } from "../settings/table";
import { Engine } from "../runtime/engine";
import { explainWith, recipesFor } from "../runtime/explain";
import { UNWEAKENED } from "../runtime/levels";
import { Limits, PvLine, RunningSearch, SearchRequest } from "../runtime/search-types";
import { Inquiry } from "../runtime/why";
import { readEngineOptions } from "./engine-options";
import { humanMoves } from "./human-moves";
import { nameMove, readLonePosition } from "./position";
import { profileOf } from "./profile";
import { LibraryReview } from "./review";
import { LibrarySearch, readSearchOptions } from "./search-options";
import { readWhyOptions } from "./why-options";

const USUAL_LIMITS: Limits = { moveTime: 1000 };

export class LibraryEngine implements Snail {
  private readonly host: Host;
  private readonly settings: Settings;
  private readonly engine: Engine;
  private readonly started: Promise<Error | undefined>;
  private readonly onNotice: Notify;
  /** What to call to make each unfinished call fail. */
  private readonly cancellers = new Set<(reason: unknown) => void>();
  /** Thrown by `onNotice` while no call was there to fail with it. */
  private readonly unheardErrors: unknown[] = [];
  /** By whether they are of all the evaluators. */
  private readonly recipes = new Map<boolean, Map<string, EvaluatorRecipe>>();
  private recipesStamp = "";
  /** The reviews and inquiries under way, which have threads of their own. */
  private readonly jobs = new Set<LibraryReview | Inquiry>();
  private closed?: Promise<void>;

  constructor(givenHost: Host, options: unknown) {
    const { host, settings, onNotice } = readEngineOptions(givenHost, options);
    this.host = host;
    this.settings = settings;
    this.onNotice = onNotice;
    this.engine = new Engine(host, settings, (message) => this.notify(message));
    this.started = this.engine.ready();
  }

  async ready(): Promise<void> {
    this.assertWanted();
    const failure = await this.cancellable(this.started);
    if (failure) throw failure;
  }

  async bestMove(options: SearchOptions = {}): ReturnType<Snail["bestMove"]> {
    const { game, request, onProfile, moveNow, signal } = this.read(options, USUAL_LIMITS);
    if (legalMoves(game.board).length === 0) return undefined;
    const search = this.search({ ...request, usesBook: true }, moveNow);
    const { move, line, isFromBook, detail } = await this.cancellable(search.result, signal, search);
    if (detail) onProfile?.(profileOf(game, detail));
    const best = nameMove(game, move);
    return isFromBook ? best : { ...best, line: describeLine(game, line) };
  }

  async *analyse(options: SearchOptions = {}): AsyncGenerator<RatedLine> {
    const { game, request, onProfile, moveNow, signal } = this.read(options);
    if (legalMoves(game.board).length === 0) return;
    const lines: PvLine[] = [];
    let wake = (): void => {};
    const onLine = (line: PvLine): void => {
      if (line.bound === "exact" && line.depth > 0 && !line.isRepeat) lines.push(line);
      wake();
    };
    const settings = { ...request.settings, ...UNWEAKENED };
    const search = this.search({ ...request, settings, onLine }, moveNow);
    const result = this.cancellable(search.result, signal, search);
    let isOver = false;
    const end = (): void => {
      isOver = true;
      wake();
    };
    result.then(end, end);
    try {
      while (!isOver || lines.length > 0) {
        this.assertWanted(signal);
        const line = lines.shift();
        if (line) yield describeLine(game, line);
        else await new Promise<void>((resolve) => (wake = resolve));
      }
      const { detail } = await result;
      if (detail) onProfile?.(profileOf(game, detail));
    } finally {
      search.stop();
    }
  }

  async *review(source: unknown, options: ReviewOptions = {}): AsyncGenerator<Review> {
    if (isBytes(source) && this.host.loadText)
      source = await this.host.loadText(new Uint8Array(source as ArrayBuffer));
    const run = new LibraryReview(this.host, this.settings, source, options, (message) =>
      this.notify(message),
    );
    this.jobs.add(run);
    try {
      for (;;) {
        this.assertWanted(run.signal);
        const review = await this.cancellable(run.next(), run.signal);
        if (!review) return;
        yield review;
      }
    } finally {
      void run.close().then(() => this.jobs.delete(run));
    }
  }

  async why(options: WhyOptions): Promise<Why> {
    const { game, line, limits, signal } = readWhyOptions(options);
    this.assertWanted(signal);
    const inquiry = new Inquiry(this.host, this.settings, game, line, limits, (message) =>
      this.notify(message),
    );
    this.jobs.add(inquiry);
    try {
      return await this.cancellable(inquiry.run(), signal);
    } finally {
      void inquiry.close().then(() => this.jobs.delete(inquiry));
    }
  }

  async evaluate(position: Position = {}): Promise<Evaluation> {
    return this.explain(readLonePosition(position, "evaluate"), false)[0];
  }

  async evaluateAll(position: Position = {}): Promise<Evaluation[]> {
    return this.explain(readLonePosition(position, "evaluateAll"), true);
  }

  async humanMoves(position: HumanMovesOptions): Promise<HumanMove[]> {
    this.assertWanted();
    return humanMoves(this.host, position);
  }

  newGame(): void {
    this.assertWanted();
    const stamp = [this.settings.NetFile, this.settings.WeightsFile].map(this.host.files.stamp).join();
    if (stamp !== this.recipesStamp) this.recipes.clear();
    this.recipesStamp = stamp;
    this.engine.refreshFiles();
    this.engine.newGame();
  }

  close(): Promise<void> {
    for (const cancel of this.cancellers) cancel(closedError());
    const parts = [this.engine, ...this.jobs];
    return (this.closed ??= Promise.all(parts.map((part) => part.close())).then(() => {}));
  }

  /** An error from the caller's `onNotice` is the caller's own: it fails their calls, and leaves the engine be. */
  private notify(message: string): void {
    try {
      this.onNotice(message);
    } catch (error) {
      if (this.cancellers.size === 0) this.unheardErrors.push(error);
      for (const cancel of this.cancellers) cancel(error);
    }
  }

  private assertWanted(signal?: AbortSignal): void {
    if (this.closed) throw closedError();
    if (this.unheardErrors.length > 0) throw this.unheardErrors.splice(0)[0];
    signal?.throwIfAborted();
  }

  private explain({ board }: Game, all: boolean): Evaluation[] {
    this.assertWanted();
    const recipes = this.recipes.get(all) ?? recipesFor(this.host, this.settings, all);
    this.recipes.set(all, recipes);
    return [...recipes].map(([evaluator, recipe]) => {
      const { score, terms, scaling } = explainWith(recipe, board);
      return { evaluator, score, terms, scaling };
    });
  }

  private read(options: unknown, usualLimits?: Limits): LibrarySearch {
    const search = readSearchOptions(options, usualLimits);
    this.assertWanted(search.signal);
    return search;
  }

  /** `moveNow` waits for the first line, since a move must have been searched. */
  private search(request: SearchRequest, moveNow?: AbortSignal): RunningSearch {
    let hasLine = false;
    const stopIfDue = (): void => {
      if (hasLine && moveNow?.aborted) search.stop();
    };
    const onLine = (line: PvLine): void => {
      hasLine = true;
      request.onLine?.(line);
      stopIfDue();
    };
    const search = this.engine.search({ ...request, onLine });
    const forget = (): void => moveNow?.removeEventListener("abort", stopIfDue);
    moveNow?.addEventListener("abort", stopIfDue);
    search.result.then(forget, forget);
    return search;
  }

  /** Fails at once when cancelled, even while `work` still waits behind another search. */
  private async cancellable<T>(work: Promise<T>, signal?: AbortSignal, search?: RunningSearch): Promise<T> {
    let cancel!: (reason: unknown) => void;
    const cancelled = new Promise<never>((_, reject) => {
      cancel = (reason) => {
        reject(reason);
        search?.stop();
      };
    });
    const onAbort = (): void => cancel(signal?.reason);
    this.cancellers.add(cancel);
    signal?.addEventListener("abort", onAbort);
    try {
      return await Promise.race([cancelled, work]);
    } finally {
      this.cancellers.delete(cancel);
      signal?.removeEventListener("abort", onAbort);
    }
  }
}

function describeLine(game: Game, line: PvLine): RatedLine {
  const { rank, depth, score, nodes, time } = line;
  const pv = line.pv.map((move) => makeCoordinates(move, game.chess960));
  const san = makeSanLine(game.board, line.pv);
  return { rank, depth, score, wdl: wdl(score, game.board, line.isCertainDraw), pv, san, nodes, time };
}

function closedError(): Error {
  return new Error("the engine is closed");
}
