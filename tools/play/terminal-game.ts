import { Game, Outcome, resultLine } from "../../engine/chess/game";
import { legalMoves } from "../../engine/chess/legal-moves";
import { colorName } from "../../engine/chess/names";
import { parseMove } from "../../engine/chess/parse-move";
import { makePgn, makePgnDate } from "../../engine/chess/pgn";
import { makeSan } from "../../engine/chess/san";
import { Setup } from "../../engine/chess/setup";
import { Move } from "../../engine/core/board/move";
import { Color, opponent, WHITE } from "../../engine/core/board/pieces";
import { now } from "../../engine/core/platform";
import { InputError } from "../../engine/errors/input-error";
import { quote } from "../../engine/errors/printable";
import { Limits, SearchResult } from "../../engine/runtime/search-types";
import { ENGINE_NAME, Handled, parseCommand } from "../../protocol/adapter";
import { GameController } from "../../protocol/controller";
import { numberedMove } from "../../protocol/log/format";
import { Thought } from "../../protocol/thought";
import { PgnSaver } from "./pgn-saver";
import { drawBoard } from "./picture";

export interface Terminal {
  /** Blocks until a line is typed; `undefined` at the end of input. */
  ask(prompt: string): string | undefined;
  print(text: string): void;
  isColored: boolean;
}

export interface Terms {
  start: Setup;
  human: Color;
  /** For each of Snail's moves, and for a hint. */
  limits: Limits;
}

type Ending = Pick<Outcome, "result" | "reason">;

const AFTER_THE_END = 'Type "save", "undo", "new" or "quit".';

const SYNONYMS = new Map(Object.entries({ "?": "help", exit: "quit", q: "quit", takeback: "undo" }));

/** A person against Snail, a line at a time. A draw that could be claimed ends the game. */
export class TerminalGame {
  private human: Color;
  private resignation?: Ending;
  private saver = new PgnSaver();
  private hasQuit = false;

  private readonly commands = new Map<string, { help: string; run: (rest: string) => Handled }>([
    ["undo", { help: "take back your last move", run: () => this.undo() }],
    ["hint", { help: "ask what Snail would play", run: () => this.hint() }],
    ["moves", { help: "list the legal moves", run: () => this.listMoves() }],
    ["board", { help: "show the board again", run: () => this.showBoard() }],
    ["fen", { help: "show the position as a FEN", run: () => this.terminal.print(this.game.fen()) }],
    ["save", { help: "save the game as PGN; a file name may follow", run: (name) => this.save(name) }],
    ["swap", { help: "change sides with Snail", run: () => this.swap() }],
    ["resign", { help: "give up this game", run: () => this.resign() }],
    ["new", { help: "start again", run: () => this.begin() }],
    ["help", { help: "show this list", run: () => this.help() }],
    ["quit", { help: "leave", run: () => void (this.hasQuit = true) }],
  ]);

  constructor(
    private readonly controller: GameController,
    private readonly terminal: Terminal,
    private readonly terms: Terms,
  ) {
    this.human = terms.human;
  }

  async run(): Promise<void> {
    this.terminal.print(`${ENGINE_NAME}. Type a move, such as Nf3 or g1f3, or "help".`);
    await this.controller.ready();
    this.begin();
    while (!this.hasQuit) {
      if (!this.ending() && this.game.board.sideToMove !== this.human) await this.answer();
      else await this.obey(this.terminal.ask(this.ending() ? "> " : "Your move: ") ?? "quit");
    }
    this.closeLog();
  }

  private get game(): Game {
    return this.controller.game;
  }

  private ending(): Ending | undefined {
    return this.resignation ?? this.game.outcome();
  }

  private async obey(text: string): Promise<void> {
    const { line, name, rest } = parseCommand(text, now());
    const word = name.toLowerCase();
    const command = this.commands.get(SYNONYMS.get(word) ?? word);
    try {
      if (command) await command.run(rest);
      else if (line !== "") this.play(this.readMove(line));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.terminal.print(error.message);
    }
  }

  private readMove(text: string): Move {
    this.assertPlaying();
    try {
      return parseMove(this.game.board, text.replace(/^\d+\s*\.+/, ""));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      throw new InputError(`Cannot play ${quote(text)}: ${error.message}. Try "moves" or "help".`);
    }
  }

  private assertPlaying(): void {
    if (this.ending()) throw new InputError(`The game is over. ${AFTER_THE_END}`);
  }

  private begin(): void {
    this.closeLog();
    this.controller.newGame();
    this.controller.setUp(() => new Game(this.terms.start));
    this.resignation = undefined;
    this.saver = new PgnSaver();
    this.terminal.print(`You play ${colorName(this.human)}.`);
    this.showBoard();
  }

  private play(move: Move): void {
    this.game.play(move);
    this.showBoard();
  }

  private async answer(): Promise<void> {
    const { thought, answer } = await this.think("play");
    this.terminal.print(`Snail plays ${numberedMove(this.game.board, answer.move)}`);
    this.controller.record(thought, answer);
    this.play(answer.move);
  }

  private async hint(): Promise<void> {
    this.assertPlaying();
    const { answer } = await this.think("hint");
    this.terminal.print(`Snail would play ${makeSan(this.game.board, answer.move)}.`);
  }

  private think(purpose: "play" | "hint"): Promise<{ thought: Thought; answer: SearchResult }> {
    return new Promise((resolve) => {
      this.controller.think({
        purpose,
        limits: { ...this.terms.limits, startedAt: now() },
        onAnswer: (answer, thought) => resolve({ thought, answer }),
      });
    });
  }

  /** Goes back to the person's last decision, be it a move or resigning. */
  private undo(): void {
    const plies = this.resignation ? 0 : this.game.board.sideToMove === this.human ? 2 : 1;
    if (plies > this.game.moves.length) throw new InputError("You have no move to take back.");
    this.resignation = undefined;
    this.game.undo(plies);
    this.showBoard();
  }

  private swap(): void {
    this.assertPlaying();
    this.human = opponent(this.human);
    this.terminal.print(`You play ${colorName(this.human)}.`);
  }

  private resign(): void {
    this.assertPlaying();
    const result = this.human === WHITE ? "0-1" : "1-0";
    this.resignation = { result, reason: `${colorName(this.human)} resigns` };
    this.showEnding();
  }

  private listMoves(): void {
    this.assertPlaying();
    const { board } = this.game;
    const names = legalMoves(board).map((move) => makeSan(board, move));
    this.terminal.print(names.sort().join(" "));
  }

  private save(name: string): void {
    const ending = this.ending();
    const [White, Black] = this.human === WHITE ? ["Human", ENGINE_NAME] : [ENGINE_NAME, "Human"];
    const about = { Event: "Casual game", Date: makePgnDate(new Date()), Round: "-" };
    const pgn = makePgn({
      tags: { ...about, White, Black, Result: ending?.result ?? "*", ...this.game.startTags() },
      moves: this.game.sanMoves().map((san) => ({ san })),
      closingComment: ending?.reason,
    });
    this.terminal.print(`Saved to ${this.saver.save(pgn, name)}`);
  }

  private help(): void {
    this.terminal.print("Type a move as e4, Nf3, g1f3, exd5, O-O or e8=Q, in either letter case. Or:");
    for (const [name, { help }] of this.commands) this.terminal.print(`  ${name.padEnd(8)}${help}`);
  }

  private showBoard(): void {
    this.terminal.print(`\n${drawBoard(this.game.board, this.human, this.terminal.isColored)}\n`);
    this.showEnding();
  }

  private showEnding(): void {
    const ending = this.ending();
    if (ending) this.terminal.print(`${ending.reason}: ${ending.result}. ${AFTER_THE_END}`);
  }

  private closeLog(): void {
    this.controller.log.follow(this.game);
    this.controller.log.close(this.resignation && resultLine(this.resignation));
  }
}
