/**
 * The attack on a king. Its parts are worth little alone and much together, so each has a row of weights,
 * chosen by how many pieces take part and whether there is a queen. The score so stays linear in its weights.
 */
import { isPathClear } from "../../board/attacks";
import { mayAttack, stepToward } from "../../board/deltas";
import {
  belongsTo,
  BISHOP,
  Color,
  KING,
  KNIGHT,
  opponent,
  PAWN,
  PieceType,
  QUEEN,
  ROOK,
  typeOf,
} from "../../board/pieces";
import { fileOf, rankOf, Square, squareAt } from "../../board/squares";
import { lowestBit, min } from "../../platform";
import { ALL_SQUARES, countShared, either, overlaps, SquareSet, without } from "../../platform/square-set";
import { AttackMaps } from "../attack-maps";
import { around, offTheEdge, setOf } from "../geometry";
import { reachOf } from "../reach";
import { TermEvaluator } from "../term-evaluator";
import { Term } from "../term-table";
import {
  DiscoveredCheck,
  KingAttack,
  KingAttacker,
  KingDefenders,
  KingFlights,
  KingZoneHit,
  KingZoneWeakSquare,
  PinnedMan,
  SafeBishopCheck,
  SafeKnightCheck,
  SafeQueenCheck,
  SafeRookCheck,
  UnsafeCheck,
} from "./terms";

/** Larger counts share the last cell of their row. */
const MOST_ATTACKERS: i32 = 3;
const MOST_DEFENDERS: i32 = 4;
const MOST_FLIGHTS: i32 = 4;

/** Scores the attack by `us` on the other side's king. */
export function scoreKingAttack(evaluator: TermEvaluator, maps: AttackMaps, us: Color): void {
  if (evaluator.board.nonPawns(us) === 0) return;
  const them = opponent(us);
  const king = evaluator.board.kingSquare(them);
  // King and queen make poor guards.
  const byMinors = either(maps.ofType(them, KNIGHT), maps.ofType(them, BISHOP));
  const guarded = either(byMinors, either(maps.ofType(them, PAWN), maps.ofType(them, ROOK)));
  const level = scoreZone(evaluator, maps, us, king, guarded);
  scoreChecks(evaluator, maps, us, king, guarded, level);
  scoreScreens(evaluator, us, king);
}

/** The zone is the king's nine squares, moved inward at an edge. Returns the cell for the rows of eight. */
function scoreZone(
  evaluator: TermEvaluator,
  maps: AttackMaps,
  us: Color,
  king: Square,
  guarded: SquareSet,
): i32 {
  const board = evaluator.board;
  const them = opponent(us);
  const zone = around(setOf(squareAt(offTheEdge(fileOf(king)), offTheEdge(rankOf(king)))));
  let attackers = 0;
  let hits = 0;
  for (let set = board.nonPawns(us); set !== 0; set &= set - 1) {
    const squares = countShared(maps.ofSlot(lowestBit(set)), zone);
    hits += squares;
    attackers += min(squares, 1);
    evaluator.add(us, KingAttacker + typeOf(board.pieceIn(lowestBit(set))) - KNIGHT, min(squares, 1));
  }
  let defenders = 0;
  for (let set = board.nonPawns(them) & ~board.slotsOf(them, QUEEN); set !== 0; set &= set - 1) {
    defenders += overlaps(maps.ofSlot(lowestBit(set)), zone) ? 1 : 0;
  }
  const level = min(attackers, MOST_ATTACKERS) + (board.slotsOf(us, QUEEN) !== 0 ? MOST_ATTACKERS + 1 : 0);
  evaluator.add(us, KingAttack + level);
  evaluator.add(us, KingZoneHit + level, hits);
  evaluator.add(us, KingZoneWeakSquare + level, countShared(without(zone, guarded), maps.ofSide(us)));
  evaluator.add(them, KingDefenders + min(defenders, MOST_DEFENDERS));
  return level;
}

/** A check is safe on a square that nobody defends, or only king or queen against two attackers. */
function scoreChecks(
  evaluator: TermEvaluator,
  maps: AttackMaps,
  us: Color,
  king: Square,
  guarded: SquareSet,
  level: i32,
): void {
  const unsafe = without(maps.ofSide(opponent(us)), without(maps.attackedTwice(us), guarded));
  const jumps = without(reachOf(KNIGHT, king, maps.occupied), maps.menOf(us));
  const diagonals = without(reachOf(BISHOP, king, maps.occupied), maps.menOf(us));
  const straights = without(reachOf(ROOK, king, maps.occupied), maps.menOf(us));
  const safeCheckers =
    scoreCheckers(evaluator, maps, us, KNIGHT, jumps, unsafe, SafeKnightCheck, level) +
    scoreCheckers(evaluator, maps, us, BISHOP, diagonals, unsafe, SafeBishopCheck, level) +
    scoreCheckers(evaluator, maps, us, ROOK, straights, unsafe, SafeRookCheck, level) +
    scoreCheckers(evaluator, maps, us, QUEEN, either(diagonals, straights), unsafe, SafeQueenCheck, level);
  const free = without(ALL_SQUARES, either(maps.occupied, maps.ofSide(us)));
  const flights = countShared(maps.ofType(opponent(us), KING), free);
  evaluator.add(us, KingFlights + min(flights, MOST_FLIGHTS), min(safeCheckers, 1));
}

/** Scores the pieces of one type that can reach `checks`, and returns how many can do so safely. */
function scoreCheckers(
  evaluator: TermEvaluator,
  maps: AttackMaps,
  us: Color,
  type: PieceType,
  checks: SquareSet,
  unsafe: SquareSet,
  safeTerm: Term,
  level: i32,
): i32 {
  if (!overlaps(maps.ofType(us, type), checks)) return 0;
  let all = 0;
  let safe = 0;
  for (let set = evaluator.board.slotsOf(us, type); set !== 0; set &= set - 1) {
    const reach = maps.ofSlot(lowestBit(set));
    all += overlaps(reach, checks) ? 1 : 0;
    safe += overlaps(reach, without(checks, unsafe)) ? 1 : 0;
  }
  evaluator.add(us, safeTerm + level, safe);
  evaluator.add(us, UnsafeCheck + level, all - safe);
  return safe;
}

/** A man who stands alone between the king and a slider of ours is pinned, or can uncover a check. */
function scoreScreens(evaluator: TermEvaluator, us: Color, king: Square): void {
  const board = evaluator.board;
  for (let set = board.nonPawns(us) & ~board.slotsOf(us, KNIGHT); set !== 0; set &= set - 1) {
    const slider = board.squareOf(lowestBit(set));
    if (!mayAttack(board.pieceOn(slider), slider, king)) continue;
    const step = stepToward(king, slider);
    let screen = king + step;
    while (board.isEmpty(screen)) screen += step;
    if (screen === slider || !isPathClear(board, screen, slider)) continue;
    const man = board.pieceOn(screen);
    if (!belongsTo(man, us)) evaluator.add(us, PinnedMan + typeOf(man) - PAWN);
    else if (typeOf(man) !== PAWN) evaluator.add(us, DiscoveredCheck);
  }
}
