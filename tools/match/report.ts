import { describeLimits } from "../shared/clock";
import { signed } from "../shared/figures";
import { MatchPlan } from "../shared/games/plan";
import { ForfeitCounts, Standings } from "./standings";
import { EloEstimate, estimateElo, sprt, SprtBounds, SprtState } from "../shared/games/statistics";

/** What `--json` prints. Scores are the first engine's. In JSON, an infinite Elo becomes null. */
export interface MatchReport {
  engines: {
    name: string;
    command: string;
    protocol: string | null;
    limits: string;
    forfeits: ForfeitCounts;
  }[];
  /** False if the match was interrupted. */
  complete: boolean;
  games: number;
  wins: number;
  draws: number;
  losses: number;
  pairs: number[];
  elo: EloEstimate | null;
  sprt: SprtState | null;
  /** The moves that engines made in this run, and the runner's own processor time for each. */
  runner: { moves: number; msPerMove: number | null };
}

export function reportOn(
  plan: MatchPlan,
  names: string[],
  standings: Standings,
  { moves, runnerMs }: { moves: number; runnerMs: number },
): MatchReport {
  const { games, wins, draws, losses, pairs } = standings;
  const state = plan.sprt ? sprt(pairs, plan.sprt) : null;
  return {
    engines: plan.engines.map((spec, engine) => ({
      name: names[engine],
      command: spec.label,
      protocol: spec.protocol ?? null,
      limits: describeLimits(spec.limits),
      forfeits: standings.forfeits[engine],
    })),
    complete: games >= plan.games || Boolean(state?.accepted),
    ...{ games, wins, draws, losses, pairs },
    elo: estimateElo(pairs) ?? null,
    sprt: state,
    runner: { moves, msPerMove: moves > 0 ? runnerMs / moves : null },
  };
}

/** One short line, for the progress bar. */
export function describeStandings(standings: Standings, bounds?: SprtBounds): string {
  const estimate = estimateElo(standings.pairs);
  const parts = [describeTally(standings)];
  if (estimate && Number.isFinite(estimate.elo)) parts.push(`Elo ${describeElo(estimate)}`);
  if (bounds) parts.push(`LLR ${sprt(standings.pairs, bounds).llr.toFixed(2)}`);
  return parts.join(", ");
}

export function describeTally({ wins, draws, losses }: Pick<Standings, "wins" | "draws" | "losses">): string {
  return `+${wins} =${draws} -${losses}`;
}

export function describeElo({ elo, low, high }: EloEstimate): string {
  const margin = (high - low) / 2;
  if (!Number.isFinite(elo)) return elo > 0 ? "no points lost" : "no points won";
  return `${signedElo(elo)} ± ${Number.isFinite(margin) ? Math.round(margin) : "∞"}`;
}

export function describeForfeits(forfeits: ForfeitCounts): string {
  const causes = Object.entries(forfeits).filter(([, count]) => count > 0);
  return causes.map(([cause, count]) => `${cause} ${count}`).join(", ") || "none";
}

export function percentScored({ games, wins, draws }: MatchReport): string {
  return `${games > 0 ? ((100 * (wins + draws / 2)) / games).toFixed(1) : 0}%`;
}

export function describeReport(report: MatchReport): string {
  const { engines, games, pairs, elo, runner } = report;
  const limits = [...new Set(engines.map((engine) => engine.limits))].join(" against ");
  const rows = [
    [
      "Games",
      `${games}${report.complete ? "" : " (interrupted)"}: ${describeTally(report)}, ${percentScored(report)}`,
    ],
  ];
  rows.push(["Pairs", `${pairs.join(" ")} (with 0, 0.5, 1, 1.5 and 2 points)`]);
  if (elo) {
    const isBounded = Number.isFinite(elo.low) || Number.isFinite(elo.high);
    rows.push([
      "Elo",
      describeElo(elo) + (isBounded ? ` (95%: ${signedElo(elo.low)} to ${signedElo(elo.high)})` : ""),
    ]);
  }
  if (report.sprt) {
    const { llr, lower, upper, elo0, elo1, accepted } = report.sprt;
    const verdict = accepted ? `${accepted} accepted` : "undecided";
    const bounds = `${lower.toFixed(2)} to ${upper.toFixed(2)}`;
    rows.push([
      "SPRT",
      `${verdict}: LLR ${llr.toFixed(2)} (${bounds}), H0 ${signedElo(elo0)}, H1 ${signedElo(elo1)} Elo`,
    ]);
  }
  rows.push([
    "Forfeits",
    engines.map(({ name, forfeits }) => `${name}: ${describeForfeits(forfeits)}`).join("; "),
  ]);
  if (runner.msPerMove !== null)
    rows.push(["Runner", `${runner.msPerMove.toFixed(2)} ms a move over ${runner.moves} moves`]);
  const title = `${engines[0].name} against ${engines[1].name} (${limits})`;
  return [title, ...rows.map(([label, text]) => `${label.padEnd(9)} ${text}`)].join("\n");
}

function signedElo(elo: number): string {
  return signed(elo).replace(/\.0$/, "").replace("Infinity", "∞");
}
