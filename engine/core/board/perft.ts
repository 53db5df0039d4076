import { List, makeList } from "../platform";
import { Board } from "./board";
import { generateLegalMoves } from "./move-generation";
import { MoveList } from "./move-list";

export const MAX_PERFT_DEPTH: i32 = 32;

/** Counts the legal move paths of a given length, the standard proof of a move generator. */
export class Perft {
  private readonly lists: List<MoveList> = makeList<MoveList>(MAX_PERFT_DEPTH + 1);

  constructor(private readonly board: Board) {
    for (let depth = 0; depth <= MAX_PERFT_DEPTH; depth++) this.lists[depth] = new MoveList();
  }

  /** The last ply's moves are counted without being made. */
  count(depth: i32): f64 {
    if (depth === 0) return 1;
    const list = this.lists[depth];
    generateLegalMoves(this.board, list);
    if (depth === 1) return list.count;
    let paths: f64 = 0;
    for (let index = 0; index < list.count; index++) {
      this.board.makeMove(list.at(index));
      paths += this.count(depth - 1);
      this.board.unmakeMove();
    }
    return paths;
  }
}
