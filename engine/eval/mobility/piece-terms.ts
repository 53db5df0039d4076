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
import { TermEvaluator } from "../term-evaluator";
import { pawnAttacks } from "../geometry";
import { Route } from "./move-map";
import { MoveMaps } from "./move-maps";
import { weakPawns } from "./pawn-terms";
import {
  BATCH,
  DEFENCE,
  OFFENCE_ON_DEARER,
  OFFENCE_ON_KING,
  OFFENCE_ON_LIMITER,
  OFFENCE_ON_MINOR,
  OFFENCE_ON_PAWN,
  OFFENCE_ON_QUEEN,
  OFFENCE_ON_ROOK,
  OFFENCE_ON_UNDEFENDED,
  OFFENCE_ON_WEAK_PAWN,
  PIECE_TERRITORY,
  TENABLE_MOVES,
  TERRITORY,
} from "./terms";

export function scorePieces(score: TermEvaluator, maps: MoveMaps, us: Color): void {
  if (score.board.officers(us) === 0) return;
  scoreRoutes(score, maps, us);
  scoreLimiters(score, maps, us, scoreEachPiece(score, maps, us));
}

function scoreRoutes(score: TermEvaluator, maps: MoveMaps, us: Color): void {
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
    score.addFraction(us, TERRITORY + route, tally.sumOver(terrain.empty), BATCH);
    score.addFraction(us, DEFENCE + route, tally.sumOver(friends), BATCH);
    score.add(us, OFFENCE_ON_PAWN + route, tally.sumOver(pawns));
    score.add(us, OFFENCE_ON_MINOR + route, tally.sumOver(minors));
    score.add(us, OFFENCE_ON_ROOK + route, tally.sumOver(rooks));
    score.add(us, OFFENCE_ON_QUEEN + route, tally.sumOver(queens));
    score.add(us, OFFENCE_ON_KING + route, tally.sumOver(king));
    score.add(us, OFFENCE_ON_UNDEFENDED + route, tally.sumOver(undefended));
    score.add(us, OFFENCE_ON_WEAK_PAWN + route, tally.sumOver(weak));
  }
}

/** Adds what depends on the kind of piece. Returns the empty squares that one of them attacks but cannot hold. */
function scoreEachPiece(score: TermEvaluator, maps: MoveMaps, us: Color): SquareSet {
  const terrain = maps.terrain;
  const queens = terrain.squaresOf(opponent(us), QUEEN);
  const majors = either(queens, terrain.squaresOf(opponent(us), ROOK));
  const notOurs = without(ALL_SQUARES, terrain.army(us).men);
  let barred = NO_SQUARES;
  for (let slots = score.board.officers(us); slots !== 0; slots &= slots - 1) {
    const map = maps.ofPiece(lowestBit(slots));
    const kind = map.type - KNIGHT;
    const dearer = map.type < ROOK ? majors : map.type === ROOK ? queens : NO_SQUARES;
    score.add(us, TENABLE_MOVES + kind, countShared(map.withinOne, both(map.tenable, notOurs)));
    score.addFraction(
      us,
      PIECE_TERRITORY + kind,
      countShared(map.withinTwo, both(map.tenable, notOurs)),
      BATCH,
    );
    score.add(us, OFFENCE_ON_DEARER, countShared(map.withinOne, dearer));
    score.add(us, OFFENCE_ON_DEARER + 1, countShared(map.withinTwo, dearer));
    barred = either(barred, without(map.withinOne, map.tenable));
  }
  return both(barred, terrain.empty);
}

/** A pawn that limits our pieces is worth attacking for that alone. */
function scoreLimiters(score: TermEvaluator, maps: MoveMaps, us: Color, barred: SquareSet): void {
  const limiters = both(maps.terrain.squaresOf(opponent(us), PAWN), pawnAttacks(us, barred));
  const pressure = maps.pressureOf(us);
  score.add(us, OFFENCE_ON_LIMITER, countShared(pressure.withinOne.once, limiters));
  score.add(us, OFFENCE_ON_LIMITER + 1, countShared(pressure.withinTwo.once, limiters));
}
