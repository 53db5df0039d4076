/** Shares out the clock: from what a GUI says of the time control to when this one search must end. */
import { now, tunable } from "../core/platform";
import { Budget } from "./control-block";
import { Clock, Limits } from "./search-types";

const SHARING = {
  /** The time left is planned to last this many moves. Without an increment it must be spread thinner. */
  TimeHorizon: tunable("TimeHorizon", 17, 10, 45),
  TimeHorizonWithoutIncrement: tunable("TimeHorizonWithoutIncrement", 32, 20, 60),
  /** An iteration takes about as long as all before it, so the soft limit is only this percentage of a move's share. */
  TimeSoft: tunable("TimeSoft", 66, 35, 100),
  TimeHard: tunable("TimeHard", 401, 150, 800),
  /** No move takes more than this percentage of the clock. The increment is not earned until the move is made. */
  TimeMostOfClock: tunable("TimeMostOfClock", 69, 30, 85),
};

export type Sharing = typeof SHARING;

/** The overhead is a worst case, so each later move is charged only this part of it. */
const USUAL_OVERHEAD_PART = 0.3;

/** Milliseconds that are never planned for, so that a long game does not end with no room for a hiccup. */
const RESERVE = 80;

/** However the sums come out, a move may have this part of the clock. */
const LEAST_OF_CLOCK = 0.005;

function shareOut(
  { remaining, increment, movesToGo }: Clock,
  overhead: number,
  reserve: number,
  tuned: Partial<Sharing>,
): { soft: number; hard: number } {
  const number = (name: keyof Sharing): number => tuned[name] ?? SHARING[name];
  const part = (name: keyof Sharing): number => number(name) / 100;
  const usable = Math.max(remaining - overhead, 0);
  const horizon = number(increment > 0 ? "TimeHorizon" : "TimeHorizonWithoutIncrement");
  const moves = movesToGo !== undefined && movesToGo > 0 ? Math.min(movesToGo, horizon) : horizon;
  const income = (moves - 1) * (increment - overhead * USUAL_OVERHEAD_PART);
  // The last move of a period needs none, as the clock is then refilled.
  const planned = moves > 1 ? usable - reserve : usable;
  const share = Math.max((planned + income) / moves, usable * LEAST_OF_CLOCK);
  const hard = Math.min(share * part("TimeHard"), usable * part("TimeMostOfClock"));
  return { soft: Math.min(share * part("TimeSoft"), hard), hard };
}

/** `tuned` has what a tuning build's settings say. */
export function budgetFor(limits: Limits, moveOverhead: number, tuned: Partial<Sharing> = {}): Budget {
  const nodesPerMillisecond = (limits.nodesPerSecond ?? 0) / 1000;
  const [overhead, reserve] = nodesPerMillisecond > 0 ? [0, 0] : [moveOverhead, RESERVE];
  const { soft, hard } = limits.clock
    ? shareOut(limits.clock, overhead, reserve, tuned)
    : { soft: Infinity, hard: Infinity };
  const moveTime = limits.moveTime ?? Infinity;
  // A very short time for the move is still half spent on searching.
  const hardTime = Math.min(hard, Math.max(moveTime - overhead, moveTime / 2));
  const nodesInTime = nodesPerMillisecond > 0 ? Math.round(hardTime * nodesPerMillisecond) : Infinity;
  return {
    startedAt: limits.startedAt ?? now(),
    softTime: soft,
    hardTime,
    nodes: Math.min(limits.nodes ?? Infinity, nodesInTime),
    depth: Math.max(limits.depth ?? Infinity, 1),
    mate: limits.mate ?? 0,
    nodesPerMillisecond,
  };
}
