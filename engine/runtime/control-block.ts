import { CONTROL_ADDRESS } from "../core/addresses";
import { Control, CONTROL_FIELDS, nodeCountField, tableHitsField } from "../core/search/control";
import { Counter } from "../core/search/counters";
import { Option } from "../core/search/options";

/** When a search must end. Times count from `startedAt`, and a limit that is not set is infinite. */
export interface Budget {
  startedAt: number;
  softTime: number;
  hardTime: number;
  nodes: number;
  depth: number;
  /** Zero if no mate is asked for. */
  mate: number;
  /** Zero to go by the real clock. */
  nodesPerMillisecond: number;
}

/** The host's side of the control block that `search/control.ts` lays out. */
export class ControlBlock {
  readonly fields: Float64Array;

  constructor(
    buffer: ArrayBufferLike,
    private readonly threads: number,
  ) {
    this.fields = new Float64Array(buffer, CONTROL_ADDRESS, CONTROL_FIELDS);
  }

  /** Only while no thread is searching. */
  prepare(budget: Budget): void {
    const searchNumber = this.fields[Control.SearchNumber] + 1;
    this.fields.fill(0);
    this.fields[Control.SearchNumber] = searchNumber;
    this.setBudget(budget);
  }

  /** A running search may read between these writes, so the start goes first and the limits after it. */
  setBudget(budget: Budget): void {
    this.fields[Control.StartedAt] = budget.startedAt;
    this.fields[Control.NodesPerMillisecond] = budget.nodesPerMillisecond;
    this.fields[Control.SoftTime] = budget.softTime;
    this.fields[Control.HardTime] = budget.hardTime;
    this.fields[Control.NodeLimit] = budget.nodes;
    this.fields[Control.DepthLimit] = budget.depth;
    this.fields[Control.MateLimit] = budget.mate;
  }

  stop(): void {
    this.fields[Control.Stop] = 1;
  }

  read(field: Control): number {
    return this.fields[field];
  }

  nodes(): number {
    return this.ofAllThreads(nodeCountField);
  }

  tableHits(): number {
    return this.ofAllThreads(tableHitsField);
  }

  /** The first thread's, by `Counter` and then by `Option`, after a search. */
  counts(): number[] {
    return [...this.fields.subarray(Control.Counters, Control.Counters + Counter.Count + Option.Count)];
  }

  private ofAllThreads(fieldOf: (thread: number) => number): number {
    let total = 0;
    for (let thread = 0; thread < this.threads; thread++) total += this.fields[fieldOf(thread)];
    return total;
  }
}
