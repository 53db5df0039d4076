import { Game } from "../../engine/chess/game";
import { BookMove, keyOf, OpeningTree } from "../../engine/chess/openings/tree";

export interface BookPosition {
  /** One of the shortest ways there. */
  game: Game;
  moves: readonly BookMove[];
}

/** Each position of a book once, the ends of its lines included, reached from `start` by moves that it `follows`. */
export function bookPositions(
  tree: OpeningTree,
  follows: (move: BookMove) => boolean = () => true,
  start = new Game(),
): BookPosition[] {
  const games = new Map([[keyOf(start.board), start]]);
  const positions: BookPosition[] = [];
  for (const game of games.values()) {
    const moves = tree.moves(game.board);
    positions.push({ game, moves });
    for (const { move } of moves.filter(follows)) {
      const next = new Game(start.start, [...game.moves, move]);
      if (!games.has(keyOf(next.board))) games.set(keyOf(next.board), next);
    }
  }
  return positions;
}
