/** The part of the library that needs no engine: the rules, PGN and the game tree. */
import { GameTree } from "../chess/tree";
import { gamesIn, pgnOf, treeOf, treesIn } from "./games";
import { readLonePosition, stateOf } from "./position";
import { GameRecord, GameState, Position, ReadOptions } from "./types";

export { numberOf, ROOT } from "../chess/tree";
export type { GameNode, GameTree, NodeId } from "../chess/tree";
export * from "./lessons";
export * from "./trees";

/** What a board needs: the position after the moves, its legal moves, and whether the game is over. */
export function describeGame(position: Position = {}): GameState {
  return stateOf(readLonePosition(position, "describeGame"));
}

/** The main line of each game in PGN or in a Snail log, read as it is asked for. */
export function readGames(text: string, options: ReadOptions = {}): Iterable<GameRecord> {
  return gamesIn(text, options);
}

/** As `readGames`, but each game is whole, even one with moves that cannot be played. */
export function readTrees(text: string, options: ReadOptions = {}): Iterable<GameTree> {
  return treesIn(text, options);
}

/** Unless the tags give a `Result`, the last position does. */
export function createTree(game: Position & Partial<Pick<GameRecord, "tags">> = {}): GameTree {
  return treeOf(game, "createTree");
}

/** Takes a tree, or what `createTree` takes. */
export function writePgn(game: GameTree | (Position & Partial<Pick<GameRecord, "tags">>)): string {
  return pgnOf(game);
}
