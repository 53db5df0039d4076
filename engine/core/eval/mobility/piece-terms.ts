/** Territory, offence and defence of the knights, bishops, rooks and queens. */
import { BISHOP, Color, KING, KNIGHT, opponent, PAWN, QUEEN, ROOK } from "../../board/pieces";
import { lowestBit } from "../../platform";
import {
  ALL_SQUARES,
  both,
  countShared,
  either,
  NO_SQUARES,
  SquareSet,
  without,
} from "../../platform/square-set";
import { pawnAttacks } from "../geometry";
import { TermEvaluator } from "../term-evaluator";
import { Route } from "./move-map";
import { MoveMaps } from "./move-maps";
import { weakPawns } from "./pawn-terms";
import {
  BATCH,
  Defence,
  OffenceOnDearer,
  OffenceOnKing,
  OffenceOnLimiter,
  OffenceOnMinor,
  OffenceOnPawn,
  OffenceOnQueen,
  OffenceOnRook,
  OffenceOnUndefended,
  OffenceOnWeakPawn,
  PieceTerritory,
  TenableMoves,
  Territory,
} from "./terms";

export function scorePieces(evaluator: TermEvaluator, maps: MoveMaps, us: Color): void {
  if (evaluator.board.nonPawns(us) === 0) return;
  scoreRoutes(evaluator, maps, us);
  scoreLimiters(evaluator, maps, us, scoreEachPiece(evaluator, maps, us));
}

function scoreRoutes(evaluator: TermEvaluator, maps: MoveMaps, us: Color): void {
  const terrain = maps.terrain;
  const them = opponent(us);
  const pawns = terrain.squaresOf(them, PAWN);
  const minors = either(terrain.squaresOf(them, KNIGHT), terrain.squaresOf(them, BISHOP));
  const rooks = terrain.squaresOf(them, ROOK);
  const queens = terrain.squaresOf(them, QUEEN);
  const king = terrain.squaresOf(them, KING);
  const undefended = without(terrain.army(them).men, either(terrain.army(them).attacked, king));
  const weak = weakPawns(maps, them);
  const friends = without(terrain.army(us).men, terrain.squaresOf(us, KING));
  const tallies = maps.pressureOf(us).tallies;
  for (let route = 0; route < Route.Count; route++) {
    const tally = tallies[route];
    evaluator.addFraction(us, Territory + route, tally.sumOver(terrain.empty), BATCH);
    evaluator.addFraction(us, Defence + route, tally.sumOver(friends), BATCH);
    evaluator.add(us, OffenceOnPawn + route, tally.sumOver(pawns));
    evaluator.add(us, OffenceOnMinor + route, tally.sumOver(minors));
    evaluator.add(us, OffenceOnRook + route, tally.sumOver(rooks));
    evaluator.add(us, OffenceOnQueen + route, tally.sumOver(queens));
    evaluator.add(us, OffenceOnKing + route, tally.sumOver(king));
    evaluator.add(us, OffenceOnUndefended + route, tally.sumOver(undefended));
    evaluator.add(us, OffenceOnWeakPawn + route, tally.sumOver(weak));
  }
}

/** Adds what depends on the kind of piece. Returns the empty squares that one of them attacks but cannot hold. */
function scoreEachPiece(evaluator: TermEvaluator, maps: MoveMaps, us: Color): SquareSet {
  const terrain = maps.terrain;
  const queens = terrain.squaresOf(opponent(us), QUEEN);
  const majors = either(queens, terrain.squaresOf(opponent(us), ROOK));
  const notOurs = without(ALL_SQUARES, terrain.army(us).men);
  let barred = NO_SQUARES;
  for (let slots = evaluator.board.nonPawns(us); slots !== 0; slots &= slots - 1) {
    const map = maps.ofPiece(lowestBit(slots));
    const kind = map.type - KNIGHT;
    const dearer = map.type < ROOK ? majors : map.type === ROOK ? queens : NO_SQUARES;
    evaluator.add(us, TenableMoves + kind, countShared(map.withinOne, both(map.tenable, notOurs)));
    evaluator.addFraction(
      us,
      PieceTerritory + kind,
      countShared(map.withinTwo, both(map.tenable, notOurs)),
      BATCH,
    );
    evaluator.add(us, OffenceOnDearer, countShared(map.withinOne, dearer));
    evaluator.add(us, OffenceOnDearer + 1, countShared(map.withinTwo, dearer));
    barred = either(barred, without(map.withinOne, map.tenable));
  }
  return both(barred, terrain.empty);
}

/** A pawn that limits our pieces is worth attacking for that alone. */
function scoreLimiters(evaluator: TermEvaluator, maps: MoveMaps, us: Color, barred: SquareSet): void {
  const limiters = both(maps.terrain.squaresOf(opponent(us), PAWN), pawnAttacks(us, barred));
  const pressure = maps.pressureOf(us);
  evaluator.add(us, OffenceOnLimiter, countShared(pressure.withinOne.once, limiters));
  evaluator.add(us, OffenceOnLimiter + 1, countShared(pressure.withinTwo.once, limiters));
}
