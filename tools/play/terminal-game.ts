import { InvalidArgumentError } from "commander";
import { Game, resultLine } from "../../engine/chess/game";
import { legalMoves } from "../../engine/chess/legal-moves";
import { colorName } from "../../engine/chess/names";
import { parseMove } from "../../engine/chess/parse-move";
import { makeSan } from "../../engine/chess/san";
import { Setup } from "../../engine/chess/setup";
import { Move, NO_MOVE } from "../../engine/core/board/move";
import { Color, opponent } from "../../engine/core/board/pieces";
import { now } from "../../engine/core/platform";
import { InputError } from "../../engine/errors/input-error";
import { printable, quote } from "../../engine/errors/printable";
import { Limits, SearchResult } from "../../engine/runtime/search-types";
import { ENGINE_NAME, Handled, parseCommand } from "../../protocol/adapter";
import { GameController } from "../../protocol/controller";
import { logFolder } from "../../protocol/log/folder";
import { numberedMove } from "../../protocol/log/format";
import { Purpose, Thought } from "../../protocol/thought";
import { parseTimeControl, TimeControl } from "../shared/clock";
import { limitsOf } from "../shared/search-limits";
import { CasualGame } from "./casual-game";
import { loadGame } from "./load";
import { acceptsDraw, describeChances } from "./opinions";
import { PgnSaver } from "./pgn-saver";
import { drawBoard } from "./picture";
import { chooseStrength, describeStrength } from "./strength";

export interface Terminal {
  /** Blocks until a line is typed; `undefined` at the end of input. */
  ask(prompt: string): string | undefined;
  print(text: string): void;
  /** In milliseconds, for the clocks. */
  now(): number;
  isColored: boolean;
}

export interface Terms {
  start: Setup;
  human: Color;
  /** For each of Snail's moves, beside any clock. */
  limits: Limits;
  timeControl?: TimeControl;
  review(pgn: string): Promise<unknown>;
}

const AFTER_THE_END = 'Type "review" to see where the game turned, or "save", "undo", "new" or "quit".';

const SYNONYMS = new Map(Object.entries({ "?": "help", exit: "quit", q: "quit", takeback: "undo" }));

/** A person against Snail, a line at a time. */
export class TerminalGame {
  private casual: CasualGame;
  private timeControl?: TimeControl;
  private turnStartedAt = 0;
  private isFlipped = false;
  private saver = new PgnSaver();
  private hasQuit = false;

  private readonly commands = new Map<string, { help: string; run: (rest: string) => Handled }>([
    ["undo", { help: "take back your last move", run: () => this.undo() }],
    ["hint", { help: "ask what Snail would play", run: () => this.hint() }],
    ["eval", { help: "ask how you stand", run: () => this.evaluate() }],
    ["moves", { help: "list the legal moves", run: () => this.listMoves() }],
    ["board", { help: "show the board again", run: () => this.showBoard() }],
    ["flip", { help: "turn the board round", run: () => this.flip() }],
    ["fen", { help: "show the position as a FEN", run: () => this.terminal.print(this.game.fen()) }],
    [
      "level",
      { help: "show or set Snail's strength: level 5, level 1500", run: (text) => this.setLevel(text) },
    ],
    [
      "clock",
      { help: "show or set the clocks: clock 5:00+3, clock off", run: (text) => this.setClock(text) },
    ],
    ["save", { help: "save the game as PGN; a file name may follow", run: (name) => this.save(name) }],
    ["load", { help: "go on from a FEN, or from the game in a PGN file", run: (text) => this.load(text) }],
    ["swap", { help: "change sides with Snail", run: () => this.swap() }],
    ["draw", { help: "offer a draw", run: () => this.offerDraw() }],
    ["resign", { help: "give up this game", run: () => this.resign() }],
    ["review", { help: "look for the mistakes in this game", run: () => this.review() }],
    ["new", { help: "start again", run: () => this.begin(new Game(this.terms.start), this.casual.human) }],
    ["help", { help: "show this list", run: () => this.help() }],
    ["quit", { help: "leave", run: () => void (this.hasQuit = true) }],
  ]);

  constructor(
    private readonly controller: GameController,
    private readonly terminal: Terminal,
    private readonly terms: Terms,
  ) {
    this.timeControl = terms.timeControl;
    this.casual = new CasualGame(new Game(terms.start), terms.human);
  }

  async run(): Promise<void> {
    this.terminal.print(`${ENGINE_NAME}. Type a move, such as Nf3 or g1f3, or "help".`);
    this.explainShortClock();
    await this.controller.ready();
    this.begin(this.game, this.terms.human);
    while (!this.hasQuit) {
      const { ending, isHumansTurn } = this.casual;
      if (!ending && !isHumansTurn) await this.answer();
      else await this.obey(this.terminal.ask(ending ? "> " : this.prompt()) ?? "quit");
    }
    this.closeLog();
    const { stack } = this.controller;
    if (stack.settings.Log) this.terminal.print(`The logs are in ${printable(logFolder(stack))}`);
  }

  private get game(): Game {
    return this.casual.game;
  }

  private get elapsed(): number {
    return this.terminal.now() - this.turnStartedAt;
  }

  private get strength(): string {
    return describeStrength(this.controller.stack.settings);
  }

  private prompt(): string {
    const clocks = this.casual.describeClocks(this.elapsed);
    return clocks ? `${clocks}. Your move: ` : "Your move: ";
  }

  private async obey(text: string): Promise<void> {
    const { line, name, rest } = parseCommand(text, now());
    const word = name.toLowerCase();
    const command = this.commands.get(SYNONYMS.get(word) ?? word);
    if (this.casual.flagFalls(this.elapsed)) {
      this.showEnding();
      if (!command) return;
    }
    try {
      if (command) await command.run(rest);
      else if (line !== "") this.play(this.readMove(line));
    } catch (error) {
      if (!(error instanceof InputError || error instanceof InvalidArgumentError)) throw error;
      this.terminal.print(printable(error.message));
    }
  }

  private readMove(text: string): Move {
    this.assertPlaying();
    if (!this.casual.isHumansTurn) throw new InputError("It is Snail's move.");
    try {
      return parseMove(this.game.board, text.replace(/^\d+\s*\.+/, ""));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      throw new InputError(`Cannot play ${quote(text)}: ${error.message}. Try "moves" or "help".`);
    }
  }

  private assertPlaying(): void {
    if (this.casual.ending) throw new InputError(`The game is over. ${AFTER_THE_END}`);
  }

  private begin(game: Game, human: Color): void {
    this.closeLog();
    this.controller.newGame();
    this.controller.setUp(() => game);
    this.casual = new CasualGame(game, human, this.timeControl);
    this.saver = new PgnSaver();
    this.terminal.print(`You play ${colorName(human)}.`);
    this.startTurn();
  }

  private play(move: Move): void {
    this.casual.play(move, this.elapsed);
    this.startTurn();
  }

  private startTurn(): void {
    this.showBoard();
    this.turnStartedAt = this.terminal.now();
  }

  private async answer(): Promise<void> {
    const { clock } = this.casual;
    const { thought, answer } = await this.think(
      "play",
      clock ? { ...this.terms.limits, clock } : this.untimedLimits(),
    );
    if (this.casual.flagFalls(this.elapsed)) return this.showEnding();
    if (answer.move === NO_MOVE)
      return this.obey(this.terminal.ask("Snail could not move. Press Enter to try again: ") ?? "quit");
    this.terminal.print(`Snail plays ${numberedMove(this.game.board, answer.move)}`);
    this.controller.record(thought, answer);
    this.casual.strengths.add(this.strength);
    this.play(answer.move);
  }

  private async hint(): Promise<void> {
    const { move } = await this.consult("hint");
    this.terminal.print(`Snail would play ${makeSan(this.game.board, move)}.`);
  }

  private async evaluate(): Promise<void> {
    const { line } = await this.consult("study");
    this.terminal.print(describeChances(line, this.game.board));
  }

  private async offerDraw(): Promise<void> {
    const { line } = await this.consult("study");
    if (!acceptsDraw(line.score, this.game.board)) return this.terminal.print("Snail plays on.");
    this.casual.declared = { result: "1/2-1/2", reason: "Draw agreed" };
    this.showEnding();
  }

  /** At full strength. */
  private async consult(purpose: "hint" | "study"): Promise<SearchResult> {
    this.assertPlaying();
    const { answer } = await this.offTheClock(() => this.think(purpose, this.untimedLimits()));
    if (answer.move === NO_MOVE) throw new InputError("Snail could not search this position.");
    return answer;
  }

  private async offTheClock<T>(work: () => Promise<T>): Promise<T> {
    const { elapsed } = this;
    const result = await work();
    this.turnStartedAt = this.terminal.now() - elapsed;
    return result;
  }

  private untimedLimits(): Limits {
    const { limits } = this.terms;
    return (limits.depth ?? limits.moveTime) ? limits : limitsOf({});
  }

  private think(purpose: Purpose, limits: Limits): Promise<{ thought: Thought; answer: SearchResult }> {
    return new Promise((resolve) => {
      this.controller.think({
        purpose,
        limits: { ...limits, startedAt: now() },
        onAnswer: (answer, thought) => resolve({ thought, answer }),
      });
    });
  }

  private undo(): void {
    this.casual.undo();
    this.startTurn();
  }

  private flip(): void {
    this.isFlipped = !this.isFlipped;
    this.showBoard();
  }

  private setLevel(text: string): void {
    if (text !== "") chooseStrength(this.controller.stack, text);
    this.terminal.print(`Snail plays at ${this.strength}.`);
  }

  private setClock(text: string): void {
    if (text !== "") {
      this.timeControl = text.toLowerCase() === "off" ? undefined : parseTimeControl(text);
      this.casual.setClocks(this.timeControl);
      this.explainShortClock();
      this.turnStartedAt = this.terminal.now();
    }
    this.terminal.print(
      this.casual.describeClocks(this.casual.ending ? 0 : this.elapsed) || "There is no clock.",
    );
  }

  /** Engine testers read 5+3 as seconds, and club players as minutes. */
  private explainShortClock(): void {
    const seconds = (this.timeControl?.baseMs ?? Infinity) / 1000;
    if (seconds < 60)
      this.terminal.print(`The clock counts seconds. For minutes, write ${Math.ceil(seconds)}:00.`);
  }

  private async load(text: string): Promise<void> {
    const game = await loadGame(text);
    this.begin(game, game.board.sideToMove);
  }

  private swap(): void {
    this.assertPlaying();
    this.casual.human = opponent(this.casual.human);
    this.terminal.print(`You play ${colorName(this.casual.human)}.`);
  }

  private resign(): void {
    this.assertPlaying();
    this.casual.lose(this.casual.human, `${colorName(this.casual.human)} resigns`);
    this.showEnding();
  }

  private async review(): Promise<void> {
    if (this.game.moves.length === 0) throw new InputError("There is no move to review.");
    await this.offTheClock(() => this.terms.review(this.casual.pgn(this.strength)));
  }

  private listMoves(): void {
    this.assertPlaying();
    const { board } = this.game;
    const names = legalMoves(board).map((move) => makeSan(board, move));
    this.terminal.print(names.sort().join(" "));
  }

  private save(name: string): void {
    this.terminal.print(`Saved to ${this.saver.save(this.casual.pgn(this.strength), name)}`);
  }

  private help(): void {
    this.terminal.print("Type a move as e4, Nf3, g1f3, exd5, O-O or e8=Q, in either letter case. Or:");
    for (const [name, { help }] of this.commands) this.terminal.print(`  ${name.padEnd(8)}${help}`);
  }

  private showBoard(): void {
    const bottom = this.isFlipped ? opponent(this.casual.human) : this.casual.human;
    this.terminal.print(`\n${drawBoard(this.game.board, bottom, this.terminal.isColored)}\n`);
    this.showEnding();
  }

  private showEnding(): void {
    const { ending } = this.casual;
    if (ending) this.terminal.print(`${ending.reason}: ${ending.result}. ${AFTER_THE_END}`);
  }

  private closeLog(): void {
    const { declared } = this.casual;
    this.controller.log.follow(this.game);
    this.controller.log.close(declared && resultLine(declared));
  }
}
