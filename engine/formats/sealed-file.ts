/**
 * The wrapping of a binary file that must arrive whole, little-endian:
 *
 *      0  8 bytes   letters that tell the kind of file
 *      8  uint32    version
 *     12  uint32    the length of the contents
 *     16  32 bytes  their SHA-256
 *     48  the contents
 */
import { createHash } from "node:crypto";
import { InputError } from "../errors/input-error";

export interface SealedFormat {
  /** What a message calls such a file. */
  name: string;
  magic: string;
  version: number;
}

const VERSION_AT = 8;
const LENGTH_AT = 12;
const CHECKSUM_AT = 16;
const CONTENTS_AT = 48;

function checksum(contents: Uint8Array): Buffer {
  return createHash("sha256").update(contents).digest();
}

export function seal(format: SealedFormat, contents: Uint8Array): Buffer {
  const header = Buffer.alloc(CHECKSUM_AT);
  header.write(format.magic, "latin1");
  header.writeUInt32LE(format.version, VERSION_AT);
  header.writeUInt32LE(contents.length, LENGTH_AT);
  return Buffer.concat([header, checksum(contents), contents]);
}

/** Returns a copy of the contents with a buffer to itself. @throws InputError naming `path` and the fault. */
export function unseal(format: SealedFormat, file: Buffer, path: string): Uint8Array {
  if (file.toString("latin1", 0, VERSION_AT) !== format.magic) {
    throw new InputError(`${path} is not a ${format.name}`);
  }
  if (file.length < CONTENTS_AT) throw new InputError(`${path} is damaged: it ends inside its header`);
  const version = file.readUInt32LE(VERSION_AT);
  if (version !== format.version) {
    throw new InputError(
      `${path} is a ${format.name} of version ${version}, and this program reads version ${format.version}`,
    );
  }
  const expected = CONTENTS_AT + file.readUInt32LE(LENGTH_AT);
  if (file.length !== expected) {
    throw new InputError(`${path} is damaged: it has ${file.length} bytes instead of ${expected}`);
  }
  const contents = new Uint8Array(file.subarray(CONTENTS_AT));
  if (!checksum(contents).equals(file.subarray(CHECKSUM_AT, CONTENTS_AT))) {
    throw new InputError(`${path} is damaged: its checksum does not match`);
  }
  return contents;
}
