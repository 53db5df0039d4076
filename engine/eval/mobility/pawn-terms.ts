/** What the pawns can do, what can be done to them, and their chances of promotion. */
import { Color, opponent, PAWN, QUEEN } from "../../board/pieces";
import { fileOf, relativeRank, relativeSquare, Square, squareAt } from "../../board/squares";
import { lowestBit } from "../../platform";
import { both, countShared, either, overlaps, SquareSet, without } from "../../platform/square-set";
import { TermEvaluator } from "../term-evaluator";
import { ahead, allAhead, setOf, wholeFiles } from "../geometry";
import { MOVES, Route } from "./move-map";
import { MoveMaps } from "./move-maps";
import {
  BATCH,
  FUTURE_QUEEN_DEFENCE,
  FUTURE_QUEEN_OFFENCE,
  FUTURE_QUEEN_TERRITORY,
  PASSER,
  PASSER_BLOCKED,
  PASSER_CHASED,
  PASSER_ESCORTED,
  PASSER_OUT_OF_REACH,
  PASSER_WAY_FREE,
  PAWN_BLOCKED,
  PAWN_DEFENCE,
  PAWN_DOUBLED,
  PAWN_ISOLATED,
  PAWN_OFFENCE,
  PAWN_TERRITORY,
  PAWN_UNDEFENDABLE,
  PAWN_UNOPPOSED,
  PAWN_WEAK,
} from "./terms";

const LAST_RANK: i32 = 7;

/** The cell, in a row by steps, of a pawn on this square. */
function stepsCell(us: Color, square: Square): i32 {
  return LAST_RANK - 1 - relativeRank(us, square);
}

/** The pawns that no other pawn can come to defend. */
export function weakPawns(maps: MoveMaps, color: Color): SquareSet {
  return without(maps.terrain.squaresOf(color, PAWN), maps.ofPawns(color).withinThree);
}

/** The part that depends on the pawns alone. */
export function scoreProspects(score: TermEvaluator, us: Color): void {
  const pawns = score.pawns;
  for (let files = pawns.files(us); files !== 0; files &= files - 1) {
    const square = pawns.frontPawn(us, lowestBit(files));
    if (pawns.isPassed(us, square)) score.add(us, PASSER + stepsCell(us, square));
    else if (pawns.isExposed(us, square)) score.add(us, PAWN_UNOPPOSED + stepsCell(us, square) - 1);
  }
}

export function scorePawnMaps(score: TermEvaluator, maps: MoveMaps, us: Color): void {
  const terrain = maps.terrain;
  const routes = maps.ofPawns(us).routes;
  const targets = without(terrain.army(opponent(us)).men, terrain.squaresOf(opponent(us), PAWN));
  const friends = terrain.army(us).men;
  for (let route = 0; route < Route.Count; route++) {
    score.add(us, PAWN_OFFENCE + route, countShared(routes[route], targets));
    score.add(us, PAWN_DEFENCE + route, countShared(routes[route], friends));
    score.addFraction(us, PAWN_TERRITORY + route, countShared(routes[route], terrain.empty), BATCH);
  }
  scoreWeaknesses(score, maps, us);
  for (let files = score.pawns.passerFiles(us); files !== 0; files &= files - 1) {
    scorePasser(score, maps, us, score.pawns.frontPawn(us, lowestBit(files)));
  }
}

function scoreWeaknesses(score: TermEvaluator, maps: MoveMaps, us: Color): void {
  const terrain = maps.terrain;
  const them = opponent(us);
  const pawns = terrain.squaresOf(us, PAWN);
  score.add(us, PAWN_BLOCKED, countShared(pawns, without(pawns, terrain.army(us).movable)));
  score.add(us, PAWN_WEAK, countShared(pawns, weakPawns(maps, us)));
  score.add(us, PAWN_UNDEFENDABLE, countShared(pawns, without(pawns, maps.reachOf(score.board, us))));

  const reach = maps.reachOf(score.board, them);
  const blockades = either(both(reach, terrain.empty), terrain.army(them).men);
  const vulnerable = both(pawns, either(reach, ahead(them, blockades)));
  const files = score.pawns.files(us);
  score.add(us, PAWN_DOUBLED, countShared(vulnerable, allAhead(them, pawns)));
  score.add(us, PAWN_ISOLATED, countShared(vulnerable, wholeFiles(files & ~(files << 1) & ~(files >> 1))));
}

function scorePasser(score: TermEvaluator, maps: MoveMaps, us: Color, square: Square): void {
  const board = score.board;
  const terrain = maps.terrain;
  const them = opponent(us);
  const enemy = terrain.army(them);
  const steps = stepsCell(us, square);
  const next = ahead(us, setOf(square));
  const way = allAhead(us, setOf(square));
  if (!overlaps(next, terrain.empty)) {
    score.add(us, PASSER_BLOCKED + steps);
  } else if (!overlaps(way, either(enemy.men, enemy.attacked))) {
    score.add(us, PASSER_WAY_FREE + steps);
    if (!overlaps(way, maps.reachOf(board, them))) score.add(us, PASSER_OUT_OF_REACH + steps);
  }
  score.add(us, PASSER_ESCORTED + steps, maps.ofKing(board, us).nearness(next));
  const chaser = maps.ofKing(board, them);
  score.add(us, PASSER_CHASED + steps, overlaps(chaser.origin, next) ? MOVES : chaser.nearness(next));

  const queen = maps.imagine(us, QUEEN, setOf(relativeSquare(us, squareAt(fileOf(square), LAST_RANK))));
  score.addFraction(us, FUTURE_QUEEN_TERRITORY + steps, queen.nearness(terrain.empty), BATCH * BATCH);
  score.addFraction(us, FUTURE_QUEEN_OFFENCE + steps, queen.nearness(enemy.men), BATCH);
  score.addFraction(us, FUTURE_QUEEN_DEFENCE + steps, queen.nearness(terrain.army(us).men), BATCH);
}
