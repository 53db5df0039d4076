/** What a move costs in the terms of the `tapered` evaluator, where no tactic explains it. A net has no terms. */
import { colorName } from "../../chess/names";
import { loadSetup, setupOf } from "../../chess/setup";
import { Board } from "../../core/board/board";
import { Color, opponent } from "../../core/board/pieces";
import { EvaluatorKind } from "../../core/eval/kinds";
import * as terms from "../../core/eval/tapered/terms";
import { TermEvaluator } from "../../core/eval/term-evaluator";
import { Term } from "../../core/eval/term-table";
import { Trace } from "../../core/eval/trace";
import { buildEvaluator, declarationsOf } from "../../formats/evaluator-recipe";
import { PositionalTerm } from "../types";
import { Ply } from "./line";
import { leadOf } from "./men";

/** The lines are compared after each of these, and must agree. */
const DEPTHS = [2, 6];
const LEAST_CENTIPAWNS = 30;
/** Of the loss. A term that is smaller explains nothing. */
const LEAST_SHARE = 1 / 3;

const SHELTER = [
  terms.ShelterOnKingFile,
  terms.ShelterBesideKing,
  terms.Storm,
  terms.StormBlocked,
  terms.KingDefenders,
];
const ATTACK = [
  ...[terms.KingAttack, terms.KingZoneHit, terms.KingZoneWeakSquare, terms.KingAttacker, terms.KingFlights],
  ...[
    terms.SafeKnightCheck,
    terms.SafeBishopCheck,
    terms.SafeRookCheck,
    terms.SafeQueenCheck,
    terms.UnsafeCheck,
  ],
];
const ACTIVITY = [
  ...[terms.KnightMobility, terms.BishopMobility, terms.RookMobility, terms.QueenMobility],
  ...[
    terms.KnightOutpost,
    terms.BishopOutpost,
    terms.RookOpenFile,
    terms.RookHalfOpenFile,
    terms.RookOnSeventh,
  ],
];
const STRUCTURE = [
  terms.IsolatedPawn,
  terms.BackwardPawn,
  terms.StackedPawn,
  terms.SupportedPawn,
  terms.PhalanxPawn,
];
const PASSERS = [
  ...[
    terms.PassedPawn,
    terms.PasserFromEdge,
    terms.PasserSupported,
    terms.PasserBlocked,
    terms.PasserSafeStep,
  ],
  ...[
    terms.PasserSafePath,
    terms.PasserOwnKingDistance,
    terms.PasserEnemyKingDistance,
    terms.PasserUnstoppable,
  ],
];

interface Aspect {
  kind: PositionalTerm;
  /** The mover's terms that count for it, and the opponent's that count against it. */
  ours: Term[];
  theirs: Term[];
  /** It follows "leaves". */
  words: (us: string, them: string) => string;
}

const ASPECTS: Aspect[] = [
  { kind: "kingSafety", ours: SHELTER, theirs: ATTACK, words: (us) => `${us}'s king less safe` },
  { kind: "attack", ours: ATTACK, theirs: SHELTER, words: (_, them) => `${them}'s king under less pressure` },
  { kind: "activity", ours: ACTIVITY, theirs: [], words: (us) => `${us}'s pieces less active` },
  { kind: "activity", ours: [], theirs: ACTIVITY, words: (_, them) => `${them}'s pieces more active` },
  { kind: "pawnStructure", ours: STRUCTURE, theirs: [], words: (us) => `${us}'s pawns weaker` },
  { kind: "pawnStructure", ours: [], theirs: STRUCTURE, words: (_, them) => `${them}'s pawns sounder` },
  { kind: "passedPawns", ours: PASSERS, theirs: [], words: (us) => `${us} with less from passed pawns` },
  {
    kind: "passedPawns",
    ours: [],
    theirs: PASSERS,
    words: (_, them) => `${them} with more from passed pawns`,
  },
];

let evaluator: TermEvaluator | undefined;

/** Both lines start with the mover's move. `loss` is in centipawns. */
export function worstTerm(
  played: readonly Ply[],
  better: readonly Ply[],
  loss: number,
): { kind: PositionalTerm; words: string } | undefined {
  const us = played[0].side;
  const pairs = DEPTHS.map((depth) => [played, better].map((line) => quietBoard(line, depth)));
  if (pairs.flat().includes(undefined)) return undefined;
  const [left, kept] = pairs.at(-1)!.map((board) => leadOf(board!, us));
  if (left < kept) return undefined;
  const [early, late] = pairs.map((boards) => {
    const [got, hoped] = boards.map((board) => aspectsOf(board!, us));
    return hoped.map((points, index) => points - got[index]);
  });
  const worst = late.indexOf(Math.max(...late));
  if (late[worst] < Math.max(LEAST_CENTIPAWNS, LEAST_SHARE * loss) || early[worst] <= 0) return undefined;
  const { kind, words } = ASPECTS[worst];
  return { kind, words: words(colorName(us), colorName(opponent(us))) };
}

/** The first from `depth` on that is not in check, or in the middle of an exchange. */
function quietBoard(line: readonly Ply[], depth: number): Board | undefined {
  return line.slice(depth).find(({ before, victim }) => !victim && !before.inCheck())?.before;
}

function aspectsOf(board: Board, us: Color): number[] {
  evaluator ??= buildEvaluator({ kind: EvaluatorKind.Tapered }) as TermEvaluator;
  loadSetup(evaluator.board, setupOf(board));
  evaluator.startSearch();
  const trace = evaluator.trace();
  return ASPECTS.map(({ ours, theirs }) => pointsOf(trace, us, ours) - pointsOf(trace, opponent(us), theirs));
}

function pointsOf(trace: Trace, side: Color, group: readonly Term[]): number {
  let points = 0;
  for (const { firstCell, cells } of declarationsOf(terms.TERMS).filter((term) =>
    group.includes(term.firstCell),
  ))
    for (let cell = firstCell; cell < firstCell + cells; cell++) points += trace.points(side, cell);
  return points;
}
