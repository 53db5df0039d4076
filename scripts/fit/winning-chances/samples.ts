/** The scored positions of a PGN file that `snail match` wrote, each with the way its game ended. */
import { Game } from "../../../engine/chess/game";
import { PgnGame, replay } from "../../../engine/chess/pgn-replay";
import { PgnScanner } from "../../../engine/chess/pgn-scanner";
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

const GAME_START = /^(?=\[Event )/m;
const COMMENT = /\{[^}]*\}/g;
/** Mates are left out, as they need no model. */
const SCORE = /^\{([+-]?\d+\.\d+)\//;

/** `text` has `\n` for line ends. A game that cannot serve is reported to `onSkip`. */
export function scoredGames(text: string, onSkip: (reason: string) => void): ScoredGame[] {
  return text.split(GAME_START).flatMap((part, index) => {
    try {
      return part.trim() ? [scoredGame(part, index)] : [];
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      onSkip(`game ${index + 1}: ${error.message}`);
      return [];
    }
  });
}

function scoredGame(text: string, index: number): ScoredGame {
  const { tags, setup, moves, result } = playedOutGame(text);
  // The match comments on every move, and then on the end of the game.
  const comments = text.match(COMMENT) ?? [];
  if (comments.length !== moves.length + 1) throw new InputError("its moves do not have one comment each");
  const { board } = new Game(setup);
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
  return { pair: Math.ceil((Number(tags.get("Round")) || index + 1) / 2), samples };
}

/** An adjudicated result follows from the scores, and would only prove them right. */
function playedOutGame(text: string): PgnGame {
  const scanner = new PgnScanner();
  const [scanned] = [...scanner.scan(text), ...scanner.end()];
  if (!scanned) throw new InputError("it has no moves");
  const game = replay(scanned, {});
  if ("reason" in game) throw new InputError(game.reason);
  if (game.result === "*" || game.tags.get("Termination") !== "normal")
    throw new InputError("it was not played to its end");
  return game;
}
