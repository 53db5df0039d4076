/** One player's summary, as text. */
import { printable } from "../../engine/errors/printable";
import { sum } from "../../engine/formats/figures";
import { mean } from "../../engine/review/accuracy";
import { MARK_NAMES } from "../../engine/review/marks";
import { PlayerSummary, Tally } from "../../engine/review/types";
import { table } from "../shared/figures";
import { LONGEST_NAME, MARK_TITLES } from "./report";

const MOST_PERIODS = 10;
const MOST_OPENINGS = 8;
const ACCURACY_PER_BLOCK = 4;

export function describeSummary(summary: PlayerSummary): string {
  const { player, accuracy, total, costliest, games, byKind, byPhase, byOpening, byClock } = summary;
  const openings =
    byOpening.length > MOST_OPENINGS ? `The ${MOST_OPENINGS} costliest openings` : "By opening";
  const parts = [
    [
      `${printable(player, LONGEST_NAME)}: ${counted(games.length, "game")}, ${counted(total.moves, "move")}, accuracy ${accuracy.toFixed(1)}%`,
    ],
    costliest.length > 0 ? ["What costs most", ...costliest.flatMap(lesson)] : [],
    overTime(games),
    tallyTable("By kind", byKind.length > 0 ? [...byKind, total] : [], false),
    tallyTable("By phase", byPhase),
    tallyTable(openings, byOpening.slice(0, MOST_OPENINGS)),
    tallyTable("By time left", byClock),
    ["Cost is the expected score that the marked moves lost; 100 points turn a win into a loss."],
  ];
  return parts
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join("\n"))
    .join("\n\n");
}

function lesson({ name, marks, cost, worst }: Tally, index: number): string[] {
  const head = `${index + 1}. ${name}: ${counted(sum(Object.values(marks)), "move")}, ${cost.toFixed(0)} points`;
  return worst ? [head, `   Game ${worst.game}: ${worst.text}`] : [head];
}

/** Many games are taken in runs of about equal length. */
function overTime(games: PlayerSummary["games"]): string[] {
  const count = Math.min(games.length, MOST_PERIODS);
  const edge = (index: number): number => Math.round((index * games.length) / count);
  const runs = Array.from({ length: count }, (_, index) => games.slice(edge(index), edge(index + 1)));
  const accuracies = runs.map((run) => mean(run.map(({ accuracy }) => accuracy)));
  const [head, ...rows] = table([
    ["Over time", "Games", "Accuracy"],
    ...runs.map(([{ date, number }, ...more], index) => [
      `${more.length > 0 ? "From game" : "Game"} ${number}${date ? `, ${date}` : ""}`,
      String(more.length + 1),
      `${accuracies[index].toFixed(1)}%`,
    ]),
  ]);
  return [
    head,
    ...rows.map((row, index) => `${row}  ${"#".repeat(Math.round(accuracies[index] / ACCURACY_PER_BLOCK))}`),
  ];
}

function tallyTable(title: string, tallies: readonly Tally[], hasRate = true): string[] {
  if (tallies.length === 0) return [];
  return table([
    [title, ...MARK_TITLES, "Cost", ...(hasRate ? ["Moves", "Cost a move"] : [])],
    ...tallies.map(({ name, moves, marks, cost }) => [
      name,
      ...MARK_NAMES.map((mark) => String(marks[mark])),
      cost.toFixed(0),
      ...(hasRate ? [String(moves), (cost / moves).toFixed(1)] : []),
    ]),
  ]);
}

function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
