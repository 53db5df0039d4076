import { GameRecord, Review, ReviewedMove, writePgn } from "../../engine";
import { Scene, Stage } from "../board/stage";
import { checkGame, Cursor, emptyGame } from "../shared/cursor";
import { button, card, element, fill, row } from "../shared/dom";
import { download } from "../shared/download";
import { ANALYST, CORES, engineWith, think } from "../shared/engine";
import { GameInput } from "../shared/game-input";
import { MoveList } from "../shared/move-list";
import { Side } from "../shared/notation";
import { restore, store } from "../shared/storage";
import { HandOver, Tab } from "../shared/tab";
import { Graph } from "./graph";
import { judgementOf, marksOf, summaryTable } from "./report";

const INVITATION =
  "Drop a PGN file or a Snail log anywhere on this page, or paste it here. Snail marks the moves that " +
  "cost the most, and shows what was better. The game never leaves your device.";

export class ReviewTab implements Tab {
  readonly panel: HTMLElement;
  readonly input = new GameInput(
    { placeholder: "Paste a PGN or a Snail log", action: "Review", needsMoves: true },
    (game) => this.open(game, "white"),
  );
  private readonly scene: Scene = {
    cursor: new Cursor(restore("review", checkGame) ?? emptyGame(), () => this.show()),
    side: "white",
  };
  private review?: Review;
  private readonly graph = new Graph((ply) => this.pick(ply));
  private readonly moves = new MoveList();
  private readonly summary = element("div", { class: "summary" });
  private readonly opening = element("p", { class: "grow opening" });
  private readonly progress = element("progress", { "aria-label": "Positions searched" });
  private readonly judgement = element("p", { class: "judgement", "aria-live": "polite" });
  private readonly betterButton = button("Better line", () => this.toggleBetterLine());
  private readonly nextButton = button("Next mark", () => this.nextMark());
  private readonly saveButton = button("Save PGN", () => download("snail-review.pgn", this.review!.pgn));
  private readonly invitation = element(
    "div",
    {},
    element("h2", {}, "Review a game"),
    element("p", { class: "quiet" }, INVITATION),
  );
  private readonly waiting = card(element("h2", {}, "Reviewing…"), this.progress);
  private readonly result: HTMLElement;
  private readonly game = card(this.summary, this.moves.element);

  constructor(
    private readonly stage: Stage,
    analyse: HandOver,
  ) {
    const { cursor } = this.scene;
    const analyseButton = button("Analyse", () =>
      analyse({ ...cursor.game, moves: cursor.line }, this.scene.side, cursor.ply),
    );
    const buttons = row(this.nextButton, this.betterButton, analyseButton);
    this.result = card(row(this.opening, this.saveButton), this.graph.element, this.judgement, buttons);
    this.panel = element(
      "div",
      {},
      this.waiting,
      this.result,
      this.game,
      card(this.invitation, this.input.element),
    );
  }

  open(game: GameRecord, side: Side): void {
    store("review", game);
    this.review = undefined;
    this.scene.side = side;
    this.scene.cursor.load(game, 0);
    this.start();
  }

  enter(): void {
    this.show();
    if (!this.review && this.scene.cursor.game.moves.length > 0) this.start();
  }

  private start(): void {
    this.progress.value = 0;
    think(async (signal) => {
      const onProgress = ({ done, total }: { done: number; total: number }): void => {
        this.progress.value = done / total;
      };
      const pgn = writePgn(this.scene.cursor.game);
      for await (const review of engineWith(ANALYST).review(pgn, {
        concurrency: CORES,
        onProgress,
        signal,
      })) {
        this.review = review;
        this.graph.draw(review);
        fill(this.summary, summaryTable(review));
        fill(this.opening, review.opening ?? "White's expected score");
        this.show();
      }
    });
  }

  /** The game's move that led to the board's position, or that the detour replaces. */
  private get move(): ReviewedMove | undefined {
    const { ply, detour } = this.scene.cursor;
    return this.review?.moves[detour?.from ?? ply - 1];
  }

  private show(): void {
    const { review, move, stage } = this;
    const { cursor } = this.scene;
    const hasGame = cursor.game.moves.length > 0;
    this.invitation.hidden = hasGame;
    this.game.hidden = !hasGame;
    this.waiting.hidden = !hasGame || !!review;
    this.result.hidden = this.summary.hidden = !review;
    stage.show(this.scene);
    stage.showScore(cursor.detour ? move?.better : (move ?? review?.start));
    if (move?.better && !cursor.detour) stage.board.point([{ move: move.better.line[0].move, kind: "best" }]);
    this.graph.pointAt(move?.ply ?? 0);
    fill(this.judgement, ...(move ? judgementOf(move) : ["Step through the game, or click on the graph."]));
    fill(this.betterButton, cursor.detour ? "Game's move" : "Better line");
    this.betterButton.disabled = !move?.better;
    this.nextButton.disabled = !review?.moves.some(({ mark }) => mark);
    this.moves.show(cursor, review && marksOf(review));
  }

  private pick(ply: number): void {
    const { cursor } = this.scene;
    if (ply !== cursor.ply || cursor.detour) cursor.visit(ply);
  }

  private nextMark(): void {
    const marked = this.review!.moves.filter(({ mark }) => mark);
    this.pick((marked.find(({ ply }) => ply > (this.move?.ply ?? 0)) ?? marked[0]).ply);
  }

  private toggleBetterLine(): void {
    const { cursor } = this.scene;
    const { ply, better } = this.move!;
    cursor.visit(
      ply,
      cursor.detour ? undefined : { from: ply - 1, moves: better!.line.map(({ san }) => san) },
    );
  }
}
