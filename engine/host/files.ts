import { InputError } from "../errors/input-error";

export interface OpenFile {
  /** Zero for a pipe or a device. */
  readonly size: number;
  /** Says how many bytes came. With no `position` it reads on from the last place, as a pipe must. */
  read(into: Uint8Array, position?: number): number;
  close(): void;
}

/** The files that settings name. Each method throws the system's error, which `describeFileFault` puts in words. */
export interface Files {
  open(path: string): OpenFile;
  /** The full paths of what a folder holds. */
  list(folder: string): string[];
  /** What stands between the folders of a list. */
  readonly listSeparator: string;
  /** The full form of a path that stands in the file `source`, or else that starts from the working folder. */
  resolve(path: string, source?: string): string;
}

export function withFile<T>(files: Files, path: string, use: (file: OpenFile) => T): T {
  const file = files.open(path);
  try {
    return use(file);
  } finally {
    file.close();
  }
}

/** The limit keeps a wrong path from filling the memory. It goes by the bytes read, as a pipe states no size. */
export function readSmallFile(files: Files, path: string, mostKilobytes = 256): Uint8Array {
  const bytes = new Uint8Array(mostKilobytes * 1024 + 1);
  return withFile(files, path, (file) => {
    for (let length = 0; length < bytes.length;) {
      const count = file.read(bytes.subarray(length));
      if (count === 0) return bytes.subarray(0, length);
      length += count;
    }
    throw new InputError(`it is larger than ${mostKilobytes} KB, which is the most that Snail reads`);
  });
}
