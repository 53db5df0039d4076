import { Board } from "../../core/board/board";
import { FIFTY_MOVE_PLIES, isRepetition } from "../../core/board/draws";
import { Move, NO_MOVE } from "../../core/board/move";
import { describeFileFault } from "../../errors/file-fault";
import { Files, OpenFile, withFile } from "../../host/files";
import { Settings } from "../../settings/table";
import { findCoordinates } from "../coordinates";
import { Game } from "../game";
import { checkBook, findEntries } from "./polyglot-file";
import { polyglotKey } from "./polyglot-key";

export interface BookMove {
  move: Move;
  /** Above zero; a move is played in proportion to it. */
  weight: number;
}

/** The opening book that the settings name. A book that cannot be used gets one notice, and is then empty. */
export class Book {
  private asked = "";
  private path: string | undefined;

  /** `random` gives a number from 0 up to, but not including, 1. */
  constructor(
    private readonly files: Files,
    private readonly onNotice: (message: string) => void,
    private readonly random: () => number = Math.random,
  ) {}

  /**
   * Does nothing unless the two settings have changed. `OwnBook` with no `BookFile` is no fault: GUIs
   * turn it on unasked, and send the two in either order.
   */
  configure({ OwnBook, BookFile }: Pick<Settings, "OwnBook" | "BookFile">): void {
    const asked = OwnBook ? BookFile : "";
    if (asked === this.asked) return;
    this.asked = asked;
    this.path = asked || undefined;
    this.read(checkBook);
  }

  get isOpen(): boolean {
    return this.path !== undefined;
  }

  /** The moves that the book would play here, the likeliest first. */
  moves({ board, start }: Game): BookMove[] {
    const entries = this.read((file) => findEntries(file, polyglotKey(board, start))) ?? [];
    return entries
      .map(({ move, weight }) => ({ move: findCoordinates(board, move), weight }))
      .filter(({ move, weight }) => move !== NO_MOVE && weight > 0 && !repeatsPosition(board, move))
      .sort((a, b) => b.weight - a.weight);
  }

  /** A weighted choice among the book's moves, or those of them in `allowed`; `NO_MOVE` when out of book. */
  pick(game: Game, allowed?: readonly Move[]): Move {
    const moves = this.moves(game).filter(({ move }) => allowed?.includes(move) ?? true);
    let ticket = this.random() * moves.reduce((total, { weight }) => total + weight, 0);
    return moves.find(({ weight }) => (ticket -= weight) < 0)?.move ?? NO_MOVE;
  }

  /** The file is open only meanwhile, so that a GUI may edit or replace the book between moves. */
  private read<T>(use: (file: OpenFile) => T): T | undefined {
    if (this.path === undefined) return undefined;
    try {
      return withFile(this.files, this.path, use);
    } catch (error) {
      this.path = undefined;
      this.onNotice(`Playing without the book ${this.asked}: ${describeFileFault(error)}`);
      return undefined;
    }
  }
}

/** A book knows nothing of the game so far, so only a search may decide to head for a draw by repetition. */
function repeatsPosition(board: Board, move: Move): boolean {
  board.makeMove(move);
  const repeats = isRepetition(board, FIFTY_MOVE_PLIES + 1);
  board.unmakeMove();
  return repeats;
}
