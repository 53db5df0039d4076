/** Follows one line through a search on the JavaScript back end, from outside, so that the core pays nothing for it. */
import { Move, NO_MOVE, NULL_MOVE } from "../../core/board/move";
import { Control } from "../../core/search/control";
import { Frame } from "../../core/search/frame";
import { NegaScout } from "../../core/search/negascout";
import { Option } from "../../core/search/options";
import { ONE_PLY } from "../../core/search/scores";
import { ECHOES } from "./rules";
import { Action, Sighting, Visit, Watch } from "./sighting";

/** Having skipped one move, these have the picker leave out the quiet moves that were still to come. */
const SWEEPING_RULES = [Option.LateMovePruning, Option.MoveFutility, Option.Futility];

interface OpenVisit {
  frame: Frame;
  visit: Visit;
}

export class LineWatcher {
  private root?: Visit;
  private iteration = 0;
  private readonly heldBack = new Set<Option>();
  /** The calls of the node function under way, the innermost last. One that is off the line has no visit. */
  private readonly calls: (OpenVisit | undefined)[] = [];
  /** For each ply, the last visit that the hash table did not cut short. */
  private readonly lastSearched: Visit[] = [];

  constructor(
    private readonly tree: NegaScout,
    private readonly watch: Watch,
  ) {
    const { quiescence, options } = tree;
    const [search, quiesce] = [tree.search.bind(tree), quiescence.search.bind(quiescence)];
    tree.search = (frame, depth, alpha, beta, kind) =>
      this.follow(frame, depth, alpha, beta, () => search(frame, depth, alpha, beta, kind));
    quiescence.search = (frame, alpha, beta, isPv) =>
      this.follow(frame, 0, alpha, beta, () => quiesce(frame, alpha, beta, isPv));
    options.permit = (rule, move = NO_MOVE, measure = 0, limit = 0) =>
      this.permit({ rule, move, measure, limit });
  }

  /** Uncovers the classes' own methods again. */
  stop(): void {
    Reflect.deleteProperty(this.tree, "search");
    Reflect.deleteProperty(this.tree.quiescence, "search");
    Reflect.deleteProperty(this.tree.options, "permit");
  }

  sighting(): Sighting {
    return { root: this.root, iteration: this.iteration, heldBack: [...this.heldBack] };
  }

  private follow(frame: Frame, depth: number, alpha: number, beta: number, search: () => number): number {
    const caller = this.calls.at(-1);
    const isSameNode = caller?.frame === frame;
    // The node goes on under another name, as against running a trial search of itself.
    if (isSameNode && (caller.visit.depth < ONE_PLY || frame.hasDrawInHand || frame.hasProbedTables))
      return search();
    const isRoot = this.calls.length === 0;
    const { move } = this.tree.board.state;
    const { line, coversReplies } = this.watch;
    const isChild = !isSameNode && caller && move === line[caller.frame.ply];
    const isOtherReply =
      coversReplies && caller && frame.ply % 2 === 0 && frame.ply <= line.length + 1 && move !== NULL_MOVE;
    const visit: Visit = { depth, alpha, beta, score: 0, bestMove: NO_MOVE, actions: [] };
    const open = isRoot || isSameNode || isChild || isOtherReply ? { frame, visit } : undefined;
    this.calls.push(open);
    const score = search();
    this.calls.pop();
    if (!open) return score;

    Object.assign(visit, { score, bestMove: frame.pv.at(0) });
    if (isRoot && visit.next) [this.root, this.iteration] = [visit, this.tree.monitor.read(Control.Depth)];
    if (!isChild || this.tree.monitor.stopped) return score;
    caller.visit.next = visit;
    if (visit.actions.some(({ rule }) => ECHOES.includes(rule))) visit.earlier = this.lastSearched[frame.ply];
    else this.lastSearched[frame.ply] = visit;
    return score;
  }

  private permit(action: Action): boolean {
    const open = this.calls.at(-1);
    if (!open || !this.bearsOnLine(open, action)) return true;
    const isHeldBack = this.watch.lifted.includes(action.rule);
    if (isHeldBack) this.heldBack.add(action.rule);
    else open.visit.actions.push(action);
    return !isHeldBack;
  }

  private bearsOnLine({ frame, visit }: OpenVisit, { rule, move }: Action): boolean {
    const expected: Move | undefined = this.watch.line[frame.ply];
    if (move === expected) return true;
    if (visit.next) return false;
    if (move === NO_MOVE || rule === Option.ProbCut) return true;
    return expected !== undefined && SWEEPING_RULES.includes(rule) && this.tree.board.isQuiet(expected);
  }
}
