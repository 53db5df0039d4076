/**
 * A shard is one file of labelled positions, little-endian:
 *
 *      0  8 bytes  "SNAILPOS"
 *      8  uint32   version
 *     12  uint32   where the records start, a multiple of 32
 *     16  uint32   the number of records
 *     20  its `ShardOrigin` as JSON in UTF-8, padded with blanks
 */
import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { blaming, InputError } from "../../../engine/errors/input-error";
import { printable } from "../../../engine/errors/printable";
import { OpenFile, withFile } from "../../../engine/host/files";
import { nodeFiles } from "../../../engine/host/node/files";
import { replaceFile } from "../output-file";
import { RECORD_BYTES } from "./layout";
import { Records } from "./record";

export const SHARD_EXTENSION = ".shard";

const MAGIC = "SNAILPOS";
const VERSION = 1;
const VERSION_AT = 8;
const START_AT = 12;
const COUNT_AT = 16;
const ORIGIN_AT = 20;

/** Who scored the positions, and how. */
export interface ShardOrigin {
  teacher: string;
  settings: Record<string, string | number | boolean>;
}

/** A shard whose header has been read and checked. Plain data, which can be sent to a worker. */
export interface Shard extends ShardOrigin {
  path: string;
  count: number;
  /** The byte at which the records start. */
  start: number;
}

/** The file appears whole or not at all, so a folder can be read while it is being filled. */
export function writeShard(path: string, { teacher, settings }: ShardOrigin, records: Records): void {
  const origin = Buffer.from(JSON.stringify({ teacher, settings }));
  const header = Buffer.alloc(Math.ceil((ORIGIN_AT + origin.length) / RECORD_BYTES) * RECORD_BYTES, " ");
  header.write(MAGIC);
  header.writeUInt32LE(VERSION, VERSION_AT);
  header.writeUInt32LE(header.length, START_AT);
  header.writeUInt32LE(records.count, COUNT_AT);
  origin.copy(header, ORIGIN_AT);
  replaceFile(path, Buffer.concat([header, records.bytes]));
}

/** Reads only the header. @throws InputError if the file is no shard, of another version, or cut short. */
export function openShard(path: string): Shard {
  return blaming(path, () => withFile(nodeFiles, path, (file) => ({ ...readHeader(file), path })));
}

/** The shards that these files and folders stand for, each folder's in order of name. */
export function findShards(paths: readonly string[]): Shard[] {
  return paths.flatMap((path) => {
    if (!existsSync(path)) throw new InputError(`${path}: no such file or folder`);
    if (!statSync(path).isDirectory()) return [openShard(path)];
    const shards = shardsIn(path);
    if (shards.length === 0) throw new InputError(`${path} holds no shards; "snail label" makes them`);
    return shards;
  });
}

export function positionsIn(shards: readonly Shard[]): number {
  return shards.reduce((sum, shard) => sum + shard.count, 0);
}

export function shardsIn(folder: string): Shard[] {
  const names = readdirSync(folder).filter((name) => name.endsWith(SHARD_EXTENSION));
  return names.sort().map((name) => openShard(join(folder, name)));
}

/**
 * Reads records from number `first` on, until the shard ends or `into` is full, and returns the part of `into`
 * that was filled. Pass `into` to reuse memory, or to read only a piece.
 */
export function readRecords(shard: Shard, first = 0, into = Records.allocate(shard.count - first)): Records {
  const records = into.slice(0, Math.max(0, shard.count - first));
  withFile(nodeFiles, shard.path, (file) => {
    const start = shard.start + first * RECORD_BYTES;
    for (let done = 0; done < records.bytes.length;) {
      const read = file.read(records.bytes.subarray(done), start + done);
      if (read === 0) throw new InputError(`${shard.path} was cut short while it was being read`);
      done += read;
    }
  });
  return records;
}

function readHeader(file: OpenFile): Omit<Shard, "path"> {
  const fixed = Buffer.alloc(ORIGIN_AT);
  if (file.read(fixed, 0) < ORIGIN_AT || fixed.toString("latin1", 0, VERSION_AT) !== MAGIC)
    throw new InputError("is not a shard of labelled positions");
  const version = fixed.readUInt32LE(VERSION_AT);
  if (version !== VERSION)
    throw new InputError(`is a shard of version ${version}, and this program reads version ${VERSION}`);
  const start = fixed.readUInt32LE(START_AT);
  const count = fixed.readUInt32LE(COUNT_AT);
  const expected = start + count * RECORD_BYTES;
  if (file.size !== expected)
    throw new InputError(`is damaged: it has ${file.size} bytes instead of ${expected}`);
  const text = Buffer.alloc(Math.max(0, start - ORIGIN_AT));
  file.read(text, ORIGIN_AT);
  const origin = parseOrigin(text.toString());
  if (!origin) throw new InputError("is damaged: its header names no teacher and settings");
  return { ...origin, count, start };
}

function parseOrigin(text: string): ShardOrigin | undefined {
  try {
    const { teacher, settings } = JSON.parse(text) as Partial<ShardOrigin>;
    return typeof teacher === "string" && settings ? { teacher: printable(teacher), settings } : undefined;
  } catch {
    return undefined;
  }
}
