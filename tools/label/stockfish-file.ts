/** Reads the net that Stockfish 15 writes when it is told `export_net`. */
import { createHash } from "node:crypto";
import { readFileSync, statSync } from "node:fs";
import { InputError } from "../../engine/errors/input-error";
import {
  FIRST_OUTPUTS,
  SECOND_OUTPUTS,
  STACK_BIASES,
  STACK_BIASES_AT,
  STACK_WEIGHTS,
  STACK_WEIGHTS_AT,
  STACKS,
  WIDTH,
} from "./stockfish-layout";

/** The file's first two words: its version, and a hash of the net's shape. */
const SIGNATURE = "202ff37af22e101c";
const DESCRIPTION_LENGTH_AT = 8;
const DESCRIPTION_AT = 12;
const LARGEST_FILE = 50_000_000;

/** The rows and each stack start with a hash of their shape. */
const HASH_BYTES = 4;

/** Each layer's outputs and inputs. In the file it has its biases as int32, and then its weights as int8. */
const LAYERS = [
  [FIRST_OUTPUTS, WIDTH],
  [SECOND_OUTPUTS, SECOND_OUTPUTS],
  [1, SECOND_OUTPUTS],
];

const CONTENTS_BYTES =
  HASH_BYTES + STACK_WEIGHTS_AT + STACKS * (HASH_BYTES + 4 * STACK_BIASES + STACK_WEIGHTS);

/** Fills `target` as `stockfish-layout.ts` says, and gives the net's name. @throws InputError for any other file. */
export function loadStockfishNet(path: string, target: Uint8Array): string {
  const found = statSync(path, { throwIfNoEntry: false });
  if (!found?.isFile()) throw new InputError(`${path}: no such net file`);
  const file = found.size <= LARGEST_FILE ? readFileSync(path) : Buffer.alloc(0);
  if (file.length < DESCRIPTION_AT || file.toString("hex", 0, DESCRIPTION_LENGTH_AT) !== SIGNATURE)
    throw new InputError(`${path} is not a net of Stockfish 15; any other teacher must be a UCI engine`);
  let at = DESCRIPTION_AT + file.readUInt32LE(DESCRIPTION_LENGTH_AT);
  if (file.length !== at + CONTENTS_BYTES)
    throw new InputError(`${path} is damaged: it has ${file.length} bytes instead of ${at + CONTENTS_BYTES}`);

  const take = (bytes: number): Buffer => file.subarray(at, (at += bytes));
  const weights = new Int16Array(target.buffer, target.byteOffset + STACK_WEIGHTS_AT, STACKS * STACK_WEIGHTS);
  let [weight, bias] = [0, STACK_BIASES_AT];
  take(HASH_BYTES);
  target.set(take(STACK_WEIGHTS_AT));
  for (let stack = 0; stack < STACKS; stack++) {
    take(HASH_BYTES);
    for (const [outputs, inputs] of LAYERS) {
      bias += take(4 * outputs).copy(target, bias);
      weights.set(new Int8Array(take(outputs * inputs)), weight);
      weight += outputs * inputs;
    }
  }
  // Stockfish names a net by its checksum.
  return `Stockfish's net nn-${createHash("sha256").update(file).digest("hex").slice(0, 12)}`;
}
