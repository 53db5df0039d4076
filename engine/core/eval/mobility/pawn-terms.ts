/** What the pawns can do, what can be done to them, and their chances of promotion. */
import { Color, opponent, PAWN, QUEEN } from "../../board/pieces";
import { fileOf, LAST_RANK, relativeRank, Square } from "../../board/squares";
import { lowestBit } from "../../platform";
import { both, countShared, either, overlaps, SquareSet, without } from "../../platform/square-set";
import { ahead, allAhead, setOf, wholeFiles } from "../geometry";
import { promotionSquare } from "../pawn-race";
import { TermEvaluator } from "../term-evaluator";
import { MOVES, Route } from "./move-map";
import { MoveMaps } from "./move-maps";
import {
  BATCH,
  FutureQueenDefence,
  FutureQueenOffence,
  FutureQueenTerritory,
  Passer,
  PasserBlocked,
  PasserChased,
  PasserEscorted,
  PasserOutOfReach,
  PasserWayFree,
  PawnBlocked,
  PawnDefence,
  PawnDoubled,
  PawnIsolated,
  PawnOffence,
  PawnTerritory,
  PawnUndefendable,
  PawnUnopposed,
  PawnWeak,
} from "./terms";

/** The cell, in a row by steps, of a pawn on this square. */
function stepsCell(us: Color, square: Square): i32 {
  return LAST_RANK - 1 - relativeRank(us, square);
}

/** The pawns that no other pawn can come to defend. */
export function weakPawns(maps: MoveMaps, color: Color): SquareSet {
  return without(maps.terrain.squaresOf(color, PAWN), maps.ofPawns(color).withinThree);
}

/** The part that depends on the pawns alone. */
export function scoreProspects(evaluator: TermEvaluator, us: Color): void {
  const pawns = evaluator.pawns;
  for (let files = pawns.files(us); files !== 0; files &= files - 1) {
    const square = pawns.frontPawn(us, lowestBit(files));
    if (pawns.isPassed(us, square)) evaluator.add(us, Passer + stepsCell(us, square));
    else if (pawns.isExposed(us, square)) evaluator.add(us, PawnUnopposed + stepsCell(us, square) - 1);
  }
}

export function scorePawnMaps(evaluator: TermEvaluator, maps: MoveMaps, us: Color): void {
  const terrain = maps.terrain;
  const routes = maps.ofPawns(us).routes;
  const targets = without(terrain.army(opponent(us)).men, terrain.squaresOf(opponent(us), PAWN));
  const friends = terrain.army(us).men;
  for (let route = 0; route < Route.Count; route++) {
    evaluator.add(us, PawnOffence + route, countShared(routes[route], targets));
    evaluator.add(us, PawnDefence + route, countShared(routes[route], friends));
    evaluator.addFraction(us, PawnTerritory + route, countShared(routes[route], terrain.empty), BATCH);
  }
  scoreWeaknesses(evaluator, maps, us);
  for (let files = evaluator.pawns.passerFiles(us); files !== 0; files &= files - 1) {
    scorePasser(evaluator, maps, us, evaluator.pawns.frontPawn(us, lowestBit(files)));
  }
}

function scoreWeaknesses(evaluator: TermEvaluator, maps: MoveMaps, us: Color): void {
  const terrain = maps.terrain;
  const them = opponent(us);
  const pawns = terrain.squaresOf(us, PAWN);
  evaluator.add(us, PawnBlocked, countShared(pawns, without(pawns, terrain.army(us).movable)));
  evaluator.add(us, PawnWeak, countShared(pawns, weakPawns(maps, us)));
  evaluator.add(us, PawnUndefendable, countShared(pawns, without(pawns, maps.reachOf(evaluator.board, us))));

  const reach = maps.reachOf(evaluator.board, them);
  const blockades = either(both(reach, terrain.empty), terrain.army(them).men);
  const vulnerable = both(pawns, either(reach, ahead(them, blockades)));
  const files = evaluator.pawns.files(us);
  evaluator.add(us, PawnDoubled, countShared(vulnerable, allAhead(them, pawns)));
  evaluator.add(us, PawnIsolated, countShared(vulnerable, wholeFiles(files & ~(files << 1) & ~(files >> 1))));
}

function scorePasser(evaluator: TermEvaluator, maps: MoveMaps, us: Color, square: Square): void {
  const board = evaluator.board;
  const terrain = maps.terrain;
  const them = opponent(us);
  const enemy = terrain.army(them);
  const steps = stepsCell(us, square);
  const next = ahead(us, setOf(square));
  const way = allAhead(us, setOf(square));
  if (!overlaps(next, terrain.empty)) {
    evaluator.add(us, PasserBlocked + steps);
  } else if (!overlaps(way, either(enemy.men, enemy.attacked))) {
    evaluator.add(us, PasserWayFree + steps);
    if (!overlaps(way, maps.reachOf(board, them))) evaluator.add(us, PasserOutOfReach + steps);
  }
  evaluator.add(us, PasserEscorted + steps, maps.ofKing(board, us).nearness(next));
  const chaser = maps.ofKing(board, them);
  evaluator.add(us, PasserChased + steps, overlaps(chaser.origin, next) ? MOVES : chaser.nearness(next));

  const queen = maps.imagine(us, QUEEN, setOf(promotionSquare(us, fileOf(square))));
  evaluator.addFraction(us, FutureQueenTerritory + steps, queen.nearness(terrain.empty), BATCH * BATCH);
  evaluator.addFraction(us, FutureQueenOffence + steps, queen.nearness(enemy.men), BATCH);
  evaluator.addFraction(us, FutureQueenDefence + steps, queen.nearness(terrain.army(us).men), BATCH);
}
