import { Profile } from "../../engine";
import { Child, element } from "../shared/dom";
import { count, plural } from "../shared/notation";

const FEW = 4;

/** Where the nodes went: a bar for each of the costliest first moves, under each of the searches, on one scale. */
export function effortChart(profiles: readonly Profile[]): Child {
  const nodesBy = profiles.map(({ moves }) => new Map(moves.map(({ san, nodes }) => [san, nodes])));
  const nodesOf = (sans: string[]): number[] =>
    nodesBy.map((each) => sans.reduce((sum, san) => sum + (each.get(san) ?? 0), 0));
  const most = (san: string): number => Math.max(...nodesOf([san]));
  const sans = [...(nodesBy[0]?.keys() ?? [])].sort((a, b) => most(b) - most(a));
  if (sans.length === 0) return undefined;
  const rest = sans.splice(FEW);
  const rows: [string, number[]][] = sans.map((san) => [san, nodesOf([san])]);
  if (rest.length > 0) rows.push([plural(rest.length, "other"), nodesOf(rest)]);
  const quiescence = profiles.map(({ rules }) => rules.Quiescence ?? 0);
  const longest = Math.max(1, ...quiescence, ...rows.flatMap(([, values]) => values));
  const bars = ([name, values]: [string, number[]]): Child[] => [
    element("dt", {}, name),
    element(
      "dd",
      {},
      ...values.map((nodes) => element("div", { style: `--share: ${nodes / longest}` }, count(nodes))),
    ),
  ];
  return element(
    "figure",
    { class: "spent" },
    element("figcaption", { class: "quiet" }, "Nodes spent on each first move"),
    element("dl", {}, ...rows.flatMap(bars)),
    element("p", { class: "quiet" }, "Of all those, spent on captures past the depth"),
    element("dl", {}, ...bars(["Quiescence", quiescence])),
  );
}
