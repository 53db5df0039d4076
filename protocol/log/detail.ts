/** What `LogDetail` adds under a move: its iterations, and what the rules of the search did. */
import { Board } from "../../engine/core/board/board";
import { Counter } from "../../engine/core/search/counters";
import { Option } from "../../engine/core/search/options";
import { grouped } from "../../engine/formats/figures";
import { MOVE_WIDTH } from "../../engine/formats/log";
import { settingsInForce } from "../../engine/runtime/levels";
import { SearchResult } from "../../engine/runtime/search-types";
import { whyInert } from "../../engine/settings/inert";
import { SETTING_KEYS, Settings, SETTINGS } from "../../engine/settings/table";
import { iterationRow } from "./format";

const RULES_PER_LINE = 4;

/** `board` stands before the move. */
export function detailLines(board: Board, { detail }: SearchResult, chosen: Settings): string[] {
  if (!detail) return [];
  const settings = settingsInForce(chosen);
  const { iterations, counts, nodes } = detail;
  const acted = counts.slice(Counter.Count);
  const share = (part: number, whole: number): string =>
    `${grouped(part)} (${((100 * part) / Math.max(whole, 1)).toFixed(1)}%)`;
  const [probes, passes, cutoffs] = [Counter.HashProbes, Counter.NullMoves, Counter.Cutoffs].map(
    (whole) => counts[whole],
  );
  const totals = {
    hash: `${grouped(probes)} probes, ${share(counts[Counter.HashHits], probes)} hits, ${share(acted[Option.Hash], probes)} cut-offs`,
    "null move":
      `${grouped(passes)} tried, ${share(acted[Option.NullMove], passes)} cut off, ` +
      `${share(acted[Option.NullVerification], passes)} refuted by verification`,
    repeats: `${grouped(acted[Option.IID])} IID searches, ${grouped(counts[Counter.Researches])} NegaScout re-searches`,
    quiescence: `${share(acted[Option.Quiescence], nodes)} of the nodes`,
    ordering: `${grouped(cutoffs)} cut-offs, ${share(counts[Counter.FirstMoveCutoffs], cutoffs)} on the first move`,
  };
  const rules = SETTING_KEYS.flatMap((key) => {
    const { search } = SETTINGS[key];
    const isOn = settings[key] === true && search !== undefined && !whyInert(settings, key);
    return isOn && search !== Option.Syzygy50MoveRule ? `${key} ${grouped(acted[search])}` : [];
  });
  const lines = Object.entries(totals);
  for (let first = 0; first < rules.length; first += RULES_PER_LINE)
    lines.push([first === 0 ? "rules" : "", rules.slice(first, first + RULES_PER_LINE).join(", ")]);
  return [
    ...iterations.map((line) => iterationRow(board, line)),
    ...lines.map(([name, text]) => `  ${name}`.padEnd(MOVE_WIDTH) + text),
  ];
}
