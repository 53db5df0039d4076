/** A conversation in this process, with an engine whose searches end only when a test says so. */
import { setImmediate as turn } from "node:timers/promises";
import { Game } from "../../../engine/chess/game";
import { legalMoves } from "../../../engine/chess/legal-moves";
import { parseMove } from "../../../engine/chess/parse-move";
import { NO_MOVE } from "../../../engine/core/board/move";
import { Limits, PvLine, SearchRequest, SearchResult } from "../../../engine/runtime/search-types";
import { SettingsStack } from "../../../engine/settings/stack";
import { Settings } from "../../../engine/settings/table";
import { Layer } from "../../../engine/settings/values";
import { Conversation } from "../../../protocol/conversation";
import { stackOf } from "../../support/stacks";

export class ScriptedSearch {
  readonly game: Game;
  readonly result: Promise<SearchResult>;
  limits: Limits;
  isOver = false;
  fail!: (cause: Error) => void;
  private settle!: (result: SearchResult) => void;

  constructor(
    readonly request: SearchRequest,
    readonly settings: Settings,
    previous?: ScriptedSearch,
  ) {
    this.game = new Game(request.setup, request.moves);
    this.limits = request.limits;
    const ended = new Promise<SearchResult>(
      (resolve, reject) => ([this.settle, this.fail] = [resolve, reject]),
    );
    // Like the real engine's, its results come in the order asked.
    this.result = Promise.allSettled([previous?.result]).then(() => ended);
  }

  /** The limits without the moment they started, which no test can know. */
  get bounds() {
    return JSON.parse(JSON.stringify({ ...this.limits, startedAt: undefined }));
  }

  /** Without a `pv`, the line is the first move that may be searched. */
  report(pv?: string, fields: Partial<PvLine> = {}): PvLine {
    const game = new Game(this.game.start, this.game.moves);
    for (const move of pv?.split(" ") ?? []) game.play(parseMove(game.board, move));
    const first = (this.request.searchMoves ?? legalMoves(this.game.board)).slice(0, 1);
    const line: PvLine = {
      ...{ rank: 1, depth: 5, selectiveDepth: 9, score: { cp: 25 }, bound: "exact" },
      ...{ nodes: 12345, time: 1230, hashFull: 7 },
      pv: pv ? game.moves.slice(this.game.moves.length) : first,
      ...fields,
    };
    this.request.onLine?.(line);
    return line;
  }

  finish(pv?: string, fields?: Partial<PvLine>) {
    if (this.isOver) return;
    this.isOver = true;
    const line = this.report(pv, fields);
    this.settle({ move: line.pv[0] ?? NO_MOVE, ponder: line.pv[1] ?? NO_MOVE, line });
  }

  stop() {
    queueMicrotask(() => this.finish());
  }

  setLimits(limits: Limits) {
    this.limits = limits;
  }

  progress() {
    const moves = legalMoves(this.game.board);
    return { depth: 6, nodes: 999, time: 2500, move: moves[0], movesDone: 3, moveCount: moves.length };
  }
}

export class Gui {
  readonly searches: ScriptedSearch[] = [];
  readonly calls: string[] = [];
  readonly conversation: Conversation;
  settings!: Settings;
  notice!: (message: string) => void;
  /** What the engine's `ready` waits for, besides its searches. */
  setUp: Promise<void> = Promise.resolve();
  hasQuit = false;
  private readonly output: string[] = [];

  constructor(ini: Layer | SettingsStack = {}, problems: string[] = []) {
    this.conversation = new Conversation({
      stack: ini instanceof SettingsStack ? ini : stackOf({ Log: false, ...ini }, {}, problems),
      send: (line) => this.output.push(line),
      onQuit: () => (this.hasQuit = true),
      makeEngine: (settings, onNotice) => {
        this.settings = settings;
        this.notice = onNotice;
        return {
          resources: { hashBytes: 2_097_140, hashRecords: 209_714, threads: 1, backend: "wasm" },
          configure: (next) => (this.settings = next),
          refreshFiles() {},
          ready: async () =>
            void (await Promise.allSettled([this.setUp, ...this.searches.map((s) => s.result)])),
          newGame: () => this.calls.push("newGame"),
          clearHash: () => this.calls.push("clearHash"),
          bookMoves: () => [],
          search: (request) =>
            this.searches[this.searches.push(new ScriptedSearch(request, this.settings, this.search)) - 1],
        };
      },
    });
  }

  get search(): ScriptedSearch {
    return this.searches.at(-1)!;
  }

  /** Sends the lines in one write, and gives all that the engine has said since the last call. */
  async say(...lines: string[]): Promise<string[]> {
    this.conversation.read(lines.map((line) => `${line}\n`).join(""));
    await turn();
    return this.output.splice(0);
  }

  /** Ends the latest search with this line. */
  finish(pv?: string, fields?: Partial<PvLine>): Promise<string[]> {
    this.search.finish(pv, fields);
    return this.say();
  }
}

export async function xboardGui(ini?: Layer): Promise<Gui> {
  const gui = new Gui(ini);
  await gui.say("xboard", "protover 2", "new");
  return gui;
}

export async function uciGui(ini?: Layer): Promise<Gui> {
  const gui = new Gui(ini);
  await gui.say("uci");
  return gui;
}

export function withoutInfo(lines: string[]): string[] {
  return lines.filter((line) => !line.startsWith("info depth"));
}
