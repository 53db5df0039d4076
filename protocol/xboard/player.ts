import { resultLine } from "../../engine/chess/game";
import { Move, NO_MOVE } from "../../engine/core/board/move";
import { now } from "../../engine/core/platform";
import { ratingOf } from "../../engine/runtime/levels";
import { PvLine, SearchResult } from "../../engine/runtime/search-types";
import { Settings } from "../../engine/settings/table";
import { Send } from "../adapter";
import { GameController } from "../controller";
import { Question, Thought } from "../thought";
import { Etiquette } from "./etiquette";
import { moveText, thinkingLine } from "./replies";
import { TimeControl } from "./time-control";

/** Milliseconds of search for a hint, when the last move's search left none. */
const HINT_TIME = 100;

/** The engine as one side of a game: it thinks, moves, ponders, and says when the game is over. */
export class Player {
  readonly timeControl = new TimeControl();
  posts = false;

  private ponders = false;
  private thought?: Thought;
  /** The reply that the last search expected, while the position is the one that it left. */
  private expected = NO_MOVE;
  private isGuessWeak = false;
  private etiquette = new Etiquette();
  private isDrawOffered = false;
  private readonly waiting: (() => void)[] = [];

  constructor(
    private readonly controller: GameController,
    private readonly send: Send,
  ) {}

  /** For a move of its own; pondering does not count. */
  get isThinking(): boolean {
    return this.thought?.purpose === "play";
  }

  /** Runs `action` once the move being thought about has been made or given up. */
  afterThinking(action: () => void): void {
    this.waiting.push(action);
  }

  newGame(): void {
    this.timeControl.newGame();
    this.forgetScores();
  }

  forgetScores(): void {
    this.etiquette = new Etiquette();
    this.isDrawOffered = false;
  }

  setPondering(isOn: boolean): void {
    this.ponders = isOn;
    if (!isOn && !this.isThinking) this.dropThought();
  }

  /** Gives up thinking or pondering, without a move. */
  halt(): void {
    this.expected = NO_MOVE;
    this.dropThought();
  }

  /** Told to move, it does so if it can, even where a draw could be claimed instead. */
  go(startedAt: number, searchMoves?: readonly Move[]): void {
    this.halt();
    const { game } = this.controller;
    const outcome = game.outcome();
    if (outcome?.kind === "mate" || outcome?.kind === "stalemate") return this.send(resultLine(outcome));
    this.thought = this.controller.think({
      ...this.reporting(),
      purpose: "play",
      limits: this.timeControl.limits(game.moves.length, startedAt),
      searchMoves,
    });
  }

  /** Answers the opponent's `move`, which is already on the board. */
  reply(move: Move, startedAt: number): void {
    const { game, log } = this.controller;
    const outcome = game.outcome();
    if (outcome) {
      this.halt();
      this.send(resultLine(outcome));
    } else if (this.thought && move === this.expected)
      this.controller.ponderHit(this.thought, this.timeControl.limits(game.moves.length, startedAt));
    else this.go(startedAt);
    log.follow(game);
  }

  /** An offer that comes on our turn, or in force mode, is weighed after the next search. */
  considerDraw(isOpponentsTurn: boolean): void {
    if (!isOpponentsTurn) this.isDrawOffered = true;
    else if (this.etiquette.acceptsDraw(this.controller.stack.settings)) this.send("offer draw");
  }

  /** A weak level's guess is no hint, so then it searches again at full strength. */
  async hint(): Promise<void> {
    if (this.isThinking) return;
    if (this.expected === NO_MOVE || this.isGuessWeak) {
      const wasPondering = this.thought !== undefined;
      await this.guessReply(wasPondering).ended;
    }
    if (this.expected !== NO_MOVE) this.sendHint();
  }

  /** It is the opponent's turn, and no search of ours has foreseen the move. */
  awaitOpponent(): void {
    if (this.ponders && !this.controller.game.outcome()) this.guessReply(true);
  }

  private guessReply(thenPonders: boolean): Thought {
    this.halt();
    const limits = { ...this.timeControl.effort(), moveTime: HINT_TIME };
    const onAnswer = ({ move }: SearchResult): void => {
      this.thought = undefined;
      this.expected = move;
      this.isGuessWeak = false;
      if (thenPonders && move !== NO_MOVE) this.ponder();
    };
    return (this.thought = this.controller.think({ purpose: "hint", limits, onAnswer }));
  }

  private ponder(): void {
    const limits = this.timeControl.effort();
    this.thought = this.controller.think({
      ...this.reporting(),
      purpose: "ponder",
      limits,
      guess: this.expected,
    });
  }

  /** Lines found while pondering are kept back, since they belong to a position that the GUI has not reached. */
  private reporting(): Pick<Question, "onLine" | "onAnswer"> {
    let hasShown = false;
    const show = (line: PvLine): void => {
      hasShown = true;
      if (this.posts) this.send(thinkingLine(line, this.controller.game));
    };
    return {
      onLine: (line) => this.isThinking && show(line),
      onAnswer: (answer, thought) => {
        if (answer.move === NO_MOVE) return this.halt();
        if (!hasShown) show(answer.line);
        this.conclude(answer, thought);
      },
    };
  }

  private conclude(answer: SearchResult, thought: Thought): void {
    const { controller, etiquette } = this;
    const { settings, limits } = thought;
    this.thought = undefined;
    if (!answer.isFromBook) etiquette.add(answer.line.score, settings);
    if (etiquette.resigns(settings)) {
      this.send("resign");
      controller.log.note("Snail resigns");
    } else {
      this.makeMove(answer, settings);
      this.timeControl.spend(limits, now() - (limits.startedAt ?? now()), answer.line.nodes);
      controller.record(thought, answer);
    }
    this.releaseWaiting();
  }

  private makeMove({ move, ponder }: SearchResult, settings: Settings): void {
    const { game } = this.controller;
    const moveNumber = game.board.moveNumber();
    game.play(move);
    const outcome = game.outcome();
    const wantsDraw =
      (this.isDrawOffered && this.etiquette.acceptsDraw(settings)) ||
      this.etiquette.offersDraw(settings, moveNumber);
    this.isDrawOffered = false;
    // A claim goes ahead of its move. Sent after, it could lose a race with the reply, and a false claim forfeits.
    if (outcome ? outcome.isClaim : wantsDraw) this.send("offer draw");
    this.send(`move ${moveText(move, game.chess960)}`);
    if (outcome && !outcome.isClaim) this.send(resultLine(outcome));

    this.expected = outcome ? NO_MOVE : ponder;
    this.isGuessWeak = ratingOf(settings) !== undefined;
    if (!this.ponders || this.expected === NO_MOVE) return;
    this.sendHint();
    this.ponder();
  }

  private sendHint(): void {
    this.send(`Hint: ${moveText(this.expected, this.controller.game.chess960)}`);
  }

  private dropThought(): void {
    this.thought?.cancel();
    this.thought = undefined;
    this.releaseWaiting();
  }

  private releaseWaiting(): void {
    for (const action of this.waiting.splice(0)) action();
  }
}
