import { existsSync } from "node:fs";
import { parseFen } from "../../engine/chess/fen";
import { Game } from "../../engine/chess/game";
import { InputError, blaming } from "../../engine/errors/input-error";
import { readPgn } from "../shared/formats/pgn";
import { pgnPath, typedPath, unquoted } from "./pgn-saver";

/** A game to go on with: a FEN, or the first game of a PGN file. @throws InputError with the cause. */
export async function loadGame(text: string): Promise<Game> {
  if (text === "") throw new InputError('"load" takes a FEN, or the name of a PGN file.');
  const fen = unquoted(text);
  if (/^(\w+\/){7}\w+(\s|$)/.test(fen) && !existsSync(fen))
    return new Game(blaming("Cannot load that position:", () => parseFen(fen)));
  const path = [typedPath(text), pgnPath(text)].find(existsSync) ?? typedPath(text);
  const onSkip = (reason: string): never => {
    throw new InputError(`Cannot load ${reason}`);
  };
  for await (const { setup, moves } of readPgn(path, { onSkip })) return new Game(setup, moves);
  throw new InputError(`Cannot load ${path}: it holds no game.`);
}
