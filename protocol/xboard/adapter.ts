import { parseFen, START_FEN } from "../../engine/chess/fen";
import { Game } from "../../engine/chess/game";
import { NULL_MOVE } from "../../engine/core/board/move";
import { BLACK, Color, WHITE } from "../../engine/core/board/pieces";
import { faultOf, InputError } from "../../engine/errors/input-error";
import { printable } from "../../engine/errors/printable";
import { nodeFiles } from "../../engine/host/node/files";
import { Adapter, Command, Handled, Handlers, LINE_TOO_LONG, Send } from "../adapter";
import { GameController } from "../controller";
import { readMove } from "../moves";
import { clampSetting, pressButton } from "../options";
import { parseNumber } from "../words";
import { Analyst } from "./analyst";
import { Dialog } from "./dialog";
import { Editor } from "./editor";
import { noteText } from "./note";
import { Player } from "./player";
import { bookLines, errorLine, illegalMoveLine } from "./replies";

/** Commands that need no action. An error in reply would make some clients give up. */
const IGNORED = "xboard accepted rejected random rating ics otim".split(" ");
const LOOKS_LIKE_MOVE = /^([NBRQK]?[a-z]?\d?[-x]?[a-z]\d=?[a-zA-Z]?|[Oo0](-[Oo0]){1,2}|@@@@)[+#]?$/;
const VARIANTS = ["normal", "fischerandom"];

/** The Chess Engine Communication Protocol, versions 1 and 2. */
export class XboardAdapter implements Adapter {
  private readonly player: Player;
  private readonly analyst: Analyst;
  private readonly dialog: Dialog;
  private editor?: Editor;
  /** Out of force mode the engine answers every move, so it need not remember its colour. */
  private isForced = false;
  private chess960 = false;
  /** Named by `white` or `black`. It counts only once it is needed, as xboard flips it and flips it back. */
  private namedSide?: Color;

  private readonly handlers: Handlers = new Map(
    Object.entries<(command: Command) => Handled>({
      protover: () => this.greet(),
      ping: ({ rest }) => this.ping(rest),
      option: ({ rest }) => this.setOption(rest),
      memory: ({ rest }) => this.offer("Hash", parseNumber(rest)),
      cores: ({ rest }) => this.offer("Threads", parseNumber(rest)),
      egtpath: ({ rest }) => this.offerTables(rest),
      name: ({ rest }) => void (this.controller.log.opponent = rest),
      computer: () => this.dialog.meetComputer(),

      new: () => this.newGame(),
      variant: ({ rest }) => this.setVariant(rest),
      setboard: ({ rest }) => this.setUp(() => new Game(parseFen(rest, this.chess960))),
      edit: () => this.edit(),
      white: () => this.nameSide(WHITE),
      black: () => this.nameSide(BLACK),
      usermove: ({ rest, readAt }) => this.takeMove(rest, readAt),
      undo: () => this.takeBack(1),
      remove: () => this.takeBack(2),
      result: ({ rest }) => this.endGame(rest),

      force: () => this.leave(),
      go: ({ readAt }) => this.go(readAt),
      playother: () => this.playOther(),
      "?": () => (this.player.isThinking ? this.controller.stop() : undefined),
      draw: () => this.player.considerDraw(!this.isForced && !this.player.isThinking),
      hint: () => this.hint(),
      bk: () =>
        bookLines(this.controller.game, this.controller.bookMoves()).forEach((line) => this.send(line)),
      post: () => void (this.player.posts = true),
      nopost: () => void (this.player.posts = false),
      hard: () => this.player.setPondering(true),
      easy: () => this.player.setPondering(false),

      level: ({ rest }) => this.player.timeControl.setLevel(rest, this.controller.game.moves.length),
      st: ({ rest }) => this.player.timeControl.setMoveTime(parseNumber(rest)),
      sd: ({ rest }) => this.player.timeControl.setDepth(parseNumber(rest)),
      nps: ({ rest }) => this.player.timeControl.setNodeRate(parseNumber(rest)),
      time: ({ rest }) => this.player.timeControl.setRemaining(parseNumber(rest)),

      analyze: () => this.analyze(),
      exit: () => this.analyst.switchTo(false),
      ".": () => (this.editor ? this.finishEdit(this.editor) : this.analyst.askStatus()),
      exclude: ({ rest }) => this.analyst.setExcluded(rest, true),
      include: ({ rest }) => this.analyst.setExcluded(rest, false),
    }),
  );

  constructor(
    private readonly controller: GameController,
    private readonly send: Send,
  ) {
    this.player = new Player(controller, send);
    this.analyst = new Analyst(controller, send);
    this.dialog = new Dialog(controller.stack, send);
  }

  handle(command: Command): Handled {
    this.analyst.settleStatus(command.name !== "exit");
    try {
      return this.dispatch(command);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.send(errorLine(error.message, command.line));
    }
  }

  refuseLongLine({ name, line }: Command): void {
    if (name !== "setboard") return this.send(errorLine(LINE_TOO_LONG, line));
    this.setUp(() => {
      throw new InputError(LINE_TOO_LONG);
    });
  }

  notify(message: string): void {
    this.send(`tellusererror ${noteText(message)}`);
  }

  /** Enters force mode. */
  leave(): void {
    this.isForced = true;
    this.player.halt();
    this.analyst.switchTo(false);
  }

  private dispatch(command: Command): Handled {
    const { name, line, readAt } = command;
    if (this.editor && Editor.understands(line)) return this.editor.apply(line);
    const handler = this.handlers.get(name);
    if (handler) return handler(command);
    // Moves may come bare even with `usermove=1`.
    if (LOOKS_LIKE_MOVE.test(line)) return this.takeMove(line, readAt);
    if (!IGNORED.includes(name)) throw new InputError("unknown command");
  }

  private greet(): void {
    this.dialog.offer();
    this.controller.warmUp();
  }

  /** While the engine thinks, the pong must follow the move, yet `?` and `force` must still be heard. */
  private ping(number: string): Handled {
    const pong = (): void => this.send(`pong ${printable(number)}`.trim());
    if (this.player.isThinking) return this.player.afterThinking(pong);
    return this.controller.ready().then(pong);
  }

  private setOption(text: string): void {
    const [name, ...value] = text.split("=");
    const show = (lines: string[]): void => this.send(`telluser ${noteText(...lines)}`);
    const isButton = pressButton(name, this.controller, show, true);
    if (!isButton) this.controller.setOption(name.trim(), value.join("=").trim());
    // Analysis has no end to wait for, and xboard changes MultiPV this way in the middle of it.
    this.analyst.restart();
  }

  /** It is repeated before every game, so a value out of range gets a remark and not a dialog. */
  private offer(key: "Hash" | "Threads", value: number): void {
    const clamped = clampSetting(key, value);
    if (clamped) this.send(`# ${clamped.complaint}`);
    this.controller.offer(key, value);
  }

  /** xboard names a folder whether or not the user has one, so a missing one gets a remark and not a dialog. */
  private offerTables(text: string): void {
    const path = /^syzygy\s+(.+)/i.exec(text)?.[1];
    if (path === undefined) return;
    if (path.split(nodeFiles.listSeparator).some(nodeFiles.exists)) this.controller.offer("SyzygyPath", path);
    else this.send(`# there is no Syzygy folder ${printable(path)}`);
  }

  private newGame(): void {
    this.player.halt();
    this.analyst.pause();
    this.dialog.aroundNewGame(() => this.controller.newGame());
    this.controller.log.opponent = undefined;
    this.player.newGame();
    this.chess960 = false;
    this.isForced = this.analyst.isOn;
    this.positionChanged();
  }

  private setVariant(name: string): void {
    if (!VARIANTS.includes(name)) throw new InputError("unsupported variant");
    this.chess960 = name === "fischerandom";
    this.setUp(() => new Game(parseFen(START_FEN, this.chess960)));
  }

  private setUp(make: () => Game): void {
    this.player.halt();
    this.player.forgetScores();
    this.controller.setUp(make);
    if (this.controller.fault !== undefined) this.notify(`Illegal position: ${this.controller.fault}`);
    this.positionChanged();
  }

  private positionChanged(): void {
    this.editor = undefined;
    this.namedSide = undefined;
    this.analyst.positionChanged();
  }

  private edit(): void {
    this.player.halt();
    this.analyst.pause();
    const { game } = this.controller;
    this.editor = new Editor(game, this.namedSide ?? game.board.sideToMove);
  }

  private finishEdit(editor: Editor): void {
    this.setUp(() => editor.finish());
  }

  private nameSide(side: Color): void {
    this.player.halt();
    this.namedSide = side;
  }

  /** @throws InputError if there is no position to play from. */
  private settlePosition(): Game {
    const { game, fault } = this.controller;
    if (fault !== undefined) throw new InputError("illegal position");
    const mustPass = this.namedSide !== undefined && this.namedSide !== game.board.sideToMove;
    this.namedSide = undefined;
    if (mustPass) {
      game.play(NULL_MOVE);
      this.positionChanged();
    }
    return game;
  }

  private takeMove(text: string, readAt: number): void {
    const fault = faultOf(() => {
      if (this.player.isThinking) throw new InputError("it is the engine's turn");
      const game = this.settlePosition();
      const move = readMove(game, text);
      game.play(move);
      this.positionChanged();
      if (this.isForced) this.player.halt();
      else this.player.reply(move, readAt);
    });
    if (fault !== undefined) this.send(illegalMoveLine(fault, text));
  }

  private takeBack(plies: number): void {
    this.player.halt();
    this.player.forgetScores();
    this.controller.game.undo(plies);
    this.positionChanged();
  }

  private endGame(result: string): void {
    this.leave();
    this.controller.log.follow(this.controller.game);
    this.controller.log.close(result);
  }

  private go(readAt: number): void {
    if (this.player.isThinking) return;
    this.dialog.update();
    this.analyst.switchTo(false);
    this.settlePosition();
    this.isForced = false;
    const { searchMoves } = this.analyst;
    // With every move excluded there is still a move to make.
    this.player.go(readAt, searchMoves?.length ? searchMoves : undefined);
    this.analyst.positionChanged();
  }

  private playOther(): void {
    this.leave();
    this.isForced = false;
    if (this.controller.fault !== undefined) return;
    this.settlePosition();
    this.player.awaitOpponent();
  }

  private analyze(): void {
    this.leave();
    if (this.controller.fault === undefined) this.settlePosition();
    this.analyst.switchTo(true);
  }

  private hint(): Handled {
    if (this.analyst.isOn) return this.analyst.sendHint();
    if (this.controller.fault === undefined) return this.player.hint();
  }
}
