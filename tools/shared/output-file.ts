/** Writing files so that a full disk leaves no fragment, and its message names the file. */
import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  fstatSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readSync,
  renameSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
  writeSync,
} from "node:fs";
import { dirname } from "node:path";
import { describeFileFault } from "../../engine/errors/file-fault";
import { InputError } from "../../engine/errors/input-error";
import { printable } from "../../engine/errors/printable";

const WRITE_FAULTS: Readonly<Record<string, string>> = {
  ENOSPC: "the disk is full",
  EDQUOT: "the disk quota is used up",
  EFBIG: "it has reached the limit on a file's size",
  EROFS: "the disk is read-only",
  EEXIST: "it exists already",
  ENOTDIR: "a file stands where a folder should be",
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
  if (path === "" || (existsSync(path) && !statSync(path).isFile())) {
    throw new InputError(`the output must be a file, and "${path}" is none`);
  }
  try {
    accessSync(`${dirname(path)}/`, constants.W_OK);
  } catch (error) {
    throw new InputError(`${path} cannot be written to ${dirname(path)}: ${describeFileFault(error)}`);
  }
}

/** With the folders above it. One that exists is left alone. */
export function makeFolder(path: string): void {
  writing(path, () => mkdirSync(`${path}/.`, { recursive: true }));
}

/** Refuses a file that exists. */
export function createFile(path: string, contents: string | Uint8Array): void {
  writing(path, () => writeWhole(path, "wx", contents));
}

/** The file is replaced at one stroke, so that a crash leaves the old one. */
export function replaceFile(path: string, contents: string | Uint8Array): void {
  const draft = `${path}.${process.pid}.tmp`;
  writing(path, () => {
    writeWhole(draft, "w", contents);
    try {
      renameSync(draft, path);
    } finally {
      rmSync(draft, { force: true });
    }
  });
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

function writeWhole(path: string, flag: "w" | "wx", contents: string | Uint8Array): void {
  const file = openSync(path, flag);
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
    const { code = "" } = error as NodeJS.ErrnoException;
    throw new WriteFailure(path, WRITE_FAULTS[code] ?? describeFileFault(error));
  }
}
