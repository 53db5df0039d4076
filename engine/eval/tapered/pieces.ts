/** The knights, bishops, rooks and queens: what they are worth together, and where each stands. */
import { Board } from "../../board/board";
import { mayAttack } from "../../board/deltas";
import { Slot, SlotSet } from "../../board/piece-list";
import {
  BISHOP,
  BLACK,
  Color,
  KNIGHT,
  makePiece,
  opponent,
  PAWN,
  PieceType,
  QUEEN,
  ROOK,
  typeOf,
  WHITE,
} from "../../board/pieces";
import { distance, fileOf, forward, isLightSquare, NORTH, relativeRank, Square } from "../../board/squares";
import { countBits, lowestBit } from "../../platform";
import { AttackMaps } from "../attack-maps";
import { TermEvaluator } from "../term-evaluator";
import { mirroredCell, Term } from "../term-table";
import { isBishopTrapped, isRookShutIn } from "../traps";
import {
  BishopLongDiagonal,
  BishopMobility,
  BishopOutpost,
  BishopPair,
  BishopPawnOnShade,
  BishopRammedPawn,
  BishopSquare,
  BishopTrapped,
  CentreControl,
  EnemyKingDistance,
  KnightMobility,
  KnightOutpost,
  KnightPair,
  KnightPerRammedPawn,
  KnightSquare,
  MinorBehindPawn,
  OwnKingDistance,
  PiecePerEnemyPawn,
  PiecePerOwnPawn,
  PieceValue,
  QueenInLine,
  QueenMobility,
  QueenPerEnemyPiece,
  QueenSquare,
  RookHalfOpenFile,
  RookMobility,
  RookOnSeventh,
  RookOpenFile,
  RookPair,
  RookShutIn,
  RookSquare,
  RooksConnected,
} from "./terms";

const D4: Square = 0x33;
const E4: Square = 0x34;
const D5: Square = 0x43;
const E5: Square = 0x44;

/** Counts are taken from these typical values, so that `PieceValue` stays what a piece is usually worth. */
const USUAL_PAWNS: i32 = 4;
const USUAL_PIECES: i32 = 3;
const USUAL_DISTANCE: i32 = 4;

/** Bit `rank` is set for the fourth to the sixth. */
const OUTPOST_RANKS: i32 = 0b00111000;
const SEVENTH_RANK: i32 = 6;
const MOST_MOVES_SHUT_IN: i32 = 3;

export class PieceTerms {
  private readonly score: TermEvaluator;
  private readonly board: Board;
  private readonly maps: AttackMaps;
  /** Of the pairs of pawns that stand head to head: all, and those whose white pawn is on a light square. */
  private rams: i32 = 0;
  private lightRams: i32 = 0;

  constructor(score: TermEvaluator, maps: AttackMaps) {
    this.score = score;
    this.board = score.board;
    this.maps = maps;
  }

  scoreBothSides(): void {
    this.countRams();
    this.scoreSide(WHITE);
    this.scoreSide(BLACK);
  }

  private countRams(): void {
    const board = this.board;
    let rams = 0;
    let lightRams = 0;
    for (let set = board.slotsOf(WHITE, PAWN); set !== 0; set &= set - 1) {
      const square = board.squareOf(lowestBit(set));
      const rammed = board.pieceOn(square + NORTH) === makePiece(BLACK, PAWN) ? 1 : 0;
      rams += rammed;
      lightRams += isLightSquare(square) ? rammed : 0;
    }
    this.rams = rams;
    this.lightRams = lightRams;
  }

  private scoreSide(us: Color): void {
    const board = this.board;
    for (let set = this.scoreKind(us, KNIGHT); set !== 0; set &= set - 1)
      this.scoreKnight(us, lowestBit(set));
    for (let set = this.scoreKind(us, BISHOP); set !== 0; set &= set - 1)
      this.scoreBishop(us, lowestBit(set));
    for (let set = this.scoreKind(us, ROOK); set !== 0; set &= set - 1) this.scoreRook(us, lowestBit(set));
    for (let set = this.scoreKind(us, QUEEN); set !== 0; set &= set - 1) this.scoreQueen(us, lowestBit(set));
    if (board.count(us, KNIGHT) > 1) this.score.add(us, KnightPair);
    if (board.count(us, BISHOP) > 1) this.score.add(us, BishopPair);
    if (board.count(us, ROOK) > 1) this.score.add(us, RookPair);
    this.scoreCentre(us);
  }

  /** Adds the material of a side's pieces of one type, and returns them. */
  private scoreKind(us: Color, type: PieceType): SlotSet {
    const board = this.board;
    const pieces = board.slotsOf(us, type);
    if (pieces === 0) return 0;
    const count = countBits(pieces);
    this.score.add(us, PieceValue + type - PAWN, count);
    this.score.add(us, PiecePerOwnPawn + type - KNIGHT, count * (board.count(us, PAWN) - USUAL_PAWNS));
    this.score.add(
      us,
      PiecePerEnemyPawn + type - KNIGHT,
      count * (board.count(opponent(us), PAWN) - USUAL_PAWNS),
    );
    return pieces;
  }

  /** Adds what every piece is scored for, and returns its square. */
  private scorePlace(us: Color, slot: Slot, type: PieceType, table: Term, mobility: Term): Square {
    const score = this.score;
    const board = this.board;
    const square = board.squareOf(slot);
    score.add(us, table + mirroredCell(us, square));
    score.add(us, mobility + this.maps.safeMoves(slot));
    score.add(us, OwnKingDistance + type - KNIGHT, distance(square, board.kingSquare(us)) - USUAL_DISTANCE);
    score.add(
      us,
      EnemyKingDistance + type - KNIGHT,
      distance(square, board.kingSquare(opponent(us))) - USUAL_DISTANCE,
    );
    return square;
  }

  private scoreKnight(us: Color, slot: Slot): void {
    const square = this.scorePlace(us, slot, KNIGHT, KnightSquare, KnightMobility);
    this.scoreMinor(us, square, KNIGHT, KnightOutpost);
    this.score.add(us, KnightPerRammedPawn, this.rams);
  }

  private scoreBishop(us: Color, slot: Slot): void {
    const square = this.scorePlace(us, slot, BISHOP, BishopSquare, BishopMobility);
    this.scoreMinor(us, square, BISHOP, BishopOutpost);
    this.score.add(us, BishopPawnOnShade, this.score.pawns.countOnShadeOf(us, square));
    if (isBishopTrapped(this.board, us, square)) this.score.add(us, BishopTrapped);
    // The two pawns of a ram stand on opposite shades.
    const sharesLightRams = isLightSquare(square) === (us === WHITE);
    this.score.add(us, BishopRammedPawn, sharesLightRams ? this.lightRams : this.rams - this.lightRams);
  }

  /** An outpost is a forward square from which no pawn can ever drive the piece. */
  private scoreMinor(us: Color, square: Square, type: PieceType, outpost: Term): void {
    const score = this.score;
    const rank = relativeRank(us, square);
    if (((OUTPOST_RANKS >> rank) & 1) !== 0 && !score.pawns.couldAttack(opponent(us), square)) {
      score.add(us, outpost + (score.pawns.attacks(us, square) ? 1 : 0));
    }
    if (rank < SEVENTH_RANK && typeOf(this.board.pieceOn(square + forward(us))) === PAWN) {
      score.add(us, MinorBehindPawn + type - KNIGHT);
    }
  }

  private scoreRook(us: Color, slot: Slot): void {
    const score = this.score;
    const board = this.board;
    const them = opponent(us);
    const square = this.scorePlace(us, slot, ROOK, RookSquare, RookMobility);
    const file = fileOf(square);
    if (!score.pawns.hasOn(us, file))
      score.add(us, score.pawns.hasOn(them, file) ? RookHalfOpenFile : RookOpenFile);
    else if (this.maps.safeMoves(slot) <= MOST_MOVES_SHUT_IN && isRookShutIn(board, score.pawns, us, square))
      score.add(us, RookShutIn);
    if (
      relativeRank(us, square) === SEVENTH_RANK &&
      relativeRank(us, board.kingSquare(them)) >= SEVENTH_RANK
    ) {
      score.add(us, RookOnSeventh);
    }
    if ((this.maps.attackers(square) & board.slotsOf(us, ROOK)) !== 0) score.add(us, RooksConnected);
  }

  private scoreQueen(us: Color, slot: Slot): void {
    const board = this.board;
    const them = opponent(us);
    const square = this.scorePlace(us, slot, QUEEN, QueenSquare, QueenMobility);
    const lesserPieces = board.officers(them) & ~board.slotsOf(them, QUEEN);
    this.score.add(us, QueenPerEnemyPiece, countBits(lesserPieces) - USUAL_PIECES);
    let inLine = 0;
    for (let set = lesserPieces & ~board.slotsOf(them, KNIGHT); set !== 0; set &= set - 1) {
      const enemy = lowestBit(set);
      inLine += mayAttack(board.pieceIn(enemy), board.squareOf(enemy), square) ? 1 : 0;
    }
    this.score.add(us, QueenInLine, inLine);
  }

  private scoreCentre(us: Color): void {
    const officers = this.board.officers(us);
    const d4 = this.maps.attackers(D4) & officers;
    const e4 = this.maps.attackers(E4) & officers;
    const d5 = this.maps.attackers(D5) & officers;
    const e5 = this.maps.attackers(E5) & officers;
    this.score.add(us, CentreControl, countBits(d4) + countBits(e4) + countBits(d5) + countBits(e5));
    this.score.add(
      us,
      BishopLongDiagonal,
      countBits(((d4 & e5) | (e4 & d5)) & this.board.slotsOf(us, BISHOP)),
    );
  }
}
