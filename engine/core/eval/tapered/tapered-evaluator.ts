import { Board } from "../../board/board";
import { BLACK, Color, KNIGHT, PAWN, QUEEN, WHITE } from "../../board/pieces";
import { divide } from "../../platform";
import { AttackMaps } from "../attack-maps";
import { endingScale } from "../scaling";
import { endgameOf, openingOf } from "../score-pair";
import { forSide, FULL_PHASE, materialPhase, TermEvaluator } from "../term-evaluator";
import { scoreKingAttack } from "./king-attack";
import { scoreKingCover } from "./king-cover";
import { scorePassers } from "./passers";
import { scorePawnStructure } from "./pawns";
import { rammedPawns, scorePieces } from "./pieces";
import { BareKing, MATING_DRIVE, PieceValue, Tempo, TERMS } from "./terms";
import { scoreThreats } from "./threats";

/** After Ethereal: every term has an opening and an endgame weight, blended by the pieces that are left. */
export class TaperedEvaluator extends TermEvaluator {
  private readonly maps: AttackMaps;

  constructor(board: Board) {
    super(board, TERMS);
    this.maps = new AttackMaps(board);
  }

  material(): i32 {
    const board = this.board;
    const phase = materialPhase(board);
    let sum = 0;
    for (let type = PAWN; type <= QUEEN; type++) {
      const value = this.valueOfCell(PieceValue + type - PAWN);
      const blended = openingOf(value) * phase + endgameOf(value) * (FULL_PHASE - phase);
      sum += blended * (board.count(WHITE, type) - board.count(BLACK, type));
    }
    return forSide(board.sideToMove, divide(sum, FULL_PHASE));
  }

  protected scoreTerms(): void {
    const board = this.board;
    this.phase = materialPhase(board);
    this.addPawnStructure();
    if (!this.scoreMate(WHITE) && !this.scoreMate(BLACK)) this.scorePlay();
    const balance = this.balance();
    const strong = balance === 0 ? board.sideToMove : balance > 0 ? WHITE : BLACK;
    this.scale = endingScale(board, this.pawns, strong, this.phase);
  }

  protected override scorePawns(us: Color): void {
    scorePawnStructure(this, us);
  }

  private scorePlay(): void {
    const maps = this.maps;
    maps.build();
    this.add(this.board.sideToMove, Tempo);
    const rammed = rammedPawns(maps);
    for (let us = WHITE; us <= BLACK; us++) {
      scorePieces(this, maps, us, rammed);
      scoreKingCover(this, us);
      scoreKingAttack(this, maps, us);
      scorePassers(this, maps, us);
      scoreThreats(this, maps, us);
    }
  }

  /** Against a bare king the pieces count only as material: their other terms would distract from the mate. */
  private scoreMate(us: Color): boolean {
    if (!MATING_DRIVE.score(this, us)) return false;
    this.add(us, BareKing);
    for (let type = KNIGHT; type <= QUEEN; type++)
      this.add(us, PieceValue + type - PAWN, this.board.count(us, type));
    return true;
  }
}
