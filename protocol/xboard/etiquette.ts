import { Score } from "../../engine/chess/score";
import { Settings } from "../../engine/settings/table";

const HOPELESS_MOVES = 3;
/** Centipawns either side of zero that count as level. */
const LEVEL_MARGIN = 10;
const LEVEL_MOVES = 10;
const LAST_MOVE_WITHOUT_OFFERS = 40;

/** When to resign, and when to offer or accept a draw, judged by the scores of the engine's latest moves. */
export class Etiquette {
  private lastScore?: number;
  private hopelessMoves = 0;
  private levelMoves = 0;

  add({ cp, mate }: Score, settings: Settings): void {
    const score = mate === undefined ? cp : mate > 0 ? Infinity : -Infinity;
    this.lastScore = score;
    this.hopelessMoves = score <= -settings.ResignScore ? this.hopelessMoves + 1 : 0;
    this.levelMoves = Math.abs(score) <= LEVEL_MARGIN ? this.levelMoves + 1 : 0;
  }

  resigns(settings: Settings): boolean {
    return settings.Resign && this.hopelessMoves >= HOPELESS_MOVES;
  }

  acceptsDraw(settings: Settings): boolean {
    return settings.AcceptDraws && this.lastScore !== undefined && this.lastScore <= LEVEL_MARGIN;
  }

  /** An offer starts the count again, so that the opponent is not pestered. */
  offersDraw(settings: Settings, moveNumber: number): boolean {
    if (!settings.OfferDraws || moveNumber <= LAST_MOVE_WITHOUT_OFFERS || this.levelMoves < LEVEL_MOVES)
      return false;
    this.levelMoves = 0;
    return true;
  }
}
