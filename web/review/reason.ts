import { Reason, ReviewedMove } from "../../engine";
import { Arrow, Board } from "../board/board";

/** On the position after the move: a tactic that it allows in red, and the better move or its tactic in blue. */
export function drawMistake(board: Board, { better, reason }: ReviewedMove): void {
  const best: Arrow[] = better && !reason?.isMissed ? [{ move: better.line[0].move, kind: "best" }] : [];
  board.point([...arrowsOf(reason), ...best], reason?.targets);
}

/** As `drawMistake`, but it gives no better move away. */
export function drawThreat(board: Board, { reason, refutation }: Partial<ReviewedMove>): void {
  if (reason?.threat && !reason.isMissed) return board.point(arrowsOf(reason), reason.targets);
  board.point(refutation?.slice(0, 1).map(({ move }) => ({ move, kind: "threat" })) ?? []);
}

function arrowsOf(reason: Reason | undefined): Arrow[] {
  const own = reason?.isMissed ? "best" : "threat";
  return (reason?.arrows ?? []).map(({ from, to, role }) => ({
    move: from + to,
    kind: role === "move" ? own : role,
  }));
}
