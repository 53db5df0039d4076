/** What a move loses, and the mark that it earns, by Lichess's rules. `docs/review.md` states them. */
import { Score } from "../chess/score";
import { Mark } from "./types";

/** Mildest first, each with the least loss that earns it. */
export const MARKS: Readonly<Record<Mark, { loss: number; sign: string }>> = {
  inaccuracy: { loss: 5, sign: "?!" },
  mistake: { loss: 10, sign: "?" },
  blunder: { loss: 15, sign: "??" },
};
export const MARK_NAMES = Object.keys(MARKS) as Mark[];

/** Lichess fitted its curve to people's games, so it is flatter than that of Snail's own winning chances. */
const SLOPE = 0.00368208;
const DECIDED_CENTIPAWNS = 1000;
const NEARLY_DECIDED_CENTIPAWNS = 700;
/** Two short searches differ by this much on their own. */
const NOISE_CENTIPAWNS = 70;
/** In a decided game, a longer mate comes and goes with the search's horizon, whatever is played. */
const LONGEST_PLAIN_MATE = 5;

/** From 0 to 100, for the side whose score it is. */
export function expectedOf(score: Score): number {
  return 100 / (1 + Math.exp(-SLOPE * centipawnsOf(score)));
}

/** A mate counts as any other decided game. */
export function centipawnsOf({ cp, mate }: Score): number {
  if (mate !== undefined) return mate > 0 ? DECIDED_CENTIPAWNS : -DECIDED_CENTIPAWNS;
  return Math.max(-DECIDED_CENTIPAWNS, Math.min(DECIDED_CENTIPAWNS, cp));
}

/** Taken from zero, since a plain minus would make -0. */
export function negated(score: Score): Score {
  return score.mate === undefined ? { cp: 0 - score.cp } : { mate: 0 - score.mate };
}

/** Each score is for the side to move: the mover before the move, and its opponent after it. */
export function lossBetween(before: Score, reply: Score): number {
  return Math.max(0, tenths(expectedOf(before) + expectedOf(reply) - 100));
}

/** The scores are as for `lossBetween`. A slower mate has no mark, and nor has a quicker defeat. */
export function markBetween(before: Score, reply: Score): Mark | undefined {
  if (before.cp !== undefined && reply.cp !== undefined) {
    if (before.cp + reply.cp < NOISE_CENTIPAWNS) return undefined;
  } else if (before.cp !== undefined && reply.mate! > 0) return markOfMate(reply.mate!, -before.cp);
  else if (reply.cp !== undefined && before.mate! > 0) return markOfMate(before.mate!, -reply.cp);
  const loss = lossBetween(before, reply);
  return MARK_NAMES.findLast((name) => loss >= MARKS[name].loss);
}

/** For a mate that was allowed or lost. `lead` is what the mating side has without it. */
function markOfMate(moves: number, lead: number): Mark | undefined {
  if (lead <= NEARLY_DECIDED_CENTIPAWNS) return "blunder";
  if (moves > LONGEST_PLAIN_MATE) return undefined;
  return lead < DECIDED_CENTIPAWNS ? "mistake" : "inaccuracy";
}

export function tenths(value: number): number {
  return Math.round(value * 10) / 10;
}
