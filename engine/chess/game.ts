import { Board } from "../core/board/board";
import { FIFTY_MOVE_PLIES, isDeadMaterial, isRepetition } from "../core/board/draws";
import { Move, NULL_MOVE } from "../core/board/move";
import { opponent, WHITE } from "../core/board/pieces";
import { InputError } from "../errors/input-error";
import { fenOf, makeFen, parseFen, START_FEN } from "./fen";
import { legalMoves } from "./legal-moves";
import { colorName } from "./names";
import { playAsSan } from "./san";
import { loadSetup, Setup } from "./setup";

export interface Outcome {
  result: "1-0" | "0-1" | "1/2-1/2";
  kind: "mate" | "stalemate" | "dead material" | "repetition" | "fifty moves";
  /** In words, as a PGN's closing comment has it: "White mates". */
  reason: string;
  /** A draw that a player may claim, and that does not end the game by itself. */
  isClaim: boolean;
}

/** The record of a game of any length: where it started, its moves, and a board at its end. */
export class Game {
  /** Change it only through `play` and `undo`, or leave it as it was found. */
  readonly board = new Board();
  private readonly played: Move[];

  constructor(
    readonly start: Setup = parseFen(START_FEN),
    moves: readonly Move[] = [],
  ) {
    this.played = [...moves];
    this.replay();
  }

  /** Changes as the game goes on, so copy it to keep it. */
  get moves(): readonly Move[] {
    return this.played;
  }

  get chess960(): boolean {
    return this.start.chess960;
  }

  /**
   * `move` must be legal, or `NULL_MOVE`.
   *
   * @throws InputError for a null move in check.
   */
  play(move: Move): void {
    if (move === NULL_MOVE && this.board.inCheck()) throw new InputError("a side in check cannot pass");
    this.board.makeMoveOrPass(move);
    this.played.push(move);
  }

  /** Takes back as many of `plies` as there are, and says how many that was. */
  undo(plies = 1): number {
    const undone = Math.min(plies, this.played.length);
    this.played.length -= undone;
    this.replay();
    return undone;
  }

  /** Why the game is over or may be claimed as drawn, if it is. A mate outranks the fifty-move rule. */
  outcome(): Outcome | undefined {
    const board = this.board;
    if (legalMoves(board).length === 0) {
      if (!board.inCheck()) return draw("stalemate", "Stalemate", false);
      const winner = opponent(board.sideToMove);
      const result = winner === WHITE ? "1-0" : "0-1";
      return { result, kind: "mate", reason: `${colorName(winner)} mates`, isClaim: false };
    }
    if (isDeadMaterial(board)) return draw("dead material", "Insufficient material", false);
    if (isRepetition(board, 0)) return draw("repetition", "Draw by repetition", true);
    if (board.state.halfmoveClock >= FIFTY_MOVE_PLIES)
      return draw("fifty moves", "Draw by the fifty-move rule", true);
    return undefined;
  }

  fen(): string {
    return fenOf(this.board, this.chess960);
  }

  sanMoves(): string[] {
    const board = new Board();
    loadSetup(board, this.start);
    return this.played.map((move) => playAsSan(board, move));
  }

  startTags(): Record<string, string> {
    return startTags(this.start);
  }

  /** The board remembers only its latest plies, so going back means starting again. */
  private replay(): void {
    loadSetup(this.board, this.start);
    for (const move of this.played) this.board.makeMoveOrPass(move);
  }
}

/** The PGN tags that say where a game started; none for the usual position. */
export function startTags(start: Setup): Record<string, string> {
  const fen = makeFen(start);
  return {
    ...(start.chess960 && { Variant: "Chess960" }),
    ...(fen !== START_FEN && { SetUp: "1", FEN: fen }),
  };
}

export function resultLine({ result, reason }: Pick<Outcome, "result" | "reason">): string {
  return `${result} {${reason}}`;
}

function draw(kind: Outcome["kind"], reason: string, isClaim: boolean): Outcome {
  return { result: "1/2-1/2", kind, reason, isClaim };
}
