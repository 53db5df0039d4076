/** Says why a move was bad. Every claim is read off its refutation or the better line. */
import { legalMoves } from "../../chess/legal-moves";
import { squareName } from "../../chess/names";
import { numbering } from "../../chess/san";
import { Setup } from "../../chess/setup";
import { Move } from "../../core/board/move";
import { WHITE } from "../../core/board/pieces";
import type { BestLine } from "../judge";
import { centipawnsOf } from "../marks";
import { Reason, ReviewedMove } from "../types";
import { layOut, Ply } from "./line";
import { manOn } from "./men";
import { worstTerm } from "./positional";
import { listed } from "./themes";
import { Win, winsOf } from "./wins";

export interface Lesson extends Pick<ReviewedMove, "allows" | "misses" | "reason"> {
  /** How much of each line it rests on. */
  plies: { refutation: number; better: number };
}

const LONGEST_LINE = 16;

/** `setup` stands before the move. */
export function explainMove(setup: Setup, move: Move, best: BestLine, reply: BestLine): Lesson {
  const played = layOut(setup, [move, ...reply.pv.slice(0, LONGEST_LINE)]);
  const better = layOut(setup, best.pv.slice(0, LONGEST_LINE));
  const loss = centipawnsOf(best.score) + centipawnsOf(reply.score);
  const { allowed, missed } = winsOf(played, better, best.score, reply.score, loss);
  const name = `${numbering(played[0].before)} ${played[0].san}`;
  const reason =
    stalemate(name, played[0]) ?? tactical(name, allowed, missed) ?? positional(name, played, better, loss);
  return {
    allows: allowed?.themes ?? [],
    misses: missed?.themes ?? [],
    ...(reason && { reason }),
    plies: { refutation: allowed?.plies.length ?? 0, better: missed?.plies.length ?? 0 },
  };
}

function tactical(name: string, allowed?: Win, missed?: Win): Reason | undefined {
  const lets = allowed && `lets ${doers(allowed)} ${allowed.deed}${leadUp(allowed)}`;
  const misses = missed && `misses ${doers(missed)}, which would ${missed.deed}${leadUp(missed)}`;
  const isMissed = !allowed || (missed !== undefined && missed.gain > allowed.gain);
  const main = isMissed ? missed : allowed;
  if (!main) return undefined;
  const clauses = isMissed ? [misses, allowed?.themes[0] && lets] : [lets, missed?.themes[0] && misses];
  const shown = main.plies.slice(0, main.by.at(-1)! + 1);
  const arrows = [
    ...shown.map(({ from, to }, index) => ({
      from,
      to,
      role: index % 2 === 0 ? ("move" as const) : ("reply" as const),
    })),
    ...main.attacks.map(([from, to]) => ({ from, to, role: "attack" as const })),
  ];
  return {
    text: `${name} ${clauses.filter(Boolean).join(", and ")}.`,
    ...(lets && { threat: `${name} ${lets}.` }),
    kind: main.themes[0] ?? "material",
    isMissed,
    arrows: arrows.map(({ from, to, role }) => ({ from: squareName(from), to: squareName(to), role })),
    targets: main.targets.map(squareName),
  };
}

function stalemate(name: string, { after }: Ply): Reason | undefined {
  if (legalMoves(after).length > 0) return undefined;
  const king = after.kingSquare(after.sideToMove);
  const text = `${name} stalemates ${manOn(after, king)}.`;
  return { text, threat: text, kind: "stalemate", isMissed: false, arrows: [], targets: [squareName(king)] };
}

function positional(name: string, played: Ply[], better: Ply[], loss: number): Reason | undefined {
  const term = worstTerm(played, better, loss);
  if (!term) return undefined;
  const text = `${name} leaves ${term.words} than ${spoken(better[0])} does.`;
  return { text, kind: term.kind, isMissed: false, arrows: [], targets: [] };
}

function spoken({ side, san }: Ply): string {
  return side === WHITE ? san : `...${san}`;
}

function doers({ plies, by }: Win): string {
  return listed(by.map((index) => spoken(plies[index])));
}

/** The moves that come before the tactic. */
function leadUp({ plies, by: [first] }: Win): string {
  const [opening, ...rest] = plies.slice(0, first);
  return opening ? ` after ${[spoken(opening), ...rest.map(({ san }) => san)].join(" ")}` : "";
}
