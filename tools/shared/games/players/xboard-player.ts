import { InputError } from "../../../../engine/errors/input-error";
import { Clock, Limits } from "../../clock";
import { EngineFailure, EngineProcess } from "../../engines/engine-process";
import { checkedValue, EngineOption, READY_TIMEOUT_MS, unknownOption } from "../../engines/uci";
import { DRAW, lossFor, PlayedMove, RefereedGame, Result } from "../referee/game";
import { squareName, STANDARD_FEN, writePosition } from "../referee/notation";
import { BLACK, otherSide, Position, Side, WHITE } from "../referee/position";
import { Answer, EngineSpec, Player, Score, TimedAnswer, timedAnswer } from "./player";

/** An engine that announces nothing for this long speaks protocol 1. */
const FEATURE_WAIT_MS = 5000;

/** We send neither SAN nor signals. */
const REJECTED_FEATURES = ["san=1", "sigint=1", "sigterm=1"];

/** The protocol has no search without a time, so a depth alone comes with one that is never reached. */
const AMPLE_SECONDS = 3600;
const MATE_SCORE = 100_000;

export class XboardPlayer implements Player {
  private readonly features = new Map<string, string>();
  private readonly options = new Map<string, EngineOption>();
  private pings = 0;
  private movesKnown = 0;
  private isInForceMode = true;

  constructor(
    readonly process: EngineProcess,
    private readonly spec: EngineSpec,
  ) {}

  get ownName(): string | undefined {
    return this.features.get("myname");
  }

  /** Without `ping` there is no telling one game's last words from the next game's first. */
  get isReusable(): boolean {
    return this.has("ping") && this.features.get("reuse") !== "0";
  }

  async greet(): Promise<void> {
    this.process.send("xboard", "protover 2");
    try {
      await this.process.readUntil((line) => this.readFeatures(line), FEATURE_WAIT_MS);
    } catch (error) {
      if (!(error instanceof EngineFailure && error.kind === "hang")) throw error;
    }
    while (this.features.get("done") === "0") {
      await this.process.readUntil((line) => this.readFeatures(line), READY_TIMEOUT_MS);
    }
    this.checkAbilities();
  }

  offers(option: string): boolean {
    return this.options.has(option.toLowerCase()) || this.commandFor(option) !== undefined;
  }

  setOption(name: string, value: string): void {
    const option = this.options.get(name.toLowerCase());
    const command = this.commandFor(name);
    if (option?.type === "button") {
      this.process.send(`option ${option.name}`);
    } else if (option) {
      const checked = checkedValue(this.process, option, value);
      this.process.send(
        `option ${option.name}=${option.type === "check" ? Number(checked === "true") : checked}`,
      );
    } else if (command) {
      const count = checkedValue(this.process, { name, type: "spin", min: 0, choices: [] }, value);
      this.process.send(`${command} ${count}`);
    } else {
      throw unknownOption(this.process, name, this.options.values());
    }
  }

  async newGame(game: RefereedGame): Promise<void> {
    this.movesKnown = 0;
    this.isInForceMode = true;
    this.process.send(
      "new",
      ...(game.chess960 ? ["variant fischerandom"] : []),
      "force",
      ...this.setUp(game),
      ...limitCommands(this.spec.limits),
      "post",
      this.spec.ponder ? "hard" : "easy",
      ...this.unseenMoves(game),
    );
    if (!this.has("ping")) return;
    const pong = new RegExp(`^pong\\s+${++this.pings}$`);
    this.process.send(`ping ${this.pings}`);
    await this.process.readUntil((line) => pong.test(line) || undefined, READY_TIMEOUT_MS);
  }

  think(game: RefereedGame, clocks: readonly Clock[], timeoutMs: number): Promise<TimedAnswer> {
    const side = game.position.turn;
    // Once it has a colour the engine answers each move by itself, and is free to ponder in between.
    const request = [...this.clockCommands(clocks, side), ...this.unseenMoves(game)];
    if (this.isInForceMode) request.push("go");
    this.isInForceMode = false;
    this.movesKnown++;

    let score: Score | undefined;
    const parse = (line: string): Answer | undefined => {
      const thinking = /^(\d+)\S?\s+([-+]?\d+)\s+\d+\s+\d+/.exec(line);
      if (!thinking) return readAnswer(line, side, score);
      score = readScore(Number(thinking[1]), Number(thinking[2]));
      return undefined;
    };
    return timedAnswer(this.process, request, parse, timeoutMs);
  }

  async endGame(result: Result, reason: string): Promise<void> {
    this.process.send(`result ${result} {${reason.replace(/[{}]/g, "")}}`, "force");
  }

  private has(feature: string): boolean {
    return this.features.get(feature) === "1";
  }

  /** The protocol has commands of its own for what UCI calls Hash and Threads. */
  private commandFor(option: string): string | undefined {
    if (/^hash$/i.test(option) && this.has("memory")) return "memory";
    return /^threads$/i.test(option) && this.has("smp") ? "cores" : undefined;
  }

  /** True if the line has a `done`. */
  private readFeatures(line: string): true | undefined {
    if (!/^feature\s/.test(line)) return undefined;
    for (const [whole, name, quoted, bare] of line.matchAll(/(\w+)=(?:"([^"]*)"|(\S+))/g)) {
      if (name === "option") this.readOption(quoted ?? bare);
      else this.features.set(name, quoted ?? bare);
      this.process.send(`${REJECTED_FEATURES.includes(whole) ? "rejected" : "accepted"} ${name}`);
    }
    return /\sdone=/.test(line) || undefined;
  }

  private readOption(text: string): void {
    const [, name, kind, rest] = /^(.+?)\s+-([a-z]+)\s*(.*)/.exec(text) ?? [];
    if (!name) return;
    const type = { slider: "spin", save: "button", reset: "button" }[kind] ?? kind;
    const [, min, max] = type === "spin" ? rest.split(/\s+/).map(Number) : [];
    const choices =
      type === "combo" ? rest.split("///").map((choice) => choice.trim().replace(/^\*/, "")) : [];
    this.options.set(name.toLowerCase(), { name, type, min, max, choices });
  }

  private checkAbilities(): void {
    const { name } = this.process;
    const { nodes, timeControl, moveTimeMs } = this.spec.limits;
    if (this.spec.chess960 && !this.features.get("variants")?.includes("fischerandom")) {
      throw new InputError(`${name} does not play Chess960`);
    }
    if (nodes && !this.has("nps")) throw new InputError(`${name} cannot be limited by nodes: it lacks nps=1`);
    if (nodes && (timeControl || moveTimeMs)) {
      throw new InputError(`${name} speaks xboard, which cannot limit both nodes and time`);
    }
  }

  private setUp({ start, chess960 }: RefereedGame): string[] {
    // Engines count a period's moves by the move number.
    const fen = writePosition(start, chess960).replace(/\d+$/, "1");
    if (fen === STANDARD_FEN) return [];
    if (this.has("setboard")) return [`setboard ${fen}`];
    // `edit` leaves the side to move alone, so Black gets the turn by a move made beforehand.
    const passTurn = start.turn === BLACK ? [this.moveCommand({ san: "a3", coordinates: "a2a3" })] : [];
    return [...passTurn, "edit", "#", ...placements(start, WHITE), "c", ...placements(start, BLACK), "."];
  }

  private unseenMoves(game: RefereedGame): string[] {
    const unseen = game.moves.slice(this.movesKnown);
    this.movesKnown = game.moves.length;
    return unseen.map((move) => this.moveCommand(move));
  }

  private moveCommand({ san, coordinates }: PlayedMove): string {
    const text = this.spec.chess960 && san.startsWith("O-O") ? san.replace(/[+#]/, "") : coordinates;
    return this.has("usermove") ? `usermove ${text}` : text;
  }

  private clockCommands(clocks: readonly Clock[], side: Side): string[] {
    const own = this.spec.limits.moveTimeMs ?? clocks[side].remainingMs;
    if (own === Infinity || this.features.get("time") === "0") return [];
    const other = clocks[otherSide(side)].remainingMs;
    return [`time ${Math.floor(own / 10)}`, `otim ${Math.floor((other === Infinity ? own : other) / 10)}`];
  }
}

function placements(position: Position, side: Side): string[] {
  return position.squares.flatMap((piece, square) =>
    position.holds(side, square) ? [piece.toUpperCase() + squareName(square)] : [],
  );
}

function limitCommands({ timeControl, moveTimeMs, depth, nodes }: Limits): string[] {
  const depthCap = depth ? [`sd ${depth}`] : [];
  if (nodes) return ["st 1", `nps ${nodes}`, ...depthCap];
  if (!timeControl) return [`st ${moveTimeMs ? moveTimeMs / 1000 : AMPLE_SECONDS}`, ...depthCap];
  const seconds = Math.ceil(timeControl.baseMs / 1000);
  const base = `${Math.floor(seconds / 60)}${seconds % 60 ? `:${String(seconds % 60).padStart(2, "0")}` : ""}`;
  return [`level ${timeControl.moves} ${base} ${timeControl.incrementMs / 1000}`, ...depthCap];
}

function readScore(depth: number, value: number): Score {
  return Math.abs(value) > MATE_SCORE ? { depth, mate: value % MATE_SCORE } : { depth, cp: value };
}

export function readAnswer(line: string, side: Side, score?: Score): Answer | undefined {
  const move = /^(?:move|\d+\.?\s+\.\.\.|my move is:?)\s+(\S+)/i.exec(line);
  if (move) return { kind: "move", text: move[1], score };
  const result = resultClaimed(line, side);
  if (result === lossFor(side)) return { kind: "resign" };
  // Old engines call any command that they do not know an illegal move, so only a complaint about a move counts.
  const isClaim = result || /^illegal move.*([a-h][1-8][a-h][1-8]|O-O)/i.test(line);
  return isClaim ? { kind: "claim", text: line } : undefined;
}

/** The protocol's older forms count too, by how the line starts and in their own case. `side` is to move. */
function resultClaimed(line: string, side: Side): string | undefined {
  if (/^(resign\b|computer resigns|opponent mates|checkmate)/.test(line)) return lossFor(side);
  if (line.startsWith("computer mates")) return lossFor(otherSide(side));
  if (/^(Draw|game is a draw)/.test(line) && !line.includes("offer")) return DRAW;
  // A prompt, `White(1):`, an offer, and a heading that names both sides claim nothing.
  const [, name, resigns] = /^(White(?!.*Black)|Black(?!.*White))(?!\(|.*offer)( resigns)?/.exec(line) ?? [];
  if (!name) return /^(1-0|0-1|1\/2-1\/2)/.exec(line)?.[0];
  const named = name === "White" ? WHITE : BLACK;
  return lossFor(resigns ? named : otherSide(named));
}
