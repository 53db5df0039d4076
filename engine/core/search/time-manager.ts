import { Move, NO_MOVE } from "../board/move";
import { clamp, min, ratio, tunable } from "../platform";
import { Control } from "./control";
import { Monitor } from "./monitor";
import { Option, Options } from "./options";
import { Root } from "./root";

/** Shallower iterations say too little about how settled the search is. */
const FLEXIBLE_MIN_DEPTH: i32 = 6;

/** Each factor multiplies the soft limit. The first falls with each iteration that keeps its best move. */
const UNSETTLED_FACTOR: f64 = ratio(tunable("TimeUnsettled", 135, 100, 220), 100);
const PER_STABLE_ITERATION: f64 = ratio(tunable("TimePerStableIteration", 60, 0, 110), 1000);
const MAX_STABLE_ITERATIONS: i32 = 8;

/** The second falls as the best move takes a larger share of the nodes: its rivals fail quickly. */
const CONTESTED_FACTOR: f64 = ratio(tunable("TimeContested", 210, 180, 300), 100);
const PER_NODE_SHARE: f64 = ratio(tunable("TimePerNodeShare", 150, 60, 170), 100);

/** The third rises with the centipawns lost since the last iteration. */
const PER_CENTIPAWN_LOST: f64 = ratio(tunable("TimePerCentipawnLost", 12, 0, 40), 1000);
const MIN_LOSS: i32 = -10;
const MAX_LOSS: i32 = 50;

/** Decides after each iteration whether there is time for another. */
export class TimeManager {
  private lastBest: Move = NO_MOVE;
  private lastScore: i32 = 0;
  private stableIterations: i32 = 0;

  constructor(
    private readonly options: Options,
    private readonly monitor: Monitor,
    private readonly root: Root,
  ) {}

  start(): void {
    this.lastBest = NO_MOVE;
  }

  isTimeToMove(): boolean {
    const factor = this.observe();
    const softTime = this.monitor.read(Control.SoftTime);
    if (softTime === Infinity) return false;
    if (this.root.count === 1 && this.options.use(Option.InstantOnlyMove)) return true;
    const isFlexible = this.root.depth >= FLEXIBLE_MIN_DEPTH && this.options.use(Option.FlexibleTime);
    return this.monitor.elapsed() >= (isFlexible ? softTime * factor : softTime);
  }

  /** Takes note of the iteration just ended, and returns how much longer than usual to think. */
  private observe(): f64 {
    const best = this.root.at(0);
    this.stableIterations =
      best.move() === this.lastBest ? min(this.stableIterations + 1, MAX_STABLE_ITERATIONS) : 0;
    const loss = clamp(this.lastScore - best.score, MIN_LOSS, MAX_LOSS);
    this.lastBest = best.move();
    this.lastScore = best.score;
    return (
      (UNSETTLED_FACTOR - PER_STABLE_ITERATION * this.stableIterations) *
      (CONTESTED_FACTOR - PER_NODE_SHARE * ratio(best.nodes, this.monitor.nodes())) *
      (1 + PER_CENTIPAWN_LOST * loss)
    );
  }
}
