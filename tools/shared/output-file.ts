/** Writing files so that a full disk leaves no fragment, and its message names the file. */
import { randomUUID } from "node:crypto";
import {
  accessSync,
  chmodSync,
  chownSync,
  closeSync,
  constants,
  existsSync,
  fstatSync,
  fsyncSync,
  lstatSync,
  mkdirSync,
  openSync,
  readlinkSync,
  readSync,
  realpathSync,
  renameSync,
  rmSync,
  Stats,
  statSync,
  truncateSync,
  writeFileSync,
  writeSync,
} from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { describeFileFault } from "../../engine/errors/file-fault";
import { InputError } from "../../engine/errors/input-error";
import { printable } from "../../engine/errors/printable";

export const CLOSED_PIPE = "its reader has closed the pipe";

const WRITE_FAULTS: Readonly<Record<string, string>> = {
  EPIPE: CLOSED_PIPE,
  ENOSPC: "the disk is full",
  EDQUOT: "the disk quota is used up",
  EFBIG: "it has reached the limit on a file's size",
  EROFS: "the disk is read-only",
  EEXIST: "it exists already",
  ENOTDIR: "a file stands where a folder should be",
  ELOOP: "its links go round in a circle",
  ENOENT: "its folder does not exist",
};

/** Within this many bytes, UTF-16 and archives show a NUL or a byte-order mark. */
const HEAD_BYTES = 16;
const NOT_PLAIN_TEXT = /^(\xff\xfe|\xfe\xff)|\0/;

export class WriteFailure extends InputError {
  constructor(
    path: string,
    readonly reason: string,
  ) {
    super(`cannot write ${printable(path)}: ${reason}`);
  }
}

/** Finds out before the work, and not after it. */
export function checkWritable(path: string): void {
  if (!/[^\\/]$/.test(path) || (existsSync(path) && !statSync(path).isFile())) {
    throw new InputError(`the output must be a file, and "${printable(path)}" is none`);
  }
  writing(path, () => accessSync(existsSync(path) ? path : `${dirname(targetOf(path))}/`, constants.W_OK));
}

/** By a file, or by a link even if that leads nowhere. */
export function isTaken(path: string): boolean {
  return writing(path, () => lstatSync(path, { throwIfNoEntry: false }) !== undefined);
}

/** Where the path's links lead, whether or not a file is there yet. */
export function targetOf(path: string): string {
  if (statSync(path, { throwIfNoEntry: false })) return realpathSync.native(path);
  const folder = realpathSync.native(dirname(path));
  return isTaken(path) ? targetOf(resolve(folder, readlinkSync(path))) : join(folder, basename(path));
}

/** With the folders above it. One that exists is left alone. */
export function makeFolder(path: string): void {
  writing(path, () => mkdirSync(`${path}/.`, { recursive: true }));
}

/** Refuses a file that exists. */
export function createFile(path: string, contents: string | Uint8Array): void {
  writing(path, () => writeWhole(path, contents));
}

/**
 * Writes through links, refuses a file that is write-protected, and keeps its owner and permissions. Where that
 * allows it, the file is replaced at one stroke, so that a crash or a full disk leaves the old one.
 */
export function replaceFile(path: string, contents: string | Uint8Array): void {
  writing(path, () => {
    const target = targetOf(path);
    const old = statSync(target, { throwIfNoEntry: false });
    if (old) accessSync(target, constants.W_OK);
    try {
      replaceByDraft(target, contents, old);
    } catch (error) {
      // The file may be ours to write, though not to give away or to move.
      if (
        !old ||
        !/^E(ACCES|PERM|BUSY|INVAL|NOTSUP|NOSYS)$/.test((error as NodeJS.ErrnoException).code ?? "")
      )
        throw error;
      writeFileSync(target, contents);
    }
  });
}

function replaceByDraft(path: string, contents: string | Uint8Array, old?: Stats): void {
  const draft = join(dirname(path), `.snail-${randomUUID()}.tmp`);
  writeWhole(draft, contents, old?.mode);
  try {
    // A rename would part the file from its other names. The draft has shown that there is room.
    if (old && old.nlink > 1) return writeFileSync(path, contents);
    if (old) {
      chownSync(draft, old.uid, old.gid);
      chmodSync(draft, old.mode);
    }
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** A text file that grows by whole pieces. It may also be a pipe or a device. */
export class AppendedFile {
  private readonly file: number;

  /** @throws WriteFailure if the file cannot be opened, or if UTF-8 would be lost in it. */
  constructor(readonly path: string) {
    this.file = writing(path, () => openSync(path, "a"));
    if (!NOT_PLAIN_TEXT.test(this.bytesAt(0, HEAD_BYTES))) return;
    this.close();
    throw new WriteFailure(path, "it is in UTF-16 or is not text; save it as UTF-8, or name another file");
  }

  /** Zero for a pipe or a device. */
  get size(): number {
    const stats = fstatSync(this.file);
    return stats.isFile() ? stats.size : 0;
  }

  /** A character for each byte. */
  bytesAt(start: number, length: number): string {
    if (this.size === 0) return "";
    const bytes = Buffer.alloc(length);
    const reader = openSync(this.path, "r");
    try {
      return bytes.toString("latin1", 0, readSync(reader, bytes, 0, length, start));
    } finally {
      closeSync(reader);
    }
  }

  append(text: string): void {
    const bytes = Buffer.from(text);
    let written = 0;
    writing(this.path, () => {
      try {
        while (written < bytes.length) written += writeSync(this.file, bytes, written);
      } catch (error) {
        this.dropLast(written);
        throw error;
      }
    });
  }

  /** By its path, since Windows will not shorten a file through a handle that appends. */
  dropLast(byteCount: number): void {
    if (byteCount > 0 && this.size > 0) truncateSync(this.path, this.size - byteCount);
  }

  close(): void {
    closeSync(this.file);
  }
}

function writeWhole(path: string, contents: string | Uint8Array, mode?: number): void {
  const file = openSync(path, "wx", mode);
  let isWhole = false;
  try {
    writeFileSync(file, contents);
    fsyncSync(file);
    isWhole = true;
  } finally {
    closeSync(file);
    if (!isWhole) rmSync(path);
  }
}

function writing<T>(path: string, write: () => T): T {
  try {
    return write();
  } catch (error) {
    if (error instanceof WriteFailure) throw error;
    const { code = "" } = error as NodeJS.ErrnoException;
    throw new WriteFailure(path, WRITE_FAULTS[code] ?? describeFileFault(error));
  }
}
