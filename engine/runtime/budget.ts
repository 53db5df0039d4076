/** Shares out the clock: from what a GUI says of the time control to when this one search must end. */
import { now } from "../core/platform";
import { Budget } from "./control-block";
import { Clock, Limits } from "./search-types";

/** The time left is planned to last this many moves. Without an increment it must be spread thinner. */
const HORIZON_WITH_INCREMENT = 20;
const HORIZON_WITHOUT_INCREMENT = 32;

/** An iteration takes about as long as all before it, so none starts after this part of a move's share. */
const SOFT_PART = 0.62;
const HARD_MULTIPLE = 4;

/** No move takes more than this part of the clock. The increment is not earned until the move is made. */
const MOST_OF_CLOCK = 0.7;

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
): { soft: number; hard: number } {
  const usable = Math.max(remaining - overhead, 0);
  const horizon = increment > 0 ? HORIZON_WITH_INCREMENT : HORIZON_WITHOUT_INCREMENT;
  const moves = movesToGo !== undefined && movesToGo > 0 ? Math.min(movesToGo, horizon) : horizon;
  const income = (moves - 1) * (increment - overhead * USUAL_OVERHEAD_PART);
  // The last move of a period needs none, as the clock is then refilled.
  const planned = moves > 1 ? usable - reserve : usable;
  const share = Math.max((planned + income) / moves, usable * LEAST_OF_CLOCK);
  const hard = Math.min(share * HARD_MULTIPLE, usable * MOST_OF_CLOCK);
  return { soft: Math.min(share * SOFT_PART, hard), hard };
}

export function budgetFor(limits: Limits, moveOverhead: number): Budget {
  const nodesPerMillisecond = (limits.nodesPerSecond ?? 0) / 1000;
  const [overhead, reserve] = nodesPerMillisecond > 0 ? [0, 0] : [moveOverhead, RESERVE];
  const { soft, hard } = limits.clock
    ? shareOut(limits.clock, overhead, reserve)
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
