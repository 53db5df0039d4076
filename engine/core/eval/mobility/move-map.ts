import { endStep, firstStep } from "../../board/deltas";
import { Color, isSlider, KNIGHT, opponent, PAWN, PieceType, WHITE } from "../../board/pieces";
import { Ints } from "../../platform";
import {
  ALL_SQUARES,
  both,
  countShared,
  either,
  makeSquareSets,
  NO_SQUARES,
  SquareSet,
  SquareSets,
  without,
} from "../../platform/square-set";
import { ahead, around, knightAttacks, pawnAttacks, thirdRank } from "../geometry";
import { EvalOption } from "../options";
import { DIRECTIONS, Terrain } from "./terrain";

/** How many moves a map looks ahead. */
export const MOVES: i32 = 3;

/**
 * How a square is reached: in how many moves, the capture included, and by the best path of that length.
 * A path is judged by the worst square that it stops on along the way, so a single move has no kind.
 * - Free: no enemy attacks it.
 * - Contested: an enemy attacks it, but no cheaper one, and a friend defends it.
 * - Limited: the man would be lost there.
 */
export const enum Route {
  One,
  TwoFree,
  TwoContested,
  TwoLimited,
  ThreeFree,
  ThreeContested,
  ThreeLimited,
  Count,
}

/** The values of `EvalOption.MobilityBound`. */
export const enum PathBound {
  /** Every path counts as free. */
  Upper,
  Realistic,
  /** Only free paths count. */
  Lower,
}

/**
 * The squares that one man, or a group of pawns, can attack within three moves while all others stand still.
 * An enemy ends a path. A friend that can move is passed at the cost of one move, spent on shifting it.
 */
export class MoveMap {
  color: Color = WHITE;
  type: PieceType = PAWN;
  origin: SquareSet = NO_SQUARES;
  /** What it attacks in one move, and within two and three by paths that are not limited. */
  withinOne: SquareSet = NO_SQUARES;
  withinTwo: SquareSet = NO_SQUARES;
  withinThree: SquareSet = NO_SQUARES;
  /** The squares that a free or a contested path may stop on, if they are empty. */
  tenable: SquareSet = NO_SQUARES;
  /** Indexed by `Route`. No square is in two of them. */
  readonly routes: SquareSets = makeSquareSets(Route.Count);

  private readonly terrain: Terrain;
  private readonly options: Ints;
  /** Each move of a slider by direction, since a ray that ends on a friend goes on the same way next move. */
  private readonly firstRays: SquareSets = makeSquareSets(DIRECTIONS);
  private readonly secondRays: SquareSets = makeSquareSets(DIRECTIONS);
  /** The results of `follow`. */
  private second: SquareSet = NO_SQUARES;
  private third: SquareSet = NO_SQUARES;

  constructor(terrain: Terrain, options: Ints) {
    this.terrain = terrain;
    this.options = options;
  }

  /** Traces the first move, which needs to know only where the men stand. */
  begin(color: Color, type: PieceType, origin: SquareSet): void {
    this.color = color;
    this.type = type;
    this.origin = origin;
    let attacks = NO_SQUARES;
    if (isSlider(type)) {
      const directions = this.terrain.directions;
      const rays = this.firstRays;
      const end = endStep(type);
      for (let index = firstStep(type); index < end; index++) {
        const ray = directions[index].slide(origin);
        rays[index] = ray;
        attacks = either(attacks, ray);
      }
    } else {
      attacks = type === PAWN ? pawnAttacks(color, origin) : this.leap(origin);
    }
    this.withinOne = type === PAWN ? attacks : without(attacks, origin);
  }

  /** Traces the other two moves, once the terrain knows every man's first. */
  finish(): void {
    const terrain = this.terrain;
    const bound = this.options[EvalOption.MobilityBound];
    const ours = terrain.army(this.color);
    const free =
      bound === PathBound.Upper
        ? ALL_SQUARES
        : without(ALL_SQUARES, terrain.army(opponent(this.color)).attacked);
    // A piece does not defend the square that it moves to, but a pawn's map is not where it moves.
    const defended =
      this.type === PAWN ? ours.attacked : either(ours.attackedTwice, without(ours.attacked, this.withinOne));
    const forbidden = terrain.forbiddenTo(
      this.color,
      this.type,
      this.options[EvalOption.MobilityCheaperAttackers] !== 0,
    );
    const isRealistic = bound === PathBound.Realistic;
    this.tenable = isRealistic ? either(free, without(defended, forbidden)) : free;

    this.follow(free);
    const freeSecond = this.second;
    const freeThird = this.third;
    if (isRealistic) this.follow(this.tenable);
    const tenableSecond = this.second;
    const tenableThird = this.third;
    if (isRealistic) this.follow(ALL_SQUARES);

    const itself = this.type === PAWN ? NO_SQUARES : this.origin;
    const afterOne = either(itself, this.withinOne);
    const afterTwo = either(afterOne, this.second);
    const routes = this.routes;
    routes[Route.One] = this.withinOne;
    routes[Route.TwoFree] = without(freeSecond, afterOne);
    routes[Route.TwoContested] = without(tenableSecond, either(afterOne, freeSecond));
    routes[Route.TwoLimited] = without(this.second, either(afterOne, tenableSecond));
    routes[Route.ThreeFree] = without(freeThird, afterTwo);
    routes[Route.ThreeContested] = without(tenableThird, either(afterTwo, freeThird));
    routes[Route.ThreeLimited] = without(this.third, either(afterTwo, tenableThird));
    this.withinTwo = without(either(afterOne, tenableSecond), itself);
    this.withinThree = without(either(this.withinTwo, tenableThird), itself);
  }

  /** Counts a square three times if it is within one move, twice if within two, and once if within three. */
  nearness(squares: SquareSet): i32 {
    return (
      countShared(this.withinOne, squares) +
      countShared(this.withinTwo, squares) +
      countShared(this.withinThree, squares)
    );
  }

  /** Finds what the second and the third move attack, by paths that stop only on `stops`. */
  private follow(stops: SquareSet): void {
    const open = both(stops, this.terrain.empty);
    const movable = this.terrain.army(this.color).movable;
    if (this.type === PAWN) {
      this.followPawns(open, both(stops, movable));
      return;
    }
    const firstStops = both(this.withinOne, open);
    const vacated = both(this.withinOne, both(stops, movable));
    if (isSlider(this.type)) {
      this.second = this.slide(firstStops, this.firstRays, movable);
      this.third = this.slide(either(both(this.second, open), vacated), this.secondRays, movable);
    } else {
      this.second = this.leap(firstStops);
      this.third = this.leap(either(both(this.second, open), vacated));
    }
  }

  private followPawns(open: SquareSet, vacated: SquareSet): void {
    const color = this.color;
    const front = ahead(color, this.origin);
    const doubleStep = ahead(color, both(front, both(thirdRank(color), this.terrain.empty)));
    const firstStops = both(either(front, doubleStep), open);
    this.second = pawnAttacks(color, firstStops);
    this.third = pawnAttacks(color, either(both(ahead(color, firstStops), open), both(front, vacated)));
  }

  /** One more move: from `from` in every direction, and onward from the friends that `earlier` rays met. */
  private slide(from: SquareSet, earlier: SquareSets, movable: SquareSet): SquareSet {
    const directions = this.terrain.directions;
    const rays = this.secondRays;
    const end = endStep(this.type);
    let attacks = NO_SQUARES;
    for (let index = firstStep(this.type); index < end; index++) {
      const ray = directions[index].slide(either(from, both(earlier[index], movable)));
      rays[index] = ray;
      attacks = either(attacks, ray);
    }
    return attacks;
  }

  private leap(from: SquareSet): SquareSet {
    return this.type === KNIGHT ? knightAttacks(from) : around(from);
  }
}
