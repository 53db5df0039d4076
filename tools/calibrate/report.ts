import { signed, table } from "../shared/figures";
import { Comparison, Prediction } from "./comparison";
import { Nudging } from "./nudge";

/** What `--json` prints. */
export interface Calibration {
  file: string;
  games: number;
  /** Games that could not be read, and games without a result. */
  skippedGames: number;
  unfinishedGames: number;
  selfPlayGames: number;
  /** Ctrl-C came before the end of the file. */
  isPartial: boolean;
  positions: number;
  /** The standard deviation of the real scores, which one guess for every position would have as its error. */
  realDeviation: number;
  samplingError: number;
  outliersDropped: boolean;
  evaluators: Comparison[];
  nudging?: Nudging & { file: string };
}

/** Where the results come from, in a line that goes on everything made from them. */
export function describeSource({ file, games, selfPlayGames, isPartial, positions }: Calibration): string {
  const kind = selfPlayGames === games ? "self-play games" : "games";
  const share = selfPlayGames > 0 && selfPlayGames < games ? ` (${selfPlayGames} of them self-play)` : "";
  const count = `${positions} quiet position${positions === 1 ? "" : "s"}`;
  return `${count} from ${isPartial ? "the first " : ""}${games} ${kind}${share} in ${file}`;
}

export function describeNudging({ tried, kept, fitted, heldOut }: Nudging): string {
  const change = ({ before, after }: Nudging["fitted"]): string =>
    `from ${before.toFixed(2)} to ${after.toFixed(2)}`;
  return (
    `Kept ${kept} of ${tried} nudges. The RMS error went ${change(fitted)} on the ${fitted.positions} ` +
    `positions fitted, and ${change(heldOut)} on the ${heldOut.positions} held out.`
  );
}

export function formatReport(calibration: Calibration): string {
  const { skippedGames, unfinishedGames, selfPlayGames, evaluators, nudging } = calibration;
  const lines = [`${describeSource(calibration)}.`];
  if (skippedGames + unfinishedGames > 0) {
    lines.push(`Games left out: ${skippedGames} unreadable, ${unfinishedGames} without a result.`);
  }
  if (selfPlayGames > 0)
    lines.push("Self-play shows how an engine fares against itself, not how masters do.");
  lines.push(
    "Errors are White's real score less the predicted one, in percentage points.",
    "",
    ...table([
      ["Evaluator", "Positions", "Mean", "Deviation", "RMS", "Outliers"],
      ...evaluators.map(({ evaluator, counted, errors, positions }) => [
        evaluator,
        String(counted),
        signed(errors.mean, 2),
        errors.standardDeviation.toFixed(2),
        errors.rootMeanSquare.toFixed(2),
        String(outliersOf(positions).length),
      ]),
    ]),
    "",
    `One guess for every position would deviate by ${calibration.realDeviation.toFixed(2)}, ` +
      `and a perfect evaluator by ${calibration.samplingError.toFixed(2)} through chance.`,
    ...evaluators.flatMap((comparison) => listOutliers(comparison, calibration.outliersDropped)),
  );
  if (nudging) {
    const advice = `To play with it, set Evaluator to ${evaluators[0].evaluator} and WeightsFile to that.`;
    lines.push("", describeNudging(nudging), `Wrote ${nudging.file}. ${advice}`);
  }
  return lines.join("\n");
}

function outliersOf(positions: Prediction[]): Prediction[] {
  return positions.filter(({ isOutlier }) => isOutlier).sort((a, b) => Math.abs(b.error) - Math.abs(a.error));
}

function listOutliers({ evaluator, positions }: Comparison, areDropped: boolean): string[] {
  const outliers = outliersOf(positions);
  if (outliers.length === 0) return [];
  const [head, ...rows] = table([
    ["Error", "Real", "Predicted", "cp", "Games"],
    ...outliers.map(({ error, real, predicted, centipawns, games }) => [
      signed(error),
      `${real.toFixed(1)}%`,
      `${predicted.toFixed(1)}%`,
      signed(centipawns, 0),
      String(games),
    ]),
  ]);
  return [
    "",
    `Outliers of ${evaluator}, ${areDropped ? "dropped from" : "included in"} the figures above:`,
    `${head}  Position`,
    ...rows.map((row, index) => `${row}  ${outliers[index].fen}`),
  ];
}
