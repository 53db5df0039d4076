import { InputError } from "../../engine/errors/input-error";
import { printable } from "../../engine/errors/printable";
import { EngineProcess } from "../shared/engines/engine-process";
import { setUciOption, uciHandshake, uciReady } from "../shared/engines/uci";
import { ScoredLine, TrainingGame } from "./game";
import { GAMES_PER_BATCH, Plan } from "./plan";

export interface TeacherSpec {
  command: string[];
  /** UCI options, as name and value. */
  options: [string, string][];
  timeoutMs: number;
}

/** Set where the teacher offers them. A second thread or a book would make its answers unrepeatable. */
const USUAL_OPTIONS = { Threads: "1", OwnBook: "false" };

/**
 * UCI lets us send a search only once the last has ended, which leaves the teacher waiting for us each time.
 * These teachers are known to queue searches instead.
 */
const QUEUES_SEARCHES = /^Stockfish \d+(\.\d+)?$/;

/** Under half of what the quickest search takes, so the queue never runs dry while we nap. */
const NAP_MS_PER_QUEUED_SEARCH = 0.08;
const NEVER_SIGNALLED = new Int32Array(new SharedArrayBuffer(4));

/** Picking out these three fields is several times cheaper than `parseUciInfo`. */
const RANK = / multipv (\d+)/;
const EXACT_SCORE = / score (cp|mate) ([-+]?\d+)\b(?! (?:lower|upper)bound)/;
const PV = / pv((?: [a-h][1-8][a-h][1-8][nbrq]?)+)/;

/** A UCI engine that plays batches of training games. */
export class Teacher {
  name = "";
  /** What it told its user while it was being set up. */
  readonly remarks: string[] = [];
  private isStarted = false;
  private readonly engine: EngineProcess;
  private readonly games: TrainingGame[];

  constructor(
    private readonly spec: TeacherSpec,
    private readonly plan: Plan,
  ) {
    this.engine = new EngineProcess(spec.command, {
      onRemark: (remark) => this.isStarted || this.remarks.push(remark),
    });
    this.games = Array.from({ length: GAMES_PER_BATCH }, () => new TrainingGame(plan));
  }

  async start(): Promise<void> {
    const { engine, spec, plan } = this;
    const identity = await uciHandshake(engine, spec.timeoutMs);
    this.name = printable(identity.name ?? engine.name);
    const usual = Object.entries(USUAL_OPTIONS).filter(([name]) => identity.options.has(name.toLowerCase()));
    if (identity.options.has("multipv")) usual.push(["MultiPV", String(plan.multiPv)]);
    else if (plan.multiPv > 1) throw new InputError(`${this.name} has no MultiPV option; use --multipv 1`);
    for (const [name, value] of [...usual, ...spec.options]) setUciOption(engine, identity, name, value);
    await uciReady(engine, spec.timeoutMs);
    this.isStarted = true;
  }

  /** The records of one batch, game after game. */
  async playBatch(batch: number): Promise<Uint8Array> {
    this.engine.send("ucinewgame");
    await uciReady(this.engine, this.spec.timeoutMs);
    this.games.forEach((game, index) => game.start(batch * GAMES_PER_BATCH + index));
    await this.playOut(this.games.filter((game) => !game.isOver));
    const bytes = Buffer.concat(this.games.map((game) => game.records.bytes));
    if (bytes.length > 0) return bytes;
    throw new InputError(`${this.name} printed no line with a score and moves in ${GAMES_PER_BATCH} games`);
  }

  stop(): Promise<void> {
    return this.engine.kill();
  }

  /** The games take turns. The order of searches is the same whether or not they are sent ahead. */
  private async playOut(turns: TrainingGame[]): Promise<void> {
    const mostSent = QUEUES_SEARCHES.test(this.name) ? GAMES_PER_BATCH : 1;
    let sent = 0;
    while (turns.length > 0) {
      // Topping the queue up only when it is half empty saves writes.
      if (sent <= Math.min(turns.length, mostSent) >> 1) {
        const asked = turns.slice(sent, mostSent);
        this.engine.send(...asked.flatMap((game) => [`position fen ${game.fen}`, `go ${this.plan.limit}`]));
        sent += asked.length;
        // Blocking lets the answers pile up. Being woken for each line costs more than reading it.
        if (sent > 1) Atomics.wait(NEVER_SIGNALLED, 0, 0, sent * NAP_MS_PER_QUEUED_SEARCH);
      }
      const game = turns.shift()!;
      await this.hearSearch(game);
      sent--;
      if (!game.isOver) turns.push(game);
    }
  }

  private async hearSearch(game: TrainingGame): Promise<void> {
    const lines = new Array<ScoredLine | undefined>(this.plan.multiPv);
    const bestMove = await this.engine.readUntil((text) => {
      if (text.startsWith("bestmove")) return text.split(/\s+/)[1] ?? "";
      const score = EXACT_SCORE.exec(text);
      const pv = score && PV.exec(text);
      if (!pv) return undefined;
      const rank = Number(RANK.exec(text)?.[1] ?? 1);
      const cp = score[1] === "cp" ? Number(score[2]) : Infinity;
      if (rank <= lines.length) lines[rank - 1] = { cp, pv: pv[1].slice(1).split(" ") };
      return undefined;
    }, this.spec.timeoutMs);
    game.advance(
      lines.filter((line) => line !== undefined),
      bestMove,
    );
  }
}
