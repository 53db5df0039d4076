/**
 * What an evaluator's description says of its weights. Terms overlap, so a free fit pays one too much and
 * takes it back from another, until a threat to the king reads as a bonus. These rules forbid that.
 */
import { Route } from "../../engine/core/eval/mobility/move-map";
import { Declaration, TermTable } from "../../engine/core/eval/term-table";
import { declarationsOf } from "../../engine/formats/evaluator-recipe";

/** Two cells of a row, or two weights: the first is at least as large as the second, whatever their sign. */
type Order = [larger: number, smaller: number];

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

/** A rook (from cell 6) or queen (9) outweighs a knight (0) or bishop (3) at each of the three distances. */
const BY_PIECE_AND_MOVES = [6, 9].flatMap((major) =>
  [0, 3].flatMap((minor) => [0, 1, 2].map((moves): Order => [major + moves, minor + moves])),
);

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
  /** Those that may shrink, but not to nothing. */
  nonZero: Set<number>;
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
      const orders = cells.flatMap(([larger, smaller]) =>
        [0, 1].map((phase): Order => [weights[2 * larger + phase], weights[2 * smaller + phase]]),
      );
      const nonZero = new Set(
        weights.filter((weight) => cells === BY_ROUTE || terms.defaultWeight(weight) !== 0),
      );
      return [{ weights, sign: signs.has(1) ? 1 : -1, nonZero, orders }];
    });
  }

  /** Moves the weights, in place, to nearby ones that obey. Rounding them afterwards breaks no rule. */
  enforce(values: Float64Array): void {
    for (const { weights, sign, nonZero, orders } of this.rules) {
      const isBroken = ([larger, smaller]: Order): boolean => sign * (values[larger] - values[smaller]) < 0;
      for (let pass = 0; pass < PASSES; pass++) {
        for (const [larger, smaller] of orders.filter(isBroken)) {
          values[larger] = values[smaller] = (values[larger] + values[smaller]) / 2;
        }
      }
      for (const order of orders) if (isBroken(order)) values[order[1]] = values[order[0]];
      for (const weight of weights)
        values[weight] = sign * Math.max(sign * values[weight], nonZero.has(weight) ? 1 : 0);
    }
  }
}
