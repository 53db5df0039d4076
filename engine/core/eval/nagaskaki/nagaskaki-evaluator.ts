import { Board } from "../../board/board";
import { isCastling, NO_MOVE } from "../../board/move";
import { BLACK, Color, colorOf, KING, opponent, PAWN, WHITE } from "../../board/pieces";
import { fileOf, relativeRank } from "../../board/squares";
import { abs, highestBit, Ints, lowestBit, max, min } from "../../platform";
import { distanceFromCentre } from "../endgame";
import { offTheEdge } from "../geometry";
import { MaterialEvaluator } from "../material-evaluator";
import { EvalOption } from "../options";
import { openingOf } from "../score-pair";
import { forSide, materialPhase } from "../term-evaluator";
import { mirroredCell } from "../term-table";
import { pawnlessScale, scoreConsolations, scoreKingsInPawnEnding, scoreUnstoppablePassers } from "./endings";
import { countKingDangers } from "./king-danger";
import { MoveCounts } from "./move-counts";
import { castlingRightsOf, scorePieces } from "./pieces";
import * as Term from "./terms";

/** A side is in the endgame once the enemy's pieces are worth no more than this. */
const ENDGAME_NON_PAWN_MATERIAL: i32 = 1300;

/** King danger counts for nothing against pieces worth this little, and in full against this much more. */
const HARMLESS_NON_PAWN_MATERIAL: i32 = 800;
const DANGER_SPAN: i32 = 2048;

/** Two pawns. */
const FAR_BEHIND: i32 = 200;

/** One king on the files a to c and the other on f to h count as castled on opposite wings. */
function areOppositeWings(file: i32, otherFile: i32): boolean {
  return min(file, otherFile) <= 2 && max(file, otherFile) >= 5;
}

/** NagaSkaki's evaluation: many small rules of thumb, and a king that fears several dangers at once. */
export class NagaskakiEvaluator extends MaterialEvaluator {
  private readonly options: Ints;
  private readonly moveCounts: MoveCounts;
  private rootPly: i32 = 0;
  /** Bit `color` is set for a side that could still castle at the root. */
  private uncastledAtRoot: i32 = 0;

  constructor(board: Board, options: Ints) {
    super(board, Term.TERMS, Term.Material);
    this.options = options;
    this.dependsOnPositionAlone = false;
    this.moveCounts = new MoveCounts(board);
  }

  /** Scores in the hash table hold the bonus for castling, which ends when the root has castled. */
  override startSearch(): i32 {
    this.rootPly = this.board.gamePly;
    this.uncastledAtRoot = 0;
    for (let color = WHITE; color <= BLACK; color++) {
      if (castlingRightsOf(this.board, color) !== 0) this.uncastledAtRoot |= 1 << color;
    }
    this.dependsOnPositionAlone =
      this.uncastledAtRoot === 0 && this.options[EvalOption.PreviousPlyMobility] === 0;
    return this.uncastledAtRoot;
  }

  protected scoreTerms(): void {
    const board = this.board;
    this.phase = materialPhase(board);
    const whiteNonPawnMaterial = this.addMaterial(WHITE);
    const blackNonPawnMaterial = this.addMaterial(BLACK);
    this.addPawnStructure();
    if (!Term.MATING_DRIVE.score(this, WHITE) && !Term.MATING_DRIVE.score(this, BLACK)) {
      const borrows = this.options[EvalOption.PreviousPlyMobility] !== 0 && board.gamePly > this.rootPly;
      if (borrows) this.moveCounts.countPrevious();
      else this.moveCounts.countPresent();
      this.scoreSide(WHITE, blackNonPawnMaterial);
      this.scoreSide(BLACK, whiteNonPawnMaterial);
    }
    const pawnLead = board.count(WHITE, PAWN) - board.count(BLACK, PAWN);
    this.scoreSpecialCases(
      whiteNonPawnMaterial - blackNonPawnMaterial + pawnLead * openingOf(this.valueOfCell(Term.Material)),
    );
  }

  protected override scorePawns(us: Color): void {
    const board = this.board;
    const pawns = this.pawns;
    for (let set = board.slotsOf(us, PAWN); set !== 0; set &= set - 1) {
      const square = board.squareOf(lowestBit(set));
      this.add(us, Term.PawnSquare + mirroredCell(us, square));
      if (pawns.isPassed(us, square)) this.add(us, Term.PassedPawn + relativeRank(us, square) - 1);
      if (pawns.isDoubled(us, square)) this.add(us, Term.DoubledPawn);
      if (pawns.isBackward(us, square)) this.add(us, Term.BackwardPawn);
      if (pawns.attacks(us, square)) this.add(us, Term.PawnProtects);
      if (pawns.isSideBySide(us, square)) this.add(us, Term.PawnsSideBySide);
      if (!pawns.isIsolated(us, square)) continue;
      this.add(us, Term.IsolatedPawn);
      if (!pawns.hasOn(opponent(us), fileOf(square))) this.add(us, Term.IsolatedOnOpenFile);
    }
  }

  private scoreSide(us: Color, enemyNonPawnMaterial: i32): void {
    for (let type = PAWN; type <= KING; type++)
      this.add(us, Term.Mobility + type - PAWN, this.moveCounts.of(us, type));
    scorePieces(this, us, enemyNonPawnMaterial <= ENDGAME_NON_PAWN_MATERIAL);
    this.scoreKing(us, enemyNonPawnMaterial);
    this.scorePawnStorm(us);
    if (enemyNonPawnMaterial === 0) this.excuseIsolatedPawns(us);
  }

  private scoreKing(us: Color, enemyNonPawnMaterial: i32): void {
    this.add(us, Term.KingFromCentre, distanceFromCentre(this.board.kingSquare(us)));
    if (this.hasCastledSinceRoot(us)) this.add(us, Term.CastledInSearch);
    if (enemyNonPawnMaterial <= HARMLESS_NON_PAWN_MATERIAL) return;
    const force = min(enemyNonPawnMaterial - HARMLESS_NON_PAWN_MATERIAL, DANGER_SPAN);
    this.addFraction(us, Term.KingDanger + countKingDangers(this.board, this.pawns, us), force, DANGER_SPAN);
  }

  private hasCastledSinceRoot(us: Color): boolean {
    const board = this.board;
    if (((this.uncastledAtRoot >> us) & 1) === 0 || castlingRightsOf(board, us) !== 0) return false;
    for (let ply = board.gamePly; ply > this.rootPly && board.stateAt(ply).move !== NO_MOVE; ply--) {
      const state = board.stateAt(ply);
      if (isCastling(state.move) && colorOf(state.moved) === us) return true;
    }
    return false;
  }

  private scorePawnStorm(us: Color): void {
    const ours = fileOf(this.board.kingSquare(us));
    const theirs = fileOf(this.board.kingSquare(opponent(us)));
    if (!areOppositeWings(ours, theirs)) return;
    const middle = offTheEdge(theirs);
    for (let file = middle - 1; file <= middle + 1; file++) {
      if (this.pawns.hasOn(us, file))
        this.add(us, Term.PawnStorm, highestBit(this.pawns.ranksOn(us, file)) - 1);
    }
  }

  private excuseIsolatedPawns(us: Color): void {
    for (let set = this.board.slotsOf(us, PAWN); set !== 0; set &= set - 1) {
      if (this.pawns.isIsolated(us, this.board.squareOf(lowestBit(set))))
        this.add(us, Term.IsolatedUnharassed);
    }
  }

  /** `lead` is White's lead in material. */
  private scoreSpecialCases(lead: i32): void {
    const board = this.board;
    const leader = lead >= 0 ? WHITE : BLACK;
    scoreUnstoppablePassers(this);
    if (lead === 0) return;
    if (abs(lead) >= FAR_BEHIND) scoreConsolations(this, opponent(leader));
    if ((board.nonPawns(WHITE) | board.nonPawns(BLACK)) === 0) scoreKingsInPawnEnding(this, leader);
    if (board.count(leader, PAWN) === 0 && forSide(leader, this.balance()) > 0)
      this.scale = pawnlessScale(board, leader);
  }
}
