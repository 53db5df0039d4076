import { Board } from "../../board/board";
import { mayAttack } from "../../board/deltas";
import { BISHOP, BLACK, Color, KNIGHT, makePiece, opponent, PAWN, ROOK, WHITE } from "../../board/pieces";
import { fileOf, forward, rankOf, relativeRank, SEVENTH_RANK, Square } from "../../board/squares";
import { abs, clamp, countBits, lowestBit, max } from "../../platform";
import { hasOnlyTwoKnights } from "../endgame";
import { MaterialEvaluator } from "../material-evaluator";
import { forSide, FULL_PHASE, FULL_SCALE, materialPhase } from "../term-evaluator";
import { mirroredCell } from "../term-table";
import { isBishopTrapped, isRookShutIn } from "../traps";
import { scoreKingSafety } from "./king-safety";
import { hasSafeMove } from "./safe-moves";
import * as Term from "./terms";
import { scoreThreats } from "./threats";

/** The endgame values count alone from a rook each down, and the opening values from this much more up. */
const LATE_PHASE: i32 = 4;
const PHASE_SPAN_BITS: i32 = 4;

/** A side is in the endgame once the enemy's pieces are worth no more than this. */
const ENDGAME_NON_PAWN_MATERIAL: i32 = 1200;

const FIRST_ENEMY_RANK: i32 = 4;

/** Without pawns, a lead of a minor piece or less seldom wins. */
const DRAWISH_LEAD: i32 = 300;
const DRAWISH_SCALE: i32 = FULL_SCALE >> 3;

/** SnailChess's evaluation: TSCP's bare minimum of knowledge, and a few additions from common sense. */
export class SnailEvaluator extends MaterialEvaluator {
  constructor(board: Board) {
    super(board, Term.TERMS, Term.Material);
  }

  protected scoreTerms(): void {
    const phase = ((materialPhase(this.board) - LATE_PHASE) * FULL_PHASE) >> PHASE_SPAN_BITS;
    this.phase = clamp(phase, 0, FULL_PHASE);
    const whiteNonPawnMaterial = this.addMaterial(WHITE);
    const blackNonPawnMaterial = this.addMaterial(BLACK);
    this.addPawnStructure();
    if (!Term.MATING_DRIVE.score(this, WHITE) && !Term.MATING_DRIVE.score(this, BLACK)) {
      this.scoreSide(WHITE, blackNonPawnMaterial);
      this.scoreSide(BLACK, whiteNonPawnMaterial);
    }
    if (this.pawns.files(WHITE) === 0)
      this.discountPawnlessLead(WHITE, whiteNonPawnMaterial - blackNonPawnMaterial);
    if (this.pawns.files(BLACK) === 0)
      this.discountPawnlessLead(BLACK, blackNonPawnMaterial - whiteNonPawnMaterial);
  }

  protected override scorePawns(us: Color): void {
    const board = this.board;
    const pawns = this.pawns;
    let bestRank = 0;
    for (let set = board.slotsOf(us, PAWN); set !== 0; set &= set - 1) {
      const square = board.squareOf(lowestBit(set));
      const rank = relativeRank(us, square);
      this.add(us, Term.PawnAdvance + mirroredCell(us, square));
      if (pawns.isIsolated(us, square)) this.add(us, Term.IsolatedPawn);
      else if (pawns.isBackward(us, square)) this.add(us, Term.BackwardPawn);
      else if (pawns.attacks(us, square) || pawns.isSideBySide(us, square))
        this.add(us, Term.PawnChain + rank - 1);
      if (pawns.isDoubled(us, square)) this.add(us, Term.DoubledPawn);
      else if (pawns.isPassed(us, square)) {
        this.add(us, Term.PassedPawn + rank - 1);
        bestRank = max(bestRank, rank);
      } else if (pawns.isExposed(us, square)) this.add(us, Term.ExposedPawn + rank - 1);
    }
    if (bestRank > 0) this.add(us, Term.BestPassedPawn + bestRank - 1);
  }

  /** The queen has no term of her own. */
  private scoreSide(us: Color, enemyNonPawnMaterial: i32): void {
    this.scoreKnights(us, enemyNonPawnMaterial <= ENDGAME_NON_PAWN_MATERIAL);
    this.scoreBishops(us);
    this.scoreRooks(us);
    this.add(us, Term.KingSquare + mirroredCell(us, this.board.kingSquare(us)));
    scoreKingSafety(this, us, enemyNonPawnMaterial);
    scoreThreats(this, us);
  }

  private scoreKnights(us: Color, isEndgame: boolean): void {
    const board = this.board;
    const them = opponent(us);
    for (let set = board.slotsOf(us, KNIGHT); set !== 0; set &= set - 1) {
      const square = board.squareOf(lowestBit(set));
      this.add(us, Term.KnightSquare + mirroredCell(us, square));
      if (relativeRank(us, square) >= FIRST_ENEMY_RANK && !hasSafeMove(board, us, KNIGHT, square)) {
        this.add(us, Term.TrappedKnight);
      }
      for (let files = this.pawns.passerFiles(them); files !== 0; files &= files - 1) {
        const next = this.pawns.frontPawn(them, lowestBit(files)) + forward(them);
        if (next === square || mayAttack(makePiece(us, KNIGHT), square, next))
          this.add(us, Term.KnightStopsPasser);
      }
      if (isEndgame) this.scoreDistanceFromAction(us, square);
    }
  }

  /** Offsets are summed and divided last, so that rounding favours neither colour. */
  private scoreDistanceFromAction(us: Color, knight: Square): void {
    let files = 0;
    let ranks = 0;
    let points = 0;
    for (let color = WHITE; color <= BLACK; color++) {
      const king = this.board.kingSquare(color);
      files += fileOf(king) - fileOf(knight);
      ranks += rankOf(king) - rankOf(knight);
      points++;
      if (this.pawns.passerFiles(color) === 0) continue;
      const passer = this.bestPasser(color);
      files += fileOf(passer) - fileOf(knight);
      ranks += rankOf(passer) - rankOf(knight);
      points++;
    }
    this.addFraction(us, Term.KnightFromAction, max(abs(files), abs(ranks)), points);
  }

  /** The most advanced passed pawn of a side that has one. */
  private bestPasser(color: Color): Square {
    const passerFiles = this.pawns.passerFiles(color);
    let best = this.pawns.frontPawn(color, lowestBit(passerFiles));
    for (let files = passerFiles & (passerFiles - 1); files !== 0; files &= files - 1) {
      const passer = this.pawns.frontPawn(color, lowestBit(files));
      if (relativeRank(color, passer) > relativeRank(color, best)) best = passer;
    }
    return best;
  }

  private scoreBishops(us: Color): void {
    const board = this.board;
    const bishops = board.slotsOf(us, BISHOP);
    for (let set = bishops; set !== 0; set &= set - 1) {
      const square = board.squareOf(lowestBit(set));
      this.add(us, Term.BishopSquare + mirroredCell(us, square));
      if (isBishopTrapped(board, us, square)) this.add(us, Term.TrappedBishop);
      if (countBits(bishops) === 1) this.add(us, Term.LoneBishop, this.pawns.countOnShadeOf(us, square));
    }
    if (countBits(bishops) >= 2) this.add(us, Term.BishopPair);
  }

  private scoreRooks(us: Color): void {
    const board = this.board;
    const rooks = board.slotsOf(us, ROOK);
    for (let set = rooks; set !== 0; set &= set - 1) {
      const square = board.squareOf(lowestBit(set));
      const rank = relativeRank(us, square);
      this.scoreRookFile(us, fileOf(square));
      if (rank === SEVENTH_RANK) this.add(us, Term.RookOnSeventh);
      if (rank < FIRST_ENEMY_RANK) {
        if (isRookShutIn(board, this.pawns, us, square)) this.add(us, Term.RookShutIn);
      } else if (!hasSafeMove(board, us, ROOK, square)) this.add(us, Term.TrappedRook);
    }
    if (countBits(rooks) >= 2) this.add(us, Term.RookPair);
  }

  /** A rook needs a file without its own pawns to matter. */
  private scoreRookFile(us: Color, file: i32): void {
    if (this.pawns.hasOn(us, file)) return;
    this.add(us, this.pawns.hasOn(opponent(us), file) ? Term.RookHalfOpenFile : Term.RookOpenFile);
  }

  /** `us` has no pawns. Two knights count as a small lead, since they cannot force mate. */
  private discountPawnlessLead(us: Color, lead: i32): void {
    const isAhead = forSide(us, this.balance()) > 0;
    if (isAhead && (lead <= DRAWISH_LEAD || hasOnlyTwoKnights(this.board, us))) this.scale = DRAWISH_SCALE;
  }
}
