/** The library's engine: it translates between a caller's strings and promises, and the facade. */
import { BestMove, Line, SearchOptions, Snail } from "../../api";
import { makeCoordinates } from "../../chess/coordinates";
import { Game } from "../../chess/game";
import { legalMoves } from "../../chess/legal-moves";
import { makeSan, makeSanLine } from "../../chess/san";
import { Notify } from "../../errors/notices";
import { Host } from "../../host/host";
import { Engine } from "../engine";
import { UNWEAKENED } from "../levels";
import { Limits, PvLine, RunningSearch } from "../search-types";
import { readEngineOptions } from "./engine-options";
import { LibrarySearch, readSearchOptions } from "./search-options";

const USUAL_LIMITS: Limits = { moveTime: 1000 };

export class LibraryEngine implements Snail {
  private readonly engine: Engine;
  private readonly started: Promise<Error | undefined>;
  private readonly onNotice: Notify;
  /** What to call to make each unfinished call fail. */
  private readonly cancellers = new Set<(reason: unknown) => void>();
  /** Thrown by `onNotice` while no call was there to fail with it. */
  private readonly unheardErrors: unknown[] = [];
  private readonly adviceGiven = new Set<string>();
  private closed?: Promise<void>;

  constructor(host: Host, options: unknown) {
    const { settings, onNotice } = readEngineOptions(host, options);
    this.onNotice = onNotice;
    this.engine = new Engine(host, settings, (message) => this.notify(message));
    this.started = this.engine.ready();
  }

  async ready(): Promise<void> {
    this.assertWanted();
    await this.cancellable(this.started.then((failure) => ({ failure })));
  }

  async bestMove(options: SearchOptions = {}): Promise<BestMove | undefined> {
    const { game, request, signal } = this.read(options, USUAL_LIMITS);
    if (legalMoves(game.board).length === 0) return undefined;
    const search = this.engine.search({ ...request, usesBook: true });
    const { move, line, isFromBook } = await this.cancellable(search.result, signal, search);
    const best = { move: makeCoordinates(move, game.chess960), san: makeSan(game.board, move) };
    return isFromBook ? best : { ...best, line: describeLine(game, line) };
  }

  async *analyse(options: SearchOptions = {}): AsyncGenerator<Line> {
    const { game, request, signal } = this.read(options);
    if (legalMoves(game.board).length === 0) return;
    const lines: PvLine[] = [];
    let wake = (): void => {};
    const onLine = (line: PvLine): void => {
      if (line.bound === "exact" && line.depth > 0 && !line.isRepeat) lines.push(line);
      wake();
    };
    const search = this.engine.search({
      ...request,
      settings: { ...request.settings, ...UNWEAKENED },
      onLine,
    });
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
      await result;
    } finally {
      search.stop();
    }
  }

  newGame(): void {
    this.assertWanted();
    this.engine.newGame();
  }

  close(): Promise<void> {
    for (const cancel of this.cancellers) cancel(closedError());
    return (this.closed ??= this.engine.close());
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

  private read(options: unknown, usualLimits?: Limits): LibrarySearch {
    const adviseOnce = (advice: string): void => {
      if (!this.adviceGiven.has(advice)) this.onNotice(advice);
      this.adviceGiven.add(advice);
    };
    const search = readSearchOptions(options, usualLimits, adviseOnce);
    this.assertWanted(search.signal);
    return search;
  }

  /** Fails at once when cancelled, even while `work` still waits behind another search, and if the threads fail. */
  private async cancellable<T extends { failure?: Error }>(
    work: Promise<T>,
    signal?: AbortSignal,
    search?: RunningSearch,
  ): Promise<T> {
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
      const result = await Promise.race([cancelled, work]);
      if (result.failure) throw result.failure;
      return result;
    } finally {
      this.cancellers.delete(cancel);
      signal?.removeEventListener("abort", onAbort);
    }
  }
}

function describeLine(game: Game, { rank, depth, score, pv, nodes, time }: PvLine): Line {
  const coordinates = pv.map((move) => makeCoordinates(move, game.chess960));
  return { rank, depth, score, pv: coordinates, san: makeSanLine(game.board, pv), nodes, time };
}

function closedError(): Error {
  return new Error("the engine is closed");
}
