/** The position that a caller gives, and the rules' view of it. */
import { GameState, NamedMove, Position } from "./types";
import { makeCoordinates } from "../chess/coordinates";
import { makeFen, parseFen, START_FEN } from "../chess/fen";
import { Game } from "../chess/game";
import { legalMoves } from "../chess/legal-moves";
import { openingName } from "../chess/openings";
import { parseMove } from "../chess/parse-move";
import { makeSan } from "../chess/san";
import { Board } from "../core/board/board";
import { Move } from "../core/board/move";
import { WHITE } from "../core/board/pieces";
import { blaming, InputError } from "../errors/input-error";
import { quote } from "../errors/printable";
import { Arguments, describeGiven } from "./arguments";

/** With `tags`, so that a game that was read can be passed on as it is. */
export const POSITION_KEYS = ["fen", "moves", "chess960", "tags"] as const;
export const MOVE_LIST = 'an array of strings, such as ["e4", "e5"]';

/** For a call that takes a position and nothing else. @throws InputError with the cause. */
export function readLonePosition(given: unknown, owner: string): Game {
  const options = new Arguments<Position & { tags?: unknown }>(given, owner, '{ moves: ["e4", "e5"] }');
  options.refuseOtherKeys(POSITION_KEYS);
  return readPosition(options);
}

export function readPosition(options: Arguments<Position>): Game {
  const game = new Game(
    parseFen(options.text("fen", `"${START_FEN}"`) ?? START_FEN, options.flag("chess960")),
  );
  for (const text of options.read("moves", Array.isArray, MOVE_LIST) ?? [])
    game.play(readMove(game.board, text));
  return game;
}

export function readMove(board: Board, text: unknown): Move {
  if (typeof text !== "string")
    throw new InputError(`a move must be a string, such as "Nf3", not ${describeGiven(text)}`);
  return blaming(`cannot play ${quote(text)}:`, () => parseMove(board, text));
}

export function nameMove(game: Game, move: Move): NamedMove {
  return { move: makeCoordinates(move, game.chess960), san: makeSan(game.board, move) };
}

export function stateOf(game: Game): GameState {
  const { board, chess960 } = game;
  const sans = game.sanMoves();
  const outcome = game.outcome();
  const opening = openingName(game);
  return {
    startFen: makeFen(game.start),
    chess960,
    history: game.moves.map((move, ply) => ({ move: makeCoordinates(move, chess960), san: sans[ply] })),
    fen: game.fen(),
    turn: board.sideToMove === WHITE ? "white" : "black",
    inCheck: board.inCheck(),
    legalMoves: legalMoves(board).map((move) => nameMove(game, move)),
    ...(outcome && { outcome: { result: outcome.result, reason: outcome.reason, isClaim: outcome.isClaim } }),
    ...(opening && { opening }),
  };
}
