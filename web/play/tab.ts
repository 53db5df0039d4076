import { describeGame, GameRecord, GameState, writePgn } from "../../engine";
import { Scene, Stage } from "../board/stage";
import { OwnSettings } from "../inside/own-settings";
import { checkGame, Cursor, emptyGame } from "../shared/cursor";
import { button, card, element, fill, labelled, row, select } from "../shared/dom";
import { download } from "../shared/download";
import { engineWith, settle, stopThinking, think } from "../shared/engine";
import { MoveList } from "../shared/move-list";
import { numbered, other, Side, situation, turnAt } from "../shared/notation";
import { notify } from "../shared/notice";
import { restore, store } from "../shared/storage";
import { HandOver, Tab } from "../shared/tab";
import { Opponent } from "./opponent";

const MOVE_MS = 800;
/** An answer that comes while the user's piece is still sliding is easily missed. */
const LEAST_MOVE_MS = 250;
const HINT_MS = 400;
const THINKING = "Snail is thinking…";

interface Sitting {
  game: GameRecord;
  /** The user's. */
  side: Side;
}

export class PlayTab implements Tab {
  readonly panel: HTMLElement;
  private side: Side;
  private readonly scene: Scene;
  private readonly opponent: Opponent;
  private readonly status = element("h2", { "aria-live": "polite" });
  private readonly remark = element("p", { class: "quiet", "aria-live": "polite" });
  private readonly moves = new MoveList();
  private readonly colour: HTMLSelectElement;
  private readonly hintButton = button("Hint", () => this.hint());
  private readonly takeBackButton = button("Take back", () => this.takeBack());
  private readonly gameButtons: HTMLButtonElement[];

  constructor(
    private readonly stage: Stage,
    own: OwnSettings,
    review: HandOver,
  ) {
    const { game, side } = restore<Sitting>("play", checkSitting) ?? { game: datedGame(), side: "white" };
    this.side = side;
    this.scene = { cursor: new Cursor(game, () => this.enter()), side };
    this.opponent = new Opponent(own);
    this.colour = select({ white: "White", black: "Black", random: "Either" }, side, () => {
      if (this.lastOwnPly() < 0) this.newGame();
    });
    this.gameButtons = [
      button("Save PGN", () => download(`snail-${this.game.tags.Date}.pgn`, writePgn(this.record()))),
      button("Review", () => review(this.record(), this.side)),
    ];
    const [level, preset] = this.opponent.fields;
    this.panel = element(
      "div",
      {},
      card(
        element("div", {}, this.status, this.remark),
        row(this.hintButton, this.takeBackButton, ...this.gameButtons),
        this.moves.element,
      ),
      card(
        level,
        row(preset, labelled("You play", this.colour)),
        button("New game", () => this.newGame(), { class: "primary" }),
      ),
    );
  }

  enter(): void {
    const { cursor } = this.scene;
    const end = describeGame(this.game);
    const isUsersTurn = !end.outcome && end.turn === this.side;
    const canMove = isUsersTurn && cursor.isAtEnd;
    store("play", { game: this.game, side: this.side } satisfies Sitting);
    this.stage.show(this.scene, canMove ? (san) => cursor.play(san) : undefined);
    this.moves.show(cursor);
    fill(this.status, this.headline(end));
    fill(this.remark, cursor.isAtEnd ? this.lastNews(end) : "You are looking at an earlier position.");
    this.hintButton.disabled = !canMove;
    this.takeBackButton.disabled = this.lastOwnPly() < 0;
    for (const each of this.gameButtons) each.disabled = this.game.moves.length === 0;
    if (end.outcome) stopThinking();
    else if (isUsersTurn) think(() => engineWith(this.opponent.settings).ready());
    else this.answer();
  }

  private get game(): GameRecord {
    return this.scene.cursor.game;
  }

  private headline({ outcome, turn, inCheck }: GameState): string {
    if (!outcome) return turn !== this.side ? THINKING : inCheck ? "Check. Your move" : "Your move";
    if (outcome.result === "1/2-1/2") return "A draw";
    return (outcome.result === "1-0") === (this.side === "white") ? "You win" : "Snail wins";
  }

  private lastNews(end: GameState): string {
    if (end.outcome) return situation(end);
    const ply = end.history.length - 1;
    if (ply < 0) return "Drag a piece, or tap it and then its square.";
    return [numbered(end.startFen, ply, end.history[ply].san), end.opening].filter(Boolean).join(" · ");
  }

  private answer(): void {
    const { game, opponent } = this;
    think(async (signal) => {
      fill(this.status, THINKING);
      const engine = engineWith(opponent.settings);
      const search = engine.bestMove({ ...game, level: opponent.level, moveTime: MOVE_MS, signal });
      search.catch(() => signal.aborted || fill(this.status, "Snail could not move"));
      const [best] = await Promise.all([search, settle(signal, LEAST_MOVE_MS)]);
      this.scene.cursor.load({ ...game, moves: [...game.moves, best!.san] });
    });
  }

  /** By an analysis, since no level weakens one. */
  private hint(): void {
    think(async (signal) => {
      const engine = engineWith(this.opponent.settings);
      for await (const { pv, san } of engine.analyse({
        ...this.game,
        multiPv: 1,
        moveTime: HINT_MS,
        signal,
      })) {
        this.stage.board.point([{ move: pv[0], kind: "best" }]);
        fill(this.remark, `Snail would play ${san[0]}.`);
      }
    });
  }

  /** The index of the user's last move, or -1. */
  private lastOwnPly(): number {
    return this.game.moves.findLastIndex((_, ply) => turnAt(this.game.fen, ply).side === this.side);
  }

  private takeBack(): void {
    this.scene.cursor.load({ ...this.game, moves: this.game.moves.slice(0, this.lastOwnPly()) });
  }

  private newGame(): void {
    const left = { game: this.game, side: this.side };
    if (this.lastOwnPly() >= 0)
      notify("A new game has begun.", { label: "Back to the last one", act: () => this.sit(left) });
    const { value } = this.colour;
    const side = value === "random" ? (Math.random() < 0.5 ? "white" : "black") : (value as Side);
    engineWith(this.opponent.settings).newGame();
    this.sit({ game: datedGame(), side });
    // On a phone the button is far below the board.
    scrollTo(0, 0);
  }

  private sit({ game, side }: Sitting): void {
    this.side = this.scene.side = side;
    this.scene.cursor.load(game);
  }

  private record(): GameRecord {
    const names = { [this.side]: "You", [other(this.side)]: this.opponent.name };
    const Result = describeGame(this.game).outcome?.result ?? "*";
    const tags = { ...this.game.tags, Event: "Casual game", White: names.white, Black: names.black, Result };
    return { ...this.game, tags };
  }
}

function datedGame(): GameRecord {
  const now = new Date();
  const parts = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  const today = parts.map((part) => String(part).padStart(2, "0")).join(".");
  return { ...emptyGame(), tags: { Date: today, Result: "*" } };
}

function checkSitting({ game, side }: Sitting): void {
  checkGame(game);
  if (side !== "white" && side !== "black") throw new Error("no such side");
}
