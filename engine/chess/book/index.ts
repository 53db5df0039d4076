import { Board } from "../../core/board/board";
import { FIFTY_MOVE_PLIES, isRepetition } from "../../core/board/draws";
import { Move, NO_MOVE } from "../../core/board/move";
import { describeFileFault } from "../../errors/file-fault";
import { Files, OpenFile, withFile } from "../../host/files";
import { Settings } from "../../settings/table";
import { findCoordinates } from "../coordinates";
import { Game } from "../game";
import { standardOpenings } from "../openings";
import { BookMove } from "../openings/tree";
import { checkBook, findEntries } from "./polyglot-file";
import { polyglotKey } from "./polyglot-key";

export type { BookMove };

/**
 * The opening book that the settings ask for: a Polyglot file, or else the built-in one. A file that cannot
 * be used gets one notice, and is then empty until it changes.
 */
export class Book {
  private asked = "";
  private isBuiltIn = false;
  private path: string | undefined;
  /** The file's, when it was checked or refused. */
  private stamp = "";

  /** `random` gives a number from 0 up to, but not including, 1. */
  constructor(
    private readonly files: Files,
    private readonly onNotice: (message: string) => void,
    private readonly random: () => number = Math.random,
  ) {}

  /** Does nothing unless the two settings have changed. */
  configure({ OwnBook, BookFile }: Pick<Settings, "OwnBook" | "BookFile">): void {
    this.isBuiltIn = OwnBook && !BookFile;
    const asked = OwnBook ? BookFile : "";
    if (asked === this.asked) return;
    this.asked = asked;
    this.path = asked || undefined;
    this.stamp = this.files.stamp(asked);
    this.read(checkBook);
  }

  /** Has the next `configure` check the file anew, if it has changed. */
  refresh(): void {
    if (this.files.stamp(this.asked) === this.stamp) return;
    this.asked = "";
    this.path = undefined;
  }

  get isOpen(): boolean {
    return this.isBuiltIn || this.path !== undefined;
  }

  /** The moves that the book would play here, the likeliest first. */
  moves(game: Game): BookMove[] {
    return (this.isBuiltIn ? builtInMoves(game) : this.movesInFile(game))
      .filter(({ move, weight }) => weight > 0 && !repeatsPosition(game.board, move))
      .sort((a, b) => b.weight - a.weight);
  }

  /** A weighted choice among the book's moves, or those of them in `allowed`; `NO_MOVE` when out of book. */
  pick(game: Game, allowed?: readonly Move[]): Move {
    const moves = this.moves(game).filter(({ move }) => allowed?.includes(move) ?? true);
    let ticket = this.random() * moves.reduce((total, { weight }) => total + weight, 0);
    return moves.find(({ weight }) => (ticket -= weight) < 0)?.move ?? NO_MOVE;
  }

  private movesInFile({ board, start }: Game): BookMove[] {
    const entries = this.read((file) => findEntries(file, polyglotKey(board, start))) ?? [];
    return entries
      .map(({ move, weight }) => ({ move: findCoordinates(board, move), weight }))
      .filter(({ move }) => move !== NO_MOVE);
  }

  /** The file is open only meanwhile, so that a GUI may edit or replace the book between moves. */
  private read<T>(use: (file: OpenFile) => T): T | undefined {
    if (this.path === undefined) return undefined;
    try {
      return withFile(this.files, this.path, use);
    } catch (error) {
      this.path = undefined;
      this.stamp = this.files.stamp(this.asked);
      this.onNotice(`Playing without the book ${this.asked}: ${describeFileFault(error)}`);
      return undefined;
    }
  }
}

function builtInMoves(game: Game): readonly BookMove[] {
  return game.chess960 ? [] : standardOpenings().moves(game.board);
}

/** A book knows nothing of the game so far, so only a search may decide to head for a draw by repetition. */
function repeatsPosition(board: Board, move: Move): boolean {
  board.makeMove(move);
  const repeats = isRepetition(board, FIFTY_MOVE_PLIES + 1);
  board.unmakeMove();
  return repeats;
}
