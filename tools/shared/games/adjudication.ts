import { Score } from "./players/player";
import { DRAW, lossFor, Verdict } from "./referee/game";
import { BLACK, Side, SIDE_NAMES, WHITE } from "./referee/position";

/** Both engines must agree, for `moves` moves each in a row, so one engine's bad score decides nothing. */
export interface AdjudicationRules {
  resign?: { centipawns: number; moves: number };
  draw?: { centipawns: number; moves: number; fromMove: number };
  maxMoves?: number;
}

/** Follows the scores of one game, and ends it when its result is no longer in doubt. */
export class Adjudicator {
  /** From White's side, one for each ply that an engine played. NaN, which fails every test, if it gave none. */
  private readonly scores: number[] = [];

  constructor(private readonly rules: AdjudicationRules) {}

  /** `plies` counts the whole game, with the opening and this move. */
  judge(mover: Side, score: Score | undefined, plies: number): Verdict | undefined {
    const { resign, draw, maxMoves = Infinity } = this.rules;
    this.scores.push(inCentipawns(score) * (mover === WHITE ? 1 : -1));
    for (const loser of [WHITE, BLACK]) {
      if (
        resign &&
        this.held(resign.moves, (white) => (loser === WHITE ? -white : white) >= resign.centipawns)
      ) {
        return { result: lossFor(loser), reason: `${SIDE_NAMES[loser]} loses by adjudication` };
      }
    }
    if (
      draw &&
      plies >= 2 * draw.fromMove &&
      this.held(draw.moves, (white) => Math.abs(white) <= draw.centipawns)
    ) {
      return { result: DRAW, reason: "Draw by adjudication" };
    }
    return plies >= 2 * maxMoves ? { result: DRAW, reason: "Draw by the limit on moves" } : undefined;
  }

  private held(moves: number, test: (score: number) => boolean): boolean {
    return this.scores.length >= 2 * moves && this.scores.slice(-2 * moves).every(test);
  }
}

function inCentipawns(score: Score | undefined): number {
  if (score?.mate !== undefined) return score.mate > 0 ? Infinity : -Infinity;
  return score?.cp ?? NaN;
}
