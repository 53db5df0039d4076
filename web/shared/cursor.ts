import { describeGame, GameRecord, GameState, Position, writePgn } from "../../engine";

/** A line that leaves the game after `from` plies. */
export interface Detour {
  from: number;
  moves: string[];
}

/** @throws InputError for a bad FEN. */
export function emptyGame(fen?: string): GameRecord {
  const { startFen, chess960 } = describeGame({ fen });
  return { tags: { Result: "*" }, fen: startFen, chess960, moves: [] };
}

/** @throws if what was stored is no game. */
export function checkGame(game: GameRecord): void {
  if (!game.fen || !game.moves || !game.tags.Result) throw new Error("this is no game");
  writePgn(game);
}

/** A game, and the place in it, or on one detour from it, that the board shows. All moves are in SAN. */
export class Cursor {
  ply: number;
  detour?: Detour;
  state: GameState;

  constructor(
    public game: GameRecord,
    private readonly onChange: () => void,
  ) {
    this.ply = game.moves.length;
    this.state = describeGame(game);
  }

  get line(): string[] {
    const { game, detour } = this;
    return detour ? [...game.moves.slice(0, detour.from), ...detour.moves] : game.moves;
  }

  get position(): Required<Position> {
    return { fen: this.game.fen, chess960: this.game.chess960, moves: this.line.slice(0, this.ply) };
  }

  get isAtEnd(): boolean {
    return this.ply === this.line.length;
  }

  load(game: GameRecord, ply = game.moves.length): void {
    this.game = game;
    this.visit(ply);
  }

  /** A place in the game itself, unless a detour is given. */
  visit(ply: number, detour?: Detour): void {
    this.detour = detour && ply > detour.from ? detour : undefined;
    this.ply = Math.min(Math.max(ply, 0), this.line.length);
    this.state = describeGame(this.position);
    this.onChange();
  }

  step(plies: number): void {
    if (plies > 0 ? !this.isAtEnd : this.ply > 0) this.visit(this.ply + plies, this.detour);
  }

  /** Another move than the game's starts a detour, so that trying it loses nothing. */
  play(san: string): void {
    const { line, ply } = this;
    if (line[ply] === san) return this.step(1);
    if (!this.detour && this.isAtEnd && this.game.tags.Result === "*")
      return this.load({ ...this.game, moves: [...line, san] });
    this.explore(san);
  }

  /** As `play`, but the game never grows. */
  explore(san: string): void {
    const { line, ply } = this;
    if (line[ply] === san) return this.step(1);
    const from = this.detour?.from ?? ply;
    this.visit(ply + 1, { from, moves: [...line.slice(from, ply), san] });
  }
}
