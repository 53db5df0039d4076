/**
 * The playing levels. A level draws its move from a model of how people play (`human/`), and a short search gives
 * that move its score and line. At the highest ratings it draws several, and the search chooses.
 */
import { Board } from "../core/board/board";
import { sideOf } from "../core/board/piece-list";
import { opponent, PAWN } from "../core/board/pieces";
import { relativeRank, SECOND_RANK } from "../core/board/squares";
import { hasBareKing, isOverwhelming } from "../core/eval/endgame";
import { lowestBit } from "../core/platform";
import { resolveSettings } from "../settings/presets";
import { FULL_STRENGTH, MAX_ELO, MIN_ELO, SETTING_KEYS, Settings, SETTINGS } from "../settings/table";

/** A level weakens only the moves that Snail plays. Every other search is asked for with these. */
export const UNWEAKENED = { Level: FULL_STRENGTH, LimitStrength: false };

/** The model has a sharpness for each. There are too few games to fit one beyond them. */
export const FITTED_RATINGS = [1000, 2200];

/** Over these ratings the search takes over. It starts early, since strong players see traps that the model does not. */
const BLEND = [2000, MAX_ELO];
const NODES = [1500, 6000];
const MOST_DRAWS = 20;
/** A second draw already saves most blunders, so the draws grow slowly at first. */
const DRAWS_POWER = 2.5;

const OPENING_PLIES = 10;
const ALL_PAWNS = 16;

/** Where only technique remains, a level searches every move. The most nodes are enough for the textbook mates. */
const TECHNIQUE = { ratings: [MIN_ELO, 1200, 1800], nodes: [200, 2000, 18_000] };

/** The value at `x` on the line through the points, which is flat beyond its ends. */
export function interpolate(x: number, xs: readonly number[], ys: readonly number[]): number {
  const next = xs.findIndex((each) => each > x);
  if (next <= 0) return ys.at(next)!;
  return ys[next - 1] + ((ys[next] - ys[next - 1]) * (x - xs[next - 1])) / (xs[next] - xs[next - 1]);
}

/** The rating to play at, or nothing at full strength. As in UCI, `LimitStrength` outranks `Level`. */
export function ratingOf({ Level, LimitStrength, Elo }: Settings): number | undefined {
  if (LimitStrength) return Elo;
  return Level < FULL_STRENGTH ? interpolate(Level, [1, FULL_STRENGTH - 1], [MIN_ELO, MAX_ELO]) : undefined;
}

/** A rating must mean the same under every preset, so a level has the default search and the built-in net. */
export function settingsInForce(settings: Settings): Settings {
  if (ratingOf(settings) === undefined) return settings;
  const usual = resolveSettings({});
  const switches = SETTING_KEYS.filter((key) => SETTINGS[key].search !== undefined && key !== "Hash");
  const keys = [...switches, "Evaluator", "NetFile", "WeightsFile"] as const;
  // The drawn move is the search's only one, but it still needs a score and a line.
  return { ...settings, ...Object.fromEntries(keys.map((key) => [key, usual[key]])), InstantOnlyMove: false };
}

/** A position that was set up has the first move's number too, but more pawns off their squares than plies played. */
export function isOpening(board: Board): boolean {
  if (board.gamePly >= OPENING_PLIES) return false;
  let unmoved = 0;
  for (let set = board.slotsOfType(PAWN); set !== 0; set &= set - 1)
    if (relativeRank(sideOf(lowestBit(set)), board.squareOf(lowestBit(set))) === SECOND_RANK) unmoved++;
  return unmoved + board.gamePly >= ALL_PAWNS;
}

function needsOnlyTechnique(board: Board): boolean {
  return isOverwhelming(board, board.sideToMove) || hasBareKing(board, opponent(board.sideToMove));
}

export function nodesAllowed(elo: number, board: Board): number {
  if (needsOnlyTechnique(board)) return Math.round(interpolate(elo, TECHNIQUE.ratings, TECHNIQUE.nodes));
  return Math.round(interpolate(elo, BLEND, NODES));
}

/** How many moves are drawn from the model, on average. With infinitely many, the search has every move. */
export function drawsAllowed(elo: number, board: Board): number {
  if (needsOnlyTechnique(board)) return Infinity;
  const draws =
    elo >= MAX_ELO ? Infinity : 1 + (MOST_DRAWS - 1) * interpolate(elo, BLEND, [0, 1]) ** DRAWS_POWER;
  // Given much choice, the search would open alike in every game.
  return isOpening(board) ? Math.min(draws, 1 + board.gamePly) : draws;
}
