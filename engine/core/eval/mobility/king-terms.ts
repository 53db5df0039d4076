/** King safety is nothing but the enemy's reach: there is no term for shelter, the centre or having castled. */
import { castlingRight, kingTarget } from "../../board/castling";
import { isCastlingPathClear } from "../../board/legality";
import { Color, KNIGHT, opponent, PAWN, QUEEN } from "../../board/pieces";
import { NO_SQUARE } from "../../board/squares";
import { lowestBit, max, min } from "../../platform";
import { both, countShared, overlaps, SquareSet, without } from "../../platform/square-set";
import { around, firstSquare, hasSquares, setOf } from "../geometry";
import { TermEvaluator } from "../term-evaluator";
import { Term } from "../term-table";
import { MoveMap, MOVES, Route } from "./move-map";
import { MoveMaps } from "./move-maps";
import { Pressure } from "./pressure";
import {
  BATCH,
  KingCanCastleToSafety,
  KingCanStepToSafety,
  KingDefence,
  KingOffence,
  KingTerritory,
  KingZoneCrowd,
  KingZoneReached,
  KingZoneReachedBy,
  KingZoneShared,
} from "./terms";

const LARGEST_CROWD: i32 = 4;

export function scoreKing(evaluator: TermEvaluator, maps: MoveMaps, us: Color): void {
  const king = maps.ofKing(evaluator.board, us);
  const terrain = maps.terrain;
  const them = opponent(us);
  addBatchesByMoves(evaluator, us, KingTerritory, king, terrain.empty);
  addByMoves(
    evaluator,
    us,
    KingOffence,
    king,
    without(terrain.squaresOf(them, PAWN), terrain.attacksOf(them, PAWN)),
  );
  addByMoves(evaluator, us, KingDefence, king, terrain.squaresOf(us, PAWN));
  if (evaluator.board.nonPawns(them) === 0) return;
  scoreZone(evaluator, maps, us, around(king.origin));
  scoreRefuges(evaluator, maps, king);
}

function addByMoves(evaluator: TermEvaluator, us: Color, term: Term, map: MoveMap, squares: SquareSet): void {
  evaluator.add(us, term, countShared(map.withinOne, squares));
  evaluator.add(us, term + 1, countShared(map.withinTwo, squares));
  evaluator.add(us, term + 2, countShared(map.withinThree, squares));
}

function addBatchesByMoves(
  evaluator: TermEvaluator,
  us: Color,
  term: Term,
  map: MoveMap,
  squares: SquareSet,
): void {
  evaluator.addFraction(us, term, countShared(map.withinOne, squares), BATCH);
  evaluator.addFraction(us, term + 1, countShared(map.withinTwo, squares), BATCH);
  evaluator.addFraction(us, term + 2, countShared(map.withinThree, squares), BATCH);
}

function scoreZone(evaluator: TermEvaluator, maps: MoveMaps, us: Color, zone: SquareSet): void {
  const enemy = maps.pressureOf(opponent(us));
  for (let route = 0; route < Route.Count; route++) {
    evaluator.addFraction(us, KingZoneReached + route, enemy.tallies[route].sumOver(zone), BATCH);
  }
  evaluator.add(us, KingZoneShared, countShared(enemy.withinOne.twice, zone));
  evaluator.add(us, KingZoneShared + 1, countShared(enemy.withinTwo.twice, zone));
  evaluator.add(us, KingZoneShared + 2, countShared(enemy.withinThree.twice, zone));

  let isQueenNear = false;
  let crowd = 0;
  for (let slots = evaluator.board.nonPawns(opponent(us)); slots !== 0; slots &= slots - 1) {
    const map = maps.ofPiece(lowestBit(slots));
    addBatchesByMoves(evaluator, us, KingZoneReachedBy + (map.type - KNIGHT) * MOVES, map, zone);
    if (map.type === QUEEN) isQueenNear = isQueenNear || overlaps(map.withinTwo, zone);
    else crowd += min(countShared(map.withinOne, zone), 1);
  }
  if (isQueenNear) evaluator.add(us, KingZoneCrowd + min(crowd, LARGEST_CROWD));
}

/** How hard the enemy presses on the nine squares of a king that stood on `square`. Each move's delay halves it. */
function danger(enemy: Pressure, square: SquareSet): i32 {
  const zone = around(square);
  const now = countShared(enemy.withinOne.once, zone) + countShared(enemy.withinOne.twice, zone);
  const soon = countShared(enemy.withinTwo.once, zone) + countShared(enemy.withinTwo.twice, zone);
  const later = countShared(enemy.withinThree.once, zone) + countShared(enemy.withinThree.twice, zone);
  return 4 * now + 2 * soon + later;
}

/** Pays for the safest square that the king can step to, and the safest that it may yet castle to. */
function scoreRefuges(evaluator: TermEvaluator, maps: MoveMaps, king: MoveMap): void {
  const board = evaluator.board;
  const us = king.color;
  const enemy = maps.pressureOf(opponent(us));
  const present = danger(enemy, king.origin);

  let least = present;
  let steps = without(both(king.withinOne, maps.terrain.empty), maps.terrain.army(opponent(us)).attacked);
  while (hasSquares(steps)) {
    const step = setOf(firstSquare(steps));
    least = min(least, danger(enemy, step));
    steps = without(steps, step);
  }
  evaluator.addFraction(us, KingCanStepToSafety, present - least, BATCH);

  const square = board.kingSquare(us);
  let gainIfClear = 0;
  let gainIfBlocked = 0;
  for (let right = castlingRight(us, true); right <= castlingRight(us, false); right++) {
    const rook = board.castlingRook(right);
    if (rook === NO_SQUARE) continue;
    const gain = present - danger(enemy, setOf(kingTarget(square, rook)));
    if (isCastlingPathClear(board, square, rook)) gainIfClear = max(gainIfClear, gain);
    else gainIfBlocked = max(gainIfBlocked, gain);
  }
  evaluator.addFraction(us, KingCanCastleToSafety, gainIfClear, BATCH);
  evaluator.addFraction(us, KingCanCastleToSafety + 1, max(gainIfBlocked - gainIfClear, 0), BATCH);
}
