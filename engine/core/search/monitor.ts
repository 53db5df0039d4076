import { allowTermination, Doubles, max, now, ratio, truncate } from "../platform";
import { Control, nodeCountField, tableHitsField } from "./control";

/** Nodes between looks at the clock and the stop flag: well under a millisecond of WebAssembly. */
const POLL_INTERVAL: i32 = 256;

/** Counts nodes, and calls the search off at a hard limit or when the host says so. */
export class Monitor {
  stopped: boolean = false;
  /** The longest line so far, in plies. */
  selectiveDepth: i32 = 0;

  private readonly control: Doubles;
  private readonly thread: i32;
  private readonly threads: i32;
  private nodesAtNextPoll: f64 = 0;
  private untilNextPoll: i32 = 0;

  constructor(control: Doubles, thread: i32, threads: i32) {
    this.control = control;
    this.thread = thread;
    this.threads = threads;
  }

  /** Only the first thread keeps the limits and reports lines. The others fill the hash table, and vote. */
  isLeader(): boolean {
    return this.thread === 0;
  }

  read(field: Control): f64 {
    return this.control[field];
  }

  publish(field: Control, value: f64): void {
    if (this.isLeader()) this.control[field] = value;
  }

  start(): void {
    this.stopped = false;
    this.nodesAtNextPoll = 0;
    this.schedulePoll(0);
  }

  finish(): void {
    this.publishNodes();
    this.publish(Control.Stop, 1);
  }

  /** A node is a position reached by a move; searching it again while there does not count again. */
  countNode(ply: i32): void {
    this.selectiveDepth = max(this.selectiveDepth, ply);
    if (--this.untilNextPoll === 0) this.poll();
  }

  /** A probe may have waited for the disk, so the next node looks at the clock. */
  countProbe(isHit: boolean): void {
    if (isHit) this.control[tableHitsField(this.thread)] += 1;
    this.nodesAtNextPoll = this.nodes() + 1;
    this.untilNextPoll = 1;
  }

  /** This thread's own. */
  nodes(): f64 {
    return this.nodesAtNextPoll - this.untilNextPoll;
  }

  publishNodes(): void {
    this.control[nodeCountField(this.thread)] = this.nodes();
  }

  elapsed(): f64 {
    const rate = this.read(Control.NodesPerMillisecond);
    return rate > 0 ? ratio(this.nodes(), rate) : now() - this.read(Control.StartedAt);
  }

  private poll(): void {
    allowTermination();
    this.publishNodes();
    let total: f64 = 0;
    if (this.isLeader()) {
      for (let thread = 0; thread < this.threads; thread++) total += this.control[nodeCountField(thread)];
      if (total >= this.read(Control.NodeLimit) || this.elapsed() >= this.read(Control.HardTime))
        this.stopped = true;
    }
    if (this.read(Control.Stop) !== 0) this.stopped = true;
    this.schedulePoll(total);
  }

  /** The last interval before a node limit is cut short, so that the limit is met exactly. */
  private schedulePoll(totalNodes: f64): void {
    const left = this.read(Control.NodeLimit) - totalNodes;
    this.untilNextPoll = left < POLL_INTERVAL ? max(1, truncate(left)) : POLL_INTERVAL;
    this.nodesAtNextPoll += this.untilNextPoll;
  }
}
