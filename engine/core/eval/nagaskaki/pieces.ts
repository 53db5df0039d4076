/** NagaSkaki's terms for knights, bishops, rooks and queens. */
import { isPathClear } from "../../board/attacks";
import { Board } from "../../board/board";
import { bothRights } from "../../board/castling";
import { endStep, firstStep, stepAt } from "../../board/deltas";
import { BISHOP, Color, KNIGHT, makePiece, opponent, PAWN, PieceType, QUEEN, ROOK } from "../../board/pieces";
import {
  EAST,
  fileOf,
  forward,
  isOnBoard,
  relativeRank,
  relativeSquare,
  SEVENTH_RANK,
  Square,
  WEST,
} from "../../board/squares";
import { lowestBit } from "../../platform";
import { isCentralLine } from "../geometry";
import { TermEvaluator } from "../term-evaluator";
import { mirroredCell } from "../term-table";
import { isBishopTrapped, isRookShutIn } from "../traps";
import * as Term from "./terms";

const QUEENS_HOME: Square = 0x03;

export function scorePieces(evaluator: TermEvaluator, us: Color, isEndgame: boolean): void {
  scoreKnights(evaluator, us);
  scoreBishops(evaluator, us);
  scoreRooks(evaluator, us, isEndgame);
  scoreQueens(evaluator, us);
}

/** Bit `CastlingRight` is set for each right that `color` still has. */
export function castlingRightsOf(board: Board, color: Color): i32 {
  return board.state.castling & bothRights(color);
}

/** What every piece gets: its square's value in `table`, and a little if a pawn protects it. */
function scorePlacement(
  evaluator: TermEvaluator,
  us: Color,
  type: PieceType,
  table: i32,
  square: Square,
): void {
  evaluator.add(us, table + mirroredCell(us, square));
  evaluator.add(us, Term.PawnProtects + type - PAWN, evaluator.pawns.attacks(us, square) ? 1 : 0);
}

function scoreKnights(evaluator: TermEvaluator, us: Color): void {
  const board = evaluator.board;
  const pawns = evaluator.pawns;
  const them = opponent(us);
  for (let set = board.slotsOf(us, KNIGHT); set !== 0; set &= set - 1) {
    const square = board.squareOf(lowestBit(set));
    scorePlacement(evaluator, us, KNIGHT, Term.KnightSquare, square);
    const isCentral = isCentralLine(fileOf(square)) && isCentralLine(relativeRank(us, square));
    if (isCentral && !pawns.couldAttack(them, square)) evaluator.add(us, Term.KnightOutpost);
    for (let index = firstStep(KNIGHT); index < endStep(KNIGHT); index++) {
      const target = square + stepAt(index);
      if (
        isOnBoard(target) &&
        board.pieceOn(target) === makePiece(them, PAWN) &&
        !pawns.hasNeighbourToHelp(them, target)
      ) {
        evaluator.add(us, Term.KnightAttacksWeakPawn);
      }
    }
  }
}

function scoreBishops(evaluator: TermEvaluator, us: Color): void {
  const board = evaluator.board;
  for (let set = board.slotsOf(us, BISHOP); set !== 0; set &= set - 1) {
    const square = board.squareOf(lowestBit(set));
    const rank = relativeRank(us, square);
    scorePlacement(evaluator, us, BISHOP, Term.BishopSquare, square);
    if (isBishopTrapped(board, us, square)) evaluator.add(us, Term.TrappedBishop);
    if (rank === 0 && isBehindPawns(board, us, square)) evaluator.add(us, Term.BishopBehindPawns);
    if (!isCentralLine(fileOf(square))) continue;
    if (rank === 2 && board.pieceOn(square - forward(us)) === makePiece(us, PAWN)) {
      evaluator.add(us, Term.BishopBlocksOwnPawn);
    } else if (rank === 5 && board.pieceOn(square + forward(us)) === makePiece(opponent(us), PAWN)) {
      evaluator.add(us, Term.BishopBlocksEnemyPawn);
    }
  }
  if (board.count(us, BISHOP) >= 2) evaluator.add(us, Term.BishopPair);
}

function isBehindPawns(board: Board, us: Color, bishop: Square): boolean {
  const ahead = bishop + forward(us);
  return isOwnPawnOrEdge(board, us, ahead + WEST) && isOwnPawnOrEdge(board, us, ahead + EAST);
}

function isOwnPawnOrEdge(board: Board, us: Color, square: Square): boolean {
  return !isOnBoard(square) || board.pieceOn(square) === makePiece(us, PAWN);
}

function scoreRooks(evaluator: TermEvaluator, us: Color, isEndgame: boolean): void {
  const board = evaluator.board;
  const pawns = evaluator.pawns;
  let onSeventh = 0;
  for (let set = board.slotsOf(us, ROOK); set !== 0; set &= set - 1) {
    const square = board.squareOf(lowestBit(set));
    scorePlacement(evaluator, us, ROOK, Term.RookSquare, square);
    if (relativeRank(us, square) === SEVENTH_RANK) onSeventh++;
    if (!pawns.hasOwnPawnAhead(us, square)) {
      evaluator.add(us, pawns.hasEnemyPawnAhead(us, square) ? Term.RookHalfOpenFile : Term.RookOpenFile);
    } else if (isRookShutIn(board, pawns, us, square)) evaluator.add(us, Term.RookShutIn);
    if (!isEndgame) continue;
    if (isBehindPasser(evaluator, us, square)) evaluator.add(us, Term.RookBehindOwnPasser);
    if (isBehindPasser(evaluator, opponent(us), square)) evaluator.add(us, Term.RookBehindEnemyPasser);
  }
  evaluator.add(us, Term.RookOnSeventh, onSeventh);
  if (onSeventh >= 2) evaluator.add(us, Term.TwoRooksOnSeventh);
}

function isBehindPasser(evaluator: TermEvaluator, owner: Color, rook: Square): boolean {
  if (((evaluator.pawns.passerFiles(owner) >> fileOf(rook)) & 1) === 0) return false;
  const passer = evaluator.pawns.frontPawn(owner, fileOf(rook));
  return (
    relativeRank(owner, rook) < relativeRank(owner, passer) && isPathClear(evaluator.board, rook, passer)
  );
}

function scoreQueens(evaluator: TermEvaluator, us: Color): void {
  const board = evaluator.board;
  for (let set = board.slotsOf(us, QUEEN); set !== 0; set &= set - 1) {
    const square = board.squareOf(lowestBit(set));
    scorePlacement(evaluator, us, QUEEN, Term.QueenSquare, square);
    if (castlingRightsOf(board, us) !== 0 && relativeSquare(us, square) !== QUEENS_HOME) {
      evaluator.add(us, Term.QueenBeforeCastling);
    }
  }
}
