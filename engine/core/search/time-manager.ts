import { Move, NO_MOVE } from "../board/move";
import { abs, clamp, divide, min, ratio, tunable } from "../platform";
import { Control } from "./control";
import { Monitor } from "./monitor";
import { Option, Options } from "./options";
import { Root } from "./root";
import { NO_SCORE } from "./scores";

/** Shallower iterations say too little about how settled the search is. */
const FLEXIBLE_MIN_DEPTH: i32 = 6;

/** Each factor multiplies the soft limit. The first falls with each iteration that keeps its best move. */
const UNSETTLED_FACTOR: f64 = ratio(tunable("TimeUnsettled", 144, 100, 220), 100);
const PER_STABLE_ITERATION: f64 = ratio(tunable("TimePerStableIteration", 63, 0, 110), 1000);
const MAX_STABLE_ITERATIONS: i32 = 8;

/** The second falls as the best move takes a larger share of the nodes: its rivals fail quickly. */
const CONTESTED_FACTOR: f64 = ratio(tunable("TimeContested", 212, 180, 300), 100);
const PER_NODE_SHARE: f64 = ratio(tunable("TimePerNodeShare", 142, 60, 170), 100);

/** The third rises each time another move takes the lead. A change counts half as much after each iteration. */
const UNCHALLENGED_FACTOR: f64 = 0.9;
const PER_CHANGE: f64 = ratio(tunable("TimePerChange", 35, 0, 80), 100);
const MAX_CHANGES: f64 = 3;

/** The fourth rises with the centipawns lost since the last iteration. */
const PER_CENTIPAWN_LOST: f64 = ratio(tunable("TimePerCentipawnLost", 11, 0, 40), 1000);
const MIN_LOSS: i32 = -10;
const MAX_LOSS: i32 = 50;

/** The fifth rises with those lost since the last move's search. */
const PER_CENTIPAWN_SINCE_LAST_MOVE: f64 = ratio(tunable("TimePerCentipawnSinceLastMove", 8, 0, 20), 1000);
const MIN_LOSS_SINCE_LAST_MOVE: i32 = -20;

/** The sixth rises as the score drifts from its running mean, up or down. */
const STEADY_FACTOR: f64 = 0.88;
const PER_CENTIPAWN_DRIFTED: f64 = ratio(tunable("TimePerCentipawnDrifted", 12, 0, 30), 1000);
const MAX_DRIFT: i32 = 35;

/** No ply of a game comes two after it. */
const NO_PLY: i32 = -3;

/** Decides after each iteration whether there is time for another. */
export class TimeManager {
  private lastBest: Move = NO_MOVE;
  private lastScore: i32 = 0;
  private gamePly: i32 = NO_PLY;
  private scoreOfLastMove: i32 = NO_SCORE;
  private meanScore: i32 = 0;
  private stableIterations: i32 = 0;
  private changes: f64 = 0;

  constructor(
    private readonly options: Options,
    private readonly monitor: Monitor,
    private readonly root: Root,
  ) {}

  forget(): void {
    this.gamePly = NO_PLY;
  }

  start(gamePly: i32): void {
    this.lastBest = NO_MOVE;
    // The last search may have been the other side's. After a ponder miss, nothing has changed.
    if (gamePly !== this.gamePly)
      this.scoreOfLastMove = gamePly === this.gamePly + 2 ? this.lastScore : NO_SCORE;
    this.gamePly = gamePly;
    this.changes = 0;
    this.root.changes = 0;
  }

  isTimeToMove(): boolean {
    const factor = this.observeMoves() * this.observeScore();
    const softTime = this.monitor.read(Control.SoftTime);
    if (softTime === Infinity) return false;
    if (this.root.count === 1 && this.options.use(Option.InstantOnlyMove)) return true;
    const isFlexible = this.root.depth >= FLEXIBLE_MIN_DEPTH && this.options.use(Option.FlexibleTime);
    return this.monitor.elapsed() >= (isFlexible ? softTime * factor : softTime);
  }

  /** Takes note of the iteration just ended, and returns how much longer than usual to think. */
  private observeMoves(): f64 {
    const best = this.root.at(0);
    this.stableIterations =
      best.move() === this.lastBest ? min(this.stableIterations + 1, MAX_STABLE_ITERATIONS) : 0;
    this.lastBest = best.move();
    this.changes = 0.5 * this.changes + this.root.changes;
    this.root.changes = 0;
    return (
      (UNSETTLED_FACTOR - PER_STABLE_ITERATION * this.stableIterations) *
      (CONTESTED_FACTOR - PER_NODE_SHARE * ratio(best.nodes, this.monitor.nodes())) *
      (UNCHALLENGED_FACTOR + PER_CHANGE * (this.changes < MAX_CHANGES ? this.changes : MAX_CHANGES))
    );
  }

  private observeScore(): f64 {
    const score = this.root.at(0).score;
    const loss = clamp(this.lastScore - score, MIN_LOSS, MAX_LOSS);
    const expected = this.scoreOfLastMove === NO_SCORE ? score : this.scoreOfLastMove;
    const lossSinceLastMove = clamp(expected - score, MIN_LOSS_SINCE_LAST_MOVE, MAX_LOSS);
    const drift = min(abs(score - this.meanScore), MAX_DRIFT);
    this.lastScore = score;
    this.meanScore = this.root.depth <= 2 ? score : divide(2 * this.meanScore + score, 3);
    return (
      (1 + PER_CENTIPAWN_LOST * loss) *
      (1 + PER_CENTIPAWN_SINCE_LAST_MOVE * lossSinceLastMove) *
      (STEADY_FACTOR + PER_CENTIPAWN_DRIFTED * drift)
    );
  }
}
