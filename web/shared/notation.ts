/** Scores, move numbers and names as people write them. */
import { GameNode, GameState, GameTree, lineAfter, numberOf, RatedLine, Score, Standing } from "../../engine";

const TITLE_PLIES = 6;

export type Side = GameState["turn"];

export function other(side: Side): Side {
  return side === "white" ? "black" : "white";
}

export function sideName(side: Side): string {
  return side === "white" ? "White" : "Black";
}

export function forWhite(score: Score, turn: Side): Score {
  if (turn === "white") return score;
  return score.mate === undefined ? { cp: -score.cp } : { mate: -score.mate };
}

export function standingOf({ score, wdl }: RatedLine, turn: Side): Standing {
  const wins = turn === "white" ? wdl.win : wdl.loss;
  return { score: forWhite(score, turn), expected: 100 * (wins + wdl.draw / 2) };
}

export function pawns(centipawns: number): string {
  return (centipawns > 0 ? "+" : centipawns < 0 ? "−" : "") + (Math.abs(centipawns) / 100).toFixed(2);
}

export function scoreText({ cp, mate }: Score): string {
  return mate === undefined ? pawns(cp) : `#${mate}`.replace("-", "−");
}

export function plural(number: number, noun: string): string {
  return `${count(number)} ${noun}${number === 1 ? "" : "s"}`;
}

export function count(value: number): string {
  return Math.round(value).toLocaleString("en");
}

/** Whose turn and which move it is, `plies` after the position. */
function turnAt(fen: string, plies: number): { side: Side; number: number } {
  const [, side, , , , number] = fen.split(" ");
  const ply = plies + (side === "b" ? 1 : 0);
  return { side: ply % 2 === 0 ? "white" : "black", number: Number(number) + (ply >> 1) };
}

/** Black's move has its number only if it `leads`. */
export function numbered(fen: string, plies: number, san: string, leads = true): string {
  const { side, number } = turnAt(fen, plies);
  return side === "white" ? `${number}.\u00a0${san}` : leads ? `${number}…\u00a0${san}` : san;
}

export function lineText(fen: string, sans: readonly string[]): string {
  return sans.map((san, ply) => numbered(fen, ply, san, ply === 0)).join(" ");
}

/** `12. Nf3` or `12… Nf6`. Black's move has its number only if it `leads`. */
export function moveName({ ply, san }: GameNode, leads = true): string {
  return ply % 2 === 1 || leads ? `${numberOf({ ply }).replace("...", "…")}\u00a0${san}` : san;
}

/** Empty if PGN's marks for "unknown" are all that it has. */
export function tagOf({ tags }: GameTree, name: string): string {
  return (tags[name] ?? "").replace(/(\.\?\?)+$/, "").replace(/^[-?*]+$/, "");
}

export function resultText(result: string): string {
  return result.replaceAll("1/2", "½");
}

/** Its players, or else whatever tells it from other games. */
export function gameTitle(tree: GameTree): string {
  const [white, black] = [tagOf(tree, "White"), tagOf(tree, "Black")];
  if (white || black) return `${white || "?"} – ${black || "?"}`;
  const opening = lineAfter(tree).slice(0, TITLE_PLIES);
  const moves = opening.map((id, index) => moveName(tree.nodes[id], index === 0)).join(" ");
  return tagOf(tree, "ChapterName") || tagOf(tree, "Event") || moves || "A position";
}

export function situation({ outcome, turn, inCheck }: GameState): string {
  if (outcome) return `${outcome.reason}, ${resultText(outcome.result)}`;
  return `${sideName(turn)} to move${inCheck ? ", in check" : ""}`;
}
