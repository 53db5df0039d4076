import { legalMoves } from "../../engine/chess/legal-moves";
import { Move, NO_MOVE } from "../../engine/core/board/move";
import { MAX_PLY } from "../../engine/core/search/scores";
import { SearchResult } from "../../engine/runtime/search-types";
import { Send } from "../adapter";
import { GameController } from "../controller";
import { readMove } from "../moves";
import { Thought } from "../thought";
import { moveText, statusLine, thinkingLine } from "./replies";

/** In milliseconds. */
const STATUS_DELAY = 50;

/** Analysis mode, and the moves that `exclude` has taken out of the present position. */
export class Analyst {
  isOn = false;

  private thought?: Thought;
  private bestMove = NO_MOVE;
  private dueStatus?: NodeJS.Timeout;
  private readonly excluded = new Set<Move>();

  constructor(
    private readonly controller: GameController,
    private readonly send: Send,
  ) {}

  /** The moves left to search, if any are excluded. */
  get searchMoves(): Move[] | undefined {
    if (this.excluded.size === 0) return undefined;
    return legalMoves(this.controller.game.board).filter((move) => !this.excluded.has(move));
  }

  switchTo(isOn: boolean): void {
    this.settleStatus(false);
    this.isOn = isOn;
    this.restart();
  }

  positionChanged(): void {
    this.excluded.clear();
    this.restart();
  }

  /** `text` is a move or `all`. */
  setExcluded(text: string, isExcluded: boolean): void {
    const { game } = this.controller;
    for (const move of text === "all" ? legalMoves(game.board) : [readMove(game, text)]) {
      if (isExcluded) this.excluded.add(move);
      else this.excluded.delete(move);
    }
    this.restart();
  }

  /** `sd` does not apply: python-chess leaves it set from an earlier move, and then waits for deeper lines. */
  restart(): void {
    this.pause();
    const { searchMoves, controller } = this;
    if (!this.isOn || controller.fault !== undefined || searchMoves?.length === 0) return;
    this.thought = controller.think({
      purpose: "analysis",
      limits: {},
      searchMoves,
      onLine: (line) => {
        if (line.rank === 1) this.bestMove = line.pv[0] ?? NO_MOVE;
        this.send(thinkingLine(line, controller.game));
      },
      onExhausted: (answer) => this.closeAnalysis(answer),
    });
  }

  pause(): void {
    this.thought?.cancel();
    this.thought = undefined;
    this.bestMove = NO_MOVE;
  }

  /** The answer waits a moment: python-chess sends `.` just before `exit`, and warns of any reply. */
  askStatus(): void {
    if (this.isOn) this.dueStatus = setTimeout(() => this.settleStatus(true), STATUS_DELAY);
  }

  /** Sends or drops the status that was asked for, if one is due. */
  settleStatus(isWanted: boolean): void {
    if (!this.dueStatus) return;
    clearTimeout(this.dueStatus);
    this.dueStatus = undefined;
    if (isWanted) this.send(statusLine(this.thought?.search.progress(), this.controller.game.chess960));
  }

  sendHint(): void {
    if (this.bestMove !== NO_MOVE)
      this.send(`Hint: ${moveText(this.bestMove, this.controller.game.chess960)}`);
  }

  /** A mate or stalemate holds at any depth. Saying so frees a client that waits for a line of some depth. */
  private closeAnalysis({ move, line }: SearchResult): void {
    if (move !== NO_MOVE && line.score.mate === undefined) return;
    this.send(thinkingLine({ ...line, depth: MAX_PLY }, this.controller.game));
  }
}
