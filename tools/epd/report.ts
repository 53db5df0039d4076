import { printable } from "../../engine/errors/printable";
import { pawns } from "../../engine/formats/figures";
import { formatDuration } from "../shared/progress";
import { MATE_FAULTS, Verdict } from "./judge";

/** An STS id is "STS(v4.0) Square Vacancy.017". The number decides, since one theme's name varies. */
const STS_THEME = /^STS\(v(\d+)[^)]*\) *(.*?)\.?\d*$/;

interface Points {
  scored: number;
  most: number;
}

/** What `--json` prints, before the results of the positions. */
export interface Summary {
  /** False if the run was interrupted. */
  complete: boolean;
  /** The rating that the settings held the search to, if they did. */
  weakenedTo?: number;
  positions: number;
  solved: number;
  skipped: number;
  nodes: number;
  /** Of all searches together, in milliseconds. */
  time: number;
  points?: Points & { themes: (Points & { name: string })[] };
  /** Each is a count of positions. */
  mates: { known: number; found: number; claimed: number; faults: Record<string, number> };
}

export function summarise(
  verdicts: readonly Verdict[],
  run: Pick<Summary, "skipped" | "complete" | "weakenedTo">,
): Summary {
  const sum = (part: (verdict: Verdict) => number | boolean | undefined): number =>
    verdicts.reduce((total, verdict) => total + Number(part(verdict) ?? 0), 0);
  const points = { scored: sum(({ points }) => points?.scored), most: sum(({ points }) => points?.most) };
  const faults = MATE_FAULTS.map((fault) => [fault, sum(({ mateFaults }) => mateFaults.includes(fault))]);
  return {
    complete: run.complete,
    weakenedTo: run.weakenedTo,
    positions: verdicts.length,
    solved: sum(({ solved }) => solved),
    skipped: run.skipped,
    nodes: sum(({ nodes }) => nodes),
    time: sum(({ time }) => time),
    ...(points.most > 0 && { points: { ...points, themes: pointsByTheme(verdicts) } }),
    mates: {
      known: sum(({ knownMate }) => knownMate !== undefined),
      found: sum(({ knownMate }) => knownMate?.found),
      claimed: sum(({ claimsMate }) => claimsMate),
      faults: Object.fromEntries(faults),
    },
  };
}

function pointsByTheme(verdicts: readonly Verdict[]): (Points & { name: string })[] {
  const themes = new Map<number, Points & { name: string }>();
  for (const { id, points } of verdicts) {
    const [, number, name] = STS_THEME.exec(id) ?? [];
    if (!number || !points) continue;
    const theme = themes.get(Number(number)) ?? { name: `${number} ${name}`, scored: 0, most: 0 };
    theme.scored += points.scored;
    theme.most += points.most;
    themes.set(Number(number), theme);
  }
  return [...themes].sort(([a], [b]) => a - b).map(([, theme]) => theme);
}

export function describeVerdict(verdict: Verdict, idWidth: number): string {
  const { id, solved, move, score, depth, points, solvedAt, wanted, mateFaults } = verdict;
  return [
    printable(id).padEnd(idWidth),
    solved ? "solved" : "missed",
    move.padEnd(7),
    (score.mate === undefined ? pawns(score.cp) : `#${score.mate}`).padStart(6),
    `depth ${String(depth).padEnd(2)}`,
    ...(points ? [`${points.scored}/${points.most} points`.padStart(12)] : []),
    solvedAt ? `since depth ${solvedAt.depth}, ${solvedAt.time} ms` : wanted,
    ...mateFaults.map((fault) => `FALSE MATE: ${fault}`),
  ].join("  ");
}

export function describeSummary(summary: Summary): string {
  const { complete, positions, solved, skipped, nodes, time, points, mates } = summary;
  const lines = (points?.themes ?? []).map(
    ({ name, scored, most }) => `${share(scored, most).padStart(22)}  ${printable(name)}`,
  );
  if (!complete) lines.push("Interrupted. These are the positions that were finished.");
  if (summary.weakenedTo !== undefined) lines.push(describeWeakening(summary.weakenedTo));
  lines.push(`Solved ${share(solved, positions)}, in ${nodes} nodes and ${formatDuration(time / 1000)}`);
  if (points) lines.push(`Points ${share(points.scored, points.most)}`);
  if (mates.known > 0) lines.push(`Known mates found, at any length: ${share(mates.found, mates.known)}`);
  if (mates.claimed > 0) {
    const faults = Object.entries(mates.faults).map(([fault, count]) => `${fault} ${count}`);
    lines.push(`Mates claimed ${mates.claimed}: ${faults.join(", ")}`);
  }
  if (skipped > 0) lines.push(`Skipped ${skipped} bad line${skipped === 1 ? "" : "s"}`);
  return lines.join("\n");
}

export function describeWeakening(elo: number): string {
  return `Weakened to about ${elo} Elo by Level or LimitStrength; at full strength Snail solves more`;
}

function share(part: number, whole: number): string {
  return `${part} of ${whole} (${((100 * part) / Math.max(1, whole)).toFixed(1)}%)`;
}
