/** Finds the games in Snail's own logs, which `docs/logs.md` describes. Lines of other kinds are passed over. */
import { START_FEN } from "../chess/fen";
import { playerName } from "../chess/pgn";
import { GameScanner, ScannedGame } from "../chess/pgn/scanner";

const TITLE = /^Snail \d\S*/;
const FIELD = /^(Started|Opponent|Position|Note|Result) +(.*)/;
/** Only Snail's own moves have figures after them. */
const MOVE_ROW = /^(\d+)\.(\.\.)? (\S+)( +\S+ +\S+ +\S)?/;
const LONGEST_LINE = 4096;

export function isLog(text: string): boolean {
  return TITLE.test(text.trimStart()) && /^Position +\S+\//m.test(text);
}

export class LogScanner implements GameScanner {
  private finished: ScannedGame[] = [];
  private game?: ScannedGame;
  private line = 0;
  private unfinishedLine = "";
  private title = "";
  /** The ply of the first move, from 0 for White's first. Unknown before the position and after the moves. */
  private firstPly?: number;

  scan(piece: string): ScannedGame[] {
    const lines = (this.unfinishedLine + piece).split("\n");
    this.unfinishedLine = lines.pop()!.slice(0, LONGEST_LINE);
    for (const line of lines) this.scanLine(line.trimEnd());
    return this.finished.splice(0);
  }

  end(): ScannedGame[] {
    return [...this.scan("\n"), ...(this.game?.words.length ? [this.game] : [])];
  }

  private scanLine(text: string): void {
    this.line++;
    if (TITLE.exec(text)?.[0] === text || (!this.game && TITLE.test(text))) this.startGame(text);
    const [field, row] = [FIELD.exec(text), MOVE_ROW.exec(text)];
    if (this.game && field) this.readField(this.game, field[1], field[2]);
    else if (this.game && row) this.readMove(this.game, row);
    // The game again, as PGN.
    else if (text.startsWith("[Event ")) this.firstPly = undefined;
  }

  private startGame(title: string): void {
    if (this.game?.words.length) this.finished.push(this.game);
    this.game = { line: this.line, tags: new Map(), words: [], wordLines: [], notes: [] };
    this.title = title;
    this.firstPly = undefined;
  }

  private readField(game: ScannedGame, label: string, text: string): void {
    if (label === "Started") game.tags.set("Date", text.slice(0, 10).replaceAll("-", "."));
    else if (label === "Opponent") game.tags.set("White", playerName(text)).set("Black", playerName(text));
    else if (label === "Position") {
      const [, side, , , , moveNumber] = text.split(" ");
      this.firstPly = plyOf(moveNumber, side === "b");
      if (text !== START_FEN) game.tags.set("FEN", text);
    } else if (label === "Result") {
      game.result = text.split(" ")[0];
      game.notes[game.words.length] = /\{.*\}/.exec(text) ?? undefined;
      this.firstPly = undefined;
    } else {
      const takenBack = Number(/^(\d+) (ply|plies) taken back$/.exec(text)?.[1] ?? 0);
      game.words.length = game.wordLines.length = Math.max(0, game.words.length - takenBack);
    }
  }

  /** A summary may name earlier moves, so only the next one counts. */
  private readMove(game: ScannedGame, [, number, dots, san, figures]: RegExpExecArray): void {
    if (plyOf(number, Boolean(dots)) - game.words.length !== this.firstPly) return;
    game.words.push(san);
    game.wordLines.push(this.line);
    if (figures) game.tags.set(dots ? "Black" : "White", this.title);
  }
}

function plyOf(moveNumber: string, isBlack: boolean): number {
  return (Number(moveNumber) - 1) * 2 + Number(isBlack);
}
