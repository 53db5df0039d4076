import { Move } from "../../core/board/move";
import { Finding } from "../../core/search/move-scorer";
import type { Core } from "../backend";

/** What `MoveScorer` found: `Finding.Count` numbers for each legal move. */
export type Findings = Int16Array;

/** For the position that is set up on the core. */
export function findingsOf(core: Pick<Core, "scoreMoves" | "finding">): Findings {
  const findings = new Int16Array(core.scoreMoves() * Finding.Count);
  for (let index = 0; index < findings.length; index++) findings[index] = core.finding(index);
  return findings;
}

export function movesIn(findings: Findings): Move[] {
  const moves: Move[] = [];
  for (let at = Finding.Move; at < findings.length; at += Finding.Count) moves.push(findings[at] & 0xffff);
  return moves;
}
