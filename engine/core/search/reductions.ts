/** The rules by which unpromising moves and nodes are searched less deeply. */
import { Board } from "../board/board";
import { Move, NO_MOVE } from "../board/move";
import { Bound } from "../hash/table";
import { clamp, Ints, logarithm, makeInts, max, min, truncate, tunable } from "../platform";
import { Frame, NodeKind } from "./frame";
import { Option, Options } from "./options";
import { isDecisive, NO_SCORE, ONE_PLY, plies } from "./scores";

const FRACTIONAL_MIN_PLIES: i32 = 3;
const FRACTIONAL_FULL_MOVES: i32 = 4;
const HALF_PLY: i32 = 2;

const LATE_MOVE_MIN_PLIES: i32 = 2;
const FULL_MOVES_ON_PV: i32 = 2;
const INTERNAL_MIN_PLIES: i32 = 4;
/** A hash move from a search that was shallower by more than this is little better than none. */
const INTERNAL_DEPTH_SLACK: i32 = 4 * ONE_PLY;

/** Late move reductions are summed in 1024ths of a ply, and only then rounded to whole plies. */
const FINE_BITS: i32 = 10;
const QUIET_BASE: i32 = tunable("ReduceQuiet", 819, 0, 2000);
const CAPTURE_BASE: i32 = tunable("ReduceCapture", -203, -1200, 1000);
/** Times the logarithms of the depth and of the move's number. */
const LOG_WEIGHT: f64 = tunable("ReduceByLogarithms", 466, 200, 700);

/** Less is taken where a mistake would reach the root, and from moves that are likelier to be good. */
const ON_PV: i32 = tunable("ReduceOnPv", -1028, -2200, 0);
const GIVES_CHECK: i32 = -900;
const GIVES_EARLY_CHECK: i32 = tunable("ReduceCheck", -1657, -3000, 0);
const GOOD_CAPTURE_OR_KILLER: i32 = tunable("ReduceEarlyMove", -1133, -2200, 0);
const WAS_ON_PV: i32 = tunable("ReduceWasOnPv", -824, -2000, 0);
const WAS_ON_PV_AS_DEEP: i32 = tunable("ReduceWasOnPvAsDeep", -894, -2000, 0);
const PER_CENTIPAWN_CORRECTED: i32 = tunable("ReduceByCorrection", -9, -30, 0);
/** For each 1,024 points of the move's history. */
const PER_QUIET_HISTORY: i32 = tunable("ReduceByHistory", -128, -500, -40);
const PER_CAPTURE_HISTORY: i32 = tunable("ReduceByCaptureHistory", -342, -500, 0);

/** More is taken where the first move should have sufficed, and where things are getting worse. */
const EXPECTED_CUT: i32 = tunable("ReduceAtCutNode", 870, 0, 2600);
const NOT_IMPROVING: i32 = tunable("ReduceNotImproving", 575, 0, 1600);
const AFTER_HASHED_CAPTURE: i32 = tunable("ReduceAfterCapture", 779, 0, 2000);
/** Where the answers to earlier moves have cut off many times. */
const OFTEN_REFUTED: i32 = tunable("ReduceOftenRefuted", 1198, 0, 2000);
const MANY_CUTOFFS: i32 = 3;

/** A reduction is revised once the static score after the move is known. */
const REGRETTED_PLIES: i32 = tunable("RegrettedReduction", 4, 1, 7);
const HINDSIGHT_MARGIN: i32 = tunable("HindsightMargin", 57, 10, 200);

const LATENESS_STEPS: i32 = 64;
/** By depth in plies and move number. A larger one counts as the last. */
const LATENESS: Ints = makeInts(LATENESS_STEPS * LATENESS_STEPS);
for (let depth = 1; depth < LATENESS_STEPS; depth++) {
  for (let move = 1; move < LATENESS_STEPS; move++) {
    LATENESS[depth * LATENESS_STEPS + move] = truncate(LOG_WEIGHT * logarithm(depth) * logarithm(move));
  }
}

export class Reductions {
  constructor(
    private readonly board: Board,
    private readonly options: Options,
  ) {}

  /** A node that matters but has no hash move was unimportant before; if it matters, it will be back. */
  forNode(frame: Frame, firstMove: Move, depth: i32, kind: NodeKind): i32 {
    const isShallow = frame.entry.move !== NO_MOVE && frame.entry.depth < depth - INTERNAL_DEPTH_SLACK;
    const applies =
      kind !== NodeKind.All && (firstMove === NO_MOVE || isShallow) && plies(depth) >= INTERNAL_MIN_PLIES;
    return applies && !frame.isRoot() ? this.reduce(Option.InternalReductions, NO_MOVE, ONE_PLY) : 0;
  }

  /** What a reduced move's node loses in depth, or below zero gains, now that its static score is known. */
  inHindsight(frame: Frame, depth: i32): i32 {
    const reduction = frame.reduction;
    const gain = frame.gainByLastMove();
    if (reduction === 0 || gain === NO_SCORE) return 0;
    if (gain > 0 && plies(reduction) >= REGRETTED_PLIES)
      return this.reduce(Option.HindsightReductions, NO_MOVE, -ONE_PLY);
    const hasWorsened = gain < -HINDSIGHT_MARGIN && plies(depth) >= LATE_MOVE_MIN_PLIES;
    return hasWorsened ? this.reduce(Option.HindsightReductions, NO_MOVE, ONE_PLY) : 0;
  }

  /** Once one move has raised alpha, another is unlikely to. */
  afterNewBest(frame: Frame, depth: i32): i32 {
    const applies = plies(depth) > LATE_MOVE_MIN_PLIES && !frame.isRoot() && !isDecisive(frame.bestScore);
    return applies ? this.reduce(Option.AlphaReductions, NO_MOVE, ONE_PLY) : 0;
  }

  /** Roughly what `forMove` will give the move, before it is made; pruning goes by this. */
  expected(frame: Frame, depth: i32): i32 {
    if (!this.options.has(Option.LateMoveReductions)) return 0;
    return max(this.basicReduction(frame, depth) >> FINE_BITS, 0) * ONE_PLY;
  }

  /** For the move just made. A move that beats alpha in spite of it is searched again in full. */
  forMove(frame: Frame, child: Frame, depth: i32, kind: NodeKind): i32 {
    if (this.options.has(Option.LateMoveReductions))
      return this.reduce(Option.LateMoveReductions, frame.move, this.lateMove(frame, child, depth, kind));
    return this.reduce(Option.FractionalReductions, frame.move, this.fractional(frame, depth));
  }

  private reduce(rule: Option, move: Move, reduction: i32): i32 {
    return reduction !== 0 && this.options.has(rule) && this.options.permit(rule, move, reduction)
      ? reduction
      : 0;
  }

  /** The part of a reduction that is known before the move is made. */
  private basicReduction(frame: Frame, depth: i32): i32 {
    const last = LATENESS_STEPS - 1;
    const lateness = LATENESS[min(plies(depth), last) * LATENESS_STEPS + min(frame.moveNumber, last)];
    const history = frame.moveHistory * this.options.value(Option.HistoryReductions);
    if (frame.moveIsQuiet) return QUIET_BASE + lateness + ((history * PER_QUIET_HISTORY) >> FINE_BITS);
    return CAPTURE_BASE + lateness + ((history * PER_CAPTURE_HISTORY) >> FINE_BITS);
  }

  private fractional(frame: Frame, depth: i32): i32 {
    const isLate = frame.moveNumber > FRACTIONAL_FULL_MOVES && plies(depth) >= FRACTIONAL_MIN_PLIES;
    return isLate && frame.moveIsQuiet && !this.board.inCheck() ? HALF_PLY : 0;
  }

  private lateMove(frame: Frame, child: Frame, depth: i32, kind: NodeKind): i32 {
    const fullMoves = kind === NodeKind.Pv ? FULL_MOVES_ON_PV : 1;
    if (plies(depth) < LATE_MOVE_MIN_PLIES || frame.moveNumber <= fullMoves) return 0;
    let fine = this.basicReduction(frame, depth);
    this.options.use(Option.HistoryReductions);
    if (kind === NodeKind.Pv) fine += ON_PV;
    if (frame.entry.wasPv) fine += WAS_ON_PV;
    if (frame.entry.wasPv && frame.entry.bound !== Bound.None && frame.entry.depth >= depth)
      fine += WAS_ON_PV_AS_DEEP;
    if (frame.firstMoveCaptures && frame.moveIsQuiet) fine += AFTER_HASHED_CAPTURE;
    if (child.cutoffs >= MANY_CUTOFFS && this.options.use(Option.CutoffCount)) fine += OFTEN_REFUTED;
    fine += frame.correction * PER_CENTIPAWN_CORRECTED;
    if (kind === NodeKind.Cut) fine += EXPECTED_CUT;
    if (!frame.improving) fine += NOT_IMPROVING;
    if (this.board.inCheck()) fine += this.options.has(Option.EarlyChecks) ? GIVES_EARLY_CHECK : GIVES_CHECK;
    if (!frame.picker.isLate()) fine += GOOD_CAPTURE_OR_KILLER;
    // At least one ply of full-width search is left after the move.
    return clamp(fine >> FINE_BITS, 0, plies(depth) - 2) * ONE_PLY;
  }
}
