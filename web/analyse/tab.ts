import { GameRecord, RatedLine, writePgn } from "../../engine";
import { Scene, Stage } from "../board/stage";
import { checkGame, Cursor, emptyGame } from "../shared/cursor";
import { button, card, element, fill, row } from "../shared/dom";
import { download } from "../shared/download";
import { ANALYST, engineWith, settle, stopThinking, think } from "../shared/engine";
import { GameInput } from "../shared/game-input";
import { MoveList } from "../shared/move-list";
import { count, gameTitle, Side, situation, standingOf } from "../shared/notation";
import { notify } from "../shared/notice";
import { restore, store } from "../shared/storage";
import { HandOver, Tab } from "../shared/tab";
import { LINE_COUNT, Lines } from "./lines";

/** A page that is left open should not drain a battery. "Go deeper" has no limit. */
const USUAL_MS = 20_000;

export class AnalyseTab implements Tab {
  readonly panel: HTMLElement;
  readonly input = new GameInput({ placeholder: "Paste a FEN or PGN", action: "Load" }, (game) =>
    this.replace(game),
  );
  private readonly scene: Scene = {
    cursor: new Cursor(restore("analyse", checkGame) ?? emptyGame(), () => this.enter()),
    side: "white",
  };
  private isThinking = false;
  private readonly status = element("h2");
  private readonly effort = element("p", { class: "quiet effort" });
  private readonly title = element("div", { class: "title" });
  private readonly toggle = button("Stop", () => (this.isThinking ? this.stop() : this.analyse(undefined)));
  private readonly lines = new Lines((san) => this.scene.cursor.play(san));
  private readonly moves = new MoveList();
  private readonly fen = element("input", { readonly: true });
  private readonly gameButtons: HTMLButtonElement[];

  constructor(
    private readonly stage: Stage,
    review: HandOver,
  ) {
    const { cursor } = this.scene;
    this.fen.addEventListener("focus", () => this.fen.select());
    this.gameButtons = [
      button("Save PGN", () => download("snail-analysis.pgn", writePgn(cursor.game))),
      button("Review", () => review(cursor.game, this.scene.side)),
    ];
    this.panel = element(
      "div",
      {},
      card(row(element("div", { class: "grow" }, this.status, this.effort), this.toggle), this.lines.element),
      card(
        this.title,
        row(
          button("Clear", () => this.replace(emptyGame())),
          ...this.gameButtons,
        ),
        this.moves.element,
      ),
      card(this.input.element, element("label", { class: "fen" }, "FEN", this.fen)),
    );
  }

  open(game: GameRecord, side: Side, ply?: number): void {
    this.scene.side = side;
    this.replace(game, ply);
  }

  enter(): void {
    const { cursor } = this.scene;
    const { state, game } = cursor;
    store("analyse", game);
    this.stage.show(this.scene, (san) => cursor.play(san));
    fill(this.title, element("p", {}, gameTitle(game)), element("p", { class: "quiet" }, state.opening));
    this.moves.show(cursor);
    this.fen.value = state.fen;
    for (const each of this.gameButtons) each.disabled = game.moves.length === 0;
    fill(this.status, situation(state));
    fill(this.effort);
    this.lines.show(state, []);
    this.toggle.hidden = state.legalMoves.length === 0;
    if (this.toggle.hidden) this.stage.showScore();
    this.analyse(USUAL_MS);
  }

  private replace(game: GameRecord, ply?: number): void {
    const { cursor } = this.scene;
    const left = cursor.game;
    cursor.load(game, ply);
    if (left.moves.length > 0 && game.moves.length === 0)
      notify("The game has left the board.", { label: "Bring it back", act: () => cursor.load(left) });
  }

  private analyse(moveTime: number | undefined): void {
    const { position, state } = this.scene.cursor;
    this.setThinking(true);
    think(async (signal) => {
      const engine = engineWith(ANALYST);
      await settle(signal);
      const whole = Math.min(LINE_COUNT, state.legalMoves.length);
      const lines: RatedLine[] = [];
      for await (const line of engine.analyse({ ...position, multiPv: LINE_COUNT, moveTime, signal })) {
        lines[line.rank - 1] = line;
        if (line.rank === whole) this.show(lines);
      }
      this.setThinking(false);
    });
  }

  private stop(): void {
    stopThinking();
    this.setThinking(false);
  }

  private setThinking(isThinking: boolean): void {
    this.isThinking = isThinking;
    fill(this.toggle, isThinking ? "Stop" : "Go deeper");
  }

  private show(lines: readonly RatedLine[]): void {
    const { state } = this.scene.cursor;
    const [{ depth, nodes }] = lines;
    this.lines.show(state, lines);
    this.stage.showScore(standingOf(lines[0], state.turn));
    this.stage.board.point(
      lines.map(({ pv, rank }) => ({ move: pv[0], kind: rank === 1 ? "best" : "also" })),
    );
    fill(this.effort, `Depth ${depth} · ${count(nodes)} nodes`);
  }
}
