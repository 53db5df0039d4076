/** Marks a search against what its problem asks, and checks the mates that it claims. */
import { makeFen } from "../../engine/chess/fen";
import { Game } from "../../engine/chess/game";
import { Score } from "../../engine/chess/score";
import { isLegal, isPseudoLegal } from "../../engine/core/board/legality";
import { Move } from "../../engine/core/board/move";
import { PvLine } from "../../engine/runtime/search-types";
import { Problem } from "./suite";

/** The first is a fault of the line; the others contradict the suite. */
export const MATE_FAULTS = ["bad line", "shorter than known", "wrong side"] as const;
type MateFault = (typeof MATE_FAULTS)[number];

interface Effort {
  depth: number;
  nodes: number;
  /** In milliseconds. */
  time: number;
}

/** One position's entry in the report. Moves are in SAN. */
export interface Verdict extends Effort {
  id: string;
  line: number;
  fen: string;
  wanted: string;
  move: string;
  score: Score;
  pv: string[];
  solved: boolean;
  /** When the search came to the solution that it then kept. */
  solvedAt?: Effort;
  points?: { scored: number; most: number };
  /** `found` is a sound mate for the right side, of any length. */
  knownMate?: { moves: number; found: boolean };
  claimsMate: boolean;
  mateFaults: MateFault[];
}

/** `lines` are the best lines in the order that the search reported them; the last has the move it chose. */
export function judge(problem: Problem, lines: readonly PvLine[]): Verdict {
  const { id, line, setup, points, mate } = problem;
  const last = lines[lines.length - 1];
  // A bound comes with no whole line, so only exact scores are claims.
  const claims = lines.filter(({ score, bound }) => bound === "exact" && score.mate !== undefined);
  const mateFaults = MATE_FAULTS.filter((fault) => claims.some((claim) => hasFault[fault](problem, claim)));
  const mateAt = (index: number): number | undefined =>
    lines.findLast(({ bound }, at) => at <= index && bound === "exact")?.score.mate;
  const solves = ({ pv }: PvLine, index: number): boolean =>
    isWanted(problem, pv[0]) && (mate === undefined || (mateAt(index) === mate && mateFaults.length === 0));
  const solvedFrom = lines.findLastIndex((each, index) => !solves(each, index)) + 1;
  const solved = solvedFrom < lines.length;
  const pv = playLegalPart(problem, last.pv).sanMoves();
  return {
    ...{ id, line, fen: makeFen(setup), wanted: describeGoal(problem) },
    ...{ move: pv[0], score: last.score, pv, ...effortOf(last), solved },
    ...(solved && { solvedAt: effortOf(lines[solvedFrom]) }),
    ...(points.size > 0 && {
      points: { scored: points.get(last.pv[0]) ?? 0, most: Math.max(...points.values()) },
    }),
    ...(mate !== undefined && {
      knownMate: { moves: mate, found: mateAt(lines.length) !== undefined && mateFaults.length === 0 },
    }),
    claimsMate: claims.length > 0,
    mateFaults,
  };
}

const hasFault: Record<MateFault, (problem: Problem, claim: PvLine) => boolean> = {
  "bad line": (problem, { score: { mate = 0 }, pv }) => {
    const game = playLegalPart(problem, pv);
    const plies = mate > 0 ? 2 * mate - 1 : -2 * mate;
    return pv.length !== plies || game.moves.length !== plies || game.outcome()?.kind !== "mate";
  },
  "shorter than known": ({ mate: known = 0 }, { score: { mate = 0 } }) =>
    mate * known > 0 && Math.abs(mate) < Math.abs(known),
  "wrong side": ({ mate: known = 0 }, { score: { mate = 0 } }) => mate * known < 0,
};

function isWanted({ best, avoid, points }: Problem, move: Move): boolean {
  if (avoid.includes(move)) return false;
  if (best.length > 0) return best.includes(move);
  return points.size === 0 || points.get(move) === Math.max(...points.values());
}

function playLegalPart({ setup }: Problem, moves: readonly Move[]): Game {
  const game = new Game(setup);
  for (const move of moves) {
    if (!isPseudoLegal(game.board, move) || !isLegal(game.board, move)) break;
    game.play(move);
  }
  return game;
}

function effortOf({ depth, nodes, time }: PvLine): Effort {
  return { depth, nodes, time: Math.round(time) };
}

function describeGoal({ setup, best, avoid, mate }: Problem): string {
  const names = (moves: Move[]): string =>
    moves.flatMap((move) => new Game(setup, [move]).sanMoves()).join(" ");
  const goals = [
    best.length > 0 && `bm ${names(best)}`,
    avoid.length > 0 && `am ${names(avoid)}`,
    mate && `dm ${mate}`,
  ];
  return goals.filter(Boolean).join("; ");
}
