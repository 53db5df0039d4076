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

export function scorePieces(evaluator: TermEvaluator, maps: AttackMaps, us: Color, rammed: SquareSet): void {
  const board = evaluator.board;
  const ownRammed = both(rammed, maps.pawnsOf(us));
  for (let set = scoreKind(evaluator, us, KNIGHT); set !== 0; set &= set - 1)
    scoreKnight(evaluator, maps, us, lowestBit(set), ownRammed);
  for (let set = scoreKind(evaluator, us, BISHOP); set !== 0; set &= set - 1)
    scoreBishop(evaluator, maps, us, lowestBit(set), ownRammed);
  for (let set = scoreKind(evaluator, us, ROOK); set !== 0; set &= set - 1)
    scoreRook(evaluator, maps, us, lowestBit(set));
  for (let set = scoreKind(evaluator, us, QUEEN); set !== 0; set &= set - 1)
    scoreQueen(evaluator, maps, us, lowestBit(set));
  if (board.count(us, KNIGHT) > 1) evaluator.add(us, KnightPair);
  if (board.count(us, BISHOP) > 1) evaluator.add(us, BishopPair);
  if (board.count(us, ROOK) > 1) evaluator.add(us, RookPair);
}

/** Adds the material of a side's pieces of one type, and returns them. */
function scoreKind(evaluator: TermEvaluator, us: Color, type: PieceType): SlotSet {
  const board = evaluator.board;
  const pieces = board.slotsOf(us, type);
  if (pieces === 0) return 0;
  const count = countBits(pieces);
  evaluator.add(us, PieceValue + type - PAWN, count);
  // A queen whose worth fell with the pawns would give the last pawn too little reason to promote.
  if (type === QUEEN) return pieces;
  evaluator.add(us, PiecePerOwnPawn + type - KNIGHT, count * (board.count(us, PAWN) - USUAL_PAWNS));
  evaluator.add(
    us,
    PiecePerEnemyPawn + type - KNIGHT,
    count * (board.count(opponent(us), PAWN) - USUAL_PAWNS),
  );
  return pieces;
}

/** Adds what every piece is scored for, and returns its square. */
function scorePlace(
  evaluator: TermEvaluator,
  maps: AttackMaps,
  us: Color,
  slot: Slot,
  type: PieceType,
  table: Term,
  mobility: Term,
): Square {
  const board = evaluator.board;
  const square = board.squareOf(slot);
  evaluator.add(us, table + mirroredCell(us, square));
  evaluator.add(us, mobility + maps.safeMoves(slot));
  evaluator.add(us, CentreControl, countShared(maps.ofSlot(slot), CENTRE));
  evaluator.add(us, OwnKingDistance + type - KNIGHT, distance(square, board.kingSquare(us)) - USUAL_DISTANCE);
  evaluator.add(
    us,
    EnemyKingDistance + type - KNIGHT,
    distance(square, board.kingSquare(opponent(us))) - USUAL_DISTANCE,
  );
  return square;
}

function scoreKnight(
  evaluator: TermEvaluator,
  maps: AttackMaps,
  us: Color,
  slot: Slot,
  rammed: SquareSet,
): void {
  const square = scorePlace(evaluator, maps, us, slot, KNIGHT, KnightSquare, KnightMobility);
  scoreMinor(evaluator, us, square, KNIGHT, KnightOutpost);
  evaluator.add(us, KnightPerRammedPawn, countShared(rammed, ALL_SQUARES));
}

function scoreBishop(
  evaluator: TermEvaluator,
  maps: AttackMaps,
  us: Color,
  slot: Slot,
  rammed: SquareSet,
): void {
  const square = scorePlace(evaluator, maps, us, slot, BISHOP, BishopSquare, BishopMobility);
  scoreMinor(evaluator, us, square, BISHOP, BishopOutpost);
  evaluator.add(us, BishopPawnOnShade, evaluator.pawns.countOnShadeOf(us, square));
  if (isBishopTrapped(evaluator.board, us, square)) evaluator.add(us, BishopTrapped);
  const onLight = countShared(rammed, LIGHT_SQUARES);
  evaluator.add(
    us,
    BishopRammedPawn,
    isLightSquare(square) ? onLight : countShared(rammed, ALL_SQUARES) - onLight,
  );
  evaluator.add(us, BishopLongDiagonal, countShared(maps.ofSlot(slot), CENTRE) >> 1);
}

/** An outpost is a forward square from which no pawn can ever drive the piece. */
function scoreMinor(
  evaluator: TermEvaluator,
  us: Color,
  square: Square,
  type: PieceType,
  outpost: Term,
): void {
  const rank = relativeRank(us, square);
  if (((OUTPOST_RANKS >> rank) & 1) !== 0 && !evaluator.pawns.couldAttack(opponent(us), square)) {
    evaluator.add(us, outpost + (evaluator.pawns.attacks(us, square) ? 1 : 0));
  }
  if (rank < SEVENTH_RANK && typeOf(evaluator.board.pieceOn(square + forward(us))) === PAWN) {
    evaluator.add(us, MinorBehindPawn + type - KNIGHT);
  }
}

function scoreRook(evaluator: TermEvaluator, maps: AttackMaps, us: Color, slot: Slot): void {
  const board = evaluator.board;
  const them = opponent(us);
  const square = scorePlace(evaluator, maps, us, slot, ROOK, RookSquare, RookMobility);
  const file = fileOf(square);
  if (!evaluator.pawns.hasOn(us, file))
    evaluator.add(us, evaluator.pawns.hasOn(them, file) ? RookHalfOpenFile : RookOpenFile);
  else if (maps.safeMoves(slot) <= MOST_MOVES_SHUT_IN && isRookShutIn(board, evaluator.pawns, us, square))
    evaluator.add(us, RookShutIn);
  if (relativeRank(us, square) === SEVENTH_RANK && relativeRank(us, board.kingSquare(them)) >= SEVENTH_RANK) {
    evaluator.add(us, RookOnSeventh);
  }
  evaluator.add(us, RooksConnected, countShared(maps.ofType(us, ROOK), setOf(square)));
}

function scoreQueen(evaluator: TermEvaluator, maps: AttackMaps, us: Color, slot: Slot): void {
  const board = evaluator.board;
  const them = opponent(us);
  const square = scorePlace(evaluator, maps, us, slot, QUEEN, QueenSquare, QueenMobility);
  let inLine = 0;
  for (let set = board.slotsOf(them, BISHOP) | board.slotsOf(them, ROOK); set !== 0; set &= set - 1) {
    const enemy = lowestBit(set);
    inLine += mayAttack(board.pieceIn(enemy), board.squareOf(enemy), square) ? 1 : 0;
  }
  evaluator.add(us, QueenInLine, inLine);
}
