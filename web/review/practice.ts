import {
  addMoves,
  createTree,
  Exercise,
  GameTree,
  ReviewedMove,
  ROOT,
  solvesExercise,
  Step,
} from "../../engine";
import { Stage } from "../board/stage";
import { Cursor } from "../shared/cursor";
import { button, Child, element, fill, row } from "../shared/dom";
import { ANALYST, CORES, engineWith, stopThinking, think } from "../shared/engine";
import { lineText, numbered, plural, sideName } from "../shared/notation";
import { drawThreat } from "./reason";
import { recordResult } from "./results";

/** Near the effort that confirmed the mark, so that the two scores can be compared. */
const NODES = 120_000;
const REFUTATION_PLIES = 6;

/** "Try again": the player looks for a better move in each position, with the answer hidden. */
export class Practice {
  private readonly title = element("h2", { class: "grow" });
  private readonly task = element("p");
  private readonly feedback = element("div", { class: "stack feedback", "aria-live": "polite" });
  private readonly retryButton = button("Try another move", () => this.ask());
  private readonly answerButton = button("Show the answer", () => this.reveal());
  private readonly nextButton = button("", () => this.next());
  readonly element = element(
    "section",
    { class: "card practice", hidden: true },
    row(
      this.title,
      button("Back to the review", () => this.onEnd()),
    ),
    this.task,
    this.feedback,
    row(this.retryButton, this.answerButton, this.nextButton),
  );
  private readonly cursor = new Cursor(createTree(), () => this.show());
  /** The first is on the board. One that is failed joins the end. */
  private queue: Exercise[] = [];
  private turn = { number: 0, isFailed: false, isAnswered: false };
  private readonly failed = new Set<Exercise>();
  private solved = 0;
  /** The bad move on the board. */
  private refuted?: Partial<ReviewedMove>;

  constructor(
    private readonly stage: Stage,
    private readonly onEnd: () => void,
  ) {}

  get isOn(): boolean {
    return !this.element.hidden;
  }

  start(exercises: readonly Exercise[]): void {
    this.element.hidden = false;
    this.queue = [...exercises];
    this.failed.clear();
    this.solved = 0;
    this.begin(1);
    // On a phone the button is far below the board.
    scrollTo(0, 0);
  }

  stop(): void {
    this.element.hidden = true;
  }

  private get exercise(): Exercise {
    return this.queue[0];
  }

  private begin(number: number): void {
    const { fen, played } = this.exercise;
    this.turn = { number, isFailed: false, isAnswered: false };
    this.cursor.turnTo(played.side);
    const name = element("b", { class: played.mark }, numbered(fen, 0, played.san));
    const again = this.failed.has(this.exercise) && "Once more. ";
    fill(this.task, again, `${sideName(played.side)} played `, name, ". Find a better move.");
    this.ask();
  }

  private ask(): void {
    stopThinking();
    this.tell([], []);
  }

  private next(): void {
    if (this.queue.length > 1) {
      this.queue.shift();
      return this.begin(this.turn.number + 1);
    }
    this.onEnd();
  }

  private treeOf(moves: readonly string[]): GameTree {
    const { fen, chess960, tags } = this.exercise;
    const { White, Black, WhiteElo, BlackElo } = tags;
    return createTree({ fen, chess960, moves, tags: { White, Black, WhiteElo, BlackElo } });
  }

  /** The board shows the line's first move, and the rest can be stepped through. */
  private tell(words: Child[], [first, ...rest]: readonly string[], refuted?: Partial<ReviewedMove>): void {
    const tree = this.treeOf([]);
    const id = first ? addMoves(tree, ROOT, [first]) : ROOT;
    addMoves(tree, id, rest);
    this.refuted = refuted;
    fill(this.feedback, ...words.filter(Boolean).map((each) => element("p", {}, each)));
    this.cursor.show(tree, id);
  }

  private show(): void {
    const { cursor, stage, turn, refuted, queue } = this;
    const isAsking = cursor.id === ROOT && !turn.isAnswered;
    stage.show(cursor, isAsking ? (san) => this.attempt(san) : undefined);
    if (refuted && cursor.node.parent === ROOT) drawThreat(stage.board, refuted);
    fill(this.title, `Try again: ${turn.number} of ${turn.number + queue.length - 1}`);
    this.retryButton.hidden = !refuted;
    this.answerButton.hidden = turn.isAnswered;
    fill(this.nextButton, queue.length === 1 ? "Finish" : turn.isAnswered ? "Next" : "Skip");
    this.nextButton.classList.toggle("primary", turn.isAnswered);
  }

  private attempt(san: string): void {
    const { exercise } = this;
    const { played, fen, chess960 } = exercise;
    if (san === played.san) return this.refuse(played, sansOf(played.refutation));
    if (san === played.better!.line[0].san) return this.accept(san);
    this.tell(["Snail is checking your move…"], [san]);
    const tree = this.treeOf([san]);
    think(
      async (signal) => {
        const engine = engineWith(ANALYST);
        for await (const { moves } of engine.review(tree, { nodes: NODES, concurrency: CORES, signal })) {
          const [tried] = moves;
          if (solvesExercise(exercise, tried)) return this.accept(san);
          if (tried.refutation) return this.refuse(tried, sansOf(tried.refutation));
          // This search did not see what the review's did, so it has left the move unmarked.
          const reply = await engine.bestMove({ fen, chess960, moves: [san], nodes: NODES, signal });
          this.refuse(tried, reply?.line?.san.slice(0, REFUTATION_PLIES) ?? []);
        }
      },
      () => fill(this.feedback, element("p", {}, "Snail could not check the move.")),
    );
  }

  private accept(san: string): void {
    stopThinking();
    const { exercise, turn } = this;
    const line = sansOf(exercise.played.better!.line);
    // One that comes back within a run is still fresh in mind, so it stays failed until a later run.
    if (!this.failed.has(exercise)) {
      recordResult(exercise, "solved");
      this.solved++;
    }
    turn.isAnswered = true;
    const praise = element(
      "b",
      { class: "good" },
      `${san} is ${san === line[0] ? "the best move" : "good enough"}.`,
    );
    this.tell([praise, ...this.answer()], san === line[0] ? line : [san]);
  }

  private refuse(tried: ReviewedMove, refutation: string[]): void {
    stopThinking();
    this.fail();
    const isRepeat = tried.san === this.exercise.played.san;
    const words = [
      element(
        "b",
        { class: "blunder" },
        `${tried.san} is ${isRepeat ? "the game's move" : "not good enough"}.`,
      ),
      tried.reason?.threat,
      refutation.length > 0 && `Refutation: ${lineText(tried.fen, refutation)}`,
    ];
    this.tell(words, [tried.san, ...refutation], tried);
  }

  private reveal(): void {
    stopThinking();
    this.fail();
    this.turn.isAnswered = true;
    this.tell(this.answer(), sansOf(this.exercise.played.better!.line));
  }

  private fail(): void {
    const { exercise, turn } = this;
    if (turn.isFailed) return;
    turn.isFailed = true;
    recordResult(exercise, "failed");
    this.failed.add(exercise);
    this.queue.push(exercise);
  }

  private answer(): Child[] {
    const { fen, played } = this.exercise;
    const tried = plural(this.solved + this.failed.size, "position");
    return [
      `Snail's line: ${lineText(fen, sansOf(played.better!.line))}`,
      played.difficulty?.text,
      played.reason && `In the game, ${played.reason.text}`,
      this.queue.length === 1 && `That was the last. You solved ${this.solved} of ${tried} at the first try.`,
    ];
  }
}

function sansOf(line: readonly Step[] = []): string[] {
  return line.map(({ san }) => san);
}
