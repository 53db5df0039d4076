import { Board } from "../../board/board";
import { BLACK, Color, WHITE } from "../../board/pieces";
import { Ints } from "../../platform";
import { MaterialEvaluator } from "../material-evaluator";
import { endingScale } from "../scaling";
import { materialPhase } from "../term-evaluator";
import { scoreKing } from "./king-terms";
import { MoveMaps } from "./move-maps";
import { scorePawnMaps, scoreProspects } from "./pawn-terms";
import { scorePieces } from "./piece-terms";
import { Material, MATING_DRIVE, Tempo, TERMS } from "./terms";

/** Future mobility: a man is worth its material, and what it could attack and defend within three moves. */
export class MobilityEvaluator extends MaterialEvaluator {
  private readonly maps: MoveMaps;

  constructor(board: Board, options: Ints) {
    super(board, TERMS, Material);
    this.maps = new MoveMaps(options);
  }

  override ordersRootMoves(): boolean {
    return true;
  }

  protected scoreTerms(): void {
    const board = this.board;
    this.phase = materialPhase(board);
    this.addMaterial(WHITE);
    this.addMaterial(BLACK);
    this.addPawnStructure();
    if (!MATING_DRIVE.score(this, WHITE) && !MATING_DRIVE.score(this, BLACK)) this.scoreMaps();
    this.scale = endingScale(board, this.pawns, this.balance() > 0 ? WHITE : BLACK, this.phase);
  }

  protected override scorePawns(us: Color): void {
    scoreProspects(this, us);
  }

  private scoreMaps(): void {
    const maps = this.maps;
    maps.build(this.board);
    this.add(this.board.sideToMove, Tempo);
    for (let us = WHITE; us <= BLACK; us++) {
      scorePieces(this, maps, us);
      scoreKing(this, maps, us);
      scorePawnMaps(this, maps, us);
    }
  }
}
