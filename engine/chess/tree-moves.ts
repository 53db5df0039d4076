/** Where the game tree meets the rules. */
import { Board } from "../core/board/board";
import { Move, NULL_MOVE } from "../core/board/move";
import { InputError } from "../errors/input-error";
import { quote } from "../errors/printable";
import { parseFen } from "./fen";
import { Game } from "./game";
import { parseMove } from "./parse-move";
import { playAsSan } from "./san";
import { loadSetup, Setup, setupOf } from "./setup";
import { GameTree, lineAfter, NodeId, pathTo, ROOT } from "./tree";

export const NULL_MOVE_WORD = /^(?:--|<>|Z0|0000|@@@@|null|pass)[!?]*$/i;
const AFTER_UNPLAYABLE = "it follows a move that cannot be played";

const board = new Board();

/** As `parseMove`, but a side that is not in check may pass. */
export function parseMoveOrPass(board: Board, text: string): Move {
  if (!NULL_MOVE_WORD.test(text)) return parseMove(board, text);
  if (board.inCheck()) throw new InputError("a side in check cannot pass");
  return NULL_MOVE;
}

/** Gives each move that was read its proper name and number, or says why it cannot be played. */
export function playThrough({ nodes }: GameTree, start: Setup): void {
  // The board remembers only its latest plies, so each variation waits with its position.
  const waiting = nodes[ROOT].children.map((first): [NodeId, Setup | undefined] => [first, start]);
  while (waiting.length > 0) {
    const [first, setup] = waiting.pop()!;
    let isPlayable = setup !== undefined;
    if (setup) loadSetup(board, setup);
    for (let node = nodes[first]; node; node = nodes[node.children[0]]) {
      try {
        if (isPlayable) node.san = playAsSan(board, parseMoveOrPass(board, node.san));
        else node.unplayable = AFTER_UNPLAYABLE;
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        node.unplayable = error.message;
        isPlayable = false;
      }
      if (isPlayable) node.ply = nodes[node.parent!].ply + 1;
      const fork = isPlayable && node.children.length > 1 ? setupOf(board) : undefined;
      for (const variation of node.children.slice(1)) waiting.push([variation, fork]);
    }
  }
}

/** The game that leads to a node. @throws InputError if it cannot be played. */
export function gameAt(tree: GameTree, id: NodeId): Game {
  if (!tree.start) throw new InputError("the game does not start from a position of chess");
  const game = new Game(parseFen(tree.start.fen, tree.start.chess960));
  for (const each of pathTo(tree, id)) {
    const { san, unplayable } = tree.nodes[each];
    if (unplayable) throw new InputError(`cannot play ${quote(san)}: ${unplayable}`);
    game.play(parseMoveOrPass(game.board, san));
  }
  return game;
}

/** The main line as far as it is a game of chess: up to a null move, or one that cannot be played. */
export function mainGame(tree: GameTree): Game | undefined {
  const line = [ROOT, ...lineAfter(tree, ROOT)];
  const end = line.findIndex((id) => tree.nodes[id].unplayable || tree.nodes[id].san === "--");
  return tree.start && gameAt(tree, line.at(end < 0 ? -1 : end - 1)!);
}
