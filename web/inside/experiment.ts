import { Position, RatedLine, SettingValues } from "../../engine";
import { element, fill, labelled, select, table } from "../shared/dom";
import { engineWith, settle } from "../shared/engine";
import { count, forWhite, scoreText, Side } from "../shared/notation";
import { OwnSettings } from "./own-settings";

/** Each takes well under a second in most positions. */
const USUAL_DEPTHS: Record<string, number | undefined> = { bare: 5, classic: 7, modern: 12 };
const DEEPEST = 24;
/** Without its rules a search may take hours to reach the depth. */
const MOST_SECONDS = 8;

interface Trial {
  name: string;
  /** With the nodes and time of the whole search. */
  best?: RatedLine;
  end?: "reached" | "timed out";
}

/** Each trial starts from an empty hash table, or its nodes would depend on the trials before it. */
export function trialSettings(settings: SettingValues): SettingValues {
  return { ...settings, KeepHash: false };
}

/** Searches one position to one depth, with the preset alone and with the user's changes. */
export class Experiment {
  readonly depthField: HTMLElement;
  private readonly figures = element("div");
  private readonly verdict = element("p", { class: "verdict", "aria-live": "polite" });
  readonly element = element("div", { class: "experiment" }, this.figures, this.verdict);
  private readonly depth: HTMLSelectElement;
  private preset?: string;
  /** The preset's trial stays while switches are flipped. */
  private baseline?: { key: string; trial: Trial };

  constructor(
    private readonly own: OwnSettings,
    onChange: () => void,
  ) {
    const depths = Array.from({ length: DEEPEST }, (_, index) => String(index + 1));
    this.depth = select(Object.fromEntries(depths.map((depth) => [depth, depth])), "1", onChange);
    this.depthField = labelled("Depth", this.depth);
  }

  /** Gives the best line under the user's settings. */
  async run(position: Position, turn: Side, signal: AbortSignal): Promise<RatedLine | undefined> {
    const { preset, inPage, changed } = this.own;
    if (preset !== this.preset) this.depth.value = String(USUAL_DEPTHS[preset] ?? this.depth.value);
    this.preset = preset;
    const key = JSON.stringify([preset, this.depth.value, position]);
    if (this.baseline?.key !== key || !this.baseline.trial.end)
      this.baseline = { key, trial: { name: preset } };
    const plain = this.baseline.trial;
    const mine: Trial = { name: "yours" };
    const isChanged = changed.length > 0;
    const show = (): void => {
      const rows = [plain, mine].map((trial) => figuresOf(trial, turn));
      fill(this.figures, table(["", "Move", "Score", "Depth", "Nodes", "Time"], rows));
    };
    show();
    fill(this.verdict, "Searching…");
    if (!plain.end) await this.search({ Preset: preset }, position, plain, show, signal);
    if (isChanged) await this.search(inPage, position, mine, show, signal);
    fill(this.verdict, verdictOf(plain, isChanged ? mine : undefined));
    return (isChanged ? mine : plain).best;
  }

  private async search(
    settings: SettingValues,
    position: Position,
    trial: Trial,
    show: () => void,
    stopped: AbortSignal,
  ): Promise<void> {
    await settle(stopped);
    const engine = engineWith(trialSettings(settings));
    engine.newGame();
    // Not `moveTime`, under which a search deepens step by step even with IterativeDeepening off.
    const deadline = AbortSignal.timeout(MOST_SECONDS * 1000);
    const either = new AbortController();
    for (const each of [stopped, deadline]) each.addEventListener("abort", () => either.abort(each.reason));
    const { signal } = either;
    try {
      for await (const line of engine.analyse({ ...position, depth: Number(this.depth.value), signal })) {
        trial.best = { ...(line.rank === 1 ? line : trial.best!), nodes: line.nodes, time: line.time };
        show();
      }
      trial.end = "reached";
    } catch (error) {
      if (stopped.aborted || !deadline.aborted) throw error;
      trial.end = "timed out";
    }
    stopped.throwIfAborted();
  }
}

function figuresOf({ name, best }: Trial, turn: Side): string[] {
  if (!best) return [name, "–", "–", "–", "–", "–"];
  const { san, score, depth, nodes, time } = best;
  const seconds = `${(time / 1000).toFixed(2)}\u00a0s`;
  return [name, san[0], scoreText(forWhite(score, turn)), String(depth), count(nodes), seconds];
}

function verdictOf(plain: Trial, mine?: Trial): string {
  if (plain.end === "timed out" || mine?.end === "timed out")
    return `Stopped after ${MOST_SECONDS} seconds. Try a lower depth.`;
  if (!plain.best) return "There is no move to search here.";
  if (!mine?.best) return "Flip a switch to see what it does.";
  const ratio = mine.best.nodes / plain.best.nodes;
  if (ratio === 1) return "The same nodes: this search is unchanged.";
  if (Math.abs(ratio - 1) < 0.001) return "Nearly the same nodes.";
  if (ratio >= 2) return `Yours searches ${ratio.toFixed(1)} times the nodes.`;
  return `Yours searches ${Math.abs(100 * ratio - 100).toFixed(1)}% ${ratio > 1 ? "more" : "fewer"} nodes.`;
}
