/** The rules by which a node or a move is given up without a full search. Margins are in centipawns. */
import { Board } from "../board/board";
import { canRepeat } from "../board/draws";
import { checksDirectly } from "../board/legality";
import { Move, NO_MOVE, NULL_MOVE } from "../board/move";
import { exchangeReaches, immediateGain } from "../board/static-exchange";
import { Bound } from "../hash/table";
import { divide, max, min, tunable } from "../platform";
import { Frame, NodeKind } from "./frame";
import { Margins } from "./margins";
import { Option, Options } from "./options";
import { Reductions } from "./reductions";
import { DRAW, isDecisive, LONGEST_WIN, matedIn, NO_SCORE, ONE_PLY, plies } from "./scores";

const REVERSE_FUTILITY_MAX_PLIES: i32 = tunable("ReverseFutilityPlies", 4, 2, 12);

const NULL_MOVE_MIN_PLIES: i32 = 2;
const NULL_PLIES_PER_EXTRA_PLY: i32 = 3;
const NULL_MAX_PLIES_FOR_LEAD: i32 = 3;
/** From this depth on, the search after a null move must not come down to a static score. */
const NULL_FULL_PLY_FROM: i32 = tunable("NullFullPlyFrom", 10, 2, 30);

/** The static score's lead over beta that makes a pass worth trying. A deeper node has more to save, and asks less. */
const NULL_LEAST_LEAD: i32 = tunable("NullLeastLead", 90, 0, 250);
const NULL_LEAST_LEAD_PER_PLY: i32 = tunable("NullLeastLeadPerPly", -12, -40, 0);

const RAZOR_MAX_PLIES: i32 = tunable("RazorPlies", 2, 1, 6);

const PROBCUT_MIN_PLIES: i32 = tunable("ProbCutPlies", 5, 4, 9);

/** How much shallower than the node a hashed search may be, to stand in for ProbCut's. */
const HASHED_CUT_SLACK: i32 = 4 * ONE_PLY;
const HASHED_CUT_MARGIN: i32 = tunable("HashedCutMargin", 200, 80, 500);

const FUTILITY_MARGIN: i32 = 300;

const MOVE_FUTILITY_MAX_PLIES: i32 = tunable("MoveFutilityPlies", 8, 3, 14);
/** The centipawns that a move is given for each 1,024 points of its history. */
const FUTILITY_PER_HISTORY: i32 = tunable("FutilityByHistory", 4, 0, 16);

const LATE_MOVE_BASE: i32 = tunable("LateMoveBase", 6, 1, 9);

const LATE_MOVE_GROWTH: i32 = tunable("LateMoveGrowth", 22, 6, 32);

const HISTORY_PRUNING_MAX_PLIES: i32 = tunable("HistoryPruningPlies", 4, 1, 9);
const HISTORY_PRUNING_PER_PLY: i32 = tunable("HistoryPruningPerPly", -1921, -4000, -200);

const SEE_QUIET_PER_SQUARED_PLY: i32 = tunable("SeeQuietPerSquaredPly", 30, 5, 70);
const SEE_CAPTURE_PER_PLY: i32 = tunable("SeeCapturePerPly", 101, 30, 220);
const SEE_CHECK_PER_PLY: i32 = tunable("SeeCheckPerPly", 99, 40, 400);

/** Fail-middle: a cut-off that leaves most quiet moves untried claims only half of its lead over beta. */
export function failMiddle(options: Options, score: i32, beta: i32): i32 {
  return !isDecisive(score) && !isDecisive(beta) && options.use(Option.FailMiddle)
    ? (score + beta) >> 1
    : score;
}

export class Pruning {
  constructor(
    private readonly board: Board,
    private readonly options: Options,
    private readonly reductions: Reductions,
    private readonly margins: Margins,
  ) {}

  /** Upcoming repetition: a side that can repeat a position of this line has at least a draw. */
  canDrawByRepeating(frame: Frame, beta: i32): boolean {
    if (beta > DRAW || !this.options.has(Option.UpcomingRepetition) || frame.excludedMove !== NO_MOVE)
      return false;
    return canRepeat(this.board, frame.ply) && this.options.permit(Option.UpcomingRepetition);
  }

  /** Mate distance pruning: nothing is worse than being mated now, or better than mating with the next move. */
  mateDistanceBound(frame: Frame, alpha: i32, beta: i32): i32 {
    const worst = matedIn(frame.ply);
    const best = -matedIn(frame.ply + 1);
    if ((worst < beta && best > alpha) || !this.options.has(Option.MateDistancePruning)) return NO_SCORE;
    return this.options.permit(Option.MateDistancePruning) ? (worst >= beta ? worst : best) : NO_SCORE;
  }

  /** The gate before all pruning of whole nodes off the principal variation. */
  mayPruneNode(frame: Frame, beta: i32): boolean {
    return !this.board.inCheck() && frame.excludedMove === NO_MOVE && !isDecisive(beta);
  }

  /** Reverse futility: the few plies left are unlikely to undo so large a lead. */
  standsFarAboveBeta(frame: Frame, depth: i32, beta: i32): boolean {
    if (!this.options.has(Option.ReverseFutility) || plies(depth) > REVERSE_FUTILITY_MAX_PLIES) return false;
    // A verification is there to try real moves, as the lead may be a zugzwang's.
    if (frame.forbidsNullMove) return false;
    const pliesAtRisk = plies(depth) - (frame.improving ? 1 : 0);
    const margin = this.margins.reverseFutilityPerPly * pliesAtRisk;
    const lead = frame.estimate - beta;
    return lead >= margin && this.options.permit(Option.ReverseFutility, NO_MOVE, lead, margin);
  }

  /** Razoring: so far behind, only a capture is likely to help. After a pass, a quiet mate is worth a look. */
  standsFarBelowAlpha(frame: Frame, depth: i32, alpha: i32): boolean {
    if (!this.options.has(Option.Razoring) || plies(depth) > RAZOR_MAX_PLIES) return false;
    return frame.estimate + this.razorMargin(depth) <= alpha && this.board.state.move !== NULL_MOVE;
  }

  razorMargin(depth: i32): i32 {
    return this.margins.razoring + this.margins.razoringPerPly * (plies(depth) - 1);
  }

  /** With only king and pawns, zugzwang is too common for passing to prove anything. */
  allowsNullMove(frame: Frame, depth: i32, beta: i32, kind: NodeKind): boolean {
    const board = this.board;
    return (
      this.options.has(Option.NullMove) &&
      frame.estimate >= beta &&
      plies(depth) >= NULL_MOVE_MIN_PLIES &&
      !frame.forbidsNullMove &&
      board.state.move !== NULL_MOVE &&
      board.nonPawns(board.sideToMove) !== 0 &&
      this.isPassPromising(frame, depth, beta, kind)
    );
  }

  private isPassPromising(frame: Frame, depth: i32, beta: i32, kind: NodeKind): boolean {
    if (!this.options.has(Option.AdaptiveNullMove)) return true;
    const leastLead = NULL_LEAST_LEAD + NULL_LEAST_LEAD_PER_PLY * plies(depth);
    const isPromising = kind === NodeKind.Cut && frame.staticEval - beta >= leastLead;
    if (!isPromising) this.options.count(Option.AdaptiveNullMove);
    return isPromising;
  }

  /** The depth of the search after a null move, and of its verification. */
  nullMoveDepth(frame: Frame, depth: i32, beta: i32): i32 {
    const fixed = depth - (1 + this.options.value(Option.NullReduction)) * ONE_PLY;
    if (!this.options.has(Option.AdaptiveNullMove)) return fixed;
    const forDepth = divide(plies(depth), NULL_PLIES_PER_EXTRA_PLY);
    const forLead = min(divide(frame.estimate - beta, this.margins.nullLeadPerPly), NULL_MAX_PLIES_FOR_LEAD);
    const adapted = fixed - (forDepth + forLead) * ONE_PLY;
    // Quiescence tries no quiet move, so it takes one full ply to see a threat of mate, or a zugzwang.
    const needsFullPly = plies(depth) >= NULL_FULL_PLY_FROM || this.verifiesNullMove(depth);
    return needsFullPly ? max(adapted, ONE_PLY) : adapted;
  }

  verifiesNullMove(depth: i32): boolean {
    return (
      this.options.has(Option.NullVerification) &&
      plies(depth) >= this.options.value(Option.NullVerificationDepth)
    );
  }

  /** What a capture must reach in a shallow search, for the node to be cut off. */
  probCutBeta(beta: i32): i32 {
    return beta + this.margins.probCut;
  }

  allowsProbCut(frame: Frame, depth: i32, beta: i32): boolean {
    if (!this.options.has(Option.ProbCut) || plies(depth) < PROBCUT_MIN_PLIES) return false;
    return frame.entry.bound === Bound.None || frame.entry.score >= this.probCutBeta(beta);
  }

  hashedCutBeta(beta: i32): i32 {
    return beta + HASHED_CUT_MARGIN;
  }

  /** ProbCut with no search of its own. It needs no static score, so it also serves in check. */
  isHashedFarAboveBeta(frame: Frame, depth: i32, beta: i32): boolean {
    const entry = frame.entry;
    return (
      entry.isLowerBound() &&
      entry.score >= this.hashedCutBeta(beta) &&
      entry.depth >= depth - HASHED_CUT_SLACK &&
      this.options.has(Option.HashProbCut) &&
      frame.excludedMove === NO_MOVE &&
      !isDecisive(beta) &&
      !isDecisive(entry.score) &&
      this.options.permit(Option.HashProbCut, NO_MOVE, entry.score - beta, HASHED_CUT_MARGIN)
    );
  }

  /** The gate before all pruning of single moves: one must already be known that does not lose by force. */
  mayPruneMoves(frame: Frame): boolean {
    return (
      !frame.isRoot() && frame.bestScore > -LONGEST_WIN && this.board.nonPawns(this.board.sideToMove) !== 0
    );
  }

  /** Whether the move under consideration is left out. It may have the picker leave out more. */
  skipsMove(frame: Frame, depth: i32, alpha: i32): boolean {
    if (!frame.moveIsQuiet) {
      if (this.winsTooLittle(frame, depth, alpha)) return true;
      return frame.picker.isLate() && this.losesMoreThan(frame.move, SEE_CAPTURE_PER_PLY * plies(depth));
    }
    const sparesChecks = this.options.has(Option.EarlyChecks);
    const isCheck = checksDirectly(this.board, frame.move);
    if (sparesChecks && isCheck) return this.losesMoreThan(frame.move, SEE_CHECK_PER_PLY * plies(depth));
    const pliesLeft = max(plies(depth - ONE_PLY - this.reductions.expected(frame, depth)), 0);
    if (this.comesTooLate(frame, depth)) {
      if (sparesChecks) frame.picker.skipQuietsButChecks();
      else frame.picker.skipQuiets();
      return true;
    }
    if (!isCheck && this.isFutile(frame, depth, pliesLeft, alpha)) {
      frame.picker.skipQuietsButChecks();
      return true;
    }
    if (this.hasFailedTooOften(frame, depth, pliesLeft)) return true;
    return (
      !frame.trace.isSafe && this.losesMoreThan(frame.move, SEE_QUIET_PER_SQUARED_PLY * pliesLeft * pliesLeft)
    );
  }

  /** Late-move pruning: with good ordering, a cut-off comes from the first few moves or not at all. */
  private comesTooLate(frame: Frame, depth: i32): boolean {
    const enough = LATE_MOVE_BASE + ((LATE_MOVE_GROWTH * plies(depth) * plies(depth)) >> 4);
    const most = frame.improving ? enough : enough >> 1;
    return (
      this.options.has(Option.LateMovePruning) &&
      frame.moveNumber > most &&
      this.options.permit(Option.LateMovePruning, frame.move, frame.moveNumber, most)
    );
  }

  /** A quiet move wins no material, so it cannot make up a large deficit in the plies left, unless it mates. */
  private isFutile(frame: Frame, depth: i32, pliesLeft: i32, alpha: i32): boolean {
    if (this.board.inCheck() || isDecisive(alpha)) return false;
    const deficit = alpha - frame.staticEval;
    if (this.options.has(Option.Futility) && plies(depth) === 1 && deficit >= FUTILITY_MARGIN)
      return this.options.permit(Option.Futility, frame.move, deficit, FUTILITY_MARGIN);
    if (!this.options.has(Option.MoveFutility) || pliesLeft > MOVE_FUTILITY_MAX_PLIES) return false;
    const forHistory = (frame.moveHistory * FUTILITY_PER_HISTORY) >> 10;
    const margin = this.margins.moveFutilityBase + this.margins.moveFutilityPerPly * pliesLeft + forHistory;
    return deficit >= margin && this.options.permit(Option.MoveFutility, frame.move, deficit, margin);
  }

  /** Capture futility: nor can a capture whose victim is worth less than the deficit. */
  private winsTooLittle(frame: Frame, depth: i32, alpha: i32): boolean {
    if (!this.options.has(Option.CaptureFutility) || this.board.inCheck() || isDecisive(alpha)) return false;
    const margin = this.margins.captureFutilityBase + 2 * this.margins.moveFutilityPerPly * plies(depth);
    const deficit = alpha - frame.staticEval - immediateGain(this.board, frame.move);
    return (
      deficit >= margin &&
      !checksDirectly(this.board, frame.move) &&
      this.options.permit(Option.CaptureFutility, frame.move, deficit, margin)
    );
  }

  private hasFailedTooOften(frame: Frame, depth: i32, pliesLeft: i32): boolean {
    if (!this.options.has(Option.HistoryPruning) || pliesLeft > HISTORY_PRUNING_MAX_PLIES) return false;
    const least = HISTORY_PRUNING_PER_PLY * plies(depth);
    return (
      frame.moveHistory < least &&
      this.options.permit(Option.HistoryPruning, frame.move, frame.moveHistory, least)
    );
  }

  private losesMoreThan(move: Move, centipawns: i32): boolean {
    return (
      this.options.has(Option.SeePruning) &&
      !exchangeReaches(this.board, move, -centipawns) &&
      this.options.permit(Option.SeePruning, move, 0, centipawns)
    );
  }
}
