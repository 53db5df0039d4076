/**
 * Finds the tactics in a line that wins material or mates. The line starts and ends with a move of the winner's, so
 * those have the even indexes. A pattern counts only if the line goes on to use it.
 */
import { squareName, typeName } from "../../chess/names";
import { stepToward } from "../../core/board/deltas";
import { isPromotion, promotionType } from "../../core/board/move";
import { belongsTo, isSlider, KING, PAWN } from "../../core/board/pieces";
import {
  EAST,
  FIRST_RANK,
  forward,
  isOnBoard,
  rankOf,
  relativeRank,
  Square,
  WEST,
} from "../../core/board/squares";
import { listed } from "../../formats/figures";
import { Theme } from "../types";
import { Ply } from "./line";
import {
  attackersOfMan,
  hits,
  isBetween,
  isEnPrise,
  isTrapped,
  isUndefended,
  manOn,
  menOf,
  Pin,
  pinOf,
  squaresOf,
  typeOn,
  WORTH,
  worthOn,
} from "./men";

export interface Tactic {
  /** The indexes of the moves that do it. */
  by: number[];
  /** The index of the move that finishes it, if the words need the moves up to there. */
  until?: number;
  /** What they do, as it follows "to": "trap the bishop on b3". */
  deed: string;
  attacks: [from: Square, to: Square][];
  targets: Square[];
}

/** Looks at the winner's move at `index`. */
type Finder = (line: readonly Ply[], index: number) => Tactic | undefined;

/** Of those that one move shows, the one that best explains it comes first. */
const FINDERS: [Theme, Finder][] = [
  ["backRankMate", backRankMate],
  ["hangingPiece", hangingPiece],
  ["skewer", skewer],
  ["discoveredAttack", discoveredAttack],
  ["fork", fork],
  ["trappedPiece", trappedPiece],
  ["capturingDefender", capturingDefender],
  ["pin", pin],
  ["promotion", promotion],
];

/** In the order in which they are played. `trade` is the capture that the line starts by answering. */
export function tacticsIn(line: readonly Ply[], trade?: Ply): (Tactic & { theme: Theme })[] {
  const isEvenTrade = trade !== undefined && WORTH[trade.victim] >= WORTH[line[0].victim];
  return FINDERS.flatMap(([theme, find]) => {
    if (theme === "hangingPiece" && isEvenTrade) return [];
    for (let index = 0; index < line.length; index += 2) {
      const tactic = find(line, index);
      if (tactic) return [{ theme, ...tactic }];
    }
    return [];
  }).sort((a, b) => a.by.at(-1)! - b.by.at(-1)!);
}

/** The winner's moves, up to the one at `index`. */
export function movesUpTo(index: number): number[] {
  return Array.from({ length: index / 2 + 1 }, (_, count) => 2 * count);
}

export function isMate({ san }: Ply): boolean {
  return san.endsWith("#");
}

/** Whether the man that stands on `square` after the move at `index` is taken later, wherever it goes. */
function falls(line: readonly Ply[], index: number, square: Square): boolean {
  const slot = line[index].after.slotOn(square);
  return line
    .slice(index + 1)
    .some(({ before, victim, victimSquare }) => victim && before.slotOn(victimSquare) === slot);
}

function checkersAfter({ after }: Ply): Square[] {
  return squaresOf(after, after.state.checkers);
}

function backRankMate(line: readonly Ply[], index: number): Tactic | undefined {
  const { after } = line[index];
  const loser = after.sideToMove;
  const king = after.kingSquare(loser);
  if (!isMate(line[index]) || relativeRank(loser, king) !== FIRST_RANK) return undefined;
  const checker = checkersAfter(line[index]).find((square) => rankOf(square) === rankOf(king));
  const front = [WEST, 0, EAST].map((step) => king + forward(loser) + step).filter(isOnBoard);
  if (checker === undefined || !front.every((square) => belongsTo(after.pieceOn(square), loser)))
    return undefined;
  const deed = `mate ${manOn(after, king)} along the back rank`;
  return { by: movesUpTo(index), deed, attacks: [[checker, king]], targets: [king] };
}

function hangingPiece(line: readonly Ply[], index: number): Tactic | undefined {
  const { before, victim, to } = line[index];
  if (index > 0 || victim <= PAWN || !isUndefended(before, to)) return undefined;
  return { by: [index], deed: `take ${manOn(before, to, "undefended")}`, attacks: [], targets: [to] };
}

function fork(line: readonly Ply[], index: number): Tactic | undefined {
  const { after, to } = line[index];
  if (index + 2 >= line.length) return undefined;
  // One that is taken has forked only if that costs the taker, and not as a step on the way to mate.
  if (line[index + 1].to === to && (isEnPrise(after, to) || isMate(line.at(-1)!))) return undefined;
  const targets = menOf(after, after.sideToMove)
    .filter((square) => typeOn(after, square) !== PAWN && hits(after, to, square))
    .filter(
      (square) =>
        worthOn(after, square) > worthOn(after, to) ||
        (isUndefended(after, square) && !(hits(after, square, to) && isUndefended(after, to))),
    )
    .sort((a, b) => worthOn(after, b) - worthOn(after, a));
  if (targets.length < 2 || !targets.some((square) => falls(line, index, square))) return undefined;
  const deed = `fork ${listed(targets.map((square) => manOn(after, square)))}`;
  return { by: [index], deed, attacks: targets.map((square) => [to, square]), targets };
}

function skewer(line: readonly Ply[], index: number): Tactic | undefined {
  const [{ after, to }, flight, ...later] = line.slice(index);
  if (!flight || flight.to === to || !isSlider(typeOn(after, to)) || !hits(after, to, flight.from))
    return undefined;
  const front = flight.from;
  const capture = later.find((ply) => ply.from === to);
  if (!capture?.victim || isMate(capture) || !isBetween(front, to, capture.to)) return undefined;
  const behind = capture.to;
  if (
    after.pieceOn(behind) !== capture.before.pieceOn(behind) ||
    worthOn(after, front) <= worthOn(after, behind)
  )
    return undefined;
  const deed = `skewer ${manOn(after, front)} and ${manOn(after, behind)}`;
  return { by: [index], deed, attacks: [[to, behind]], targets: [front, behind] };
}

function discoveredAttack(line: readonly Ply[], index: number): Tactic | undefined {
  const [{ after, from, landed }, reply, capture] = line.slice(index);
  const uncovering = (attacker: Square, target: Square): Tactic => {
    const what = typeOn(after, target) === KING ? "a check" : `an attack on ${manOn(after, target)}`;
    const deed = `uncover ${what} from ${manOn(after, attacker)}`;
    return { by: [index], deed, attacks: [[attacker, target]], targets: [target] };
  };
  const checker = checkersAfter(line[index]).find((square) => !landed.includes(square));
  if (checker !== undefined) return uncovering(checker, after.kingSquare(after.sideToMove));
  if (!capture?.victim || reply.to === capture.to || landed.includes(capture.from)) return undefined;
  const isOpened = isBetween(from, capture.from, capture.to) && hits(after, capture.from, capture.to);
  return isOpened ? uncovering(capture.from, capture.to) : undefined;
}

function trappedPiece(line: readonly Ply[], index: number): Tactic | undefined {
  const [{ after }, reply, capture] = line.slice(index);
  if (!capture) return undefined;
  const square = menOf(after, reply.side).find(
    (man) => ![PAWN, KING].includes(typeOn(after, man)) && falls(line, index, man) && isTrapped(after, man),
  );
  if (square === undefined) return undefined;
  const attacks = attackersOfMan(after, square).map((attacker): [Square, Square] => [attacker, square]);
  return { by: movesUpTo(index), deed: `trap ${manOn(after, square)}`, attacks, targets: [square] };
}

function capturingDefender(line: readonly Ply[], index: number): Tactic | undefined {
  const [{ before, victim, to }, reply, capture] = line.slice(index);
  if (!victim || !capture?.victim || capture.from === to || [reply.to, to].includes(capture.to))
    return undefined;
  if (before.isEmpty(to) || !hits(before, to, capture.to) || before.isEmpty(capture.to)) return undefined;
  if (
    !isUndefended(capture.before, capture.to) ||
    WORTH[capture.victim] > worthOn(capture.before, capture.from)
  )
    return undefined;
  const deed = `remove ${manOn(before, to)}, the guard of ${manOn(before, capture.to)}`;
  return { by: [index], deed, attacks: [[capture.from, capture.to]], targets: [to, capture.to] };
}

function pin(line: readonly Ply[], index: number): Tactic | undefined {
  const { after, landed } = line[index];
  const found = menOf(after, after.sideToMove)
    .map((square) => pinOf(after, square))
    .find(
      (each) =>
        each &&
        (cannotTake(line[index], each) || cannotBlock(line[index], each) || cannotFlee(line, index, each)),
    );
  if (!found) return undefined;
  const { pinner, pinned, behind } = found;
  const men = `${manOn(after, pinned)} to ${manOn(after, behind)}`;
  const deed = landed.includes(pinner) ? `pin ${men}` : `use the pin of ${men}`;
  return { by: [index], deed, attacks: [[pinner, behind]], targets: [pinned] };
}

/** But for the pin, the man that has just moved would be lost. */
function cannotTake({ after, to }: Ply, { pinner, pinned, behind, isAbsolute }: Pin): boolean {
  if (!isAbsolute || to === pinner || isBetween(to, pinner, behind) || !hits(after, pinned, to)) return false;
  return worthOn(after, to) > worthOn(after, pinned) || isUndefended(after, to) || after.inCheck();
}

/** But for the pin, a piece would stop the mate. */
function cannotBlock(ply: Ply, { pinned, behind, isAbsolute }: Pin): boolean {
  const { after, to } = ply;
  if (!isAbsolute || !isMate(ply) || typeOn(after, pinned) === PAWN || !isSlider(typeOn(after, to)))
    return false;
  if (checkersAfter(ply).join() !== String(to)) return false;
  const step = stepToward(to, behind);
  for (let square = to + step; square !== behind; square += step)
    if (hits(after, pinned, square)) return true;
  return false;
}

/** The pinned man is attacked, and either stays to be taken or gives up the one behind it. */
function cannotFlee(
  line: readonly Ply[],
  index: number,
  { pinner, pinned, behind, isAbsolute }: Pin,
): boolean {
  const [{ after, to }, reply, capture] = line.slice(index);
  if (!capture || typeOn(after, pinned) === PAWN || !hits(after, to, pinned)) return false;
  if (isAbsolute) return falls(line, index, pinned);
  return reply.from === pinned ? capture.from === pinner && capture.to === behind : capture.to === pinned;
}

function promotion(line: readonly Ply[], index: number): Tactic | undefined {
  const { move, to } = line[index];
  if (!isPromotion(move)) return undefined;
  const deed = `make a ${typeName(promotionType(move))} on ${squareName(to)}`;
  return { by: movesUpTo(index), deed, attacks: [], targets: [to] };
}
