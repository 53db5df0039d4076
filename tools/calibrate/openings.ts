/** Finds the quiet opening positions that most games reached, and how those games ended. */
import { boardFromFen, fenOf } from "../../engine/chess/fen";
import { legalMoves } from "../../engine/chess/legal-moves";
import { PgnGame } from "../../engine/chess/pgn/replay";
import { loadSetup } from "../../engine/chess/setup";
import { Board } from "../../engine/core/board/board";
import { NO_MOVE } from "../../engine/core/board/move";
import { opponent } from "../../engine/core/board/pieces";
import { materialOf, staticExchange } from "../../engine/core/board/static-exchange";

/** At this size the table drops its rarest positions, so that a file of any length fits in memory. */
const MOST_ENTRIES = 3_000_000;

/** A difference of less than this is only a bishop against a knight, and counts as even. */
const MARGIN = 50;

export interface Opening {
  fen: string;
  games: number;
  whiteWins: number;
  draws: number;
  blackWins: number;
}

type Tally = "whiteWins" | "draws" | "blackWins";

const TALLIES: Record<string, Tally | undefined> = {
  "1-0": "whiteWins",
  "1/2-1/2": "draws",
  "0-1": "blackWins",
};

/** White's real score, as a percentage. */
export function realPercentage({ games, whiteWins, draws }: Opening): number {
  return (100 * (whiteWins + draws / 2)) / games;
}

export class OpeningTable {
  /** The games counted, which are those with a result. */
  games = 0;
  selfPlayGames = 0;

  private readonly board = new Board();
  /** Most positions occur once. Those have only the tally of that game, and no FEN is made for them. */
  private readonly entries = new Map<number, Opening | Tally>();

  /** Positions before `firstPly` plies have been played, and after `lastPly`, are left out. */
  constructor(
    private readonly firstPly: number,
    private readonly lastPly: number,
    private readonly mostEntries = MOST_ENTRIES,
  ) {}

  add(game: PgnGame): void {
    const tally = TALLIES[game.result];
    if (!tally) return;
    this.games++;
    if (isSelfPlay(game)) this.selfPlayGames++;
    const { board } = this;
    const counted = new Set<number>();
    loadSetup(board, game.setup);
    for (const move of [NO_MOVE, ...game.moves]) {
      if (move !== NO_MOVE) board.makeMove(move);
      if (board.gamePly > this.lastPly) break;
      // 53 of the key's 64 bits, which is what a number holds.
      const key = board.state.keyHigh * 2 ** 21 + (board.state.keyLow >>> 11);
      if (board.gamePly < this.firstPly || counted.has(key)) continue;
      counted.add(key);
      this.count(key, tally, game.setup.chess960);
    }
    if (this.entries.size > this.mostEntries) this.dropRarest();
  }

  /** The `count` quiet positions that most games reached, `fewestGames` at least, which must be 2 or more. */
  mostPlayed(count: number, fewestGames: number): Opening[] {
    const popular = [...this.entries.values()]
      .filter((entry): entry is Opening => typeof entry !== "string" && entry.games >= fewestGames)
      .sort((a, b) => b.games - a.games);
    const chosen: Opening[] = [];
    for (const opening of popular) {
      if (chosen.length === count) break;
      if (isSettled(boardFromFen(opening.fen, false, this.board))) chosen.push(opening);
    }
    return chosen;
  }

  private count(key: number, tally: Tally, chess960: boolean): void {
    let entry = this.entries.get(key);
    if (entry === undefined) {
      this.entries.set(key, tally);
      return;
    }
    if (typeof entry === "string") {
      entry = {
        fen: fenOf(this.board, chess960),
        games: 1,
        whiteWins: 0,
        draws: 0,
        blackWins: 0,
        [entry]: 1,
      };
      this.entries.set(key, entry);
    }
    entry.games++;
    entry[tally]++;
  }

  private dropRarest(): void {
    for (let games = 1; this.entries.size > this.mostEntries / 2; games *= 2) {
      for (const [key, entry] of this.entries) {
        if (typeof entry === "string" || entry.games <= games) this.entries.delete(key);
      }
    }
  }
}

/** One player on both sides, or two builds of Snail. */
function isSelfPlay({ tags }: PgnGame): boolean {
  const [white, black] = ["White", "Black"].map((side) => tags.get(side)?.trim() ?? "");
  const isAnonymous = /^(\?*|N\.? ?N\.?|anonymous|unknown)$/i.test(white);
  return (white === black && !isAnonymous) || [white, black].every((name) => /^snail\b/i.test(name));
}

/** No check, and neither side could win material by a capture or promotion, or win back what it has lost. */
export function isSettled(board: Board): boolean {
  if (board.inCheck() || legalMoves(board).length === 0 || hasTactic(board)) return false;
  board.makeNullMove();
  const isThreatened = hasTactic(board);
  board.unmakeNullMove();
  return !isThreatened;
}

function hasTactic(board: Board): boolean {
  const deficit = materialOf(board, opponent(board.sideToMove)) - materialOf(board, board.sideToMove);
  const leastGain = deficit >= MARGIN ? -MARGIN : MARGIN;
  return legalMoves(board).some((move) => !board.isQuiet(move) && staticExchange(board, move) >= leastGain);
}
