/** Everything besides the teacher that decides which records a run makes. Each shard carries it. */
export interface Plan {
  seed: number;
  /** The words after `go`, such as "depth 1". */
  limit: string;
  multiPv: number;
  randomPlies: number;
  /** The mean of the leads, in centipawns, that close games are steered toward. */
  lead: number;
  /** The percentage of games that are let run to a large lead. */
  lopsided: number;
  /** Store each position searched instead of the ends of its lines. */
  roots: boolean;
  /** The teacher is asked at one ply in this many. */
  stride: number;
  /** Store positions in which the side to move has a winning capture too. */
  keepCaptures: boolean;
}

/**
 * Games are played in batches, each on a teacher that has just been cleared. So a batch's records depend only
 * on the plan and the batch's number, however many teachers share the work and wherever a run was stopped.
 */
export const GAMES_PER_BATCH = 32;
