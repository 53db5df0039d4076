/** The library's engine: checks what a caller gives, and translates between strings and the facade. */
import type { BestMove, EngineOptions, Line, SearchOptions, SnailEngine } from "../api";
import { makeCoordinates } from "../chess/coordinates";
import { parseFen, START_FEN } from "../chess/fen";
import { Game } from "../chess/game";
import { legalMoves } from "../chess/legal-moves";
import { parseMove } from "../chess/parse-move";
import { makeSan, makeSanLine } from "../chess/san";
import { Board } from "../core/board/board";
import { Move } from "../core/board/move";
import { blaming, InputError } from "../errors/input-error";
import { quote } from "../errors/printable";
import { Host } from "../host/host";
import { Ini, loadIni } from "../settings/ini";
import { SettingsStack } from "../settings/stack";
import { choose, Layer } from "../settings/values";
import { Engine } from "./engine";
import { UNWEAKENED } from "./levels";
import { Limits, PvLine, RunningSearch, SearchRequest } from "./search-types";

const DEFAULT_LIMITS: Limits = { moveTime: 1000 };

interface Question {
  game: Game;
  request: SearchRequest;
  signal?: AbortSignal;
}

export class LibraryEngine implements SnailEngine {
  private readonly engine: Engine;
  /** What to call to make each unfinished search fail. */
  private readonly cancellers = new Set<(reason: unknown) => void>();
  private closed?: Promise<void>;

  constructor(host: Host, { settings = {}, iniFile, onNotice = host.warn }: EngineOptions) {
    const chosen: Layer = {};
    for (const [name, value] of Object.entries(settings))
      if (value !== undefined) choose(chosen, name, String(value));
    const ini: Ini = iniFile === undefined ? { layer: {}, problems: [] } : loadIni(host.files, iniFile);
    if (iniFile !== undefined && ini.path === undefined) throw new InputError(ini.problems[0]);
    for (const problem of ini.problems) onNotice(problem);
    this.engine = new Engine(host, new SettingsStack(ini.layer, chosen).settings, onNotice);
  }

  async bestMove(options: SearchOptions = {}): Promise<BestMove | undefined> {
    const question = this.readQuestion(options, DEFAULT_LIMITS);
    const { game, request } = question;
    if (legalMoves(game.board).length === 0) return undefined;
    request.usesBook = true;
    const { move, line, isFromBook } = await this.start(question).result;
    const best = { move: makeCoordinates(move, game.chess960), san: makeSan(game.board, move) };
    return isFromBook ? best : { ...best, line: describeLine(game, line) };
  }

  async *analyse(options: SearchOptions = {}): AsyncGenerator<Line> {
    const question = this.readQuestion(options, {});
    if (legalMoves(question.game.board).length === 0) return;
    const lines: PvLine[] = [];
    let wake = (): void => {};
    question.request.onLine = (line) => {
      if (line.bound === "exact" && line.depth > 0 && !line.isRepeat) lines.push(line);
      wake();
    };
    question.request.settings = UNWEAKENED;
    const search = this.start(question);
    let isOver = false;
    const end = (): void => {
      isOver = true;
      wake();
    };
    search.result.then(end, end);
    try {
      while (!isOver || lines.length > 0) {
        this.assertWanted(question.signal);
        const line = lines.shift();
        if (line) yield describeLine(question.game, line);
        else await new Promise<void>((resolve) => (wake = resolve));
      }
      await search.result;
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

  private assertWanted(signal?: AbortSignal): void {
    if (this.closed) throw closedError();
    signal?.throwIfAborted();
  }

  private readQuestion(options: SearchOptions, defaultLimits: Limits): Question {
    this.assertWanted(options.signal);
    const game = new Game(parseFen(options.fen ?? START_FEN, options.chess960));
    for (const text of listed(options.moves, "moves") ?? []) game.play(readMove(game.board, text));
    const searchMoves = listed(options.searchMoves, "searchMoves")?.map((text) => readMove(game.board, text));
    if (searchMoves?.length === 0)
      throw new InputError("searchMoves is empty, which leaves nothing to search");
    const limits = readLimits(options) ?? defaultLimits;
    return {
      game,
      request: { setup: game.start, moves: game.moves, limits, searchMoves },
      signal: options.signal,
    };
  }

  /** A cancelled search fails at once, even while it still waits behind another. */
  private start({ request, signal }: Question): Pick<RunningSearch, "result" | "stop"> {
    const search = this.engine.search(request);
    let cancel: (reason: unknown) => void;
    const cancelled = new Promise<never>((_, reject) => {
      cancel = (reason) => {
        search.stop();
        reject(reason);
      };
      this.cancellers.add(cancel);
    });
    const searched = search.result.then((result) =>
      result.failure ? Promise.reject(result.failure) : result,
    );
    const onAbort = (): void => cancel(signal?.reason);
    signal?.addEventListener("abort", onAbort);
    const result = Promise.race([cancelled, searched]).finally(() => {
      this.cancellers.delete(cancel);
      signal?.removeEventListener("abort", onAbort);
    });
    return { result, stop: () => search.stop() };
  }
}

function readMove(board: Board, text: string): Move {
  return blaming(`cannot play ${quote(String(text))}:`, () => parseMove(board, String(text)));
}

function listed(moves: readonly string[] | undefined, name: string): readonly string[] | undefined {
  if (moves === undefined || Array.isArray(moves)) return moves;
  throw new InputError(`${name} must be an array of strings`);
}

function readLimits({ depth, nodes, moveTime, clock }: SearchOptions): Limits | undefined {
  if ([depth, nodes, moveTime, clock].every((limit) => limit === undefined)) return undefined;
  return {
    depth: optionalLimit(depth, "depth"),
    nodes: optionalLimit(nodes, "nodes"),
    moveTime: optionalLimit(moveTime, "moveTime"),
    clock: clock && {
      remaining: wholeAtLeast(0, clock.remaining, "clock.remaining"),
      increment: wholeAtLeast(0, clock.increment ?? 0, "clock.increment"),
      movesToGo: optionalLimit(clock.movesToGo, "clock.movesToGo"),
    },
  };
}

function optionalLimit(value: number | undefined, name: string): number | undefined {
  return value === undefined ? undefined : wholeAtLeast(1, value, name);
}

function wholeAtLeast(least: number, value: number, name: string): number {
  if (Number.isFinite(value) && value >= least) return Math.floor(value);
  throw new InputError(`${name} must be a number of at least ${least}, not ${quote(String(value))}`);
}

function describeLine(game: Game, { rank, depth, score, pv, nodes, time }: PvLine): Line {
  const coordinates = pv.map((move) => makeCoordinates(move, game.chess960));
  return { rank, depth, score, pv: coordinates, san: makeSanLine(game.board, pv), nodes, time };
}

function closedError(): Error {
  return new Error("the engine is closed");
}
