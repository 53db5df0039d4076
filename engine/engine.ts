import { RunningSearch, SearchRequest } from "./search-types";
import { Settings } from "./settings/table";

export declare class Engine {
  /** Returns at once; the workers start in the background. `onNotice` hears of fall-backs and refused files. */
  constructor(settings: Settings, onNotice: (message: string) => void);
  /** Takes effect after any running search. An unchanged `Hash` keeps the table. */
  configure(settings: Settings): void;
  /** Settles when no set-up is left to do. It waits for searches too. */
  ready(): Promise<void>;
  /** Forgets what earlier searches learnt, and the hash table too unless `KeepHash` is on. */
  newGame(): void;
  clearHash(): void;
  /** Searches run one at a time, in the order asked. */
  search(request: SearchRequest): RunningSearch;
  /** What was really allocated; valid after `ready`. */
  readonly resources: {
    hashBytes: number;
    hashRecords: number;
    threads: number;
    backend: Settings["Backend"];
  };
  close(): Promise<void>;
}
