/**
 * The block of shared numbers through which the host steers a running search and watches it. Each
 * field but `Stop` has one writer. Times are in milliseconds, and a limit that is not set is infinite.
 */
export const enum Control {
  /** Set by the host, and by the first thread to call off the others. */
  Stop,
  SearchNumber,
  StartedAt,
  /** No iteration starts after the soft limit, which `FlexibleTime` scales, and none goes on after the hard one. */
  SoftTime,
  HardTime,
  NodeLimit,
  DepthLimit,
  /** Zero if no mate is asked for. */
  MateLimit,
  /** Above zero, time is counted in nodes at this rate. */
  NodesPerMillisecond,

  /** Written by the first thread. */
  Depth,
  RootMove,
  RootMovesDone,
  RootMoveCount,

  /** The first thread's `Counter`s and then its counts by `Option`, once it has ended its search. */
  Counters = 16,

  /** The first thread's node count; see `nodeCountField`. */
  Nodes = 160,
}

export const MAX_THREADS: i32 = 64;

/** Each thread's count has a cache line to itself. */
export function nodeCountField(thread: i32): i32 {
  return Control.Nodes + thread * 8;
}

export function tableHitsField(thread: i32): i32 {
  return nodeCountField(thread) + 1;
}

export const CONTROL_FIELDS: i32 = nodeCountField(MAX_THREADS);
