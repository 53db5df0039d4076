/** The rules by which a whole node is given up without a full search. Margins are in centipawns. */
import { Board } from "../board/board";
import { canRepeat } from "../board/draws";
import { NO_MOVE, NULL_MOVE } from "../board/move";
import { Bound } from "../hash/table";
import { divide, max, min, tunable } from "../platform";
import { Frame, NodeKind } from "./frame";
import { Margins } from "./margins";
import { Option, Options } from "./options";
import { DRAW, isDecisive, matedIn, NO_SCORE, ONE_PLY, plies } from "./scores";

const REVERSE_FUTILITY_MAX_PLIES: i32 = tunable("ReverseFutilityPlies", 5, 2, 12);

const NULL_MOVE_MIN_PLIES: i32 = 2;
const NULL_PLIES_PER_EXTRA_PLY: i32 = 3;
const NULL_MAX_PLIES_FOR_LEAD: i32 = 3;

/** The static score's lead over beta that makes a pass worth trying. A deeper node has more to save, and asks less. */
const NULL_LEAST_LEAD: i32 = tunable("NullLeastLead", 83, 0, 250);
const NULL_LEAST_LEAD_PER_PLY: i32 = tunable("NullLeastLeadPerPly", -15, -40, 0);

const RAZOR_MAX_PLIES: i32 = tunable("RazorPlies", 3, 1, 6);

const PROBCUT_MIN_PLIES: i32 = tunable("ProbCutPlies", 5, 4, 9);

/** How much shallower than the node a hashed search may be, to stand in for ProbCut's. */
const HASHED_CUT_SLACK: i32 = 4 * ONE_PLY;
const HASHED_CUT_MARGIN: i32 = tunable("HashedCutMargin", 214, 80, 500);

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
    return this.verifiesNullMove(depth) ? max(adapted, ONE_PLY) : adapted;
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
}
