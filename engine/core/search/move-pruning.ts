/** The rules by which some of a node's moves are left out. Margins are in centipawns. */
import { Board } from "../board/board";
import { checksDirectly } from "../board/legality";
import { Move, NO_MOVE, NULL_MOVE } from "../board/move";
import { exchangeReaches, immediateGain } from "../board/static-exchange";
import { max, tunable } from "../platform";
import { Frame } from "./frame";
import { Margins } from "./margins";
import { Option, Options } from "./options";
import { Reductions } from "./reductions";
import { isDecisive, LONGEST_WIN, ONE_PLY, plies } from "./scores";

const FUTILITY_MARGIN: i32 = 300;

const MOVE_FUTILITY_MAX_PLIES: i32 = tunable("MoveFutilityPlies", 7, 3, 14);
/** The centipawns that a move is given for each 1,024 points of its history. */
const FUTILITY_PER_HISTORY: i32 = tunable("FutilityByHistory", 4, 0, 16);
/** And those for a node that has been on the principal variation. */
const FUTILITY_ON_FORMER_PV: i32 = tunable("FutilityOnFormerPv", 70, 0, 200);

const EARLY_FUTILITY_MAX_PLIES: i32 = 2;
const LOSING_CAPTURE_MAX_PLIES: i32 = 5;

const LATE_MOVE_BASE: i32 = tunable("LateMoveBase", 6, 1, 9);

const LATE_MOVE_GROWTH: i32 = tunable("LateMoveGrowth", 20, 6, 32);

const HISTORY_PRUNING_MAX_PLIES: i32 = tunable("HistoryPruningPlies", 4, 1, 9);
const HISTORY_PRUNING_PER_PLY: i32 = tunable("HistoryPruningPerPly", -1892, -4000, -200);

const SEE_QUIET_PER_SQUARED_PLY: i32 = tunable("SeeQuietPerSquaredPly", 35, 5, 70);
const SEE_CAPTURE_PER_PLY: i32 = tunable("SeeCapturePerPly", 110, 30, 220);
const SEE_CHECK_PER_PLY: i32 = tunable("SeeCheckPerPly", 111, 40, 400);

export class MovePruning {
  constructor(
    private readonly board: Board,
    private readonly options: Options,
    private readonly reductions: Reductions,
    private readonly margins: Margins,
  ) {}

  /**
   * Early futility: a shallow node far below alpha, of which nothing better is known, tries only captures and checks.
   * Its quiet moves are taken to exist, and to reach the margin. After a pass, a quiet threat is worth a look.
   */
  skipFutileQuiets(frame: Frame, depth: i32, alpha: i32): void {
    const board = this.board;
    if (plies(depth) > EARLY_FUTILITY_MAX_PLIES || !this.options.has(Option.EarlyFutility)) return;
    const margin = this.margins.earlyFutilityBase + 2 * this.margins.moveFutilityPerPly * (plies(depth) - 1);
    const deficit = alpha - frame.staticEval;
    if (deficit < margin || frame.entry.wasPv || frame.firstMove !== NO_MOVE || !this.mayBeFutile(alpha))
      return;
    if (board.state.move === NULL_MOVE || board.nonPawns(board.sideToMove) === 0) return;
    if (!this.options.permit(Option.EarlyFutility, NO_MOVE, deficit, margin)) return;
    frame.bestScore = frame.staticEval + margin;
    frame.picker.skipQuietsButChecks();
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

  /** In check there is no static score, and no margin measures the way to a mate. */
  private mayBeFutile(alpha: i32): boolean {
    return !this.board.inCheck() && !isDecisive(alpha);
  }

  /** A quiet move wins no material, so it cannot make up a large deficit in the plies left, unless it mates. */
  private isFutile(frame: Frame, depth: i32, pliesLeft: i32, alpha: i32): boolean {
    if (!this.mayBeFutile(alpha)) return false;
    const deficit = alpha - frame.staticEval;
    if (this.options.has(Option.Futility) && plies(depth) === 1 && deficit >= FUTILITY_MARGIN)
      return this.options.permit(Option.Futility, frame.move, deficit, FUTILITY_MARGIN);
    if (!this.options.has(Option.MoveFutility) || pliesLeft > MOVE_FUTILITY_MAX_PLIES) return false;
    const promise =
      ((frame.moveHistory * FUTILITY_PER_HISTORY) >> 10) + (frame.entry.wasPv ? FUTILITY_ON_FORMER_PV : 0);
    const margin = this.margins.moveFutilityBase + this.margins.moveFutilityPerPly * pliesLeft + promise;
    return deficit >= margin && this.options.permit(Option.MoveFutility, frame.move, deficit, margin);
  }

  /** Capture futility: nor can a capture whose victim is worth less than the deficit. A losing one keeps no victim. */
  private winsTooLittle(frame: Frame, depth: i32, alpha: i32): boolean {
    if (!this.options.has(Option.CaptureFutility) || !this.mayBeFutile(alpha)) return false;
    const margins = this.margins;
    const deficit = alpha - frame.staticEval;
    const ifKept = margins.captureFutilityBase + 2 * margins.moveFutilityPerPly * plies(depth);
    const left = deficit - immediateGain(this.board, frame.move);
    if (left >= ifKept) return this.skipsCapture(frame.move, left, ifKept);
    const ifLost = margins.losingCapturePerPly * plies(depth);
    if (deficit < ifLost || plies(depth) > LOSING_CAPTURE_MAX_PLIES || !frame.picker.isLate()) return false;
    return !exchangeReaches(this.board, frame.move, 0) && this.skipsCapture(frame.move, deficit, ifLost);
  }

  private skipsCapture(move: Move, deficit: i32, margin: i32): boolean {
    return (
      !checksDirectly(this.board, move) && this.options.permit(Option.CaptureFutility, move, deficit, margin)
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
