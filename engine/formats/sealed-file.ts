/**
 * The wrapping of a binary file that must arrive whole, little-endian:
 *
 *      0  8 bytes   letters that tell the kind of file
 *      8  uint32    version
 *     12  uint32    the length of the contents
 *     16  32 bytes  their SHA-256
 *     48  the contents
 */
import { InputError } from "../errors/input-error";
import { Host } from "../host/host";

export interface SealedFormat {
  /** What a message calls such a file. */
  name: string;
  magic: string;
  /** The one that is written. All from 1 up to it are read. */
  version: number;
}

const VERSION_AT = 8;
const LENGTH_AT = 12;
const CHECKSUM_AT = 16;
const CONTENTS_AT = 48;

export function seal(host: Host, format: SealedFormat, contents: Uint8Array): Uint8Array {
  const file = new Uint8Array(CONTENTS_AT + contents.length);
  const header = new DataView(file.buffer);
  new TextEncoder().encodeInto(format.magic, file);
  header.setUint32(VERSION_AT, format.version, true);
  header.setUint32(LENGTH_AT, contents.length, true);
  file.set(host.sha256(contents), CHECKSUM_AT);
  file.set(contents, CONTENTS_AT);
  return file;
}

export function versionOf(file: Uint8Array): number {
  return new DataView(file.buffer, file.byteOffset).getUint32(VERSION_AT, true);
}

/** Returns a copy of the contents with a buffer to itself. @throws InputError naming `path` and the fault. */
export function unseal(host: Host, format: SealedFormat, file: Uint8Array, path: string): Uint8Array {
  if (String.fromCharCode(...file.subarray(0, VERSION_AT)) !== format.magic) {
    throw new InputError(`${path} is not a ${format.name}`);
  }
  if (file.length < CONTENTS_AT) throw new InputError(`${path} is damaged: it ends inside its header`);
  const header = new DataView(file.buffer, file.byteOffset);
  const version = versionOf(file);
  if (version < 1 || version > format.version) {
    throw new InputError(
      `${path} is a ${format.name} of version ${version}, and this program reads up to version ${format.version}`,
    );
  }
  const expected = CONTENTS_AT + header.getUint32(LENGTH_AT, true);
  if (file.length !== expected) {
    throw new InputError(`${path} is damaged: it has ${file.length} bytes instead of ${expected}`);
  }
  const contents = new Uint8Array(file.subarray(CONTENTS_AT));
  if (host.sha256(contents).some((byte, at) => byte !== file[CHECKSUM_AT + at])) {
    throw new InputError(`${path} is damaged: its checksum does not match`);
  }
  return contents;
}
