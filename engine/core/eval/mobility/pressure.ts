import { List, makeList } from "../../platform";
import { both, countShared, either, justOne, NO_SQUARES, SquareSet } from "../../platform/square-set";
import { MoveMap, Route } from "./move-map";

/**
 * For every square, in how many sets it has been: the three binary digits of that number are three sets.
 * It is exact up to seven, the pieces that a side starts with.
 */
class Tally {
  private ones: SquareSet = NO_SQUARES;
  private twos: SquareSet = NO_SQUARES;
  private fours: SquareSet = NO_SQUARES;

  clear(): void {
    this.ones = NO_SQUARES;
    this.twos = NO_SQUARES;
    this.fours = NO_SQUARES;
  }

  add(set: SquareSet): void {
    const carry = both(this.ones, set);
    this.ones = justOne(this.ones, set);
    this.fours = either(this.fours, both(this.twos, carry));
    this.twos = justOne(this.twos, carry);
  }

  sumOver(squares: SquareSet): i32 {
    return (
      countShared(this.ones, squares) +
      2 * countShared(this.twos, squares) +
      4 * countShared(this.fours, squares)
    );
  }
}

/** The squares that at least one, and at least two, of some maps cover. */
class Cover {
  once: SquareSet = NO_SQUARES;
  twice: SquareSet = NO_SQUARES;

  reset(first: SquareSet): void {
    this.once = first;
    this.twice = NO_SQUARES;
  }

  add(set: SquareSet): void {
    this.twice = either(this.twice, both(this.once, set));
    this.once = either(this.once, set);
  }
}

/** One side's maps laid over each other, so that each term is counted once a side and not once a piece. */
export class Pressure {
  /** Of the pieces and the pawns, by paths that are not limited. */
  readonly withinOne: Cover = new Cover();
  readonly withinTwo: Cover = new Cover();
  readonly withinThree: Cover = new Cover();

  /** Of the knights, bishops, rooks and queens, by `Route`. */
  readonly tallies: List<Tally> = makeList<Tally>(Route.Count);

  constructor() {
    for (let route = 0; route < Route.Count; route++) this.tallies[route] = new Tally();
  }

  startWith(pawns: MoveMap): void {
    this.withinOne.reset(pawns.withinOne);
    this.withinTwo.reset(pawns.withinTwo);
    this.withinThree.reset(pawns.withinThree);
    for (let route = 0; route < Route.Count; route++) this.tallies[route].clear();
  }

  add(piece: MoveMap): void {
    this.withinOne.add(piece.withinOne);
    this.withinTwo.add(piece.withinTwo);
    this.withinThree.add(piece.withinThree);
    const tallies = this.tallies;
    const routes = piece.routes;
    for (let route = 0; route < Route.Count; route++) tallies[route].add(routes[route]);
  }
}
