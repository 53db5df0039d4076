/** A checkpoint is sealed. It holds a line of JSON with the plan and the cursor, then the float32 arrays of the state. */
import { readFileSync, statSync } from "node:fs";
import { InputError } from "../../engine/errors/input-error";
import { seal, SealedFormat, unseal } from "../../engine/formats/sealed-file";
import { host } from "../../engine/host/node";
import { Cursor, Plan, shapeOf } from "./plan";
import { STATE_ARRAYS } from "./workspace";

const FORMAT: SealedFormat = { name: "training checkpoint", magic: "SNAILCKP", version: 3 };

export interface Checkpoint {
  plan: Plan;
  cursor: Cursor;
  state: Float32Array[];
}

export function makeCheckpointFile({ plan, cursor, state }: Checkpoint): Uint8Array {
  const arrays = state.map((array) => new Uint8Array(array.buffer, array.byteOffset, array.byteLength));
  const line = Buffer.from(`${JSON.stringify({ plan, cursor })}\n`);
  return seal(host, FORMAT, Buffer.concat([line, ...arrays]));
}

export function readCheckpoint(path: string): Checkpoint {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile())
    throw new InputError(`${path}: no such checkpoint`);
  const contents = Buffer.from(unseal(host, FORMAT, readFileSync(path), path));
  const lineEnd = contents.indexOf("\n");
  const header = JSON.parse(contents.toString("utf8", 0, lineEnd)) as Omit<Checkpoint, "state">;
  const floats = new Float32Array(new Uint8Array(contents.subarray(lineEnd + 1)).buffer);
  // Version 2 calls the king buckets zones, and version 1 has only one. Neither has hidden layers.
  const { zones = 1, ...stored } = header.plan as Partial<Plan> & { zones?: number };
  const plan = { kingBuckets: zones, layer: 0, sparsity: 0, ...stored } as Plan;
  const count = shapeOf(plan).parameters;
  const state = Array.from({ length: STATE_ARRAYS }, (_, index) =>
    floats.subarray(index * count, (index + 1) * count),
  );
  return { plan, cursor: header.cursor, state };
}
