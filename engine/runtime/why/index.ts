/** Finds out why Snail does not play a line, by searches that check each answer. */
import { Game } from "../../chess/game";
import { legalMoves } from "../../chess/legal-moves";
import { makeSan, makeSanLine, numbering } from "../../chess/san";
import { formatScore, Score } from "../../chess/score";
import { Move } from "../../core/board/move";
import { Option } from "../../core/search/options";
import { MATE } from "../../core/search/scores";
import { InputError } from "../../errors/input-error";
import { Notify, onceEach } from "../../errors/notices";
import { grouped, listed } from "../../formats/figures";
import { Host } from "../../host/host";
import { MAX_DEPTH } from "../../settings/search-rules";
import { Settings } from "../../settings/table";
import { Engine } from "../engine";
import { chooseRecipe } from "../evaluators";
import { settingsWith } from "../explain";
import { UNWEAKENED } from "../levels";
import { Limits, PvLine, SearchRequest } from "../search-types";
import { ECHOES, FALLIBLE_RULES, keyOf } from "./rules";
import { Watch } from "./sighting";
import { refutationOf, rulesMet, stepsOf } from "./steps";
import { compareEnds } from "./terms";
import { Why } from "./types";

/** For each preset, a depth that the JavaScript back end reaches in about a second. */
const USUAL_DEPTHS: Record<Settings["Preset"], number> = { bare: 4, classic: 6, modern: 10 };

/** The unaided search gets this many times the nodes of the one in question, and no fewer than the least. */
const LONGER_SEARCH_FACTOR = 10;
const LEAST_LONGER_NODES = 2_000_000;

/** How many continuations of the line are tried, and the search that finds each. */
const MOST_LINES = 5;
const SIDE_LINE_NODES = 100_000;

type Shield = Omit<Watch, "lifted">;
type Finding = Partial<Why> & Pick<Why, "verdict">;

export class Inquiry {
  /** Only the JavaScript back end can be watched. The searches that need no watching run on the usual one. */
  private readonly watched: Engine;
  private readonly fast: Engine;
  private readonly limits: Limits;
  private isClosed = false;

  /** `line` is legal from `game`, and has at least one move. @throws InputError if it is too long. */
  constructor(
    private readonly host: Host,
    private readonly settings: Settings,
    private readonly game: Game,
    private readonly line: readonly Move[],
    { depth, nodes }: Limits,
    notify: Notify,
  ) {
    if (line.length > MAX_DEPTH)
      throw new InputError(`a line has at most ${MAX_DEPTH} plies, as the search has`);
    const own = { ...settings, ...UNWEAKENED, Threads: 1, MultiPV: 1, KeepHash: false };
    const notifyOnce = onceEach(notify);
    this.watched = new Engine(host, { ...own, Backend: "js" }, notifyOnce);
    this.fast = new Engine(host, own, notifyOnce);
    this.limits = depth || nodes ? { depth, nodes } : { depth: USUAL_DEPTHS[settings.Preset] };
  }

  /** `onSteps` hears what the search did, which is known well before the cause. */
  async run(onSteps?: (why: Why) => void): Promise<Why> {
    const real = await this.watch({ line: this.line }, []);
    const why: Why = {
      nodes: real.nodes,
      depth: real.depth,
      best: { score: real.score, san: makeSanLine(this.game.board, real.pv) },
      steps: stepsOf(this.game, this.line, real),
      continuation: [],
      rules: [],
      terms: [],
      verdict: `Snail plays ${this.nameOf(this.line, 0)}.`,
    };
    onSteps?.(why);
    return real.pv[0] === this.line[0] ? why : { ...why, ...(await this.findCause(real)) };
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await Promise.all([this.watched.close(), this.fast.close()]);
  }

  private async findCause(real: PvLine): Promise<Finding> {
    const { line } = this;
    const move = this.nameOf(line, 0);
    const hasTriedAll = real.depth > 1 || !this.limits.nodes;
    if (!real.sighting?.root && real.tableHits && hasTriedAll)
      return {
        cause: "SyzygyPath",
        verdict: `The cause is the tablebases: they rank ${move} below the best moves, so it is not searched.`,
      };

    const longer = await this.searchLonger(real);
    const isFound = longer.pv[0] === line[0];
    const { blame, answer } = await this.shieldLines(isFound ? longer.pv : []);
    const obstacle = answer ? `, as ${this.nameOf(answer, answer.length - 1)} seems to answer it` : "";
    const tooDeep = `The cause is the depth: even with no rule in the line's way, the same search passes over ${move}${obstacle}.`;
    const finding = blame ?? (isFound ? { cause: "depth", verdict: tooDeep } : await this.weighLine(real));
    const unaided = isFound
      ? `Unaided, Snail finds it at depth ${longer.depth}, after ${grouped(longer.nodes)} nodes.`
      : `Unaided, Snail does not find it by depth ${longer.depth}, in ${grouped(longer.nodes)} nodes.`;
    return {
      ...finding,
      ...(isFound && { foundAt: longer.depth }),
      verdict: `${finding.verdict} ${unaided}`,
    };
  }

  /** The first deeper iteration that has the move as its best, or else the last. */
  private async searchLonger(real: PvLine): Promise<PvLine> {
    const nodes = Math.max(LONGER_SEARCH_FACTOR * real.nodes, LEAST_LONGER_NODES);
    const isFind = (line: PvLine): boolean => line.nodes > real.nodes && line.pv[0] === this.line[0];
    return this.search(this.fast, { limits: { nodes }, settings: { IterativeDeepening: true } }, isFind);
  }

  /**
   * Searches with every rule lifted on the line. The trouble may lie past its end, so it also tries the line as a
   * `deeper` search continues it, and as it goes on after each `answer` that the opponent still seems to have.
   */
  private async shieldLines(deeper: Move[]): Promise<{ blame?: Finding; answer?: Move[] }> {
    const { game, line } = this;
    const continues = (other: Move[]): boolean =>
      other.length > line.length && line.every((move, ply) => move === other[ply]);
    const given = [line, ...[deeper].filter(continues)];
    const lines = [...given];
    let answer: Move[] | undefined;
    for (const followed of lines) {
      const { pv, sighting } = await this.watch({ line: followed }, FALLIBLE_RULES);
      if (pv[0] === line[0]) return { blame: await this.blameRules({ line: followed }, sighting!.heldBack) };
      const refutation = refutationOf(followed, sighting?.root);
      if (given.includes(followed)) answer = refutation ?? answer;
      if (deeper.length === 0 || !refutation || !continues(refutation) || lines.length === MOST_LINES)
        continue;
      const moves = [...game.moves, ...refutation];
      lines.push([
        ...refutation,
        ...(await this.search(this.fast, { moves, limits: { nodes: SIDE_LINE_NODES } })).pv,
      ]);
    }
    const shield = { line: given.at(-1)!, coversReplies: true };
    const { pv, sighting } = await this.watch(shield, FALLIBLE_RULES);
    return pv[0] === line[0] ? { blame: await this.blameRules(shield, sighting!.heldBack) } : { answer };
  }

  /**
   * Lifts the rules that stop a line, one after another, until the search plays its first move, as it does with all
   * the `suspects` lifted. Then it puts back those that were not needed.
   */
  private async blameRules(shield: Shield, suspects: Option[]): Promise<Finding> {
    const { line, coversReplies } = shield;
    let seen = await this.watch({ line }, []);
    const continuation = stepsOf(this.game, line, seen).slice(this.line.length);
    let rules: Option[] = [];
    while (seen.pv[0] !== line[0]) {
      const left = [...rulesMet(seen.sighting?.root), ...suspects, ...FALLIBLE_RULES].filter(
        (rule) => FALLIBLE_RULES.includes(rule) && !rules.includes(rule),
      );
      rules.push(left[0]);
      seen = await this.watch(shield, rules);
    }
    for (const rule of rules.slice(0, -1).toReversed()) {
      const others = rules.filter((each) => each !== rule);
      if ((await this.watch(shield, others)).pv[0] === line[0]) rules = others;
    }
    const keys = rules.toSorted((a, b) => Number(ECHOES.includes(a)) - Number(ECHOES.includes(b))).map(keyOf);
    const accomplices = keys.length > 1 ? `, with ${listed(keys.slice(1), "and")}` : "";
    const where = coversReplies ? "on this line and after the other replies along it" : "on this line alone";
    const check = `with ${keys.length > 1 ? "these" : "it"} lifted ${where}, the same search plays ${this.nameOf(line, 0)}`;
    return {
      cause: keys[0],
      rules: keys,
      continuation,
      verdict: `The cause is ${keys[0]}${accomplices}: ${check}.`,
    };
  }

  /** Searches the line's end, and the opponent's other moves on the way, each as deeply as the root was. */
  private async weighLine(real: PvLine): Promise<Finding> {
    const { game, line } = this;
    const limits = { depth: Math.max(real.depth, 1) };
    const searchAfter = async (
      ply: number,
      searchMoves?: Move[],
    ): Promise<{ ply: number; score: Score; pv: Move[] }> => {
      const moves = [...game.moves, ...line.slice(0, ply)];
      const { score, pv } = await this.search(this.fast, { moves, searchMoves, limits });
      return { ply, score: fromRoot(score, ply), pv: [...line.slice(0, ply), ...pv] };
    };
    let worst = await searchAfter(line.length);
    for (let ply = 1; ply < line.length && rankOf(worst.score) > rankOf(real.score); ply += 2) {
      const others = legalMoves(this.gameAfter(line, ply).board).filter((move) => move !== line[ply]);
      const other = others.length > 0 ? await searchAfter(ply, others) : worst;
      if (rankOf(other.score) < rankOf(worst.score)) worst = other;
    }
    const scores = `${formatScore(worst.score)}, against ${formatScore(real.score)} for ${this.nameOf(real.pv, 0)}`;
    if (rankOf(worst.score) > rankOf(real.score))
      return {
        cause: "depth",
        verdict: `The cause is the depth: led along the line, Snail scores it ${scores}.`,
      };

    if (rankOf(worst.score) === rankOf(real.score))
      return {
        cause: "evaluation",
        verdict: `Snail thinks your move as good as ${this.nameOf(real.pv, 0)}: both score ${formatScore(real.score)}, and it keeps the one that it found first.`,
      };

    const answer = worst.ply < worst.pv.length ? ` after ${this.nameOf(worst.pv, worst.ply)},` : "";
    const instead = worst.ply < line.length ? ` in place of ${this.nameOf(line, worst.ply)},` : "";
    const hasMate = worst.score.mate !== undefined || real.score.mate !== undefined;
    // What a net makes of each man shifts with every move, and would explain nothing.
    const isNet = this.settings.Evaluator === "neural";
    const recipe = chooseRecipe(
      this.host,
      isNet ? settingsWith("tapered", this.settings) : this.settings,
      () => {},
    );
    const terms = hasMate ? [] : compareEnds(recipe, game, worst.pv, real.pv);
    const source =
      isNet && terms.length > 0
        ? " The net has no terms, so the tapered evaluator's show how the two ends differ."
        : "";
    return {
      cause: "evaluation",
      terms,
      verdict: `The cause is the evaluation: even led along the line,${instead ? answer.slice(0, -1) + instead : answer} Snail scores it ${scores}.${source}`,
    };
  }

  private watch(shield: Shield, lifted: readonly Option[]): Promise<PvLine> {
    return this.search(this.watched, { limits: this.limits, watch: { ...shield, lifted } });
  }

  /** Each search starts from nothing, as it would in a new engine. It ends early at a line that `isEnough`. */
  private async search(
    engine: Engine,
    request: Omit<SearchRequest, "setup">,
    isEnough?: (line: PvLine) => boolean,
  ): Promise<PvLine> {
    let enough: PvLine | undefined;
    const onLine = (line: PvLine): void => {
      if (!enough && isEnough?.(line)) enough = line;
      if (enough) running.stop();
    };
    engine.newGame();
    const running = engine.search({ setup: this.game.start, moves: this.game.moves, onLine, ...request });
    const { line } = await running.result;
    if (this.isClosed) throw new Error("the inquiry was called off");
    return enough ?? line;
  }

  private gameAfter(line: readonly Move[], plies: number): Game {
    return new Game(this.game.start, [...this.game.moves, ...line.slice(0, plies)]);
  }

  private nameOf(line: readonly Move[], ply: number): string {
    const { board } = this.gameAfter(line, ply);
    return `${numbering(board)} ${makeSan(board, line[ply])}`;
  }
}

/** The score of a position `plies` down a line, as the side to move at the root has it. */
function fromRoot({ cp, mate }: Score, plies: number): Score {
  const sign = plies % 2 === 0 ? 1 : -1;
  if (mate === undefined) return { cp: sign * cp + 0 };
  const pliesToMate = plies + (mate > 0 ? 2 * mate - 1 : -2 * mate);
  return { mate: (mate > 0 ? sign : -sign) * Math.ceil(pliesToMate / 2) };
}

function rankOf({ cp, mate }: Score): number {
  return cp ?? Math.sign(mate) * MATE - mate;
}
