/** Says why a move was bad. Every claim is read off its refutation or the better line. */
import { legalMoves } from "../../chess/legal-moves";
import { squareName } from "../../chess/names";
import { numbering } from "../../chess/san";
import { Setup } from "../../chess/setup";
import { Move } from "../../core/board/move";
import { WHITE } from "../../core/board/pieces";
import { listed } from "../../formats/figures";
import type { BestLine } from "../judge";
import { centipawnsOf } from "../marks";
import { Reason, ReviewedMove } from "../types";
import { layOut, Ply } from "./line";
import { manOn } from "./men";
import { worstTerm } from "./positional";
import { Win, winsOf } from "./wins";

export interface Lesson extends Pick<ReviewedMove, "allows" | "misses" | "reason"> {
  /** How much of each line it rests on. */
  plies: { refutation: number; better: number };
}

const LONGEST_LINE = 16;
/** More arrows than these are hard to read. */
const MOST_DRAWN_PLIES = 3;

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
  const [lets, misses] = [allowed && allowing(allowed), missed && missing(missed)];
  const isMissed = !allowed || (missed !== undefined && missed.gain > allowed.gain);
  const main = isMissed ? missed : allowed;
  if (!main) return undefined;
  const clauses = isMissed ? [misses, allowed?.themes[0] && lets] : [lets, missed?.themes[0] && misses];
  const arrows = [
    ...drawnPlies(main).map(({ from, to, side }) => ({
      from,
      to,
      role: side === main.plies[0].side ? ("move" as const) : ("reply" as const),
    })),
    ...main.attacks.map(([from, to]) => ({ from, to, role: "attack" as const })),
  ];
  return {
    text: `${name} ${clauses.filter(Boolean).join(", and ")}.`,
    ...(lets && { threat: `${name} ${lets}.` }),
    kind: main.kind,
    isMissed,
    arrows: arrows.map(({ from, to, role }) => ({ from: squareName(from), to: squareName(to), role })),
    targets: main.targets.map(squareName),
  };
}

/** A short line whole. Of a long one, the first move and the last of those that do the deed. */
function drawnPlies({ plies, by, until = by.at(-1)!, targets }: Win): Ply[] {
  const told = plies.slice(0, until + 1);
  if (told.length <= MOST_DRAWN_PLIES) return told;
  const [first, ...deeds] = told.filter(
    ({ to }, index) => index % 2 === 0 && ([0, until, ...by].includes(index) || targets.includes(to)),
  );
  return [first, ...deeds.slice(1 - MOST_DRAWN_PLIES)];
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

function spokenLine([first, ...rest]: readonly Ply[]): string {
  return [spoken(first), ...rest.map(({ san }) => san)].join(" ");
}

function after(plies: readonly Ply[]): string {
  return plies.length > 0 ? ` after ${spokenLine(plies)}` : "";
}

function allowing({ plies, by, until = 0, deed }: Win): string {
  const others = by[0] > 0 ? plies.slice(0, by[0]) : plies.slice(1, until + 1);
  return `lets ${listed(by.map((index) => spoken(plies[index])))} ${deed}${after(others)}`;
}

/** It starts with the move that should have been played. */
function missing({ plies, by, until = 0, deed }: Win): string {
  const moves =
    by[0] > 0 ? spokenLine(plies.slice(0, by[0] + 1)) : listed(by.map((index) => spoken(plies[index])));
  return `misses ${moves}, which would ${deed}${after(plies.slice(1, until + 1))}`;
}
