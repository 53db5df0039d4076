import { readMove, readPosition, writeCoordinates, writeSan } from "./notation";
import { Move, otherSide, Position, Side, SIDE_NAMES, WHITE } from "./position";

export type Result = "1-0" | "0-1" | "1/2-1/2";
export const DRAW: Result = "1/2-1/2";

export function lossFor(side: Side): Result {
  return side === WHITE ? "0-1" : "1-0";
}

export type Verdict = { result: Result; reason: string };

export interface PlayedMove {
  san: string;
  coordinates: string;
  comment?: string;
}

const FIFTY_MOVES_IN_PLIES = 100;

/** A game as the referee sees it. It ends repetitions and fifty-move draws itself, with no claim. */
export class RefereedGame {
  readonly start: Position;
  readonly moves: PlayedMove[] = [];
  position: Position;
  /** Set once the rules end the game. */
  verdict?: Verdict;
  private readonly visits = new Map<string, number>();

  constructor(
    fen: string,
    readonly chess960: boolean,
  ) {
    this.start = this.position = readPosition(fen, chess960);
    this.judge();
  }

  /** The legal move that `text` names, if any. */
  find(text: string): Move | undefined {
    return readMove(this.position, text, this.chess960);
  }

  play(move: Move, comment?: string): void {
    const before = this.position;
    this.position = before.after(move);
    const sign = this.judge();
    const coordinates = writeCoordinates(before, move, this.chess960);
    this.moves.push({ san: writeSan(before, move) + sign, coordinates, comment });
  }

  /** Sets `verdict`, and returns SAN's sign for check or mate. */
  private judge(): string {
    const { position } = this;
    if (position.halfmoveClock === 0) this.visits.clear();
    const key = position.repetitionKey();
    const visits = (this.visits.get(key) ?? 0) + 1;
    this.visits.set(key, visits);

    const isInCheck = position.isInCheck();
    const isStuck = position.legalMoves().next().done;
    if (isStuck && isInCheck) {
      this.verdict = {
        result: lossFor(position.turn),
        reason: `${SIDE_NAMES[otherSide(position.turn)]} mates`,
      };
      return "#";
    }
    let reason: string | undefined;
    if (isStuck) reason = "Stalemate";
    else if (position.hasInsufficientMaterial()) reason = "Draw by insufficient material";
    else if (visits >= 3) reason = "Draw by threefold repetition";
    else if (position.halfmoveClock >= FIFTY_MOVES_IN_PLIES) reason = "Draw by the fifty-move rule";
    this.verdict = reason ? { result: DRAW, reason } : undefined;
    return isInCheck ? "+" : "";
  }
}
