import { makeFen, parseFen } from "../../engine/chess/fen";
import { Game } from "../../engine/chess/game";
import { parseSquare, parseType } from "../../engine/chess/names";
import { Setup, setupOf } from "../../engine/chess/setup";
import { Color, EMPTY, makePiece, opponent, WHITE } from "../../engine/core/board/pieces";
import { InputError } from "../../engine/errors/input-error";

/** The mode that `edit` enters and `.` leaves: protocol 1's way to set up a position. */
export class Editor {
  private readonly setup: Setup;
  private color: Color = WHITE;

  constructor(game: Game, sideToMove: Color) {
    this.setup = { ...setupOf(game.board, game.chess960), sideToMove };
  }

  static understands(word: string): boolean {
    return /^([#c]|[a-z][a-z]\d+)$/i.test(word);
  }

  /** `#` clears the board, `c` changes colour, `Pe4` places a piece and `xe4` removes one. */
  apply(word: string): void {
    if (word === "#") this.setup.pieces.fill(EMPTY);
    else if (word.toLowerCase() === "c") this.color = opponent(this.color);
    else {
      const square = parseSquare(word.slice(1));
      const type = parseType(word[0]);
      if (square === undefined || (!type && word[0].toLowerCase() !== "x"))
        throw new InputError("expected a piece and a square");
      this.setup.pieces[square] = type ? makePiece(this.color, type) : EMPTY;
    }
  }

  /**
   * A king and rook at home may castle: `parseFen` drops the other rights.
   *
   * @throws InputError if the position is impossible.
   */
  finish(): Game {
    const [placement, side] = makeFen(this.setup).split(" ");
    return new Game(parseFen(`${placement} ${side} KQkq`, this.setup.chess960));
  }
}
