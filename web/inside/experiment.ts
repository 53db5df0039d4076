import { Position, Profile, RatedLine, SettingValues } from "../../engine";
import { element, fill, labelled, select, table } from "../shared/dom";
import { engineWith, settle } from "../shared/engine";
import { count, forWhite, scoreText, Side } from "../shared/notation";
import { restore, store } from "../shared/storage";
import { effortChart } from "./effort";
import { OwnSettings } from "./own-settings";

/** Each takes well under a second in most positions. */
const USUAL_DEPTHS: Record<string, number> = { bare: 5, classic: 7, modern: 12 };
const DEPTHS = Object.fromEntries(Array.from({ length: 24 }, (_, index) => [index + 1, String(index + 1)]));
/** Without its rules a search may take hours to reach the depth. */
const MOST_SECONDS = 8;

export interface Trial {
  name: string;
  /** What was searched, and how. */
  key: string;
  /** With the nodes and time of the whole search. */
  best?: RatedLine;
  profile?: Profile;
  end?: "reached" | "timed out";
}

/** Searches one position to one depth, with the preset alone and with the user's changes. */
export class Experiment {
  readonly depthField: HTMLElement;
  /** A phone has room to keep only this in sight. */
  readonly verdict = element("p", { class: "verdict", "aria-live": "polite" });
  private readonly figures = element("div");
  private readonly chart = element("div");
  readonly element = element("div", { class: "experiment" }, this.figures, this.chart);
  private readonly depthChoice: HTMLSelectElement;
  /** By preset. */
  private readonly depths = { ...USUAL_DEPTHS, ...restore<Record<string, number>>("depths", Object.keys) };
  /** Each stays until its search would be another. */
  private trials: Trial[] = [];

  constructor(
    private readonly own: OwnSettings,
    onChange: () => void,
  ) {
    this.depthChoice = select(DEPTHS, "1", (depth) => {
      store("depths", Object.assign(this.depths, { [own.preset]: Number(depth) }));
      onChange();
    });
    this.depthField = labelled("Depth", this.depthChoice);
  }

  get depth(): number {
    return this.depths[this.own.preset] ?? USUAL_DEPTHS.classic;
  }

  /** Gives the trial under the user's settings. */
  async run(position: Position, turn: Side, signal: AbortSignal): Promise<Trial> {
    const { preset, forTrial, changed } = this.own;
    this.depthChoice.value = String(this.depth);
    const settings = [{ Preset: preset, KeepHash: false }, ...(changed.length > 0 ? [forTrial] : [])];
    const trials = (this.trials = settings.map((each, index): Trial => {
      const name = index === 0 ? preset : "yours";
      const key = JSON.stringify([name, each, this.depth, position]);
      return this.trials.find((trial) => trial.key === key && trial.end) ?? { name, key };
    }));
    const show = (): void => {
      const rows = [trials[0], trials.at(1) ?? { name: "yours", key: "" }].map((trial) =>
        figuresOf(trial, turn),
      );
      fill(this.figures, table(["", "Move", "Score", "Depth", "Nodes", "Time"], rows));
    };
    show();
    fill(this.verdict, "Searching…");
    this.chart.classList.add("stale");
    for (const [index, trial] of trials.entries())
      if (!trial.end) await this.search(settings[index], position, trial, show, signal);
    fill(this.verdict, verdictOf(trials[0], trials.at(1)));
    fill(
      this.chart,
      trials.every(({ profile }) => profile) && effortChart(trials.map(({ profile }) => profile!)),
    );
    this.chart.classList.remove("stale");
    return trials.at(-1)!;
  }

  private async search(
    settings: SettingValues,
    position: Position,
    trial: Trial,
    show: () => void,
    stopped: AbortSignal,
  ): Promise<void> {
    await settle(stopped);
    const engine = engineWith(settings);
    engine.newGame();
    // Not `moveTime`, under which a search deepens step by step even with IterativeDeepening off.
    const deadline = AbortSignal.timeout(MOST_SECONDS * 1000);
    const either = new AbortController();
    for (const each of [stopped, deadline]) each.addEventListener("abort", () => either.abort(each.reason));
    const { signal } = either;
    const onProfile = (profile: Profile): void => void (signal.aborted || (trial.profile = profile));
    try {
      for await (const line of engine.analyse({ ...position, depth: this.depth, onProfile, signal })) {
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
