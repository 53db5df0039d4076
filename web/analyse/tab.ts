import { GameTree, RatedLine, ROOT } from "../../engine";
import { Stage } from "../board/stage";
import { newGame } from "../games/game";
import { GameInput } from "../games/input";
import { OpenGame } from "../games/open-game";
import { saveGames } from "../games/store";
import { endOf } from "../shared/cursor";
import { button, card, element, fill, row, select } from "../shared/dom";
import { downloadGames } from "../shared/download";
import { ANALYST, engineWith, settle, stopThinking, think } from "../shared/engine";
import { MoveList } from "../shared/move-list";
import { MoveTools } from "../shared/move-tools";
import { count, plural, situation, standingOf } from "../shared/notation";
import { restore, store } from "../shared/storage";
import { HandOver, Tab } from "../shared/tab";
import { Editor } from "./editor";
import { Lines } from "./lines";

/** A page that is left open should not drain a battery. "Go deeper" has no limit. */
const USUAL_MS = 20_000;
const LINE_COUNTS = Object.fromEntries([1, 2, 3, 4, 5].map((lines) => [lines, plural(lines, "line")]));

export class AnalyseTab implements Tab {
  readonly panel: HTMLElement;
  readonly input: GameInput = new GameInput({ placeholder: "FEN or PGN", action: "Load" }, (game) =>
    this.cursor.open(game),
  );
  readonly cursor = new OpenGame("analyse", () => this.show());
  /** What the lines are for. A change that leaves it alone, such as a comment, leaves the search running. */
  private analysed?: { tree: GameTree; position: string };
  private isThinking = false;
  private editor?: Editor;
  private readonly status = element("h2");
  private readonly effort = element("p", { class: "quiet effort" });
  private readonly opening = element("p", { class: "quiet title" });
  private readonly toggle = button("Stop", () => (this.isThinking ? this.stop() : this.analyse(undefined)));
  private readonly lineCount = select(
    LINE_COUNTS,
    restore<string>("lines", (lines) => LINE_COUNTS[lines].length) ?? "3",
    (lines) => {
      store("lines", lines);
      this.analyse(USUAL_MS);
    },
  );
  private readonly lines = new Lines((sans) => this.cursor.play(sans));
  private readonly moves = new MoveList();
  private readonly tools = new MoveTools(this.cursor);
  private readonly fen = element("input", { readonly: true });
  private readonly reviewButton: HTMLButtonElement;

  constructor(
    private readonly stage: Stage,
    review: HandOver,
  ) {
    const { cursor } = this;
    this.fen.addEventListener("focus", () => this.fen.select());
    this.lineCount.setAttribute("aria-label", "How many lines");
    this.reviewButton = button("Review", () => review(cursor.game));
    const heading = element("div", { class: "grow situation" }, this.status, this.effort);
    const actions = row(
      button("New", () => this.cursor.open(newGame())),
      button("Set up…", () => this.setUp()),
      this.reviewButton,
      button("Save PGN", () => downloadGames([cursor.tree])),
    );
    this.panel = element(
      "div",
      {},
      card(row(heading, this.lineCount, this.toggle), this.lines.element),
      card(this.opening, this.moves.element, this.tools.element),
      card(actions, this.input.element, element("label", { class: "fen" }, "FEN", this.fen)),
    );
  }

  enter(isEcho = false): void {
    if (!isEcho) this.analysed = undefined;
    this.cursor.resume();
  }

  private setUp(): void {
    this.editor ??= new Editor((tree) => {
      const game = newGame(tree);
      void saveGames(game);
      this.cursor.open(game);
    });
    this.editor.open(this.cursor.state);
  }

  private show(): void {
    const { cursor, analysed } = this;
    const { state, tree } = cursor;
    this.moves.show(cursor);
    this.tools.show();
    this.reviewButton.disabled = endOf(tree) === ROOT;
    const position = JSON.stringify(cursor.position);
    if (analysed?.tree === tree && analysed.position === position) return;
    this.analysed = { tree, position };
    // Within a game the bar waits for the next score, so that it does not swing with every move.
    this.stage.show(cursor, (san) => cursor.play([san]), analysed?.tree === tree && !state.outcome);
    fill(this.opening, state.chess960 ? "Chess960: to castle, move the king onto its rook" : state.opening);
    this.fen.value = state.fen;
    fill(this.status, situation(state));
    this.toggle.hidden = state.legalMoves.length === 0;
    fill(this.effort);
    this.lines.show(state, [], Number(this.lineCount.value));
    this.analyse(USUAL_MS);
  }

  private analyse(moveTime: number | undefined): void {
    const { position, state } = this.cursor;
    const multiPv = Number(this.lineCount.value);
    think(
      async (signal) => {
        this.setThinking(true);
        const engine = engineWith(ANALYST);
        await settle(signal);
        const whole = Math.min(multiPv, state.legalMoves.length);
        const lines: RatedLine[] = [];
        for await (const line of engine.analyse({ ...position, multiPv, moveTime, signal })) {
          lines[line.rank - 1] = line;
          if (line.rank === whole) this.showLines([...lines], multiPv);
        }
        this.setThinking(false);
      },
      () => {
        this.setThinking(false);
        this.stage.showScore();
        fill(this.effort, "Snail could not analyse.");
      },
    );
  }

  private stop(): void {
    stopThinking();
    this.setThinking(false);
  }

  private setThinking(isThinking: boolean): void {
    this.isThinking = isThinking;
    fill(this.toggle, isThinking ? "Stop" : "Go deeper");
  }

  private showLines(lines: readonly RatedLine[], rows: number): void {
    const { state } = this.cursor;
    const [{ depth, nodes }] = lines;
    this.lines.show(state, lines, rows);
    this.stage.showScore(standingOf(lines[0], state.turn));
    this.stage.board.point(
      lines.map(({ pv, rank }) => ({ move: pv[0], kind: rank === 1 ? "best" : "also" })),
    );
    fill(this.effort, `Depth ${depth} · ${count(nodes)} nodes`);
  }
}
