/**
 * Which move a person of a given rating plays. The file is sealed. It starts with a byte for each feature, which is 0 if
 * its row is all zeros and left out, as that of a pawn on the first rank is. Then come packed shorts: the sharpness at
 * each of `FITTED_RATINGS`, and the weights as `shape.ts` lays them out, all times `SCALE`.
 */
import { Board } from "../../core/board/board";
import { Move } from "../../core/board/move";
import { InputError } from "../../errors/input-error";
import { packShorts, unpackShorts } from "../../formats/packed-shorts";
import { seal, SealedFormat, unseal } from "../../formats/sealed-file";
import { Host } from "../../host/host";
import { FITTED_RATINGS } from "../levels";
import { featuresOf } from "./features";
import { FEATURES } from "./features/groups";
import { Findings, movesIn } from "./findings";
import * as shape from "./shape";

const { FIRST_WIDTH, SECOND_WIDTH, FEATURE_ROWS_AT, SECOND_ROWS_AT } = shape;

const FORMAT: SealedFormat = { name: "model of people's moves", magic: "SnailHum", version: 1 };
const SCALE = 80;

function rowAt(feature: number): number {
  return FEATURE_ROWS_AT + feature * FIRST_WIDTH;
}

export const WEIGHTS = rowAt(FEATURES);

export interface HumanMove {
  move: Move;
  chance: number;
}

/** The rating as the net takes it. */
export function ratingInput(elo: number): number {
  return (elo - 1600) / 400;
}

export class HumanModel {
  /** `sharpness` has a number for each of `FITTED_RATINGS`, which makes a level lose as much as people do. */
  constructor(
    readonly weights: Float32Array,
    readonly sharpness: number[],
  ) {}

  /** @throws InputError naming `path` and the fault. */
  static parse(host: Host, file: Uint8Array, path: string): HumanModel {
    const contents = unseal(host, FORMAT, file, path);
    const kept = [...Array(FEATURES).keys()].filter((feature) => contents[feature] !== 0);
    const knots = FITTED_RATINGS.length;
    const shorts = new Int16Array(knots + rowAt(kept.length));
    if (!unpackShorts(contents.subarray(FEATURES), shorts))
      throw new InputError(`${path} was fitted to other features than this program's`);
    const stored = shorts.subarray(knots);
    const weights = new Float32Array(WEIGHTS);
    weights.set(stored.subarray(0, rowAt(0)));
    kept.forEach((feature, row) => weights.set(stored.subarray(rowAt(row), rowAt(row + 1)), rowAt(feature)));
    for (let at = 0; at < WEIGHTS; at++) weights[at] /= SCALE;
    return new HumanModel(
      weights,
      Array.from(shorts.subarray(0, knots), (value) => value / SCALE),
    );
  }

  toFile(host: Host): Uint8Array {
    const rounded = (values: Iterable<number>): number[] =>
      Array.from(values, (value) => Math.round(value * SCALE));
    const rows = Array.from({ length: FEATURES }, (_, feature) =>
      rounded(this.weights.subarray(rowAt(feature), rowAt(feature + 1))),
    );
    const isKept = (row: number[]): boolean => row.some(Boolean);
    const shorts = [
      rounded(this.sharpness),
      rounded(this.weights.subarray(0, rowAt(0))),
      ...rows.filter(isKept),
    ].flat();
    return seal(
      host,
      FORMAT,
      Uint8Array.from([...rows.map(isKept).map(Number), ...packShorts(Int16Array.from(shorts))]),
    );
  }

  /** Every legal move, likeliest first. */
  moves(board: Board, findings: Findings, elo: number): HumanMove[] {
    const chances = this.chances(featuresOf(board, findings), elo);
    return movesIn(findings)
      .map((move, index) => ({ move, chance: chances[index] }))
      .sort((a, b) => b.chance - a.chance);
  }

  chances(features: Uint16Array, elo: number): number[] {
    const position = new Float32Array(FIRST_WIDTH);
    this.addRow(position, shape.RATING_AT, ratingInput(elo));
    const [first, second] = [new Float32Array(FIRST_WIDTH), new Float32Array(SECOND_WIDTH)];
    const outputs: number[] = [];
    for (let at = this.addFeatures(position, features, 0); at < features.length;) {
      first.set(position);
      at = this.addFeatures(first, features, at);
      this.addRow(second.fill(0), shape.SECOND_BIASES_AT, 1);
      for (let unit = 0; unit < FIRST_WIDTH; unit++)
        if (first[unit] > 0) this.addRow(second, SECOND_ROWS_AT + unit * SECOND_WIDTH, first[unit]);
      outputs.push(this.weigh(first, shape.FIRST_OUTPUT_AT) + this.weigh(second, shape.SECOND_OUTPUT_AT));
    }
    const most = Math.max(...outputs);
    const odds = outputs.map((output) => Math.exp(output - most));
    const total = odds.reduce((sum, each) => sum + each, 0);
    return odds.map((each) => each / total);
  }

  /** Adds the rows of the list at `at`, and tells where the next list is. */
  private addFeatures(sums: Float32Array, features: Uint16Array, at: number): number {
    const end = at + 1 + features[at];
    while (++at < end) this.addRow(sums, rowAt(features[at]), 1);
    return end;
  }

  private addRow(sums: Float32Array, row: number, times: number): void {
    const { weights } = this;
    for (let unit = 0; unit < sums.length; unit++) sums[unit] += times * weights[row + unit];
  }

  private weigh(layer: Float32Array, row: number): number {
    let sum = 0;
    for (let unit = 0; unit < layer.length; unit++)
      sum += Math.max(layer[unit], 0) * this.weights[row + unit];
    return sum;
  }
}
