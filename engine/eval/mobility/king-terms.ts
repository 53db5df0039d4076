/** King safety is nothing but the enemy's reach: there is no term for shelter, the centre or having castled. */
import { castlingRight, kingTarget } from "../../board/castling";
import { isCastlingPathClear } from "../../board/legality";
import { Color, KNIGHT, opponent, PAWN, QUEEN } from "../../board/pieces";
import { NO_SQUARE } from "../../board/squares";
import { lowestBit, max, min } from "../../platform";
import { both, countShared, overlaps, SquareSet, without } from "../../platform/square-set";
import { TermEvaluator } from "../term-evaluator";
import { Term } from "../term-table";
import { around, firstSquare, hasSquares, setOf } from "../geometry";
import { MoveMap, MOVES, Route } from "./move-map";
import { MoveMaps } from "./move-maps";
import { Pressure } from "./pressure";
import {
  BATCH,
  KING_CAN_CASTLE_TO_SAFETY,
  KING_CAN_STEP_TO_SAFETY,
  KING_DEFENCE,
  KING_OFFENCE,
  KING_TERRITORY,
  KING_ZONE_CROWD,
  KING_ZONE_REACHED,
  KING_ZONE_REACHED_BY,
  KING_ZONE_SHARED,
} from "./terms";

const LARGEST_CROWD: i32 = 4;

export function scoreKing(score: TermEvaluator, maps: MoveMaps, us: Color): void {
  const king = maps.ofKing(score.board, us);
  const terrain = maps.terrain;
  const them = opponent(us);
  addBatchesByMoves(score, us, KING_TERRITORY, king, terrain.empty);
  addByMoves(
    score,
    us,
    KING_OFFENCE,
    king,
    without(terrain.squaresOf(them, PAWN), terrain.attacksOf(them, PAWN)),
  );
  addByMoves(score, us, KING_DEFENCE, king, terrain.squaresOf(us, PAWN));
  if (score.board.officers(them) === 0) return;
  scoreZone(score, maps, us, around(king.origin));
  scoreRefuges(score, maps, king);
}

function addByMoves(score: TermEvaluator, us: Color, term: Term, map: MoveMap, squares: SquareSet): void {
  score.add(us, term, countShared(map.withinOne, squares));
  score.add(us, term + 1, countShared(map.withinTwo, squares));
  score.add(us, term + 2, countShared(map.withinThree, squares));
}

function addBatchesByMoves(
  score: TermEvaluator,
  us: Color,
  term: Term,
  map: MoveMap,
  squares: SquareSet,
): void {
  score.addFraction(us, term, countShared(map.withinOne, squares), BATCH);
  score.addFraction(us, term + 1, countShared(map.withinTwo, squares), BATCH);
  score.addFraction(us, term + 2, countShared(map.withinThree, squares), BATCH);
}

function scoreZone(score: TermEvaluator, maps: MoveMaps, us: Color, zone: SquareSet): void {
  const enemy = maps.pressureOf(opponent(us));
  for (let route = 0; route < Route.Count; route++) {
    score.addFraction(us, KING_ZONE_REACHED + route, enemy.tallies[route].sumOver(zone), BATCH);
  }
  score.add(us, KING_ZONE_SHARED, countShared(enemy.withinOne.twice, zone));
  score.add(us, KING_ZONE_SHARED + 1, countShared(enemy.withinTwo.twice, zone));
  score.add(us, KING_ZONE_SHARED + 2, countShared(enemy.withinThree.twice, zone));

  let isQueenNear = false;
  let crowd = 0;
  for (let slots = score.board.officers(opponent(us)); slots !== 0; slots &= slots - 1) {
    const map = maps.ofPiece(lowestBit(slots));
    addBatchesByMoves(score, us, KING_ZONE_REACHED_BY + (map.type - KNIGHT) * MOVES, map, zone);
    if (map.type === QUEEN) isQueenNear = isQueenNear || overlaps(map.withinTwo, zone);
    else crowd += min(countShared(map.withinOne, zone), 1);
  }
  if (isQueenNear) score.add(us, KING_ZONE_CROWD + min(crowd, LARGEST_CROWD));
}

/** How hard the enemy presses on the nine squares of a king that stood on `square`. */
function danger(enemy: Pressure, square: SquareSet): i32 {
  const zone = around(square);
  const now = countShared(enemy.withinOne.once, zone) + countShared(enemy.withinOne.twice, zone);
  const soon = countShared(enemy.withinTwo.once, zone) + countShared(enemy.withinTwo.twice, zone);
  const later = countShared(enemy.withinThree.once, zone) + countShared(enemy.withinThree.twice, zone);
  return 4 * now + 2 * soon + later;
}

/** Pays for the safest square that the king can step to, and the safest that it may yet castle to. */
function scoreRefuges(score: TermEvaluator, maps: MoveMaps, king: MoveMap): void {
  const board = score.board;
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
  score.addFraction(us, KING_CAN_STEP_TO_SAFETY, present - least, BATCH);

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
  score.addFraction(us, KING_CAN_CASTLE_TO_SAFETY, gainIfClear, BATCH);
  score.addFraction(us, KING_CAN_CASTLE_TO_SAFETY + 1, max(gainIfBlocked - gainIfClear, 0), BATCH);
}
