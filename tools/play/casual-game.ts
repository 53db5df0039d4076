import { Game, Outcome } from "../../engine/chess/game";
import { colorName } from "../../engine/chess/names";
import { openingName } from "../../engine/chess/openings";
import { makePgn, makePgnDate } from "../../engine/chess/pgn";
import { Move } from "../../engine/core/board/move";
import { BLACK, Color, opponent, WHITE } from "../../engine/core/board/pieces";
import { hasBareKing } from "../../engine/core/eval/endgame";
import { InputError } from "../../engine/errors/input-error";
import { Limits } from "../../engine/runtime/search-types";
import { ENGINE_NAME } from "../../protocol/adapter";
import { Clock, formatTimeControl, TimeControl } from "../shared/clock";

export type Ending = Pick<Outcome, "result" | "reason">;

/** One game between a person and Snail: its moves, its clocks, and how it ended. A draw that could be claimed ends it. */
export class CasualGame {
  /** An ending that does not show on the board. */
  declared?: Ending;
  /** Each at which Snail has moved. */
  readonly strengths = new Set<string>();
  private clocks?: Clock[];

  constructor(
    readonly game: Game,
    public human: Color,
    timeControl?: TimeControl,
  ) {
    this.setClocks(timeControl);
  }

  get ending(): Ending | undefined {
    return this.declared ?? this.game.outcome();
  }

  get isHumansTurn(): boolean {
    return this.game.board.sideToMove === this.human;
  }

  setClocks(timeControl?: TimeControl): void {
    this.clocks = timeControl && [WHITE, BLACK].map(() => new Clock({ timeControl }, 0));
  }

  /** That of the side to move, as a search takes it. */
  get clock(): Limits["clock"] {
    const clock = this.clocks?.[this.game.board.sideToMove];
    return (
      clock && {
        remaining: clock.remainingMs,
        increment: clock.limits.timeControl!.incrementMs,
        movesToGo: clock.movesToGo,
      }
    );
  }

  /** `elapsed` is what the side to move has used on this turn. Empty without a clock. */
  describeClocks(elapsed: number): string {
    const describe = (clock: Clock, side: Color): string => {
      const left = Math.max(
        0,
        Math.floor((clock.remainingMs - (side === this.game.board.sideToMove ? elapsed : 0)) / 1000),
      );
      return `${colorName(side)} ${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    };
    return this.clocks?.map(describe).join(", ") ?? "";
  }

  /** Ends the game if the side to move has used up its time. A bare king cannot win by that. */
  flagFalls(elapsed: number): boolean {
    const { board } = this.game;
    if (this.ending || elapsed <= (this.clock?.remaining ?? Infinity)) return false;
    const reason = `${colorName(board.sideToMove)} runs out of time`;
    if (hasBareKing(board, opponent(board.sideToMove)))
      this.declared = { result: "1/2-1/2", reason: `${reason}, against a bare king` };
    else this.lose(board.sideToMove, reason);
    return true;
  }

  lose(side: Color, reason: string): void {
    this.declared = { result: side === WHITE ? "0-1" : "1-0", reason };
  }

  play(move: Move, elapsed: number): void {
    this.clocks?.[this.game.board.sideToMove].charge(elapsed);
    this.game.play(move);
  }

  /** Goes back to the person's last decision, be it a move or an ending. */
  undo(): void {
    const plies = this.declared ? 0 : this.isHumansTurn ? 2 : 1;
    if (plies > this.game.moves.length) throw new InputError("You have no move to take back.");
    this.declared = undefined;
    this.game.undo(plies);
  }

  /** `strength` names Snail's while it has made no move. */
  pgn(strength: string): string {
    const { game, ending } = this;
    const snail = `${ENGINE_NAME} (${[...this.strengths].join(", ") || strength})`;
    const [White, Black] = this.human === WHITE ? ["Human", snail] : [snail, "Human"];
    const timeControl = this.clocks?.[WHITE].limits.timeControl;
    const Opening = openingName(game);
    return makePgn({
      tags: {
        ...{
          Event: "Casual game",
          Date: makePgnDate(new Date()),
          Round: "-",
          White,
          Black,
          Result: ending?.result ?? "*",
        },
        ...(timeControl && { TimeControl: formatTimeControl(timeControl) }),
        ...(Opening && { Opening }),
        ...game.startTags(),
      },
      moves: game.sanMoves().map((san) => ({ san })),
      closingComment: ending?.reason,
    });
  }
}
