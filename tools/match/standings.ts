import { Forfeit, FORFEITS } from "../shared/games/play-game";
import { DRAW, Result } from "../shared/games/referee/game";

/** Games are numbered from 0. Games 2n and 2n + 1 are a pair, and the first engine has White in the even one. */
export interface FinishedGame {
  index: number;
  result: Result;
  forfeit?: Forfeit;
}

export type ForfeitCounts = Record<Forfeit, number>;

/** The score so far, from the first engine's side. */
export class Standings {
  wins = 0;
  draws = 0;
  losses = 0;
  /** See `Pentanomial`. */
  readonly pairs = [0, 0, 0, 0, 0];
  /** For each engine. */
  readonly forfeits = [noForfeits(), noForfeits()];
  private readonly halfPoints = new Map<number, number>();

  get games(): number {
    return this.halfPoints.size;
  }

  has(index: number): boolean {
    return this.halfPoints.has(index);
  }

  add({ index, result, forfeit }: FinishedGame): void {
    const firstWon = (result === "1-0") === (index % 2 === 0);
    const halfPoints = result === DRAW ? 1 : firstWon ? 2 : 0;
    this[(["losses", "draws", "wins"] as const)[halfPoints]]++;
    if (forfeit) this.forfeits[firstWon ? 1 : 0][forfeit]++;
    this.halfPoints.set(index, halfPoints);
    const partner = this.halfPoints.get(index ^ 1);
    if (partner !== undefined) this.pairs[halfPoints + partner]++;
  }
}

function noForfeits(): ForfeitCounts {
  return Object.fromEntries(Object.keys(FORFEITS).map((cause) => [cause, 0])) as ForfeitCounts;
}
