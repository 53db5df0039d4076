import { InputError } from "../../../../engine/errors/input-error";
import { Clock } from "../../clock";
import { EngineProcess } from "../../engines/engine-process";
import { parseUciInfo, setUciOption, uciHandshake, UciIdentity, uciReady } from "../../engines/uci";
import { RefereedGame } from "../referee/game";
import { STANDARD_FEN, writeCoordinates, writePosition } from "../referee/notation";
import { otherSide, Side } from "../referee/position";
import { Answer, EngineSpec, Player, TimedAnswer, timedAnswer } from "./player";

export class UciPlayer implements Player {
  readonly isReusable = true;
  private identity: UciIdentity = { options: new Map() };
  private setUp = "";
  /** The reply that the engine said it expects. */
  private expected?: string;
  /** The reply that it is thinking about now. */
  private ponderingOn?: string;

  constructor(
    readonly process: EngineProcess,
    private readonly spec: EngineSpec,
    private readonly patienceMs: number,
  ) {}

  get ownName(): string | undefined {
    return this.identity.name;
  }

  async greet(): Promise<void> {
    this.identity = await uciHandshake(this.process);
    if (this.offers("Ponder")) this.setOption("Ponder", String(this.spec.ponder));
    if (!this.spec.chess960) return;
    if (!this.offers("UCI_Chess960")) throw new InputError(`${this.process.name} does not play Chess960`);
    this.setOption("UCI_Chess960", "true");
  }

  offers(option: string): boolean {
    return this.identity.options.has(option.toLowerCase());
  }

  setOption(name: string, value: string): void {
    setUciOption(this.process, this.identity, name, value);
  }

  async newGame(game: RefereedGame): Promise<void> {
    const fen = writePosition(game.start, game.chess960);
    this.setUp = fen === STANDARD_FEN ? "position startpos" : `position fen ${fen}`;
    this.process.send("ucinewgame");
    await uciReady(this.process);
  }

  async think(game: RefereedGame, clocks: readonly Clock[], timeoutMs: number): Promise<TimedAnswer> {
    const isPonderHit = this.ponderingOn !== undefined && this.ponderingOn === game.moves.at(-1)?.coordinates;
    if (isPonderHit) this.ponderingOn = undefined;
    else await this.stopPondering();
    const request = isPonderHit
      ? ["ponderhit"]
      : [this.position(game), `go ${limits(clocks, game.position.turn)}`];

    // Only the last score matters, so the others are never parsed.
    let report: string | undefined;
    const parse = (line: string): Answer | undefined => {
      if (line.startsWith("info")) {
        if (line.includes(" score ") && !/^info string| multipv (?!1\b)/.test(line)) report = line;
        return undefined;
      }
      const [word, text = "", , expected] = line.split(/\s+/);
      if (word !== "bestmove") return undefined;
      this.expected = expected;
      return { kind: "move", text, score: report ? parseUciInfo(report) : undefined };
    };
    return timedAnswer(this.process, request, parse, timeoutMs);
  }

  ponder(game: RefereedGame, clocks: readonly Clock[]): void {
    const move = this.spec.ponder && this.offers("Ponder") && this.expected && game.find(this.expected);
    // Engines differ wildly in what they do when asked to search a position that has no moves.
    if (!move || game.position.after(move).legalMoves().next().done) return;
    this.ponderingOn = writeCoordinates(game.position, move, game.chess960);
    const go = `go ponder ${limits(clocks, otherSide(game.position.turn))}`;
    this.process.send(this.position(game, this.ponderingOn), go);
  }

  endGame(): Promise<void> {
    return this.stopPondering();
  }

  private async stopPondering(): Promise<void> {
    if (this.ponderingOn === undefined) return;
    this.ponderingOn = undefined;
    this.process.send("stop");
    await this.process.readUntil((line) => line.startsWith("bestmove") || undefined, this.patienceMs);
  }

  private position(game: RefereedGame, ...further: string[]): string {
    const moves = [...game.moves.map((move) => move.coordinates), ...further];
    return moves.length > 0 ? `${this.setUp} moves ${moves.join(" ")}` : this.setUp;
  }
}

function limits(clocks: readonly Clock[], side: Side): string {
  const own = clocks[side];
  const { timeControl, moveTimeMs, depth, nodes } = own.limits;
  const fields: [string, number | undefined][] = [];
  if (timeControl) {
    // An opponent without a clock is shown with ours. Some engines take a time of 0 for no limit.
    const [white, black] = clocks.map((clock) => (clock.limits.timeControl ? clock : own));
    fields.push(["wtime", Math.max(1, white.remainingMs)], ["btime", Math.max(1, black.remainingMs)]);
    fields.push(
      ["winc", white.limits.timeControl?.incrementMs],
      ["binc", black.limits.timeControl?.incrementMs],
    );
  }
  fields.push(["movestogo", own.movesToGo], ["movetime", moveTimeMs], ["depth", depth], ["nodes", nodes]);
  return fields.flatMap(([name, value]) => (value ? [name, Math.floor(value)] : [])).join(" ");
}
