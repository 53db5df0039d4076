/**
 * Which move a person of a given rating plays. The file is sealed, and holds packed shorts: the sharpness at each
 * of `FITTED_RATINGS`, and then the weights as `shape.ts` lays them out, all times `SCALE`.
 */
import { Board } from "../../core/board/board";
import { Move } from "../../core/board/move";
import { InputError } from "../../errors/input-error";
import { packShorts, unpackShorts } from "../../formats/packed-shorts";
import { seal, SealedFormat, unseal } from "../../formats/sealed-file";
import { Host } from "../../host/host";
import { FITTED_RATINGS } from "../levels";
import { FEATURES, featuresOf } from "./features";
import { Findings, movesIn } from "./findings";
import * as shape from "./shape";

const { FIRST_WIDTH, SECOND_WIDTH, FEATURE_ROWS_AT, SECOND_ROWS_AT } = shape;

const FORMAT: SealedFormat = { name: "model of people's moves", magic: "SnailHum", version: 1 };
const SCALE = 128;

export const WEIGHTS = FEATURE_ROWS_AT + FEATURES * FIRST_WIDTH;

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
    const knots = FITTED_RATINGS.length;
    const shorts = new Int16Array(knots + WEIGHTS);
    if (!unpackShorts(unseal(host, FORMAT, file, path), shorts))
      throw new InputError(`${path} was fitted to other features than this program's`);
    const values = new Float32Array(shorts);
    for (let at = 0; at < values.length; at++) values[at] /= SCALE;
    return new HumanModel(values.subarray(knots), [...values.subarray(0, knots)]);
  }

  toFile(host: Host): Uint8Array {
    const shorts = Int16Array.from([...this.sharpness, ...this.weights], (value) =>
      Math.round(value * SCALE),
    );
    return seal(host, FORMAT, packShorts(shorts));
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
    while (++at < end) this.addRow(sums, FEATURE_ROWS_AT + features[at] * FIRST_WIDTH, 1);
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
