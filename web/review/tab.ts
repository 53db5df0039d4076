import {
  addMoves,
  Exercise,
  JudgedGame,
  lineAfter,
  listExercises,
  NodeId,
  repeatMove,
  ReviewedMove,
  ROOT,
  sidesOfPlayer,
  Step,
} from "../../engine";
import { Stage } from "../board/stage";
import { Game, mainLineOf, reviewOf } from "../games/game";
import { GameInput } from "../games/input";
import { OpenGame } from "../games/open-game";
import { endOf } from "../shared/cursor";
import { button, card, element, fill, row } from "../shared/dom";
import { downloadGames } from "../shared/download";
import { stopThinking, think } from "../shared/engine";
import { MoveList } from "../shared/move-list";
import { MoveTools } from "../shared/move-tools";
import { moveName } from "../shared/notation";
import { HandOver, Tab } from "../shared/tab";
import { Graph } from "./graph";
import { chosenPlayer, PlayerSheet } from "./player";
import { Practice } from "./practice";
import { drawMistake } from "./reason";
import { judgementOf, summaryTable } from "./report";
import { inOrderOfNeed } from "./results";
import { reviewGame } from "./reviewing";

const INVITATION =
  "Drop PGN files or a Snail log anywhere on this page, paste a game here, or choose one under “Games”. Snail " +
  "marks the moves that cost the most, and says why. The game never leaves your device.";

export class ReviewTab implements Tab {
  readonly panel: HTMLElement;
  readonly input = new GameInput({ placeholder: "PGN or log", action: "Review" }, (game) => this.open(game));
  readonly cursor = new OpenGame("review", () => this.show());
  /** The one that the graph and the summary show. */
  private review?: JudgedGame;
  /** The game and main line whose review is under way. */
  private started?: string;
  private readonly graph = new Graph((ply) => this.pick(ply));
  private readonly moves = new MoveList();
  private readonly tools = new MoveTools(this.cursor);
  private readonly summary = element("div", { class: "summary" });
  private readonly opening = element("p", { class: "grow opening" });
  private readonly status = element("h2");
  private readonly progress = element("progress", { "aria-label": "Positions searched" });
  private readonly judgement = element("p", { class: "judgement", "aria-live": "polite" });
  private readonly betterButton = button("Better line", () => this.toggleBetterLine());
  private readonly refutationButton = button("Refutation", () => this.showRefutation());
  private readonly practiceButton = button("Try again", () => this.practise(this.exercisesFromHere()));
  private readonly nextButton = button("Next mark", () => this.nextMark());
  private readonly saveButton = button("Save PGN", () => downloadGames([this.cursor.tree]));
  private readonly invitation = element("div", {}, element("p", { class: "quiet" }, INVITATION));
  private readonly waiting = card(this.status, this.progress);
  private readonly result: HTMLElement;
  private readonly more = card(this.invitation, this.input.element);
  private readonly practice: Practice;
  private readonly players = new PlayerSheet({
    onPick: (game, ply) => {
      this.open(game);
      this.pick(ply);
    },
    onPractice: (exercises) => this.practise(exercises),
    onClose: () => this.enter(),
  });
  private readonly game = card(this.summary, this.moves.element, this.tools.element);

  constructor(
    private readonly stage: Stage,
    analyse: HandOver,
  ) {
    const analyseButton = button("Analyse", () => analyse(this.cursor.game));
    const summaryButton = (): HTMLElement =>
      button("Summary", () => this.players.show(this.cursor.game), {
        title: "One player, over all the games",
      });
    this.result = card(
      row(this.opening, this.saveButton),
      this.graph.element,
      this.judgement,
      row(this.nextButton, this.refutationButton, this.betterButton),
      row(this.practiceButton, summaryButton(), analyseButton),
    );
    this.invitation.prepend(row(element("h2", { class: "grow" }, "Review a game"), summaryButton()));
    this.practice = new Practice(stage, () => this.enter());
    this.panel = element("div", {}, this.practice.element, this.waiting, this.result, this.game, this.more);
  }

  open(game: Game): void {
    this.cursor.open(game);
  }

  enter(isEcho = false): void {
    if (isEcho && (this.practice.isOn || this.players.isOpen)) return;
    if (!isEcho) this.started = undefined;
    this.cursor.resume();
  }

  /** The other cards would give the answers away. */
  private practise(exercises: Exercise[]): void {
    for (const each of [this.waiting, this.result, this.game, this.more]) each.hidden = true;
    this.practice.start(exercises);
  }

  /** The user's own, where the page knows which side that is. The move on the board comes first. */
  private exercisesFromHere(): Exercise[] {
    const { tree, sitting } = this.cursor.game;
    const all = listExercises([this.review!]);
    const here = all.filter(({ played }) => played.ply === this.ply);
    const known = sitting ? [sitting.side] : sidesOfPlayer(chosenPlayer() ?? "?", tree.tags);
    const own = all.filter(({ played }) => known.includes(played.side));
    return [...new Set([...here, ...inOrderOfNeed(own.length > 0 ? own : all)])];
  }

  private start(): void {
    const { cursor } = this;
    const job = `${cursor.game.id} ${mainLineOf(cursor.tree)}`;
    if (job === this.started) return;
    this.started = job;
    think(
      async (signal) => {
        fill(this.status, "Reviewing…");
        this.progress.value = 0;
        const onProgress = ({ done, total }: { done: number; total: number }): void => {
          this.progress.value = done / total;
        };
        const addTo = await reviewGame(cursor.game, { onProgress, signal });
        cursor.edit(() => addTo(cursor.game));
      },
      () => fill(this.status, "Snail could not review the game"),
    );
  }

  /** How many moves of the game lead to the board's position, or to the one that its variation replaces. */
  private get ply(): number {
    const { tree, id, departure } = this.cursor;
    return tree.nodes[departure ?? id].ply - tree.nodes[ROOT].ply;
  }

  private get move(): ReviewedMove | undefined {
    return this.review?.moves[this.ply - 1];
  }

  private show(): void {
    const { cursor, stage } = this;
    const hasGame = endOf(cursor.tree) !== ROOT;
    const review = hasGame ? reviewOf(cursor.game) : undefined;
    this.practice.stop();
    this.more.hidden = false;
    this.invitation.hidden = hasGame;
    this.game.hidden = !hasGame;
    this.waiting.hidden = !hasGame || !!review;
    this.result.hidden = this.summary.hidden = !review;
    if (review && review !== this.review) {
      this.graph.draw(review);
      this.practiceButton.disabled = listExercises([review]).length === 0;
      fill(this.summary, summaryTable(review));
      fill(this.opening, review.opening ?? "White's expected score");
    }
    this.review = review;
    stage.show(cursor, hasGame ? (san) => cursor.play([san], true) : undefined);
    this.moves.show(cursor);
    this.tools.show();
    if (hasGame && !review) return this.start();
    this.started = undefined;
    stopThinking();
    if (review) this.showMove(review);
  }

  private showMove(review: JudgedGame): void {
    const { cursor, stage, move } = this;
    const isAside = cursor.departure !== undefined;
    const isIn = (line?: Step[]): boolean => isAside && !!line?.some(({ fen }) => fen === cursor.state.fen);
    const isBetter = isIn(move?.better?.line);
    const isRefuting = !!move?.mark && isIn([move, ...(move.refutation ?? [])]);
    if (!isAside || isRefuting) stage.showScore(cursor.id === ROOT ? review.start : move);
    else if (isBetter) stage.showScore(move!.better);
    if (move?.mark && move.fen === cursor.state.fen) drawMistake(stage.board, move);
    this.graph.pointAt(Math.min(this.ply, review.moves.length));
    fill(
      this.judgement,
      ...(move && (isBetter || isRefuting || !isAside) ? judgementOf(move) : [this.guidance(review)]),
    );
    fill(this.betterButton, isAside ? "Game's move" : "Better line");
    this.betterButton.disabled = !isAside && !move?.better;
    this.refutationButton.disabled = !move?.refutation?.length;
    this.nextButton.disabled = !review.moves.some(({ mark }) => mark);
  }

  private guidance({ moves }: JudgedGame): string {
    const { tree, departure } = this.cursor;
    if (departure !== undefined) return "This is a variation. Analyse gives its score.";
    const unreviewed = tree.nodes[lineAfter(tree)[moves.length]];
    if (!unreviewed) return "Step through the game, or click on the graph.";
    return `The review stops before ${moveName(unreviewed)}, which ${unreviewed.unplayable ? "cannot be played" : "is a null move"}.`;
  }

  private nodeAt(ply: number): NodeId {
    return lineAfter(this.cursor.tree)[ply - 1] ?? ROOT;
  }

  private pick(ply: number): void {
    if (this.nodeAt(ply) !== this.cursor.id) this.cursor.visit(this.nodeAt(ply));
  }

  private nextMark(): void {
    const marked = this.review!.moves.filter(({ mark }) => mark);
    this.pick((marked.find(({ ply }) => ply > this.ply) ?? marked[0]).ply);
  }

  /** It is in the tree as a variation that repeats the move, unless the user has deleted it. */
  private showRefutation(): void {
    const { cursor } = this;
    const { nodes } = cursor.tree;
    const played = this.nodeAt(this.ply);
    const { parent, san } = nodes[played];
    const sans = this.move!.refutation!.map((step) => step.san);
    const repeat = nodes[parent!].children.findLast((id) => id !== played && nodes[id].san === san);
    const first = repeat && nodes[repeat].children.find((id) => nodes[id].san === sans[0]);
    if (first) return cursor.visit(first);
    cursor.edit((tree) => {
      const from = repeat ?? repeatMove(tree, played);
      addMoves(tree, from, sans);
      return nodes[from].children.at(-1);
    });
  }

  /** The review has put the line in the tree, but the user may have deleted it. */
  private toggleBetterLine(): void {
    const { cursor, ply } = this;
    if (cursor.departure !== undefined) return this.pick(ply);
    const sans = this.move!.better!.line.map(({ san }) => san);
    const parent = this.nodeAt(ply - 1);
    const first = cursor.tree.nodes[parent].children.findLast((id) => cursor.tree.nodes[id].san === sans[0]);
    if (first !== undefined) return cursor.visit(first);
    cursor.edit((tree) => {
      addMoves(tree, parent, sans);
      return tree.nodes[parent].children.at(-1);
    });
  }
}
