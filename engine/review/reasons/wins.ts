/** What the refutation wins for the opponent, and what the better line would have won for the mover. */
import { typeName } from "../../chess/names";
import { Score } from "../../chess/score";
import { opponent, PAWN } from "../../core/board/pieces";
import { countBits } from "../../core/platform";
import { listed } from "../../formats/figures";
import { PlainGain, Theme } from "../types";
import { Payoff, payoffOf, Ply } from "./line";
import { leadOf, manOn, WORTH } from "./men";
import { isMate, movesUpTo, Tactic, tacticsIn } from "./themes";

/** With the tactic that best explains it. */
export interface Win extends Tactic {
  plies: Ply[];
  /** In pawns; infinite for a mate. */
  gain: number;
  themes: Theme[];
  kind: Theme | PlainGain;
}

/** In moves. A longer mate is not spelled out. */
const LONGEST_TOLD_MATE = 3;
/** In pawns: less than this is seldom the point of a line. */
const CLEAR_GAIN = 2;
/** A pawn won with no tactic does not explain a loss of more centipawns than this. */
const MOST_LOSS_PER_PAWN = 400;
/** With no more men than these, any pawn may decide the game. */
const FEW_MEN = 10;
const NUMBERS = ["two", "three", "four", "five", "six", "seven", "eight"];

/** `played` is the move and then its refutation. `loss` is in centipawns. */
export function winsOf(
  [move, ...refutation]: Ply[],
  better: Ply[],
  best: Score,
  reply: Score,
  loss: number,
): { allowed?: Win; missed?: Win } {
  // A capture that is answered on its square is half of a trade, and taking back wins nothing.
  const trade = move.victim && refutation[0]?.to === move.to ? move : undefined;
  let [allowed, missed] = [mateIn(refutation, reply, trade), mateIn(better, best)];
  if (refutation.length === 0) return { missed };
  const start = leadOf(move.before, move.side);
  const held = trade ? start : leadOf(move.after, move.side);
  const [ours, theirs] = [payoffOf(better, start + CLEAR_GAIN), payoffOf(refutation, CLEAR_GAIN - held)];
  const [hoped, left] = [ours.lead, -theirs.lead];
  if (left < hoped || (left < start && !losesTheSame(theirs, better)))
    allowed ??= materialWin(theirs, held - left, loss, trade);
  // A capture that was made anyway is not missed.
  if (left < hoped && !(move.victim && hoped <= leadOf(move.after, move.side) && takesTheSame(move, ours)))
    missed ??= materialWin(ours, hoped - start, loss);
  return { allowed, missed };
}

function victimSlot({ before, victim, victimSquare }: Ply): number | undefined {
  return victim ? before.slotOn(victimSquare) : undefined;
}

/** A man that is lost either way was not lost by this move. */
function losesTheSame({ plies }: Payoff, better: Ply[]): boolean {
  return better.some((ply) => ply.victim && victimSlot(ply) === victimSlot(plies.at(-1)!));
}

function takesTheSame(move: Ply, { plies }: Payoff): boolean {
  return plies.some((ply) => victimSlot(ply) === victimSlot(move));
}

function mateIn(line: Ply[], { mate = 0 }: Score, trade?: Ply): Win | undefined {
  if (mate <= 0 || line.length === 0) return undefined;
  const last = line.at(-1)!;
  const tactics = isMate(last) ? tacticsIn(line, trade) : [];
  const backRank = tactics.find(({ theme }) => theme === "backRankMate");
  const kind = backRank?.theme ?? "mate";
  const themes = new Set<Theme>([kind, "mate", ...tactics.map(({ theme }) => theme)]);
  const win = { plies: line, gain: Infinity, themes: [...themes], kind, attacks: [] };
  const isTold = isMate(last) && mate <= LONGEST_TOLD_MATE;
  const { after, side } = isTold ? last : line[0];
  const king = after.kingSquare(opponent(side));
  if (!isTold) return { ...win, by: [0], deed: `force mate in ${mate}`, targets: [king] };
  return {
    ...win,
    by: movesUpTo(line.length - 1),
    deed: `mate ${manOn(after, king)}`,
    targets: [king],
    ...backRank,
  };
}

function materialWin(payoff: Payoff, gain: number, loss: number, trade?: Ply): Win | undefined {
  if (gain <= 0) return undefined;
  const tactics = tacticsIn(payoff.plies, trade);
  const isEnough = gain * MOST_LOSS_PER_PAWN >= loss || countBits(payoff.plies[0].before.active) <= FEW_MEN;
  const tactic = tactics[0]
    ? { ...tactics[0], kind: tactics[0].theme }
    : isEnough
      ? plainGain(payoff, trade)
      : undefined;
  return tactic && { ...tactic, plies: payoff.plies, gain, themes: tactics.map(({ theme }) => theme) };
}

/** The men that are taken: "a rook and two pawns". */
function counted(captures: Ply[]): string {
  const names = captures.map(({ victim }) => typeName(victim));
  return listed(
    [...new Set(names)].map((name) => {
      const count = names.filter((each) => each === name).length;
      return count === 1 ? `a ${name}` : `${NUMBERS[count - 2] ?? count} ${name}s`;
    }),
  );
}

/** The men that are won and given, once the even trades are struck out. */
function plainGain({ plies, reply }: Payoff, trade?: Ply): (Tactic & { kind: PlainGain }) | undefined {
  const won = plies.filter(({ victim }, index) => victim && index % 2 === 0);
  const given: Ply[] = [];
  // A pawn that is snatched elsewhere is no part of the price.
  const isPrice = reply && (reply.to === plies.at(-1)!.to || reply.victim > PAWN);
  for (const ply of [trade, ...plies, isPrice ? reply : undefined]) {
    if (!ply?.victim || ply.side === plies[0].side) continue;
    const even = won.findIndex(({ victim }) => WORTH[victim] === WORTH[ply.victim]);
    if (even < 0) given.push(ply);
    else won.splice(even, 1);
  }
  if (won.length === 0) return undefined;
  const price = given.length > 0 ? ` for ${counted(given)}` : "";
  // They are named where they stand now, not where they are taken.
  const { before } = plies[0];
  const targets = won.map((ply) => before.squareOf(victimSlot(ply)!));
  const deed = `win ${listed(targets.map((square) => manOn(before, square)))}${price}`;
  const until = plies.indexOf(won.at(-1)!);
  const kind = won.every(({ victim }) => victim === PAWN) ? "pawn" : until === 0 ? "capture" : "combination";
  return { kind, by: [0], until, deed, attacks: [], targets };
}
