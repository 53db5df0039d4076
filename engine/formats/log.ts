/** The fields and rows of a log, as they are written and as they are read back. `docs/logs.md` describes them. */
import { START_FEN } from "../chess/fen";
import { playerName } from "../chess/pgn";
import { GameScanner, ScannedGame } from "../chess/pgn/scanner";
import { printable } from "../errors/printable";
import { LineSplitter } from "./line-splitter";

/** Version 1 has no `Format` field, and tells a takeback in a `Note`. */
const LOG_VERSION = 2;
export const LABEL_WIDTH = 10;
export const MOVE_WIDTH = 15;
const COLUMN_WIDTHS = { Score: 8, Depth: 7, Nodes: 14, NPS: 11, Used: 9, Left: 9, Hash: 6 };
const LEGEND =
  "Score: pawns for Snail, #mate, >< a bound. Depth: plies, full/longest. Used, Left: seconds. Hash: how full.";
export const TABLE_HEAD = [
  field("Legend", LEGEND),
  row("Move", Object.keys(COLUMN_WIDTHS), "Principal variation"),
];

const TITLE = /^Snail \d\S*/;
const FIELD = /^(\w+) +(.*)/;
/** Only Snail's own moves have figures after them. */
const MOVE_ROW = /^(\d+)\.(\.\.)? (\S+)( +\S+ +\S+ +\S)?/;
const LONGEST_LINE = 4096;

export function field(label: string, text: string): string {
  return label.padEnd(LABEL_WIDTH) + printable(text);
}

export function row(move: string, cells: string[], variation: string): string {
  const widths = Object.values(COLUMN_WIDTHS);
  const columns = cells.map((cell, index) => cell.padStart(widths[index]));
  return `${move.padEnd(MOVE_WIDTH)}${columns.join(" ")}  ${variation}`;
}

export function startFields(at: Date, Position?: string, Opponent?: string): string[] {
  const texts = { Started: at.toISOString(), Format: String(LOG_VERSION), Opponent, Position };
  return Object.entries(texts).flatMap(([label, text]) => (text ? field(label, text) : []));
}

export function takebackField(plies: number): string {
  return field("Takeback", `${plies} ${plies === 1 ? "ply" : "plies"}`);
}

export function isLog(text: string): boolean {
  return TITLE.test(text.trimStart()) && /^(Started +\d|Position +\S+\/)/m.test(text);
}

/** Finds the games in a log. */
export class LogScanner implements GameScanner {
  private finished: ScannedGame[] = [];
  private game?: ScannedGame;
  private line = 0;
  private readonly splitter = new LineSplitter(LONGEST_LINE);
  private title = "";
  /** The ply of the first move, from 0 for White's first. Unknown before the position and after the moves. */
  private firstPly?: number;

  scan(piece: string): ScannedGame[] {
    for (const line of this.splitter.split(piece)) this.scanLine(line.trimEnd());
    return this.finished.splice(0);
  }

  end(): ScannedGame[] {
    return [...this.scan("\n"), ...(this.game?.words.length || this.game?.fault ? [this.game] : [])];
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
    if (this.game?.words.length || this.game?.fault) this.finished.push(this.game);
    this.game = { line: this.line, tags: new Map(), words: [], wordLines: [], notes: [] };
    this.title = title;
    this.firstPly = undefined;
  }

  /** Fields with other labels are only for people. */
  private readField(game: ScannedGame, label: string, text: string): void {
    if (label === "Format" && Number(text) > LOG_VERSION)
      game.fault = { line: this.line, reason: "it is in the log format of a later Snail" };
    else if (label === "Started") game.tags.set("Date", text.slice(0, 10).replaceAll("-", "."));
    else if (label === "Opponent") game.tags.set("White", playerName(text)).set("Black", playerName(text));
    else if (label === "Position") {
      const [, side, , , , moveNumber] = text.split(" ");
      this.firstPly = plyOf(moveNumber, side === "b");
      if (text !== START_FEN) game.tags.set("FEN", text);
    } else if (label === "Result") {
      game.result = text.split(" ")[0];
      game.notes[game.words.length] = /\{.*\}/.exec(text) ?? undefined;
      this.firstPly = undefined;
    } else if (label === "Takeback" || (label === "Note" && /^\d+ \w+ taken back$/.test(text)))
      game.words.length = game.wordLines.length = Math.max(0, game.words.length - (parseInt(text) || 0));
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
