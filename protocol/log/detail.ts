/** What `LogDetail` adds under a move: its iterations, and what the rules of the search did. */
import { Board } from "../../engine/core/board/board";
import { Counter } from "../../engine/core/search/counters";
import { grouped } from "../../engine/formats/figures";
import { SearchResult } from "../../engine/runtime/search-types";
import { iterationRow, MOVE_WIDTH } from "./format";

/** `board` stands before the move. */
export function detailLines(board: Board, { detail }: SearchResult): string[] {
  if (!detail) return [];
  const { iterations, counts, nodes } = detail;
  const count = (counter: Counter): string => grouped(counts[counter]);
  const share = (counter: Counter, whole: number): string =>
    `${count(counter)} (${((100 * counts[counter]) / Math.max(whole, 1)).toFixed(1)}%)`;
  const [probes, passes, cutoffs] = [Counter.HashProbes, Counter.NullMoves, Counter.Cutoffs].map(
    (whole) => counts[whole],
  );
  const rules = {
    hash: `${grouped(probes)} probes, ${share(Counter.HashHits, probes)} hits, ${share(Counter.HashCutoffs, probes)} cut-offs`,
    "null move":
      `${grouped(passes)} tried, ${share(Counter.NullCutoffs, passes)} cut off, ` +
      `${share(Counter.NullRefutations, passes)} refuted by verification`,
    repeats: `${count(Counter.IidSearches)} IID searches, ${count(Counter.Researches)} NegaScout re-searches`,
    depth: `${count(Counter.Extensions)} extensions, ${count(Counter.Reductions)} reductions`,
    quiescence: `${share(Counter.QuiescenceNodes, nodes)} of the nodes`,
    ordering: `${grouped(cutoffs)} cut-offs, ${share(Counter.FirstMoveCutoffs, cutoffs)} on the first move`,
  };
  return [
    ...iterations.map((line) => iterationRow(board, line)),
    ...Object.entries(rules).map(([name, text]) => `  ${name}`.padEnd(MOVE_WIDTH) + text),
  ];
}
