/** Looking back over a game: where the score swung, what the searches came to, and the PGN. */
import { Game } from "../../engine/chess/game";
import { openingName } from "../../engine/chess/openings";
import { makePgn, makePgnDate, playerName } from "../../engine/chess/pgn";
import { formatScore, negated, Score } from "../../engine/chess/score";
import { BLACK, Color, WHITE } from "../../engine/core/board/pieces";
import { clamp } from "../../engine/core/platform";
import { grouped, seconds, sum } from "../../engine/formats/figures";
import { field } from "../../engine/formats/log";
import { nodesPerSecond } from "../../engine/runtime/search-types";
import { ENGINE_NAME } from "../adapter";
import { Entry } from "./format";

/** In centipawns. Beyond `DECIDED` a change no longer matters, so scores are cut off there. */
const SWING = 100;
/** A game without a swing has still turned somewhere. */
const TURN = 50;
const DECIDED = 400;
const MOST_TURNING_POINTS = 3;

/** One of Snail's own moves. */
export interface OwnMove extends Entry {
  /** The number of the game's moves before it. */
  ply: number;
  side: Color;
  /** As in "14... Nf6". */
  name: string;
}

interface Swing {
  size: number;
  text: string;
}

/** How the score changed between the last two searches, if by much. */
export function lastSwing(moves: readonly OwnMove[], least = SWING): Swing | undefined {
  const move = moves.at(-1);
  const before = moves.at(-2);
  if (!move || !before || move.isFromBook || before.isFromBook) return undefined;
  // Snail may be playing both sides.
  const earlier = before.side === move.side ? before.line.score : negated(before.line.score);
  const size = Math.abs(clipped(move.line.score) - clipped(earlier));
  if (size < least) return undefined;
  return {
    size,
    text: `${formatScore(earlier)} to ${formatScore(move.line.score)} between ${before.name} and ${move.name}`,
  };
}

function clipped({ cp, mate }: Score): number {
  return clamp(cp ?? (mate > 0 ? DECIDED : -DECIDED), -DECIDED, DECIDED);
}

/** For the file's name. UCI tells no result, so there the last score speaks if the game was decided. */
export function verdict(moves: readonly OwnMove[], result = ""): string[] {
  const last = moves.at(-1);
  if (result.startsWith("1/2")) return ["drawn"];
  const [score] = /^(1-0|0-1)/.exec(result) ?? [];
  if (!last || moves.some(({ side }) => side !== last.side)) return score ? [score] : [];
  if (score) return [(score === "1-0") === (last.side === WHITE) ? "won" : "lost", score];
  const lead = clipped(last.line.score);
  return Math.abs(lead) < DECIDED ? [] : [lead > 0 ? "winning" : "losing"];
}

export function summary(game: Game, moves: readonly OwnMove[]): string[] {
  const opening = openingName(game);
  return [...(opening ? [field("Opening", opening)] : []), ...effort(moves)];
}

function effort(moves: readonly OwnMove[]): string[] {
  const searched = moves.filter(({ isFromBook }) => !isFromBook);
  const fromBook = moves.length - searched.length;
  const counts = field("Summary", `${searched.length} searched and ${fromBook} from the book`);
  if (searched.length === 0) return [counts];
  const total = (figure: (move: OwnMove) => number): number => sum(searched.map(figure));
  const depths = searched.map(({ line }) => line.depth).sort((a, b) => a - b);
  const nodes = total(({ line }) => line.nodes);
  const speed = nodesPerSecond({ nodes, time: total(({ line }) => line.time) });
  const used = total((move) => move.used);
  const longest = searched.reduce((a, b) => (b.used > a.used ? b : a));
  return [
    counts,
    field(
      "Depth",
      `${depths[depths.length >> 1]} plies as a rule, and from ${depths[0]} to ${depths.at(-1)}`,
    ),
    field("Speed", `${grouped(speed)} nodes a second, ${grouped(nodes)} in all`),
    field(
      "Time",
      `${seconds(used)} s, ${seconds(used / searched.length)} a move, at most ${seconds(longest.used)} on ${longest.name}`,
    ),
    ...turningPoints(moves).map((text, index) => field(index === 0 ? "Turns" : "", text)),
  ];
}

/** The largest swings, in the order of the game. */
function turningPoints(moves: readonly OwnMove[]): string[] {
  const swings = moves.flatMap(
    (_, index) => lastSwing(moves.slice(Math.max(index - 1, 0), index + 1), TURN) ?? [],
  );
  const largest = swings.toSorted((a, b) => b.size - a.size).slice(0, MOST_TURNING_POINTS);
  const texts = swings.filter((swing) => largest.includes(swing)).map(({ text }) => text);
  return texts.length > 0 ? texts : ["none: the score never swung"];
}

/** `result` is as xboard words it. The moves are indented, so that only the table's rows start with a number. */
export function pgnLines(
  game: Game,
  moves: readonly OwnMove[],
  about: { started: Date; opponent?: string; result?: string },
): string[] {
  const nameOf = (side: Color): string =>
    moves.some((move) => move.side === side) ? ENGINE_NAME : playerName(about.opponent ?? "?");
  const [, Result = "*", reason] = /^(1-0|0-1|1\/2-1\/2)?[^{]*(?:\{(.*)\})?/.exec(about.result ?? "")!;
  const comments = new Map(
    moves.map(({ ply, line, isFromBook }) => [
      ply,
      isFromBook ? "book" : `${formatScore(line.score)}/${line.depth}`,
    ]),
  );
  // Some programs refuse two comments in a row.
  const last = game.moves.length - 1;
  if (reason) comments.set(last, [comments.get(last), reason].filter(Boolean).join(", "));
  const pgn = makePgn({
    tags: {
      Date: makePgnDate(about.started),
      White: nameOf(WHITE),
      Black: nameOf(BLACK),
      Result,
      ...game.startTags(),
    },
    moves: game.sanMoves().map((san, ply) => ({ san, comment: comments.get(ply) })),
  });
  return pgn
    .trimEnd()
    .split("\n")
    .map((line) => (line === "" || line.startsWith("[") ? line : ` ${line}`));
}
