/** The scored positions of a PGN file that `snail match` wrote, each with the way its game ended. */
import { Game } from "../../../engine/chess/game";
import { readTree } from "../../../engine/chess/pgn/reader";
import { PgnScanner, ScannedGame } from "../../../engine/chess/pgn/scanner";
import { lineAfter, ROOT } from "../../../engine/chess/tree";
import { mainGame } from "../../../engine/chess/tree-moves";
import { Wdl } from "../../../engine/chess/wdl-curve";
import { materialOf } from "../../../engine/chess/winning-chances";
import { WHITE } from "../../../engine/core/board/pieces";
import { InputError } from "../../../engine/errors/input-error";

/** For the side that is ahead. For the side to move, errors in wins and losses would cancel out. */
export interface Sample {
  cp: number;
  material: number;
  outcome: keyof Wdl;
}

export interface ScoredGame {
  /** The two games of a pair start from one opening, so they must be held out together. */
  pair: number;
  samples: Sample[];
}

/** Mates are left out, as they need no model. */
const SCORE = /^([+-]?\d+\.\d+)\//;

/** `text` has `\n` for line ends. A game that cannot serve is reported to `onSkip`. */
export function scoredGames(text: string, onSkip: (reason: string) => void): ScoredGame[] {
  const scanner = new PgnScanner(true);
  return [...scanner.scan(text), ...scanner.end()].flatMap((scanned, index) => {
    try {
      return [scoredGame(scanned, index)];
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      onSkip(`game ${index + 1}: ${error.message}`);
      return [];
    }
  });
}

function scoredGame(scanned: ScannedGame, index: number): ScoredGame {
  const { tree, fault } = readTree(scanned);
  if (fault || !tree) throw new InputError(fault!.reason);
  const { Result: result, Termination, Round } = tree.tags;
  // An adjudicated result follows from the scores, and would only prove them right.
  if (result === "*" || Termination !== "normal") throw new InputError("it was not played to its end");
  const comments = lineAfter(tree, ROOT).flatMap((id) => tree.nodes[id].comments ?? []);
  const { start, moves } = mainGame(tree)!;
  // The match comments on every move, and then on the end of the game.
  if (comments.length !== moves.length + 1) throw new InputError("its moves do not have one comment each");
  const { board } = new Game(start);
  const samples: Sample[] = [];
  for (const [ply, move] of moves.entries()) {
    const pawns = SCORE.exec(comments[ply])?.[1];
    if (pawns !== undefined) {
      const cp = Math.round(Number(pawns) * 100);
      const leaderWins = (board.sideToMove === WHITE) === cp >= 0 ? "1-0" : "0-1";
      const outcome = result === "1/2-1/2" ? "draw" : result === leaderWins ? "win" : "loss";
      samples.push({ cp: Math.abs(cp), material: materialOf(board), outcome });
    }
    board.makeMove(move);
  }
  return { pair: Math.ceil((Number(Round) || index + 1) / 2), samples };
}
