/**
 * A move drawn from the model loses more than a strong player's, who knows things that it does not, and less than a
 * weak one's. This finds the sharpness that makes the two losses equal, with Snail's own search as the judge.
 */
import { Game } from "../../../engine/chess/game";
import { Score } from "../../../engine/chess/score";
import { Move } from "../../../engine/core/board/move";
import { Finding } from "../../../engine/core/search/move-scorer";
import { Engine } from "../../../engine/runtime/engine";
import { sharpened } from "../../../engine/runtime/human";
import { Findings, movesIn } from "../../../engine/runtime/human/findings";
import { HumanMove } from "../../../engine/runtime/human/model";
import { FITTED_RATINGS, interpolate } from "../../../engine/runtime/levels";

/** A move with less chance than this keeps its score at depth 1. */
const LEAST_CHANCE = 0.01;
const JUDGE_DEPTH = 6;
const [LEAST_SHARPNESS, MOST_SHARPNESS] = [0.5, 4];
const ROUNDS = 60;

/** Lichess's chances of winning between people, from 0 to 100. */
export function points({ cp, mate }: Score): number {
  return mate === undefined ? 100 / (1 + Math.exp(-0.00368208 * cp)) : mate > 0 ? 100 : 0;
}

export interface Verdict {
  elo: number;
  played: Move;
  moves: HumanMove[];
  pointsAfter: Map<Move, number>;
}

export async function judge(
  engine: Engine,
  game: Game,
  findings: Findings,
  position: Omit<Verdict, "pointsAfter">,
): Promise<Verdict> {
  const pointsAfter = new Map(
    movesIn(findings).map((move, index) => [
      move,
      points({ cp: findings[index * Finding.Count + Finding.Depth1] }),
    ]),
  );
  const searchMoves = position.moves
    .filter(({ move, chance }) => chance >= LEAST_CHANCE || move === position.played)
    .map(({ move }) => move);
  await engine.search({
    setup: game.start,
    moves: game.moves,
    searchMoves,
    limits: { depth: JUDGE_DEPTH },
    settings: { MultiPV: searchMoves.length },
    onLine: ({ pv, score }) => pointsAfter.set(pv[0], points(score)),
  }).result;
  return { ...position, pointsAfter };
}

/** How many points the person's move kept that a drawn one loses. */
function excessLoss({ played, moves, pointsAfter }: Verdict, sharpness: number): number {
  return sharpened(moves, sharpness).reduce(
    (excess, { move, chance }) => excess - chance * pointsAfter.get(move)!,
    pointsAfter.get(played)!,
  );
}

/** For both `FITTED_RATINGS`. Between them it follows a line, which keeps the levels in order. */
export function fitSharpness(verdicts: Verdict[]): number[] {
  let atEnds = [1, 1];
  for (let round = 0; round < ROUNDS; round++) {
    const excess = verdicts.map((verdict) =>
      excessLoss(verdict, interpolate(verdict.elo, FITTED_RATINGS, atEnds)),
    );
    atEnds = atEnds.map((sharpness, end) => {
      const weights = verdicts.map(({ elo }) => interpolate(elo, FITTED_RATINGS, [1 - end, end]));
      const total = weights.reduce((sum, weight) => sum + weight, Number.MIN_VALUE);
      const mean = weights.reduce((sum, weight, index) => sum + weight * excess[index], 0) / total;
      return Math.min(Math.max(sharpness + mean / 5, LEAST_SHARPNESS), MOST_SHARPNESS);
    });
  }
  return atEnds;
}
