/** The knights, bishops, rooks and queens: what they are worth together, and where each stands. */
import { mayAttack } from "../../board/deltas";
import { Slot, SlotSet } from "../../board/piece-list";
import {
  BISHOP,
  BLACK,
  Color,
  KNIGHT,
  opponent,
  PAWN,
  PieceType,
  QUEEN,
  ROOK,
  typeOf,
  WHITE,
} from "../../board/pieces";
import {
  distance,
  fileOf,
  forward,
  isLightSquare,
  relativeRank,
  SEVENTH_RANK,
  Square,
} from "../../board/squares";
import { countBits, lowestBit } from "../../platform";
import { ALL_SQUARES, both, countShared, either, fromHalves, SquareSet } from "../../platform/square-set";
import { AttackMaps } from "../attack-maps";
import { ahead, setOf } from "../geometry";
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

const CENTRE: SquareSet = fromHalves(0x18000000, 0x18);
const LIGHT_SQUARES: SquareSet = fromHalves(0x55aa55aa, 0x55aa55aa);

/** Counts are taken from these typical values, so that `PieceValue` stays what a piece is usually worth. */
const USUAL_PAWNS: i32 = 4;
const USUAL_DISTANCE: i32 = 4;

/** Bit `rank` is set for the fourth to the sixth. */
const OUTPOST_RANKS: i32 = 0b00111000;
const MOST_MOVES_SHUT_IN: i32 = 3;

/** The pawns of both sides that stand head to head. */
export function rammedPawns(maps: AttackMaps): SquareSet {
  const black = both(ahead(WHITE, maps.pawnsOf(WHITE)), maps.pawnsOf(BLACK));
  return either(black, ahead(BLACK, black));
}

export function scorePieces(score: TermEvaluator, maps: AttackMaps, us: Color, rammed: SquareSet): void {
  const board = score.board;
  const ownRammed = both(rammed, maps.pawnsOf(us));
  for (let set = scoreKind(score, us, KNIGHT); set !== 0; set &= set - 1)
    scoreKnight(score, maps, us, lowestBit(set), ownRammed);
  for (let set = scoreKind(score, us, BISHOP); set !== 0; set &= set - 1)
    scoreBishop(score, maps, us, lowestBit(set), ownRammed);
  for (let set = scoreKind(score, us, ROOK); set !== 0; set &= set - 1)
    scoreRook(score, maps, us, lowestBit(set));
  for (let set = scoreKind(score, us, QUEEN); set !== 0; set &= set - 1)
    scoreQueen(score, maps, us, lowestBit(set));
  if (board.count(us, KNIGHT) > 1) score.add(us, KnightPair);
  if (board.count(us, BISHOP) > 1) score.add(us, BishopPair);
  if (board.count(us, ROOK) > 1) score.add(us, RookPair);
}

/** Adds the material of a side's pieces of one type, and returns them. */
function scoreKind(score: TermEvaluator, us: Color, type: PieceType): SlotSet {
  const board = score.board;
  const pieces = board.slotsOf(us, type);
  if (pieces === 0) return 0;
  const count = countBits(pieces);
  score.add(us, PieceValue + type - PAWN, count);
  // A queen whose worth fell with the pawns would give the last pawn too little reason to promote.
  if (type === QUEEN) return pieces;
  score.add(us, PiecePerOwnPawn + type - KNIGHT, count * (board.count(us, PAWN) - USUAL_PAWNS));
  score.add(us, PiecePerEnemyPawn + type - KNIGHT, count * (board.count(opponent(us), PAWN) - USUAL_PAWNS));
  return pieces;
}

/** Adds what every piece is scored for, and returns its square. */
function scorePlace(
  score: TermEvaluator,
  maps: AttackMaps,
  us: Color,
  slot: Slot,
  type: PieceType,
  table: Term,
  mobility: Term,
): Square {
  const board = score.board;
  const square = board.squareOf(slot);
  score.add(us, table + mirroredCell(us, square));
  score.add(us, mobility + maps.safeMoves(slot));
  score.add(us, CentreControl, countShared(maps.ofSlot(slot), CENTRE));
  score.add(us, OwnKingDistance + type - KNIGHT, distance(square, board.kingSquare(us)) - USUAL_DISTANCE);
  score.add(
    us,
    EnemyKingDistance + type - KNIGHT,
    distance(square, board.kingSquare(opponent(us))) - USUAL_DISTANCE,
  );
  return square;
}

function scoreKnight(score: TermEvaluator, maps: AttackMaps, us: Color, slot: Slot, rammed: SquareSet): void {
  const square = scorePlace(score, maps, us, slot, KNIGHT, KnightSquare, KnightMobility);
  scoreMinor(score, us, square, KNIGHT, KnightOutpost);
  score.add(us, KnightPerRammedPawn, countShared(rammed, ALL_SQUARES));
}

function scoreBishop(score: TermEvaluator, maps: AttackMaps, us: Color, slot: Slot, rammed: SquareSet): void {
  const square = scorePlace(score, maps, us, slot, BISHOP, BishopSquare, BishopMobility);
  scoreMinor(score, us, square, BISHOP, BishopOutpost);
  score.add(us, BishopPawnOnShade, score.pawns.countOnShadeOf(us, square));
  if (isBishopTrapped(score.board, us, square)) score.add(us, BishopTrapped);
  const onLight = countShared(rammed, LIGHT_SQUARES);
  score.add(
    us,
    BishopRammedPawn,
    isLightSquare(square) ? onLight : countShared(rammed, ALL_SQUARES) - onLight,
  );
  score.add(us, BishopLongDiagonal, countShared(maps.ofSlot(slot), CENTRE) >> 1);
}

/** An outpost is a forward square from which no pawn can ever drive the piece. */
function scoreMinor(score: TermEvaluator, us: Color, square: Square, type: PieceType, outpost: Term): void {
  const rank = relativeRank(us, square);
  if (((OUTPOST_RANKS >> rank) & 1) !== 0 && !score.pawns.couldAttack(opponent(us), square)) {
    score.add(us, outpost + (score.pawns.attacks(us, square) ? 1 : 0));
  }
  if (rank < SEVENTH_RANK && typeOf(score.board.pieceOn(square + forward(us))) === PAWN) {
    score.add(us, MinorBehindPawn + type - KNIGHT);
  }
}

function scoreRook(score: TermEvaluator, maps: AttackMaps, us: Color, slot: Slot): void {
  const board = score.board;
  const them = opponent(us);
  const square = scorePlace(score, maps, us, slot, ROOK, RookSquare, RookMobility);
  const file = fileOf(square);
  if (!score.pawns.hasOn(us, file))
    score.add(us, score.pawns.hasOn(them, file) ? RookHalfOpenFile : RookOpenFile);
  else if (maps.safeMoves(slot) <= MOST_MOVES_SHUT_IN && isRookShutIn(board, score.pawns, us, square))
    score.add(us, RookShutIn);
  if (relativeRank(us, square) === SEVENTH_RANK && relativeRank(us, board.kingSquare(them)) >= SEVENTH_RANK) {
    score.add(us, RookOnSeventh);
  }
  score.add(us, RooksConnected, countShared(maps.ofType(us, ROOK), setOf(square)));
}

function scoreQueen(score: TermEvaluator, maps: AttackMaps, us: Color, slot: Slot): void {
  const board = score.board;
  const them = opponent(us);
  const square = scorePlace(score, maps, us, slot, QUEEN, QueenSquare, QueenMobility);
  let inLine = 0;
  for (let set = board.slotsOf(them, BISHOP) | board.slotsOf(them, ROOK); set !== 0; set &= set - 1) {
    const enemy = lowestBit(set);
    inLine += mayAttack(board.pieceIn(enemy), board.squareOf(enemy), square) ? 1 : 0;
  }
  score.add(us, QueenInLine, inLine);
}
