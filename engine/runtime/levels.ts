/** The playing levels. A weaker one looks at fewer positions and misjudges each of them by more. */
import { Board } from "../core/board/board";
import { isOverwhelming } from "../core/eval/endgame";
import { FULL_STRENGTH, MAX_ELO, MIN_ELO, Settings } from "../settings/table";
import { FITTED_RUNGS } from "./levels-fitted";

export interface Handicap {
  elo: number;
  /** The most that one search may visit. */
  nodes: number;
  /** The largest error in an evaluation, in centipawns. */
  misjudgement: number;
}

/** Measured with `nets/guide.nnue`, weakest first. The built-in net's rungs are fitted to play as well as these. */
const OTHER_RUNGS: readonly Handicap[] = [
  { elo: MIN_ELO, nodes: 100, misjudgement: 850 },
  { elo: 650, nodes: 180, misjudgement: 525 },
  { elo: 1250, nodes: 420, misjudgement: 280 },
  { elo: 1900, nodes: 1350, misjudgement: 130 },
  { elo: 2350, nodes: 2600, misjudgement: 70 },
  { elo: MAX_ELO, nodes: 18_000, misjudgement: 0 },
];

/** A level weakens only the moves that Snail plays. Every other search is asked for with these. */
export const UNWEAKENED = { Level: FULL_STRENGTH, LimitStrength: false };

/** From this rating up, players know the textbook wins, which take more nodes than such a level has. */
const TECHNIQUE = { elo: 1800, nodes: 18_000 };

export function nodesAllowed({ elo, nodes }: Handicap, board: Board): number {
  return elo >= TECHNIQUE.elo && isOverwhelming(board, board.sideToMove)
    ? Math.max(nodes, TECHNIQUE.nodes)
    : nodes;
}

/** The levels below full strength are evenly spaced. */
function eloOfLevel(level: number): number {
  return MIN_ELO + ((MAX_ELO - MIN_ELO) * (level - 1)) / (FULL_STRENGTH - 2);
}

/** Gives nothing at full strength. As in UCI, `LimitStrength` outranks `Level`. */
export function handicapOf(settings: Settings): Handicap | undefined {
  const rungs = settings.Evaluator === "neural" && !settings.NetFile ? FITTED_RUNGS : OTHER_RUNGS;
  if (settings.LimitStrength) return handicapAt(rungs, settings.Elo);
  return settings.Level < FULL_STRENGTH ? handicapAt(rungs, eloOfLevel(settings.Level)) : undefined;
}

/** Each doubling of the nodes is worth about the same, so they grow geometrically between two rungs. */
export function handicapAt(rungs: readonly Handicap[], elo: number): Handicap {
  const next = rungs.findIndex((rung, index) => index > 0 && rung.elo >= Math.min(elo, MAX_ELO));
  const [below, above] = [rungs[next - 1], rungs[next]];
  const share = (elo - below.elo) / (above.elo - below.elo);
  return {
    elo,
    nodes: Math.round(below.nodes * (above.nodes / below.nodes) ** share),
    misjudgement: Math.round(below.misjudgement + (above.misjudgement - below.misjudgement) * share),
  };
}
