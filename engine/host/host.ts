import { Files } from "./files";

/** All that the engine asks of the place where it runs. */
export interface Host {
  readonly files: Files;
  readonly cores: number;
  readonly memoryBytes: number;
  /** Most pages cannot share memory with a worker. There is then one thread, and stopping it means ending it. */
  readonly sharesMemory: boolean;
  /** A file that the build made: the WebAssembly module or the net. */
  readAsset(name: string): Uint8Array<ArrayBuffer>;
  sha256(bytes: Uint8Array): Uint8Array;
  compile(wasm: Uint8Array<ArrayBuffer>): Promise<WebAssembly.Module>;
  /** Whether `compile` gives the fastest code at once, and not only after that code has run for a while. */
  readonly optimisesAhead: boolean;
  /**
   * The file of the addon that does the work of `NAME.wasm` in native code, if one has been built.
   *
   * @throws if it is there but must not run.
   */
  findAddon?(name: string): string | undefined;
  /** Whether `Backend = auto` looks for an addon. */
  readonly prefersNative?: boolean;
  /** A worker that hands its messages to a `SearchWorker`. */
  startWorker<Reply>(listener: WorkerListener<Reply>, runsWasm: boolean): HostWorker;
  /** Gives back the memory of workers that have ended, where that can be asked for. */
  reclaimMemory?(): void;
  /** Where the tables of encodings are fetched only when a text needs them, this gives it once they have come. */
  loadText?(bytes: Uint8Array): Promise<string>;
  /** Where the library's notices go when its caller does not take them. */
  warn(message: string): void;
}

/** Does for an addon what `new WebAssembly.Instance` does for a module. */
export type OpenAddon = (path: string, imports: WebAssembly.Imports) => WebAssembly.Exports;

export interface WorkerListener<Reply> {
  onReply(reply: Reply): void;
  onDeath(cause: Error): void;
}

export interface HostWorker {
  post(task: unknown): void;
  /** Only a busy worker keeps a program from ending. */
  setBusy(isBusy: boolean): void;
  end(): Promise<void>;
}
