/** One player over many games: how accurate, and what the mistakes have in common. */
import { mean } from "./accuracy";
import { MARK_NAMES, MARKS, tenths } from "./marks";
import { nameOf, sidesOf } from "./players";
import { JudgedGame, PlayerSummary, Reason, ReviewedMove, Side, Tally } from "./types";

/** A move with the game that it is from. */
type Played = ReviewedMove & { game: JudgedGame };

const MOST_LESSONS = 3;
/** By the knights, bishops, rooks and queens on the board, and by the move's number. */
const PHASES = { endgamePieces: 6, openingPieces: 11, openingMoves: 12 };
/** Each with the seconds at which it ends. */
const CLOCK_BANDS: [name: string, end: number][] = [
  ["Under 30 seconds", 30],
  ["30 seconds to 2 minutes", 120],
  ["2 to 10 minutes", 600],
  ["10 minutes or more", Infinity],
];
const UNEXPLAINED = "No plain reason";

/** For a kind that was allowed, and for one that was missed. */
const KIND_NAMES: Record<Reason["kind"], [allowed: string, missed?: string]> = {
  mate: ["Allowing mate", "Missing mate"],
  backRankMate: ["Allowing a back-rank mate", "Missing a back-rank mate"],
  hangingPiece: ["Leaving a piece hanging", "Not taking a hanging piece"],
  fork: ["Allowing a fork", "Missing a fork"],
  skewer: ["Allowing a skewer", "Missing a skewer"],
  trappedPiece: ["Getting a piece trapped", "Not trapping a piece"],
  discoveredAttack: ["Allowing a discovered attack", "Missing a discovered attack"],
  capturingDefender: ["Letting a defender be taken", "Not removing a defender"],
  pin: ["Overlooking a pin", "Not using a pin"],
  promotion: ["Letting a pawn promote", "Missing a promotion"],
  pawn: ["Dropping a pawn", "Not winning a pawn"],
  capture: ["Overlooking a capture", "Missing a capture"],
  combination: ["Allowing a combination", "Missing a combination"],
  stalemate: ["Giving stalemate"],
  kingSafety: ["Weakening the king"],
  attack: ["Letting an attack slip"],
  activity: ["Passive play"],
  pawnStructure: ["Spoiling the pawn structure"],
  passedPawns: ["Misjudging passed pawns"],
};

/** Absent if none of the player's moves was judged. */
export function summarise(reviews: readonly JudgedGame[], player: string): PlayerSummary | undefined {
  const own = reviews.filter(({ tags }) => sidesOf(player, tags).length > 0);
  const seats = inOrderOfTime(own).flatMap((game) =>
    sidesOf(player, game.tags).flatMap((side) => (game[side].accuracy === undefined ? [] : [{ game, side }])),
  );
  if (seats.length === 0) return undefined;
  const moves = seats.flatMap(({ game, side }) =>
    game.moves.filter((move) => move.side === side).map((move): Played => ({ ...move, game })),
  );
  const games = seats.map(({ game, side }) => gameOf(game, side));
  const byKind = byCost(
    tallies(
      moves.filter(({ mark }) => mark),
      kindOf,
    ),
  );
  const byClock = inOrder(
    CLOCK_BANDS.map(([name]) => name),
    tallies(moves, clockBandOf),
  );
  const lessons = [...byKind.filter(({ name }) => name !== UNEXPLAINED), ...timeTrouble(byClock)];
  return {
    player: nameOf(seats[0].side, seats[0].game.tags),
    accuracy: tenths(mean(games.map(({ accuracy }) => accuracy))),
    total: tallyOf("All", moves),
    costliest: byCost(lessons).slice(0, MOST_LESSONS),
    games,
    byKind,
    byPhase: inOrder(["Opening", "Middlegame", "Endgame"], tallies(moves, phaseOf)),
    byOpening: byCost(tallies(moves, openingOf)),
    byClock,
  };
}

/** Unless every game has a date, the given order is the best guess. */
function inOrderOfTime(reviews: readonly JudgedGame[]): readonly JudgedGame[] {
  if (!reviews.every(dateOf)) return reviews;
  const timeOf = (game: JudgedGame): string => `${dateOf(game)} ${game.tags.UTCTime ?? game.tags.Time ?? ""}`;
  return reviews.toSorted((a, b) => timeOf(a).localeCompare(timeOf(b), "en", { numeric: true }));
}

/** As much of it as is known. */
function dateOf({ tags }: JudgedGame): string | undefined {
  return /^\d{4}(\D\d\d?){0,2}/.exec(tags.UTCDate ?? tags.Date ?? "")?.[0].replace(/\D/g, ".");
}

function gameOf(game: JudgedGame, side: Side): PlayerSummary["games"][number] {
  const date = dateOf(game);
  const opponent = nameOf(side === "white" ? "black" : "white", game.tags);
  return { number: game.number, ...(date && { date }), side, opponent, accuracy: game[side].accuracy! };
}

function kindOf({ reason }: Played): string {
  return reason ? KIND_NAMES[reason.kind][Number(reason.isMissed)]! : UNEXPLAINED;
}

function phaseOf({ fen, numbering }: Played): string {
  const pieces = fen.split(" ")[0].replace(/[^nbrq]/gi, "").length;
  if (pieces <= PHASES.endgamePieces) return "Endgame";
  return pieces >= PHASES.openingPieces && parseInt(numbering) <= PHASES.openingMoves
    ? "Opening"
    : "Middlegame";
}

/** The family, without its variation and code. */
function openingOf({ game, side }: Played): string {
  return `${game.opening?.split(/:| \(/)[0] ?? "No known opening"}, as ${nameOf(side, {})}`;
}

function clockBandOf({ clock }: Played): string | undefined {
  return clock === undefined ? undefined : CLOCK_BANDS.find(([, end]) => clock < 1000 * end)![0];
}

/** It is charged only what those moves cost beyond the player's rate with more time. */
function timeTrouble([short, ...others]: Tally[]): Tally[] {
  if (short?.name !== CLOCK_BANDS[0][0] || others.length === 0) return [];
  const rate = mean(others.map(({ cost }) => cost)) / mean(others.map(({ moves }) => moves));
  const cost = tenths(short.cost - rate * short.moves);
  return cost > 0 ? [{ ...short, name: "Time trouble", cost }] : [];
}

function tallies(moves: readonly Played[], groupOf: (move: Played) => string | undefined): Tally[] {
  const groups = new Map<string, Played[]>();
  for (const move of moves) {
    const name = groupOf(move);
    if (name !== undefined) (groups.get(name) ?? groups.set(name, []).get(name)!).push(move);
  }
  return [...groups].map(([name, group]) => tallyOf(name, group));
}

function tallyOf(name: string, moves: readonly Played[]): Tally {
  const marked = moves.filter(({ mark }) => mark).sort((a, b) => costOf(b) - costOf(a));
  const counts = MARK_NAMES.map((each) => [each, marked.filter(({ mark }) => mark === each).length]);
  const worst = marked.find(({ reason }) => reason);
  return {
    name,
    moves: moves.length,
    marks: Object.fromEntries(counts),
    cost: tenths(marked.reduce((total, move) => total + costOf(move), 0)),
    ...(worst && { worst: { game: worst.game.number, ply: worst.ply, text: worst.reason!.text } }),
  };
}

/** A mate in a decided game has a mark but hardly a loss, so a move costs at least what its mark stands for. */
function costOf({ loss, mark }: Played): number {
  return Math.max(loss, MARKS[mark!].loss);
}

function byCost(rows: Tally[]): Tally[] {
  return rows.sort((a, b) => b.cost - a.cost);
}

function inOrder(names: string[], rows: Tally[]): Tally[] {
  return rows.sort((a, b) => names.indexOf(a.name) - names.indexOf(b.name));
}
