export interface OpenFile {
  readonly size: number;
  /** Says how many bytes came. */
  read(into: Uint8Array, position: number): number;
  close(): void;
}

/**
 * The files that settings name. A path may start with `~`, for the home folder. Each method throws the system's
 * error, which `describeFileFault` puts in words.
 */
export interface Files {
  /** Refuses a pipe or a device, for which opening might wait for ever. */
  open(path: string): OpenFile;
  /** All of a file or a pipe. The limit keeps a wrong path from filling the memory. */
  readSmall(path: string): Uint8Array;
  exists(path: string): boolean;
  /** A text that changes whenever the file is written, replaced or removed. It never throws. */
  stamp(path: string): string;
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
