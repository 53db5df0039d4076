/** What became of each move of a line, in words. */
import { makeCoordinates } from "../../chess/coordinates";
import { Game } from "../../chess/game";
import { colorName } from "../../chess/names";
import { makeSan, numbering } from "../../chess/san";
import { formatScore } from "../../chess/score";
import { Move, NO_MOVE } from "../../core/board/move";
import { Option } from "../../core/search/options";
import { ONE_PLY } from "../../core/search/scores";
import { reportedScore } from "../reported-score";
import { PvLine } from "../search-types";
import { CUTS, EXTENSIONS, inPlies, keyOf, REDUCTIONS, SKIPS } from "./rules";
import { Visit } from "./sighting";
import { WhyStep } from "./types";

type Fate = Omit<WhyStep, "move" | "san">;

/** `seen` is the watched search of the position in `start`. Scores are for the side to move there. */
export function stepsOf(start: Game, line: readonly Move[], seen: PvLine): WhyStep[] {
  const game = new Game(start.start, start.moves);
  let visit = seen.sighting?.root;
  // The aspiration window, which does this, is outside the node function.
  const shortfall = (seen.sighting?.iteration ?? 0) * ONE_PLY - (visit?.depth ?? 0);
  if (visit && shortfall > 0) {
    const reduction = { rule: Option.FailHighReductions, move: NO_MOVE, measure: shortfall, limit: 0 };
    visit = { ...visit, depth: visit.depth + shortfall, actions: [reduction, ...visit.actions] };
  }
  return line.map((move, ply) => {
    const san = makeSan(game.board, move);
    const name = `${numbering(game.board)} ${san}`;
    const fate: Fate = visit
      ? fateOf(game, move, visit, ply)
      : { fate: "not reached", text: "was not reached" };
    visit = visit && (visit.earlier ?? visit).next;
    game.play(move);
    const cut = ply === line.length - 1 && visit && cutOf(game, visit.earlier ?? visit);
    const after = cut ? ` The position after it was ${cut.text}.` : "";
    return {
      move: makeCoordinates(move, game.chess960),
      san,
      ...fate,
      text: `${name} ${fate.text}.${after}`,
    };
  });
}

/** The rules that acted on the line, from its end back to the root. */
export function rulesMet(visit: Visit | undefined): Option[] {
  if (!visit) return [];
  const { actions, next } = visit.earlier ?? visit;
  const echo = visit.earlier ? visit.actions.slice(-1) : [];
  return [...rulesMet(next), ...[...echo, ...actions].map(({ rule }) => rule).reverse()];
}

/** The line up to the opponent's first other move that the search preferred, with that move. */
export function refutationOf(line: readonly Move[], root: Visit | undefined): Move[] | undefined {
  for (let ply = 0, visit = root; visit; ply++) {
    const { bestMove, next }: Visit = visit.earlier ?? visit;
    if (ply % 2 === 1 && bestMove !== NO_MOVE && bestMove !== line[ply])
      return [...line.slice(0, ply), bestMove];
    visit = next;
  }
  return undefined;
}

function fateOf(game: Game, move: Move, visit: Visit, ply: number): Fate {
  if (visit.earlier) {
    const earlier = fateOf(game, move, visit.earlier, ply);
    return { ...earlier, text: `was settled by the hash table, from a search in which it ${earlier.text}` };
  }
  const cut = cutOf(game, visit);
  if (cut) return { ...cut, text: `was not tried, as the position was ${cut.text}` };
  if (visit.next) return searched(game, move, visit, ply);

  const { board } = game;
  const side = colorName(board.sideToMove);
  const skips = visit.actions.filter(({ rule }) => rule in SKIPS);
  const isRefuted = visit.score >= visit.beta;
  const skip = skips.find((action) => action.move === move) ?? (isRefuted ? undefined : skips[0]);
  if (skip) {
    const reason = SKIPS[skip.rule]!(skip, { board, side, depth: visit.depth });
    return { fate: "skipped", rule: keyOf(skip.rule), text: `was skipped by ${keyOf(skip.rule)}: ${reason}` };
  }
  if (visit.depth < ONE_PLY && !board.inCheck() && (board.isQuiet(move) || visit.bestMove === NO_MOVE)) {
    const reason = isRefuted
      ? `${side} is content with the evaluation`
      : "only captures and queen promotions can be tried";
    return { fate: "beyond the horizon", text: `lay beyond the horizon, where ${reason}` };
  }
  if (visit.bestMove !== NO_MOVE && isRefuted)
    return {
      fate: "not needed",
      text: `was not needed, as ${makeSan(board, visit.bestMove)} was already good enough for ${side}`,
    };
  const reason =
    visit.depth < ONE_PLY
      ? "quiescence had found a way out of check"
      : "the rules of chess or the tablebases settle the position";
  return { fate: "not needed", text: `was not needed, as ${reason}` };
}

function cutOf({ board }: Game, { actions, depth }: Visit): Fate | undefined {
  const cut = actions.find(({ rule }) => rule in CUTS);
  if (!cut) return undefined;
  const reason = CUTS[cut.rule]!(cut, { board, side: colorName(board.sideToMove), depth });
  return { fate: "cut off", rule: keyOf(cut.rule), text: `cut off by ${keyOf(cut.rule)}: ${reason}` };
}

function searched({ board }: Game, move: Move, visit: Visit, ply: number): Fate {
  const sign = ply % 2 === 0 ? 1 : -1;
  const next = visit.next!;
  const depth = Math.max(next.depth, 0);
  const reduction = Math.max(visit.depth - ONE_PLY - depth, 0);
  const losses = new Map<Option, number>();
  for (const { rule, measure } of visit.actions) {
    const loss = EXTENSIONS.includes(rule) ? -measure : REDUCTIONS.includes(rule) ? measure : 0;
    if (loss !== 0) losses.set(rule, (losses.get(rule) ?? 0) + loss);
  }
  const told = [...losses].map(
    ([rule, loss]) => `${keyOf(rule)} ${loss > 0 ? "took" : "gave"} ${inPlies(Math.abs(loss))}`,
  );
  const wasRepeated =
    next.depth > [...losses.values()].reduce((left, loss) => left - loss, visit.depth - ONE_PLY);
  if (wasRepeated && losses.size > 0) told.push("but it did well enough to be searched again");

  const score = reportedScore(-sign * next.score + 0);
  const beyond = sign * (Number(next.score <= next.alpha) - Number(next.score >= next.beta));
  const bound = beyond > 0 ? "at least " : beyond < 0 ? "at most " : "";
  const how = depth < ONE_PLY ? "was followed only by quiescence" : `was searched ${inPlies(depth)} further`;
  const isOutdone = ply > 0 && visit.bestMove !== NO_MOVE && visit.bestMove !== move;
  const preferred = isOutdone
    ? `; ${colorName(board.sideToMove)} preferred ${makeSan(board, visit.bestMove)}`
    : "";
  const [[culprit] = []] = [...losses].sort(([, a], [, b]) => b - a);
  return {
    fate: "searched",
    ...(reduction > 0 && culprit !== undefined && { rule: keyOf(culprit) }),
    depth: depth / ONE_PLY,
    reduction: reduction / ONE_PLY,
    score,
    text: `${how}${told.length > 0 ? ` (${told.join(", ")})` : ""}, and scored ${bound}${formatScore(score)}${preferred}`,
  };
}
