/**
 * What an evaluator's description says of its weights. Terms overlap, so a free fit pays one too much and
 * takes it back from another, until a threat to the king reads as a bonus. These rules forbid that.
 */
import { Route } from "../../engine/core/eval/mobility/move-map";
import { Declaration, TermTable } from "../../engine/core/eval/term-table";
import { declarationsOf } from "../../engine/formats/evaluator-recipe";

/** Two cells of a row, or two weights: the first exceeds the second by `gap` at least, whatever their sign. */
type Order = [larger: number, smaller: number, gap?: number];

/** Averaging one pair may upset the next, and a few passes settle a row. */
const PASSES = 3;

/** Each extra move, and each worse path, is worth less. */
const BY_ROUTE: Order[] = [
  [Route.One, Route.TwoFree],
  [Route.TwoFree, Route.TwoContested],
  [Route.TwoContested, Route.TwoLimited],
  [Route.TwoFree, Route.ThreeFree],
  [Route.ThreeFree, Route.ThreeContested],
  [Route.TwoContested, Route.ThreeContested],
  [Route.ThreeContested, Route.ThreeLimited],
  [Route.TwoLimited, Route.ThreeLimited],
];

/** A rook (from cell 6) or queen (9) outweighs a knight (0) or bishop (3): by these, one to three moves away. */
const BY_PIECE_AND_MOVES = [6, 9].flatMap((major) =>
  [0, 3].flatMap((minor) => [24, 8, 2].map((gap, moves): Order => [major + moves, minor + moves, gap])),
);

/**
 * `mobility`'s description rests on these ideas, and a fit would hand their work to the terms that they overlap.
 * The least size of each cell is enough to decide a move.
 */
const MOBILITY_FLOORS: Record<string, number[]> = {
  OffenceOnLimiter: [8, 4],
  PawnBlocked: [5],
  PawnWeak: [6],
  PawnUndefendable: [10],
  PawnDoubled: [10],
};

function mobilityOrders({ name, cells }: Declaration): Order[] {
  if (cells === Route.Count) return BY_ROUTE;
  if (name === "KingZoneReachedBy") return BY_PIECE_AND_MOVES;
  const isBySteps = /^(Passer|FutureQueen|PawnUnopposed)/.test(name);
  return isBySteps ? Array.from({ length: cells - 1 }, (_, step) => [step, step + 1]) : [];
}

/** The rules of one term: a bonus stays a bonus and a penalty a penalty, and some rows keep an order. */
interface Rule {
  weights: number[];
  sign: 1 | -1;
  /** The least size of each of `weights`. */
  floors: number[];
  orders: Order[];
}

export class Rules {
  private readonly rules: Rule[];

  /** `tapered` has none: its description leaves every number to testing. */
  constructor(evaluatorName: string, terms: TermTable) {
    const ruled = evaluatorName === "tapered" ? [] : declarationsOf(terms).filter((term) => !term.isFixed);
    this.rules = ruled.flatMap((term): Rule[] => {
      const weights = Array.from({ length: term.weights }, (_, index) => term.firstWeight + index);
      const signs = new Set(weights.map((weight) => Math.sign(terms.defaultWeight(weight))));
      if (signs.has(1) === signs.has(-1)) return [];
      const cells = evaluatorName === "mobility" ? mobilityOrders(term) : [];
      const orders = cells.flatMap(([larger, smaller, gap]) =>
        [0, 1].map((phase): Order => [weights[2 * larger + phase], weights[2 * smaller + phase], gap]),
      );
      const named = evaluatorName === "mobility" ? MOBILITY_FLOORS[term.name] : undefined;
      const floors = weights.map(
        (weight, index) =>
          named?.[index >> 1] ?? Number(cells === BY_ROUTE || terms.defaultWeight(weight) !== 0),
      );
      return [{ weights, sign: signs.has(1) ? 1 : -1, floors, orders }];
    });
  }

  /** Moves the weights, in place, to nearby ones that obey. Rounding them afterwards breaks no rule. */
  enforce(values: Float64Array): void {
    for (const { weights, sign, floors, orders } of this.rules) {
      const shortfall = ([larger, smaller, gap = 0]: Order): number =>
        sign * Math.max(gap - sign * (values[larger] - values[smaller]), 0);
      for (let pass = 0; pass < PASSES; pass++) {
        for (const order of orders) {
          const half = shortfall(order) / 2;
          values[order[0]] += half;
          values[order[1]] -= half;
        }
      }
      for (const order of orders) values[order[1]] -= shortfall(order);
      weights.forEach(
        (weight, index) => (values[weight] = sign * Math.max(sign * values[weight], floors[index])),
      );
      // A floor may have closed a gap.
      for (const order of orders) if (order[2]) values[order[0]] += shortfall(order);
    }
  }
}
