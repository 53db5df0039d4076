import { findCoordinates } from "../engine/chess/coordinates";
import { Game } from "../engine/chess/game";
import { parseMove } from "../engine/chess/parse-move";
import { Move, NO_MOVE, NULL_MOVE } from "../engine/core/board/move";
import { InputError } from "../engine/errors/input-error";

/** UCI's and xboard's. */
const NULL_MOVES = ["0000", "@@@@"];
const MAX_MOVE_LENGTH = 20;

/** More than fit on a line of UCI, and over ten times the longest game that the rules allow. */
export const MAX_GAME_PLIES = 250_000;

/**
 * A move from a GUI: in coordinates as a rule, but SAN is understood too.
 *
 * @throws InputError with the reason, if it cannot be played.
 */
export function readMove(game: Game, text: string): Move {
  if (game.moves.length >= MAX_GAME_PLIES) throw new InputError(`a game has at most ${MAX_GAME_PLIES} plies`);
  if (NULL_MOVES.includes(text)) return NULL_MOVE;
  if (text.length > MAX_MOVE_LENGTH) throw new InputError("it is too long to be a move");
  const move = findCoordinates(game.board, text);
  return move === NO_MOVE ? parseMove(game.board, text) : move;
}
