import { Board } from "../board/board";
import { fromSquare, Move, toSquare } from "../board/move";
import { BISHOP, KING, KNIGHT, opponent, PAWN, QUEEN, ROOK, typeOf } from "../board/pieces";
import { index64 } from "../board/squares";
import { pawnAttacks, setOf } from "../eval/geometry";
import { reachOf } from "../eval/reach";
import { bitAt, either, makeSquareSets, SquareSets } from "../platform/square-set";

/** Answers `checksDirectly` for all of a node's moves, from the squares on which each type of man would attack the king. */
export class CheckSquares {
  private readonly byType: SquareSets = makeSquareSets(KING + 1);

  constructor(private readonly board: Board) {}

  find(): void {
    const them = opponent(this.board.sideToMove);
    const king = this.board.kingSquare(them);
    const occupied = this.board.occupied.all();
    const byType = this.byType;
    byType[PAWN] = pawnAttacks(them, setOf(king));
    byType[KNIGHT] = reachOf(KNIGHT, king, occupied);
    byType[BISHOP] = reachOf(BISHOP, king, occupied);
    byType[ROOK] = reachOf(ROOK, king, occupied);
    byType[QUEEN] = either(byType[BISHOP], byType[ROOK]);
    byType[KING] = reachOf(KING, king, occupied);
  }

  isCheck(move: Move): boolean {
    return bitAt(this.byType[typeOf(this.board.pieceOn(fromSquare(move)))], index64(toSquare(move))) !== 0;
  }
}
