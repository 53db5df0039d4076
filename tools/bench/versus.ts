/** What does this switch do? The bench with and without it, side by side. */
import { printable } from "../../engine/errors/printable";
import { grouped, seconds } from "../../engine/formats/figures";
import { whyInert } from "../../engine/settings/inert";
import { SettingKey, Settings } from "../../engine/settings/table";
import { assignment } from "../../engine/settings/values";
import { table } from "../shared/figures";
import { runBench, totalsOf } from "./run";

/** Some switches multiply the nodes by thousands. Unless a depth is asked for, a search is cut off at this many times the usual. */
const MOST_EFFORT = 6;

export async function compare(
  before: Settings,
  after: Settings,
  keys: SettingKey[],
  fens: readonly string[],
  depth: number,
  isCapped: boolean,
): Promise<string> {
  const first = await runBench(before, fens, () => ({ depth }));
  const usual = totalsOf(first).nodes / first.length;
  const capAt = (index: number): number =>
    isCapped ? Math.ceil(MOST_EFFORT * Math.max(usual, first[index].nodes)) : Infinity;
  const second = await runBench(after, fens, (index) => ({ depth, nodes: capAt(index) }));

  const isCut = second.map(({ nodes }, index) => nodes >= capAt(index));
  const atLeast = (is: boolean): string => (is ? "over " : "");
  const hasMoved = second.map(({ move }, index) => move !== first[index].move);
  const rows = first.map((a, index) => {
    const b = second[index];
    const remarks = [hasMoved[index] && "another move", isCut[index] && `cut off after depth ${b.depth}`];
    const ratio = atLeast(isCut[index]) + times(b.nodes, a.nodes);
    return [
      `${index + 1}`,
      grouped(a.nodes),
      a.move,
      grouped(b.nodes),
      b.move,
      ratio,
      remarks.filter(Boolean).join(", "),
    ];
  });
  const [a, b] = [totalsOf(first), totalsOf(second)];
  const over = atLeast(isCut.includes(true));
  const label = (settings: Settings): string =>
    printable(keys.map((key) => assignment(key, settings[key])).join(" "));
  const changed = first.flatMap(({ fen, move }, index) =>
    hasMoved[index] ? [`${`${index + 1}`.padStart(4)}  ${move} became ${second[index].move} in ${fen}`] : [],
  );
  return [
    ...table([
      [`Depth ${depth}`, label(before), "", label(after), "", "Ratio", ""],
      undefined,
      ...rows,
      undefined,
      ["Nodes", grouped(a.nodes), "", grouped(b.nodes), "", over + times(b.nodes, a.nodes), ""],
      [
        "Seconds",
        seconds(a.milliseconds),
        "",
        seconds(b.milliseconds),
        "",
        over + times(b.milliseconds, a.milliseconds),
        "",
      ],
    ]),
    "",
    `The move changed in ${changed.length} of ${first.length} positions${changed.length > 0 ? ":" : "."}`,
    ...changed,
    ...keys.flatMap((key) => remarkOn(key, before, after)),
    ...(over ? [`To let every search finish, name the depth: snail bench ${depth} --versus ...`] : []),
  ].join("\n");
}

function times(part: number, whole: number): string {
  return whole > 0 ? (part / whole).toFixed(2) : "-";
}

function remarkOn(key: SettingKey, before: Settings, after: Settings): string[] {
  if (before[key] === after[key]) return [printable(`${assignment(key, after[key])} was already in force.`)];
  const reason = whyInert(after, key);
  return reason ? [`${key} has no effect here: ${reason}.`] : [];
}
